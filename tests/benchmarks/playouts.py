"""Random playouts of a built game and of Catanatron, taking turns on one core.

pip install catanatron==3.2.1
nucleum build base && python tests/benchmarks/playouts.py out
"""

import random
import statistics
import sys
import time
import timeit

import catanatron

ROUNDS, SECONDS, MID_GAME = 5, 2, 150


class Catan:
    """Catanatron behind our API. As in ours, forced moves are made at once and are not counted."""

    def __init__(self, seed):
        self.game = catanatron.Game([catanatron.RandomPlayer(color) for color in catanatron.Color], seed=seed)
        self.clone = self.game.copy

    @property
    def over(self):
        return self.game.winning_color() is not None or self.game.state.num_turns >= 1000

    def choices(self):
        return self.game.state.playable_actions

    def play(self, action):
        self.game.execute(action, validate_action=False)
        while len(self.choices()) == 1 and not self.over:
            self.game.execute(self.choices()[0], validate_action=False)


def play_out(game, limit=None):
    made = 0
    while not game.over and made != limit:
        game.play(random.choice(game.choices()))
        made += 1
    return made


def measure(new_game, seed):
    made, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        made += play_out(new_game(seed + made))
    play_out(game := new_game(seed), MID_GAME)
    return made / spent, timeit.timeit(game.clone, number=1000) * 1000


def main(folder):
    sys.path.insert(0, folder)
    import nucleum_game

    engines = {"catanatron": Catan, "nucleum": lambda seed: nucleum_game.new_game(4, seed)}
    rounds = [{name: measure(engine, n + 1) for name, engine in engines.items()} for n in range(ROUNDS)]
    for name in engines:
        speed, copy = (
            statistics.median(figures) for figures in zip(*(each[name] for each in rounds), strict=True)
        )
        print(f"{name:11} {speed:7.0f} choices/s {copy:6.1f} µs/copy")


if __name__ == "__main__":
    main(*sys.argv[1:])
