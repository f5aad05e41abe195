"""Estimates with 95% intervals, and whether two of them differ. A game is one observation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import sqrt
from statistics import fmean, stdev
from typing import TypeVar

from scipy import special, stats

LEVEL = 0.05
_Z = float(stats.norm.ppf(1 - LEVEL / 2))
_FEWEST = 3
_BORROWED = 4
"""How many observations a spread that is known from elsewhere counts for."""

K = TypeVar("K")
Sample = Mapping[int, float]
"""By seed."""


@dataclass
class Estimate:
    value: float
    low: float | None
    high: float | None
    games: int

    def negated(self) -> "Estimate":
        if self.low is None or self.high is None:
            return Estimate(-self.value, None, None, self.games)
        return Estimate(-self.value, -self.high, -self.low, self.games)


def rate(values: Sequence[float]) -> Estimate:
    """Wilson's interval."""
    share, n = fmean(values), len(values)
    middle, scale = share + _Z**2 / (2 * n), 1 + _Z**2 / n
    reach = _Z * sqrt(share * (1 - share) / n + (_Z / (2 * n)) ** 2)
    return Estimate(share, max(0, (middle - reach) / scale), min(1, (middle + reach) / scale), n)


def mean(values: Sequence[float]) -> Estimate:
    n = len(values)
    return _around(fmean(values), stdev(values) / sqrt(n) if n >= _FEWEST else 0, n)


def _around(value: float, error: float, n: int) -> Estimate:
    if n < _FEWEST:
        return Estimate(value, None, None, n)
    return Estimate(value, value - _student(n - 1) * error, value + _student(n - 1) * error, n)


@cache
def _student(freedom: int) -> float:
    return float(stats.t.ppf(1 - LEVEL / 2, freedom))


def difference(ours: Sample, theirs: Sample) -> tuple[Estimate, float]:
    """Ours less theirs, paired by seed, and the chance of one as large if the rules made no difference."""

    def spread(our_centre: float, their_centre: float) -> float:
        def pull(sample: Sample, seed: int, centre: float) -> float:
            return (sample.get(seed, centre) - centre) / len(sample)

        return sqrt(
            sum((pull(ours, seed, our_centre) - pull(theirs, seed, their_centre)) ** 2 for seed in seeds)
        )

    seeds, means = sorted({*ours, *theirs}), (fmean(ours.values()), fmean(theirs.values()))
    gap, n, pooled = (
        means[0] - means[1],
        min(len(ours), len(theirs)),
        fmean([*ours.values(), *theirs.values()]),
    )
    by_chance = spread(pooled, pooled)
    chance = 2 * float(stats.norm.sf(abs(gap) / by_chance)) if by_chance > 1e-9 else 1
    return _around(gap, spread(*means) * sqrt(n / max(1, n - 1)), n), chance


def beyond_noise(chances: Mapping[K, float], level: float = LEVEL) -> set[K]:
    """Holm's method: among many comparisons, some would look large by luck."""
    found = set()
    for rank, key in enumerate(sorted(chances, key=chances.__getitem__)):
        if chances[key] > level / (len(chances) - rank):
            break
        found.add(key)
    return found


def chance_of_gap(gap: float, spread: float, count: float, usual_spread: float) -> float:
    """Of a mean so far to one side, by a moderated t test.

    A few observations say little of their own spread, so it is pooled with the usual one. That lets three
    huge and equal yields be believed, and keeps three that happen to be equal from proving a small gap.
    """
    freedom = count - 1 + _BORROWED
    variance = ((count - 1) * spread**2 + _BORROWED * usual_spread**2) / freedom
    return float(special.stdtr(freedom, -gap / sqrt(max(variance, 1e-9) / count)))


def chance_of_so_few(share: float, trials: float, true_share: float) -> float:
    """The binomial's lower tail, where hits need not be whole."""
    if share >= 1 or true_share <= 0:
        return 1
    return float(special.betainc(trials * (1 - share), trials * share + 1, 1 - min(1, true_share)))


def chance_of_estimate(estimate: Estimate, more: float = 1) -> float:
    """Of one so far from 0 either way, if it came from `more` times the games. Few games prove nothing."""
    if estimate.high is None or estimate.games < 2 * _BORROWED:
        return 1
    error = (estimate.high - estimate.value) / _student(estimate.games - 1) / sqrt(more)
    return 2 * float(special.stdtr(estimate.games * more - 1, -abs(estimate.value) / max(error, 1e-9)))
