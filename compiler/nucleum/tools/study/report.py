"""A study's report, as text and as a page. Its JSON is the same data."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import wrap

import jinja2

from nucleum.tools.study.charts import BarChart, Row, Usage
from nucleum.tools.study.figures import figure_told, told
from nucleum.tools.study.findings.conclusions import Finding, OpenQuestion
from nucleum.tools.study.findings.tuning import Trial, Tuning

SHORT = 10
"""The text tells so many findings in full, and half as many open questions. The rest are only named."""
_WIDTH = 100
_MEASURES = {
    "yield": "Worth in a game",
    "supply": "Share of a game's supply",
    "text": "Worth that its text promises",
    "modifier": "Size of its modifier",
    "fare": "Lead at the end",
    "uptake": "Taken when on offer",
    "use": "Games in which it is used",
    "met": "Players who meet it",
    "ease": "Share of the game that it is met",
}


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
    findings: list[Finding]
    open_questions: list[OpenQuestion]
    worths: dict[str, float]
    tuning: Tuning | None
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

    @property
    def all_clear(self) -> str:
        if not self.games:
            return "No game was finished, so nothing is known."
        what = "Nothing" + " else" * bool(self.findings) + " that differs" * bool(self.against)
        return f"{what} is shown to be too strong or too weak."

    @property
    def worths_told(self) -> str:
        worths = ", ".join(f"{name} {worth:g}" for name, worth in self.worths.items())
        return f"What one of each resource is counted at, in points: {worths}." if worths else ""

    def suggests_tuning(self, finding: Finding) -> bool:
        """Unless that number is the one that has just been tuned."""
        return bool(finding.tune) and not (self.tuning and self.tuning.path == finding.tune)

    def differences(self) -> Iterator[str]:
        titled = [(chart.title, chart) for chart in self.charts]
        titled += [
            (f"{usage.title} {chart.id}", chart) for usage in self.components for chart in usage.stages
        ]
        for title, chart in titled:
            for row in (row for row in chart.rows if row.beyond_noise):
                yield f"{title}, {row.label}: {told(row.difference, chart.is_rate, signed=True)}"


def as_text(report: Report) -> str:
    def line(row: Row, chart: BarChart) -> str:
        other = f"against {told(row.against, chart.is_rate)}" if report.against else ""
        return f"  {row.label:34} {told(row.ours, chart.is_rate):26} {other}".rstrip()

    lines = [report.title, report.summary, "Each range is a 95% interval.", *_findings(report)]
    lines += [*_open_questions(report.open_questions), *_tuning(report.tuning)]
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


def _paragraph(text: str, first: str = "  ") -> list[str]:
    return wrap(
        text,
        _WIDTH,
        initial_indent=first,
        subsequent_indent=" " * len(first),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _findings(report: Report) -> Iterator[str]:
    yield from ["", "Findings"]
    for number, finding in enumerate(report.findings[:SHORT], 1):
        yield f"{number:3}. {finding.headline} ({sureness(finding)})."
        yield from _paragraph(" ".join([finding.reason, *finding.evidence]), " " * 5)
        if report.suggests_tuning(finding):
            yield f"     To find a fair value, add: --tune {finding.tune}"
    if rest := report.findings[SHORT:]:
        yield from _paragraph(f"Also: {'; '.join(each.headline for each in rest)}.")
    yield from _paragraph(report.all_clear)
    yield from _paragraph(report.worths_told) if report.findings else []


def sureness(finding: Finding) -> str:
    games = finding.estimate.games
    if not games or finding.sureness == "certain":
        return f"{finding.sureness}, from its text"
    return f"{finding.sureness}, from {games} {'game' if games == 1 else 'games'}"


def _open_questions(questions: list[OpenQuestion]) -> Iterator[str]:
    yield from ["", "Open questions"] if questions else []
    for question in questions[: SHORT // 2]:
        yield from _paragraph(f"{question.name}: {question.reason} {question.outlook}", "  - ")
    if rest := questions[SHORT // 2 :]:
        yield from _paragraph(f"Also: {', '.join(each.name for each in rest)}.")


def _tuning(tuning: Tuning | None) -> Iterator[str]:
    if tuning:
        yield from ["", f"Tuning {tuning.path}", *_paragraph(advice(tuning))]
        yield f"  {'Value':>6}  {_MEASURES.get(tuning.measure, 'Findings')}"
        for trial in tuning.trials:
            yield f"  {trial.value:6}  {trial_told(trial, tuning):28} {'in line' * trial.in_line}".rstrip()


def trial_told(trial: Trial, tuning: Tuning) -> str:
    if tuning.component:
        return told(trial.figure, tuning.is_rate, steady=True) if trial.figure else "never used"
    return ", ".join(trial.findings) or "none"


def advice(tuning: Tuning) -> str:
    number = (
        f"the {tuning.value} in “{tuning.text}”" if tuning.text != str(tuning.value) else str(tuning.value)
    )
    if tuning.suggested:
        span = " to ".join(map(str, dict.fromkeys(tuning.suggested)))
        verdict = f"Suggested: {span}, in place of {number}."
    elif tuning.closest is not None:
        verdict = f"No value that was tried is in line. In place of {number}, {tuning.closest} comes closest."
    else:
        return "The games tell too little of this number, or it has no peers to go by."
    if not tuning.band:
        return f"{verdict} It is no one component's number, so this only means that nothing was found."
    low, high = (figure_told(each, tuning.is_rate) for each in tuning.band)
    return f"{verdict} The aim is a figure like those of {tuning.peers}: from {low} to {high}."


def as_page(report: Report) -> str:
    loader = jinja2.PackageLoader(__package__, "templates")
    environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    helpers = {
        "told": told,
        "figure_told": figure_told,
        "sureness": sureness,
        "advice": advice,
        "trial_told": trial_told,
    }
    page = environment.get_template("report.html")
    return page.render(report=report, axis=_axis, measures=_MEASURES, short=SHORT, **helpers)


def _axis(chart: BarChart, row: Row) -> tuple[float, float]:
    """Its start and its length. Counts of different things share no scale."""
    if chart.is_rate and chart.id != "length":
        return 0, 1
    rows = [row] if chart.id == "per_game" else chart.rows
    estimates = [each for row in rows for each in (row.ours, row.against) if each]
    ends = [0, *(end or 0 for each in estimates for end in (each.low, each.value, each.high))]
    return min(ends), max(ends) - min(ends) or 1
