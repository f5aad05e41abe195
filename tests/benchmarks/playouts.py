"""Four-player games of built packages and of Catanatron, taking turns game by game on one core.

pip install catanatron==3.2.1
nucleum build base --lang en -o out && python tests/benchmarks/playouts.py out
"""

import json
import random
import sys
import time
import timeit
from collections import Counter

import catanatron

from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.diagnostics import Problems
from nucleum.pipeline import compile_packs, read_packs
from nucleum.tools.bots import new_bot

GAMES, MID_GAME, RECORDED = 200, 150, 10


class Catan:
    """Catanatron, playing as ours does: forced moves cost time, and are not counted."""

    @staticmethod
    def play(seed, limit=None):
        game = catanatron.Game([catanatron.RandomPlayer(color) for color in catanatron.Color], seed=seed)
        made = 0
        while game.winning_color() is None and game.state.num_turns < 1000 and made != limit:
            legal = game.state.playable_actions
            made += len(legal) > 1
            game.execute(random.choice(legal), validate_action=False)
        return made, game.copy


class Built:
    def __init__(self, package):
        self.package = package

    def play(self, seed, limit=None):
        game, rng, made = self.package.new_game(4, seed), random.Random(seed), 0
        while not game.over and made != limit:
            game.play(rng.choice(game.choices()))
            made += 1
        return made, game.clone


def replay(package, packs):
    """Games that bots have played hold more building, and so more work a choice, than random ones."""
    edition = edition_of(program := generate(compile_packs(read_packs(packs, Problems()), Problems())))
    saves = []
    for seed in range(RECORDED):
        game, bots = edition.new_game(4, seed), [new_bot("quick", program, f"{seed}/{n}") for n in range(4)]
        while not game.over:
            game.play(bots[game.player](game))
        saves.append(game.save())
    seconds = min(timeit.repeat(lambda: [package.load(each) for each in saves], number=1, repeat=3))
    made = sum(len(json.loads(each)["choices"]) for each in saves)
    print(f"bots' games {made / seconds:7.0f} choices/s {RECORDED / seconds:6.1f} games/s", end=" ")
    print(f"{made / RECORDED:5.0f} choices/game, replayed")


def main(folder):
    sys.path.insert(0, folder)
    import nucleum_game

    engines = {"catanatron": Catan, "nucleum": Built(nucleum_game)}
    choices, playing, copying = Counter(), Counter(), Counter()
    for seed in range(1, GAMES + 1):
        for name, engine in engines.items():
            start = time.process_time()
            choices[name] += engine.play(seed)[0]
            playing[name] += time.process_time() - start
            copying[name] += timeit.timeit(engine.play(seed, MID_GAME)[1], number=100) / 100
    for name in engines:
        print(
            f"{name:11} {choices[name] / playing[name]:7.0f} choices/s {GAMES / playing[name]:6.1f} games/s",
            f"{choices[name] / GAMES:5.0f} choices/game {copying[name] / GAMES * 1e6:6.1f} µs/copy",
        )
    replay(nucleum_game, json.loads(nucleum_game.new_game().save())["packs"])


if __name__ == "__main__":
    main(*sys.argv[1:])
