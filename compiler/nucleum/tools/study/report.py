"""A study's report, as text and as a page. Its JSON is the same data."""

from collections.abc import Iterator
from dataclasses import dataclass

import jinja2

from nucleum.tools.study.findings import BarChart, Row, Usage
from nucleum.tools.study.statistics import Estimate


@dataclass
class Fault:
    seed: int
    packs: list[str]
    message: str
    save: str
    """The path of its save file."""


@dataclass
class Report:
    packs: list[str]
    against: list[str]
    players: int
    options: dict[str, int]
    bots: list[str]
    first_seed: int
    asked: int
    games: int
    """Those played to their end, under each rule set."""
    interrupted: bool
    faults: list[Fault]
    charts: list[BarChart]
    components: list[Usage]

    @property
    def title(self) -> str:
        return " against ".join(" + ".join(each) for each in (self.packs, self.against) if each)

    @property
    def summary(self) -> str:
        options = "".join(f", {name}={value}" for name, value in self.options.items())
        played = f"{self.games} of {self.asked}" if self.games < self.asked else str(self.games)
        summary = f"Games finished: {played}, from seed {self.first_seed}. "
        summary += f"Played by: {', '.join(self.bots)}{options}."
        return f"Interrupted. {summary}" if self.interrupted else summary

    def differences(self) -> Iterator[str]:
        titled = [(chart.title, chart) for chart in self.charts]
        titled += [
            (f"{usage.title} {chart.id}", chart) for usage in self.components for chart in usage.stages
        ]
        for title, chart in titled:
            for row in (row for row in chart.rows if row.beyond_noise):
                yield f"{title}, {row.label}: {told(row.difference, chart.is_rate, signed=True)}"


def told(estimate: Estimate | None, is_rate: bool, signed: bool = False) -> str:
    def figure(value: float) -> str:
        sign = "+" if signed else ""
        precision = ".0%" if is_rate else ".1f"
        return format(value + 0.0, sign + precision).replace("-", "−")  # Adding 0.0 turns -0.0 into 0.0.

    if estimate is None:
        return "–"
    if estimate.low is None or estimate.high is None:
        return f"{figure(estimate.value)} (too few games)"
    return f"{figure(estimate.value)} ({figure(estimate.low)} to {figure(estimate.high)})"


def as_text(report: Report) -> str:
    def line(row: Row, chart: BarChart) -> str:
        other = f"against {told(row.against, chart.is_rate)}" if report.against else ""
        return f"  {row.label:34} {told(row.ours, chart.is_rate):26} {other}".rstrip()

    lines = [report.title, report.summary, "Each range is a 95% interval."]
    for chart in (chart for chart in report.charts if chart.id != "length"):
        lines += ["", chart.title, *(line(row, chart) for row in chart.rows)]
    if never := [f"  {usage.title}: {', '.join(usage.never)}" for usage in report.components if usage.never]:
        lines += ["", "Never came into play", *never]
    if report.against:
        lines += [
            "",
            "Differences beyond noise",
            *(f"  {each}" for each in [*report.differences()] or ["none"]),
        ]
    return "\n".join(lines)


def as_page(report: Report) -> str:
    loader = jinja2.PackageLoader(__package__, "templates")
    environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return environment.get_template("report.html").render(report=report, told=told, axis=_axis)


def _axis(chart: BarChart, row: Row) -> tuple[float, float]:
    """Its start and its length. Counts of different things share no scale."""
    if chart.is_rate and chart.id != "length":
        return 0, 1
    rows = [row] if chart.id == "per_game" else chart.rows
    estimates = [each for row in rows for each in (row.ours, row.against) if each]
    ends = [0, *(end or 0 for each in estimates for end in (each.low, each.value, each.high))]
    return min(ends), max(ends) - min(ends) or 1
