"""One component beside its peers on one gauge: whether it is out of line, and how sure that is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from statistics import fmean, median

import numpy as np

from nucleum.tools.study import statistics
from nucleum.tools.study.findings.gauges import Gauge
from nucleum.tools.study.findings.peers import Group
from nucleum.tools.study.statistics import Estimate, Sample

_LEAST_VARIATION = 0.1


@dataclass(frozen=True)
class Margins:
    """How far from its peers a component must lie to matter. A share is of a player's mean final score."""

    times: float
    """A yield is too high at so many times the peers' upper quartile,"""
    above: float
    """if that is also this share above it."""
    part: float
    """It is too low at this part of their lower quartile,"""
    below: float
    """if that is also this share below their median."""
    lead: float
    """The share by which takers must fare better or worse, or a whole set yield more or less."""
    rare: float
    """It is too seldom met or taken at this part of the peers' lower quartile."""
    proven: float
    """How much of the margin must be beyond doubt. The estimate itself must be past all of it."""


NARROW = Margins(times=1.5, above=0.02, part=0.5, below=0.01, lead=0.1, rare=0.1, proven=0.5)
WIDE = Margins(times=2.5, above=0.06, part=0.25, below=0.05, lead=0.2, rare=0.05, proven=1)
"""The published components differ by design, so it takes more to call one of them broken."""


@dataclass(frozen=True)
class Summary:
    """Of one sample."""

    mean: float
    spread: float
    count: int

    @classmethod
    def of(cls, sample: Sample) -> "Summary":
        mean, count = fmean(sample.values()), len(sample)
        squares = sum((each - mean) ** 2 for each in sample.values())
        return cls(mean, (squares / max(1, count - 1)) ** 0.5, count)


@dataclass(frozen=True)
class Case:
    path: str
    gauge: Gauge
    sample: Sample
    group: Group
    peers: Sequence[Summary]
    margins: Margins
    score: float
    is_whole: bool = False
    """The yield is that of a whole set, or of a rule for everyone. Ratios then mean little."""
    trials: int = 1
    """How many tries each figure of a rate stands for."""
    before: "Case | None" = None
    """The same component under the other rule set."""
    needs_change: bool = False
    """It may have been out of line all along, so it must be shown to work differently."""

    @cached_property
    def own(self) -> Summary:
        return Summary.of(self.sample)

    @cached_property
    def usual(self) -> float:
        if not self.peers:
            return 0
        if self.gauge is Gauge.FARE:
            return fmean([each.mean for each in self.peers], [each.count for each in self.peers])
        return median(each.mean for each in self.peers)

    @cached_property
    def quartiles(self) -> tuple[float, float]:
        """Leads are too noisy for their quartiles to tell how the peers really differ."""
        if self.gauge is Gauge.FARE:
            return self.usual, self.usual
        low, high = np.quantile([each.mean for each in self.peers], [0.25, 0.75])
        return float(low), float(high)

    @cached_property
    def limits(self) -> tuple[float, float]:
        """Between these it is in line with its peers."""
        (low, high), margins, score = self.quartiles, self.margins, self.score
        if self.gauge is Gauge.EASE:
            return -inf, max(2.5 * high, high + 0.4)
        if self.gauge is Gauge.SUPPLY:
            return -inf, max(3 * high, high + 0.15)
        if self.gauge.is_rate:
            return margins.rare * low, inf
        if self.gauge is Gauge.FARE:
            return low - margins.lead * score, high + margins.lead * score
        if self.is_whole:
            return low - 1.5 * margins.lead * score, high + 1.5 * margins.lead * score
        least = min(low - (1 - margins.part) * abs(low), self.usual - margins.below * score)
        return least, high + max((margins.times - 1) * abs(high), margins.above * score)

    @property
    def gap(self) -> float:
        return self.own.mean - self.usual

    @property
    def sign(self) -> int:
        return 1 if self.gap > 0 else -1

    def figure(self) -> Estimate:
        values = [*self.sample.values()]
        return statistics.rate(values) if self.gauge.counts_hits else statistics.mean(values)

    def estimate(self) -> Estimate:
        """Of the gap."""
        figure = self.figure()
        if figure.low is None or figure.high is None:
            return replace(figure, value=self.gap)
        return Estimate(self.gap, figure.low - self.usual, figure.high - self.usual, figure.games)

    @cached_property
    def change(self) -> Estimate | None:
        """From the other rule set to this one, paired by seed."""
        return statistics.difference(self._level(), self.before._level())[0] if self.before else None

    def _level(self) -> Sample:
        """A lead has a meaning only beside its peers'."""
        centre = self.usual if self.gauge is Gauge.FARE else 0
        return {seed: figure - centre for seed, figure in self.sample.items()}

    def chance(self, more: float = 1) -> float:
        """Of such figures, if it were in line, and `more` times the games had shown them."""
        alone = self._chance_alone(more) if self.is_beyond_limits else 1
        if not self.change:
            return alone
        moved = self.sign * self.change.value
        if moved < self._margin() / 2:
            return 1
        changed = self._chance_of_change(more)
        margin = self.margins.lead * self.score
        if (self.gauge is Gauge.FARE or self.is_whole) and moved >= margin and abs(self.gap) >= margin / 2:
            # Games on one seed run much alike, so a change shows long before the level does.
            return changed if self.needs_change else min(1, 2 * min(alone, changed))
        return max(alone, changed) if self.needs_change else alone

    @property
    def is_beyond_limits(self) -> bool:
        return not self.limits[0] <= self.own.mean <= self.limits[1]

    def _margin(self) -> float:
        side = self.sign > 0
        return abs(self.limits[side] - self.quartiles[side])

    def _chance_alone(self, more: float) -> float:
        line = self.quartiles[self.sign > 0] + self.sign * self.margins.proven * self._margin()
        mean, spread, count = self.own.mean, self.own.spread, self.own.count * more
        if self.gauge.counts_hits:
            return statistics.chance_of_so_few(mean, count * self.trials, line)
        if self.gauge in (Gauge.YIELD, Gauge.SUPPLY) and 0 < line < mean:
            spread *= line / mean  # What it would be, were the component cut down to the line.
        return min(
            1,
            2 * statistics.chance_of_gap(self.sign * (mean - line), spread, count, self._usual_spread(line)),
        )

    def _usual_spread(self, line: float) -> float:
        """What a component on the line would show. A yield varies in proportion to its size."""
        known = [each for each in self.peers if each.count > 2]
        if self.gauge is Gauge.FARE:
            return median([each.spread for each in known] or [max(self.own.spread, self.score / 3)])
        variations = [each.spread / abs(each.mean) for each in known if each.mean]
        variation = min(1, max(_LEAST_VARIATION, median(variations or [1])))
        return variation * max(abs(line), abs(self.usual) / 4)

    def _chance_of_change(self, more: float) -> float:
        assert self.change
        return statistics.chance_of_estimate(self.change, more)
