"""What the log costs in CPU time, beside plain play of the same game.

python tests/benchmarks/telling.py [PACK]...
"""

import sys
import time
from random import Random
from statistics import median

from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.diagnostics import Problems
from nucleum.pipeline import compile_packs, read_packs


def timed(work):
    start = time.process_time()
    return work(), time.process_time() - start


def main(packs):
    ruleset = compile_packs(read_packs(packs, Problems()), Problems())
    edition, building = timed(lambda: edition_of(generate(ruleset)))
    players = edition.rules.player_counts[0]
    game, rng, each_move = edition.new_game(players, 1), Random(1), []
    _, naming = timed(game.names)
    _, tracing = timed(lambda: edition.phrasebook("en", players))
    while not game.over:
        game.play(rng.choice(game.choices()))
        each_move.append(timed(game.story)[1])
    loaded, loading = timed(lambda: edition.load(game.save()))
    log, telling = timed(loaded.log)
    print(f"The traced build, worded: {tracing:.2f} s; the fast one: {building + naming:.2f} s")
    print(f"A whole log, of {len(log)} lines: {telling:.2f} s; replaying its choices: {loading:.3f} s")
    print(f"Bringing it up to date after a move: {median(each_move) * 1000:.1f} ms")


if __name__ == "__main__":
    main(sys.argv[1:] or ["gibraltar", "court", "solo"])
