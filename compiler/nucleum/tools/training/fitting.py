"""From played games to a fit: which terms to keep, and their weights."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from nucleum.model.study import EVALUATION
from nucleum.tools.bots.judging import lead, weight_at
from nucleum.tools.training.clock import fitted_clock
from nucleum.tools.training.games import Played
from nucleum.tools.training.solving import PHASES, Column, Course, Floats, solved
from nucleum.tools.training.weights import Weights

_MOST_TERMS = 120
_CAPPED = 30
"""So many of the leading terms are also tried with a cap, since the first few may be worth the most."""
_HALF_LIFE = 300
"""A game counts half as much after so many more, since a weaker bot played it."""


def fitted(
    rounds: Sequence[Sequence[Played]], keys: list[str], people: int, prior: Weights, kept: set[str]
) -> Weights:
    """`keys` name the candidates. Those in `kept` get a weight however little they matter."""
    games = [game for played in rounds for game in played if len(game.movers)]
    if not games:
        return replace(prior)
    clock, latenesses = fitted_clock(games, keys)
    courses: list[Course] = []
    for number, (game, lateness) in enumerate(zip(games, latenesses, strict=True), 1):
        courses += _courses(game, people, lateness, trust=0.5 ** ((len(games) - number) / _HALF_LIFE))
    mine = np.concatenate([course.seats[:, course.seat] for course in courses])
    next_seat = np.concatenate([course.seats[:, course.seat - 1] for course in courses])
    is_personal = (mine != next_seat).any(axis=0) | (games[0].scores.size == 1)
    personal = [index for index in _distinct(mine) if is_personal[index]]
    others = []
    if games[0].scores.size > people:
        telling = [key.startswith(EVALUATION) or key in kept or key in clock for key in keys]
        others = [index for index in _distinct(next_seat) if is_personal[index] and telling[index]]

    def weighed(columns: list[Column]) -> tuple[Floats, Floats]:
        start = np.array([_spread(prior.terms.get(each.key, [0])) for each in columns]).reshape(-1, PHASES)
        return solved(courses, columns, others, start)

    def leading(columns: list[Column]) -> list[Column]:
        """By how much they sway a turn."""
        ranked = [columns[index] for index in np.argsort(-weighed(columns)[1], kind="stable")]
        return [each for rank, each in enumerate(ranked) if rank < _MOST_TERMS or each.key in kept]

    # A term of the prior stays even if it is like another, or its weight would be lost.
    indices = [index for index, key in enumerate(keys) if index in personal or key in prior.terms]
    columns = leading([Column(keys[index], index) for index in indices])
    columns = leading(columns + _capped(columns, mine))
    terms: dict[str, Sequence[float]] = {}
    for column, weights in zip(columns, weighed(columns)[0], strict=True):
        terms[column.key] = weights.tolist()
    return Weights(terms, clock)


def _courses(game: Played, people: int, lateness: Floats, trust: float) -> Iterator[Course]:
    """Their places go by the end of the game, since a setup may go in another order."""
    for place, seat in enumerate(dict.fromkeys(reversed(game.movers.tolist()))):
        turns, final_lead = np.flatnonzero(game.movers == seat), lead(game.scores.tolist(), seat)
        yield Course(game.after[turns], seat, people, place, lateness[turns], final_lead, trust)


def _distinct(sample: NDArray[np.int64]) -> list[int]:
    """The columns that vary, and are not an earlier one in other units."""
    found: dict[bytes, int] = {}
    for index, column in enumerate(sample.T):
        offsets = column - column[0]
        if offsets.any():
            step = np.gcd.reduce(offsets) * np.sign(offsets[offsets != 0][0])
            found.setdefault((offsets // step).tobytes(), index)
    return list(found.values())


def _capped(columns: list[Column], sample: NDArray[np.int64]) -> list[Column]:
    known = {each.key for each in columns}
    plain = [each for each in columns if not each.key.startswith((EVALUATION, "min("))]
    found = []
    for column in plain[:_CAPPED]:
        values = sample[:, column.candidate]
        for cap in np.unique(np.quantile(values, [0.3, 0.75], method="lower")):
            key = f"min({column.key}, {cap})"
            if values.min() < cap < values.max() and key not in known:
                found.append(Column(key, column.candidate, cap))
    return found


def _spread(weights: Sequence[float]) -> list[float]:
    return [weight_at(phase / (PHASES - 1), weights) for phase in range(PHASES)]
