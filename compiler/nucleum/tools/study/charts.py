"""From the games' figures to the charts of a report."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import capitalized, humanized
from nucleum.model import Ruleset, words
from nucleum.model.catalogues import ENGLISH
from nucleum.model.entries import Entry
from nucleum.tools.study import statistics
from nucleum.tools.study.arena import Outcome
from nucleum.tools.study.figures import ordinal
from nucleum.tools.study.observing import STAGES, Key, signs_of_use
from nucleum.tools.study.statistics import Estimate, Sample

_BINS = 12


@dataclass
class Row:
    id: str
    label: str
    ours: Estimate | None
    against: Estimate | None = None
    difference: Estimate | None = None
    chance: float | None = None
    """Of so large a difference, if the rules made none."""
    beyond_noise: bool = False


@dataclass
class BarChart:
    id: str
    title: str
    is_rate: bool
    rows: list[Row]


@dataclass
class Usage:
    """Of one kind: a chart for each stage, all with the same rows."""

    id: str
    title: str
    stages: list[BarChart]
    never: list[str] = field(default_factory=list)


class Charts:
    def __init__(
        self, rulesets: Sequence[Ruleset], sides: Sequence[Sequence[Outcome]], bots: Sequence[str]
    ) -> None:
        self.ruleset, self.bots = rulesets[0], bots
        self.writers = [Writer(ruleset, ENGLISH) for ruleset in rulesets]
        self.samples = [_samples(outcomes) for outcomes in sides]
        self.rows: dict[str, list[str]] = defaultdict(list)
        for chart, row in dict.fromkeys(key for samples in self.samples for key in samples):
            self.rows[chart].append(row)
        self.components = {
            component.path: (component, writer)
            for writer in reversed(self.writers)
            for component in writer.ruleset.components()
        }

    def charts(self) -> list[BarChart]:
        measures = {each.entry.id: each for w in reversed(self.writers) for each in w.ruleset.study.measures}
        names = {id: _title(measure.entry) for id, measure in measures.items()}
        seats = {row: self._seat(int(row)) for row in self.rows["wins_by_seat"]}
        categories = {
            component.id: capitalized(writer.lexicon.name(component))
            for component, writer in self.components.values()
            if component.kind in writer.ruleset.outline.categories.type.kinds
        }
        places = {row: f"Plays {ordinal(int(row))}" for row in self.rows["wins_by_turn_order"]}
        charts = [
            self._chart("wins_by_seat", "Win rate by seat", True, seats),
            self._chart("wins_by_turn_order", "Win rate by turn order", True, places),
            self._chart("score_by_seat", "Final score by seat", False, seats),
            self._chart("score_by_category", "A player's points by category", False, categories),
            self._chart("per_game", "In one game", False, names | {"choices": "Choices in all"}),
        ]
        for id, measure in measures.items():
            if not isinstance(measure.of, words.Event):
                title = f"Win rate by {names[id]}" if measure.per_player else names[id]
                paths = [path for path in self.components if path in self.rows[f"measures.{id}"]]
                charts.append(
                    self._chart(f"measures.{id}", title, True, {p: self._name(p) for p in paths}, paths)
                )
        charts = [chart for chart in [*charts, self._lengths(names)] if chart.rows]
        _judge(charts)
        return charts

    def _lengths(self, names: dict[str, str]) -> BarChart:
        """The spread of the first count that the packs measure."""
        id = next((row for row in self.rows["per_game"] if row != "choices"), "choices")
        lengths = [samples.get(("per_game", id), {}) for samples in self.samples]
        every = [int(length) for sample in lengths for length in sample.values()]
        least, most = min(every, default=0), max(every, default=-1)
        width = (most - least) // _BINS + 1 if every else 1
        labels = {}
        for low in range(least, most + 1, width):
            labels[str(low)] = f"{low}–{low + width - 1}" if width > 1 else str(low)
            for samples, sample in zip(self.samples, lengths, strict=True):
                samples["length", str(low)] = {
                    seed: float(low <= n < low + width) for seed, n in sample.items()
                }
        return self._chart("length", f"Game length: {names.get(id, id).lower()}", True, labels, [*labels])

    def usage(self) -> list[Usage]:
        """For each kind that is ever offered, or has something to use."""
        by_kind: dict[str, list[str]] = defaultdict(list)
        for path in self.rows["used"]:
            by_kind[self.components[path][0].kind.section].append(path)
        found = [self._usage(section, paths) for section, paths in by_kind.items()]
        _judge([chart for usage in found for chart in usage.stages])
        return [usage for usage in found if usage.stages]

    def _usage(self, section: str, paths: list[str]) -> Usage:
        usable = {path for path in paths if any(signs_of_use(self.components[path][0]))}
        is_offered = any(any(each.get(("offered", p), {}).values()) for each in self.samples for p in paths)
        paths = [path for path in paths if path in usable or (is_offered and not usable)]
        labels = {path: self._name(path) for path in paths}
        stages = [stage for stage in STAGES if (usable if stage == "used" else is_offered)]
        charts = [self._chart(stage, capitalized(stage), True, labels, paths) for stage in stages]
        seen = Counter(row.id for chart in charts for row in chart.rows if row.ours and row.ours.value)
        never = [labels[path] for path in paths if not seen[path] and ("used", path) in self.samples[0]]
        return Usage(section, capitalized(humanized(section)), charts, never)

    def _chart(
        self, id: str, title: str, is_rate: bool, labels: dict[str, str], order: Sequence[str] = ()
    ) -> BarChart:
        rows = [self._row(id, key, labels.get(key, key), is_rate) for key in order or self.rows[id]]
        return BarChart(id, title, is_rate, rows)

    def _row(self, chart: str, key: str, label: str, is_rate: bool) -> Row:
        estimate = statistics.rate if is_rate else statistics.mean
        ours = self.samples[0].get((chart, key))
        theirs = self.samples[1].get((chart, key)) if len(self.samples) > 1 else None
        row = Row(key, label, estimate(list(ours.values())) if ours else None)
        if theirs:
            row.against = estimate(list(theirs.values()))
        if ours and theirs:
            row.difference, row.chance = statistics.difference(ours, theirs)
        return row

    def _name(self, path: str) -> str:
        component, writer = self.components[path]
        return writer.names.alone(component)

    def _seat(self, number: int) -> str:
        return f"Seat {number} ({self.bots[number - 1] if number <= len(self.bots) else 'automatic'})"


def _title(entry: Entry) -> str:
    return entry.name.text if entry.name else capitalized(humanized(entry.id))


def _judge(charts: list[BarChart]) -> None:
    rows = [row for chart in charts for row in chart.rows]
    chances = {number: row.chance for number, row in enumerate(rows) if row.chance is not None}
    for number in statistics.beyond_noise(chances):
        rows[number].beyond_noise = True


def _samples(outcomes: Sequence[Outcome]) -> dict[Key, Sample]:
    samples: dict[Key, dict[int, float]] = defaultdict(dict)
    for outcome in sorted(outcomes, key=lambda each: each.seed):
        for key, figure in outcome.figures.items():
            samples[key][outcome.seed] = figure
    return dict(samples)
