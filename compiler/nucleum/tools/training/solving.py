"""The weights of given terms.

A term's weight is how much one more of it adds to a player's final lead. Final scores alone would need far
more games, so each position also learns from the estimates of the same player's next few. This is
least-squares TD(λ), with a prior: a term that the games say little about keeps the weight that it had.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

PHASES = 4
"""How many weights a term has."""
_TRACE = 0.7
"""λ: 0 learns from the next position alone, and 1 from the final score alone."""
_CAUTION = 1500.0
"""How much evidence it takes to move a weight from its prior, for a term that changes at every turn."""
_CAUTION_OF_A_CAP = 3
_MUCH_LUCK = 20
"""Where a turn adds less than this to the variance of the lead, less evidence will do."""
_KINSHIP = 0.7
"""How alike a term's weights in neighbouring phases are taken to be."""
_CHUNK = 2000
"""How many turns are multiplied out at once."""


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
    place: int
    """In the order of turns."""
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
        """An automatic seat plays by other rules, so it gets weights of its own, which are not kept."""
        return np.asarray(self.seats[:, self.people :, candidates].sum(axis=1), np.float64)


def solved(
    courses: list[Course], columns: list[Column], automatic: list[int], start: Floats
) -> tuple[Floats, Floats]:
    """Each column's weights, and how many points it moves in a typical turn. `start` is the prior."""
    rows = [np.hstack([course.terms(columns), course.automatic(automatic)]) for course in courses]
    changes = np.concatenate([np.diff(each, axis=0) for each in rows])
    squares, changed = (changes**2).sum(axis=0), np.count_nonzero(changes, axis=0)
    # Each term is measured in its own usual step, so that one prior suits them all.
    step = np.sqrt((squares + 1) / (changed + 1))
    middle = np.concatenate(rows).mean(axis=0)
    rows = [
        np.hstack([(each - middle) / step, _time(course)]) for course, each in zip(courses, rows, strict=True)
    ]

    own = len(columns)
    prior = np.zeros((rows[0].shape[1], PHASES))
    prior[:own] = start * step[:own, None]
    penalty = _penalty(courses, columns, frequency=(changed + 1) / (len(changes) + 1))
    evidence, leads = _equations(courses, rows)
    solution = np.linalg.solve(evidence + penalty, leads + penalty @ prior.ravel())
    weights = solution.reshape(-1, PHASES)[:own] / step[:own, None]
    sway = np.sqrt((weights**2).mean(axis=1) * squares[:own] / max(1, len(changes)))
    return weights, sway


def _time(course: Course) -> Floats:
    """Columns for what the passing of turns and their order do. They are large, and so free of the prior."""
    turns = np.arange(len(course.seats))
    return np.column_stack(
        [np.full(len(turns), 1000.0), 100.0 * turns, np.full(len(turns), 1000.0 * course.place)]
    )


def _penalty(courses: list[Course], columns: list[Column], frequency: Floats) -> Floats:
    """A term that seldom changes, such as one tile's ability, may be worth more than one that always does."""
    luck = np.var([each.lead for each in courses]) / np.mean([len(each.seats) for each in courses])
    caution = _CAUTION * courses[0].people * np.sqrt(np.maximum(np.append(frequency, [1, 1, 1]), 0.005))
    caution[: len(columns)] *= [_CAUTION_OF_A_CAP if each.key.startswith("min(") else 1 for each in columns]
    caution *= np.clip(luck / _MUCH_LUCK, 0.01, 1)
    phases = np.arange(PHASES)
    kinship = _KINSHIP ** np.abs(phases[:, None] - phases)
    return np.asarray(np.kron(np.diag(caution), np.linalg.inv(kinship)), np.float64)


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
