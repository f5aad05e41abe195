"""How often the expert wins, and how long it thinks beside the planner.

python tests/benchmarks/matches.py GAMES PACK...

It plays seeds 1, 2, …, which no shipped bot was fitted on. With two players it faces the planner, and they
swap seats at each game. With `solo` it faces one Baron, and the planner plays every fourth seed too.
"""

import sys
import time
from collections import defaultdict
from statistics import fmean

from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.diagnostics import Problems
from nucleum.pipeline import compile_packs, read_packs
from nucleum.tools.bots import new_bot
from nucleum.tools.collecting import collect_seldom
from nucleum.tools.study.statistics import rate


def line_ups(seed, is_solo):
    if is_solo:
        return [["expert"], ["planner"]] if seed % 4 == 0 else [["expert"]]
    return [["expert", "planner"] if seed % 2 else ["planner", "expert"]]


def play(edition, program, names, seed):
    """For each seat: its share of the win, its score, its best rival's, and the seconds that it thought."""
    game = edition.new_game(len(names), seed)
    bots = [new_bot(name, program, f"{seed}/{seat}") for seat, name in enumerate(names)]
    seconds = [0.0] * len(names)
    while not game.over:
        start = time.process_time()
        choice = bots[game.player](game)
        seconds[game.player] += time.process_time() - start
        game.play(choice)
    scores, winners = list(game.scores()), game.winners()
    for seat, spent in enumerate(seconds):
        yield (seat in winners) / len(winners), scores[seat], max(scores[:seat] + scores[seat + 1 :]), spent


def summary(name, results):
    shares, scores, rivals, seconds = zip(*results, strict=True)
    wins = rate(shares)
    return (
        f"{name} wins {wins.value:.1%} of {len(shares)} ({wins.low:.0%} to {wins.high:.0%}), "
        f"scoring {fmean(scores):.0f} to {fmean(rivals):.0f}, in {fmean(seconds):.2f} s a game"
    )


def main(games, packs):
    collect_seldom()
    program = generate(compile_packs(read_packs(packs, Problems()), Problems()))
    edition, results = edition_of(program), defaultdict(list)
    for seed in range(1, games + 1):
        for names in line_ups(seed, "solo" in packs):
            for name, result in zip(names, play(edition, program, names, seed), strict=True):
                results[name].append(result)
        if seed % 20 == 0 or seed == games:
            print("; ".join(summary(*each) for each in results.items()), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
