"""What each sort of deed is worth in points, fitted to how the moves changed the score and the evaluation."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from statistics import median

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from nucleum.analysis.transfers import conversions
from nucleum.model import words
from nucleum.tools.study.ledger import Ledger, Step

_MOST_STEPS = 40_000
_ROUNDS = 6
_RIDGE = 1.0
_NEGLIGIBLE = 0.05
"""In points. A resource priced below this is one that the evaluation overlooks."""

Vector = NDArray[np.float64]


class Prices:
    def __init__(self, ledgers: Sequence[Ledger], resources: Sequence[words.Resource]) -> None:
        steps = Counter(islice((step for ledger in ledgers for step in ledger.steps), _MOST_STEPS))
        self.of: dict[str, float] = {}
        self.scoring: set[str] = set()
        """The sorts that change the score itself."""
        self.scale = 1.0
        """What a point counts for in the evaluation."""
        if steps:
            self._fit(steps)
        met = [*dict.fromkeys(each.path for each in resources if each.path in self.of)]
        self._price_by_gains(steps, met)
        self._price_the_overlooked(steps, met)
        for resource in (each for each in resources if each.path in met):
            for source in conversions(resource.converts_from):  # It can always be paid in this one's place.
                if source.path in met and source.path not in self.scoring:
                    self.of[source.path] = max(self.of[source.path], self.of[resource.path])

    def worth(self, deeds: Mapping[str, int]) -> float:
        return sum(self.of.get(sort, 0) * amount for sort, amount in deeds.items())

    def _fit(self, steps: Counter[Step]) -> None:
        sorts = sorted({sort for step in steps for sort, _ in step.deeds})
        columns = {sort: column for column, sort in enumerate(sorts)}
        cells = [
            (amount, row, columns[sort]) for row, step in enumerate(steps) for sort, amount in step.deeds
        ]
        amounts, *places = zip(*cells, strict=True)
        deeds = sparse.csc_array((amounts, places), shape=(len(steps), len(sorts)), dtype=float)
        counts = np.array([*steps.values()], dtype=float)
        scores = np.array([step.score for step in steps], dtype=float)
        worths = np.array([step.worth for step in steps], dtype=float)

        points = np.round(_robust_fit(deeds, scores, counts, _RIDGE / 1000), 1)
        self.of = dict(zip(sorts, map(float, points), strict=True))
        self.scoring = {sort for sort in sorts if abs(self.of[sort]) >= 0.5}
        others = [sort for sort in sorts if sort not in self.scoring]
        terms = sparse.hstack(
            [sparse.csc_array(scores[:, None]), deeds[:, [columns[each] for each in others]]]
        )
        scale, *rest = _robust_fit(terms, worths, counts, _RIDGE)
        if scale > 0:
            self.scale = float(scale)
            for sort, worth in zip(others, rest, strict=True):
                self.of[sort] += float(worth / scale)

    def _price_by_gains(self, steps: Counter[Step], resources: list[str]) -> None:
        """Dearer things are better things, so payments make a resource look cheap. Its gains do not."""
        rates: dict[str, list[float]] = defaultdict(list)
        for step, count in steps.items():
            unexplained = step.worth / self.scale - self.worth(dict(step.deeds))
            for sort, amount in step.deeds:
                if amount > 0 and sort in resources:
                    rates[sort] += [self.of[sort] + unexplained / amount] * count
        self.of |= {sort: median(each) for sort, each in rates.items() if sort not in self.scoring}

    def _price_the_overlooked(self, steps: Counter[Step], resources: list[str]) -> None:
        """Such a resource is worth what it buys. If it buys nothing at once, it is worth what others are."""
        priced = [self.of[each] for each in resources if self.of[each] >= _NEGLIGIBLE]
        overlooked = {each for each in resources if self.of[each] < _NEGLIGIBLE} - self.scoring
        bought: dict[str, float] = defaultdict(float)
        spent: Counter[str] = Counter()
        for step, count in steps.items():
            for sort, amount in step.deeds:
                if sort in overlooked and amount < 0:
                    bought[sort] += count * step.worth / self.scale
                    spent[sort] -= count * amount
        for sort in overlooked:
            rate = bought[sort] / spent[sort] if spent[sort] else 0
            self.of[sort] = rate if rate >= _NEGLIGIBLE else median(priced or [0])


def _robust_fit(terms: sparse.sparray, changes: Vector, counts: Vector, ridge: float) -> Vector:
    """Least squares, reweighted after Huber so that a few huge rewards do not set the prices."""
    weights = counts
    for _ in range(_ROUNDS):
        weighted = terms.T @ sparse.diags_array(weights)
        normal = (weighted @ terms).toarray() + ridge * np.eye(terms.shape[1])
        fitted: Vector = np.linalg.solve(normal, weighted @ changes)
        misses = np.abs(changes - terms @ fitted)
        usual = max(2 * float(np.average(misses, weights=counts)), 1e-9)
        weights = counts * usual / np.maximum(misses, usual)
    return fitted
