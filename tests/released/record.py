"""Records games under today's rules, which every later release must open as they stand.

Run it once for each release: `python tests/released/record.py VERSION`.
"""

import json
import lzma
import random
import sys
from pathlib import Path

from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.diagnostics import Problems
from nucleum.front.load.packs import shipped
from nucleum.pipeline import compile_packs, read_packs

CHALLENGES = {f"challenge_{number}": True for number in (2, 5, 10)}

TABLES = [
    # The packs, a starter that stands for a fan's pack, and each game's players and options.
    (
        ["gibraltar", "court", "solo"],
        None,
        [(1, {}), (1, {"barons": 2}), (1, CHALLENGES), (3, {"barons": 1})],
    ),
    (["base"], "experiment", [(2, {}), (3, {"beginners": True}), (4, {})]),
    (["gibraltar", "court"], None, [(2, {}), (3, {"even_more_expert": True}), (4, {})]),
    (["base"], None, [(2, {}), (4, {"beginners": True})]),
    (["solo"], None, [(1, {}), (1, {"barons": 2}), (1, CHALLENGES)]),
    (["gibraltar"], None, [(2, {}), (4, {})]),
    (["court", "solo"], "baron", [(1, {}), (1, {"barons": 2})]),
    (["special-buildings", "experiment-f", "auction", "worlds-fair"], None, [(3, {"auction": True})]),
]


def standing(game):
    """All that a player can tell of a position, whatever its wording."""
    return {
        "views": [game.view(seat) for seat in range(game.seats)],
        "choices": game.choices(),
        "scores": game.scores(),
        "breakdown": game.breakdown(),
        "winners": game.winners(),
    }


def _games(edition, setups):
    for seed, (players, options) in enumerate(setups, 1):
        try:
            game = edition.new_game(players, seed, options)
        except ValueError:
            continue  # These packs do not seat that many.
        rng, pause = random.Random(seed), 60 * players
        while not game.over:
            game.play(rng.choice(game.choices()))
            pause -= 1
            if pause == 0 or game.over:
                yield {"save": game.save(), "standing": standing(game)}


def _table(named, starter, setups):
    problems = Problems()
    own = [str(shipped("starters")[starter])] if starter else []
    edition = edition_of(generate(compile_packs(read_packs(named + own, problems), problems)))
    return {"named": named, "starter": starter, "games": list(_games(edition, setups))}


if __name__ == "__main__":
    recorded = json.dumps([_table(*table) for table in TABLES])
    with Path(__file__).with_name(f"{sys.argv[1]}.json.xz").open("xb") as file:
        file.write(lzma.compress(recorded.encode()))
