"""Telling from a position how late in the game it is."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from nucleum.tools.training.games import Played

Floats = NDArray[np.float64]

_MOST_TERMS = 14
_LEAST_GAIN = 1e-6


def fitted_clock(games: list[Played], keys: list[str]) -> tuple[dict[str, Sequence[float]], list[Floats]]:
    """The clock's terms, and what it shows at each turn of each game.

    It goes by the square root of the turns that are left, so that it is finest near the end, where worth
    changes fastest.
    """
    lengths = [len(game.movers) for game in games]
    left = np.concatenate(
        [
            np.arange(length)[::-1] // len(set(game.movers))
            for game, length in zip(games, lengths, strict=True)
        ]
    )
    truth = 1 - np.sqrt(left / max(1, np.mean(lengths) / len(set(games[0].movers))))
    rows = np.concatenate([_mine_and_rivals(game) for game in games])
    middle = rows.mean(axis=0)
    rows -= middle
    chosen, weights = _most_telling(rows, truth - truth.mean())
    start = truth.mean() - middle[chosen] @ weights
    clock = {"1": [start, 0.0]}
    for index, weight in zip(chosen, weights, strict=True):
        whose, candidate = divmod(index, len(keys))
        clock.setdefault(keys[candidate], [0.0, 0.0])[whose] = weight
    shown = np.clip(truth.mean() + rows[:, chosen] @ weights, 0, 1)
    return dict(clock), np.split(shown, np.cumsum(lengths)[:-1])


def _mine_and_rivals(game: Played) -> NDArray[np.float32]:
    mine = game.before[np.arange(len(game.movers)), game.movers]
    rivals = (game.before.sum(axis=1) - mine) / max(1, game.before.shape[1] - 1)
    return np.hstack([mine, rivals]).astype(np.float32)


def _most_telling(rows: NDArray[np.float32], truth: Floats) -> tuple[list[int], Floats]:
    """Takes columns one by one, each time that which explains most of what is left."""
    products, fits = (rows.T @ rows).astype(np.float64), rows.T @ truth
    spare, unexplained = products.copy(), fits.copy()
    chosen: list[int] = []
    for _ in range(_MOST_TERMS):
        is_new = np.diag(spare) > 1e-3 * np.diag(products) + 1e-3
        gains = np.where(is_new, unexplained**2 / np.where(is_new, np.diag(spare), 1), 0)
        best = int(
            np.argmax(gains >= gains.max() * (1 - 1e-4))
        )  # Of near ties the first, whatever the rounding.
        if gains[best] <= _LEAST_GAIN * len(truth):
            break
        chosen.append(best)
        overlap = spare[:, best] / spare[best, best]
        unexplained = unexplained - overlap * unexplained[best]
        spare = spare - np.outer(overlap, spare[best])
    return chosen, np.linalg.solve(products[np.ix_(chosen, chosen)], fits[chosen]).astype(np.float64)
