import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

from support import edition, on_orchard


def in_threads(play, count):
    together, interval = Barrier(count), sys.getswitchinterval()

    def start(number):
        together.wait()
        return play(number)

    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(count) as pool:
            return list(pool.map(start, range(count)))
    finally:
        sys.setswitchinterval(interval)


def test_copies_of_one_game_play_in_threads_as_they_do_alone():
    start = edition("base").new_game(2, 0)

    def play(seed):
        game, rng = start.clone(), Random(seed)
        while not game.over:
            game.play(rng.choice(game.choices()))
        return game.scores(), game.save()

    assert in_threads(play, 4) == [play(seed) for seed in range(4)]


def test_one_games_work_is_not_charged_to_another():
    """Each move is charged over half of the limit, for work that it never comes to."""
    body = """
        functions:
          dear: {takes: {n: number}, is: 'if my gem > 0 then sum(1 to my gem, it + n) else 0'}
        patch:
          game.start: may repeat 20 do gain sum(1 to 200 + my gem, dear(it)) coin
    """
    games = [edition(on_orchard(body)).new_game(1, 0) for _ in range(4)]
    assert in_threads(lambda number: games[number].play("yes") or games[number].over, 4) == [True] * 4
