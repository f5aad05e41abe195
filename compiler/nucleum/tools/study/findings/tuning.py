"""Trying other values of one number, to find those that put its component in line with its peers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil, floor

import numpy as np
from scipy.optimize import isotonic_regression

from nucleum.tools.study.findings.cases import Case
from nucleum.tools.study.findings.gauges import Gauge
from nucleum.tools.study.findings.judging import Judge
from nucleum.tools.study.findings.numbers import Number
from nucleum.tools.study.findings.wording import Wording
from nucleum.tools.study.statistics import Estimate

MOST_TRIALS = 6
_GRID = 2000
"""How many values at most are read off the curve."""


@dataclass
class Trial:
    value: int
    games: int
    figure: Estimate | None
    """None if the games say nothing of the component."""
    in_line: bool
    findings: list[str]
    """The components that are named at this value."""


@dataclass
class Tuning:
    path: str
    value: int
    """As it is written."""
    text: str
    component: str | None
    """What is judged. None if the number is no one component's, and nothing is out of line."""
    name: str = ""
    measure: str = ""
    is_rate: bool = False
    peers: str = ""
    band: tuple[float, float] | None = None
    """Where most of the peers lie."""
    trials: list[Trial] = field(default_factory=list)
    suggested: tuple[int, int] | None = None
    closest: int | None = None
    """Where no value is in line."""


class Tuner:
    def __init__(self, number: Number, owner: str | None, first: Judge) -> None:
        """`first` has judged the number as it is written."""
        self._number, self._tried = number, set[int]()
        self._target = _target(number, owner, first)
        text = " ".join(number.tree.span.text.split())
        self.tuning = Tuning(number.path, number.value, text, self._target[0] if self._target else None)
        self._bands: list[tuple[float, float]] = []
        self.note(number.value, first)

    def note(self, value: int, judge: Judge | None) -> None:
        """With no judge, the value makes no game."""
        tuning = self.tuning
        self._tried.add(value)
        if judge is None:
            return
        case = judge.case_of(*self._target) if self._target else None
        named = [each.path for each in judge.sure]
        tuning.trials.append(
            Trial(value, len(judge.ours.ledgers), case.figure() if case else None, not named, named)
        )
        tuning.trials.sort(key=lambda trial: trial.value)
        if case:
            words = Wording(judge)
            tuning.name, tuning.peers = words.name(case.path), words.peers(case)
            tuning.measure, tuning.is_rate = case.gauge.value, case.gauge.is_rate
            self._bands.append(_band(case))
            low, high = np.mean(self._bands, axis=0)
            tuning.band = float(low), float(high)
        self._conclude()

    def next_value(self) -> int | None:
        if len(self._tried) >= MOST_TRIALS:
            return None
        least, aims = min(0, self._number.value), self._aims()
        return next((each for each in aims if each >= least and each not in self._tried), None)

    def _aims(self) -> list[int]:
        """The middle of the band, then just past its ends. Until there is a slope, values spread out."""
        written, band = self._number.value, self.tuning.band
        if not self._target:
            return [written // 2, max(2 * written, written + 2)]
        values, figures = self._curve()
        if not band or len(set(figures)) < 2:
            return [min(self._tried) // 3, max(3 * max(self._tried), 3)]
        middle, *ends = (_value_at(each, values, figures) for each in (sum(band) / 2, *band))
        aims = [round(middle), floor(min(ends)), ceil(max(ends))]
        return [max(min(0, written), min(each, 4 * max(self._tried) + 10)) for each in aims]

    def _curve(self) -> tuple[list[int], list[float]]:
        """The figure by value, smoothed so that it only rises or only falls."""
        points = [(each.value, each.figure) for each in self.tuning.trials if each.figure]
        values, figures = [value for value, _ in points], [figure.value for _, figure in points]
        if len(points) < 2:
            return values, figures
        weights, rises = [figure.games for _, figure in points], np.polyfit(values, figures, 1)[0] >= 0
        return values, [
            round(float(each), 6)
            for each in isotonic_regression(figures, weights=weights, increasing=rises).x
        ]

    def _conclude(self) -> None:
        tuning = self.tuning
        if not self._target:
            fitting = [trial.value for trial in tuning.trials if trial.in_line]
        elif tuning.band:
            (low, high), (values, figures) = tuning.band, self._curve()
            for trial in tuning.trials:
                trial.in_line = bool(trial.figure and low <= trial.figure.value <= high)
            grid = sorted({*values, *map(round, np.linspace(values[0], values[-1], _GRID))})
            curve = dict(zip(grid, np.interp(grid, values, figures), strict=True))
            fitting = [value for value in grid if low - 1e-6 <= curve[value] <= high + 1e-6]
            tuning.closest = (
                None if fitting else min(grid, key=lambda each: abs(curve[each] - (low + high) / 2))
            )
        else:
            fitting = []
        tuning.suggested = (min(fitting), max(fitting)) if fitting else None


def _value_at(figure: float, values: Sequence[int], figures: Sequence[float]) -> float:
    """On the stretch of the curve that passes it, or else on the nearest that slopes."""
    stretches = [n for n in range(len(values) - 1) if figures[n] != figures[n + 1]]
    n = min(stretches, key=lambda n: abs(sorted([figures[n], figure, figures[n + 1]])[1] - figure))
    return values[n] + (figure - figures[n]) * (values[n + 1] - values[n]) / (figures[n + 1] - figures[n])


def _band(case: Case) -> tuple[float, float]:
    if case.gauge is Gauge.FARE:
        low, high = case.limits
        return (low + case.usual) / 2, (high + case.usual) / 2
    low, high = np.quantile([each.mean for each in case.peers], [0.1, 0.9])
    return float(low), float(high)


def _target(number: Number, owner: str | None, judge: Judge) -> tuple[str, Gauge] | None:
    """The component and gauge that it bears on. One that bears on all goes by the first finding."""
    if owner is None or owner in judge.ours.common:
        return next(((case.path, case.gauge) for case in judge.sure), None)
    if number.is_in_condition and owner in judge.ours.samples[Gauge.MET]:
        return owner, Gauge.MET
    if ".modifies." in number.path:
        return owner, Gauge.FARE
    for case in judge.sure:
        if case.path == owner and case.gauge in (Gauge.UPTAKE, Gauge.USE, Gauge.SUPPLY):
            return owner, case.gauge
    return owner, Gauge.YIELD
