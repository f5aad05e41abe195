"""From played games to weights.

A term's weight is how much one more of it adds to a player's final lead. Final scores alone would need far more
games, so each position also learns from the estimates of the same player's next few (least-squares TD(λ)).
The weights that the packs start with are the prior, so a term that the games say little about keeps its own.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from nucleum.model.study import EVALUATION
from nucleum.tools.bots.judging import lead, weight_at
from nucleum.tools.training.clock import fitted_clock
from nucleum.tools.training.games import Played
from nucleum.tools.training.weights import Weights

Floats = NDArray[np.float64]

PHASES = 4
"""How many weights a term has."""
_TRACE = 0.7
"""λ: 0 learns from the next position alone, and 1 from the final score alone."""
_CAUTION = 1500.0
"""How much evidence it takes to move a weight from its prior, for a term that changes at every turn."""
_CAUTION_OF_A_CAP = 3
_KINSHIP = 0.7
"""How alike a term's weights in neighbouring phases are taken to be."""
_MOST_TERMS = 120
_CAPPED = 30
"""So many of the leading terms are also tried with a cap, since the first few of a thing may be worth the most."""
_HALF_LIFE = 300
"""A game counts half as much after so many more, since a weaker bot played it."""
_CHUNK = 2000


@dataclass
class Column:
    key: str
    candidate: int
    cap: float = np.inf


@dataclass
class Course:
    """One player's way through one game: a row for the position after each of their turns."""

    seats: NDArray[np.int64]
    """By turn, seat and candidate."""
    seat: int
    people: int
    lateness: Floats
    lead: float
    trust: float

    def terms(self, columns: Sequence[Column]) -> Floats:
        """Mine less my rivals', which leaves out whatever helps everybody alike."""
        values = np.minimum(
            self.seats[:, :, [each.candidate for each in columns]], [each.cap for each in columns]
        )
        mine = values[:, self.seat]
        rivals = values[:, : self.people].sum(axis=1) - mine
        return np.asarray(mine - rivals / max(1, self.seats.shape[1] - 1))

    def automatic(self, candidates: Sequence[int]) -> Floats:
        """An automatic seat plays by other rules, so its things get weights of their own, which are not kept."""
        return np.asarray(self.seats[:, self.people :, candidates].sum(axis=1), np.float64)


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

    def solved(columns: list[Column]) -> tuple[Floats, Floats]:
        start = np.array([_spread(prior.terms.get(each.key, [0])) for each in columns]).reshape(-1, PHASES)
        return _solved(courses, columns, others, start)

    def leading(columns: list[Column]) -> list[Column]:
        """By how much they sway a turn."""
        ranked = [columns[index] for index in np.argsort(-solved(columns)[1], kind="stable")]
        return [each for rank, each in enumerate(ranked) if rank < _MOST_TERMS or each.key in kept]

    # A term of the prior stays even if it is like another, or its weight would be lost.
    indices = [index for index, key in enumerate(keys) if index in personal or key in prior.terms]
    columns = leading([Column(keys[index], index) for index in indices])
    columns = leading(columns + _capped(columns, mine))
    terms: dict[str, Sequence[float]] = {}
    for column, weights in zip(columns, solved(columns)[0], strict=True):
        terms[column.key] = weights.tolist()
    return Weights(terms, clock)


def _courses(game: Played, people: int, lateness: Floats, trust: float) -> Iterator[Course]:
    for seat in range(people):
        turns = np.flatnonzero(game.movers == seat)
        if len(turns):
            yield Course(
                game.after[turns], seat, people, lateness[turns], lead(game.scores.tolist(), seat), trust
            )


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


def _solved(
    courses: list[Course], columns: list[Column], others: list[int], start: Floats
) -> tuple[Floats, Floats]:
    """Each column's weights, and how many points it moves in a typical turn."""
    rows = [np.hstack([course.terms(columns), course.automatic(others)]) for course in courses]
    changes = np.concatenate([np.diff(each, axis=0) for each in rows])
    squares = (changes**2).sum(axis=0)
    step = np.sqrt((squares + 1) / (np.count_nonzero(changes, axis=0) + 1))
    middle = np.concatenate(rows).mean(axis=0)
    rows = [np.hstack([(each - middle) / step, _time(len(each))]) for each in rows]

    prior = np.zeros((rows[0].shape[1], PHASES))
    prior[: len(columns)] = start * step[: len(columns), None]
    phases = np.arange(PHASES)
    kinship = _KINSHIP ** np.abs(phases[:, None] - phases)
    # A term that seldom changes, such as one tile's ability, may well be worth more than one that always does.
    frequency = np.append((np.count_nonzero(changes, axis=0) + 1) / (len(changes) + 1), [1, 1])
    caution = _CAUTION * courses[0].people * np.sqrt(np.maximum(frequency, 0.005))
    caution[: len(columns)] *= [_CAUTION_OF_A_CAP if each.key.startswith("min(") else 1 for each in columns]
    penalty = np.kron(np.diag(caution), np.linalg.inv(kinship))
    evidence, leads = _equations(courses, rows)
    solution = np.linalg.solve(evidence + penalty, leads + penalty @ prior.ravel())
    weights = solution.reshape(-1, PHASES)[: len(columns)] / step[: len(columns), None]
    sway = np.sqrt((weights**2).mean(axis=1) * squares[: len(columns)] / max(1, len(changes)))
    return weights, sway


def _time(turns: int) -> Floats:
    """Columns that take up what the mere passing of turns does to a lead. They are large, and so free of the prior."""
    return np.column_stack([np.full(turns, 1000.0), 100.0 * np.arange(turns)])


def _equations(courses: list[Course], rows: list[Floats]) -> tuple[Floats, Floats]:
    """With the right weights, no term foretells how the estimate will change."""
    size = rows[0].shape[1] * PHASES
    evidence, leads = np.zeros((size, size)), np.zeros(size)
    traces, drops, waiting = [], [], 0
    for course, terms in zip(courses, rows, strict=True):
        shares = np.maximum(0, 1 - np.abs(course.lateness[:, None] * (PHASES - 1) - np.arange(PHASES)))
        phased = (terms[:, :, None] * shares[:, None, :]).reshape(len(terms), size).astype(np.float32)
        turns = np.arange(len(terms))
        fading = np.tril(_TRACE ** np.abs(turns[:, None] - turns)).astype(np.float32)
        traces.append(course.trust * fading @ phased)
        drops.append(-np.diff(phased, axis=0, append=np.float32(0)))
        leads += traces[-1][-1] * course.lead
        waiting += len(terms)
        if waiting >= _CHUNK or course is courses[-1]:
            evidence += np.concatenate(traces).T @ np.concatenate(drops)
            traces, drops, waiting = [], [], 0
    return evidence, leads
