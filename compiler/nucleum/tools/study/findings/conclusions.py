"""What a study concludes. A report's JSON is this data."""

from dataclasses import dataclass, field

from nucleum.tools.study.statistics import Estimate


@dataclass
class Finding:
    component: str
    name: str
    direction: str
    """`strong` or `weak`."""
    reason: str
    measure: str
    """A gauge's name; or `text` or `modifier`, if it is read off the component."""
    estimate: Estimate
    """How far it lies above its peers, in the `unit`."""
    unit: str
    """`points`, `share`, or a modifier's `amount`."""
    figure: Estimate
    peers_figure: float
    peers: list[str]
    chance: float | None
    """Of such figures, if it were in line. None if it rests on no games."""
    sureness: str
    evidence: list[str]
    stand_in: bool
    tune: str | None
    """The path to give `--tune`."""

    @property
    def headline(self) -> str:
        return f"{self.name} is too {self.direction}"


@dataclass
class OpenQuestion:
    component: str
    name: str
    direction: str | None
    reason: str
    more_games: int | None
    """None if no likely number would settle it; 0 if only its margin keeps it from being a finding."""
    estimate: Estimate | None = None

    @property
    def outlook(self) -> str:
        if self.more_games is None:
            return "More games of these bots are unlikely to tell."
        if not self.more_games:
            return "The gap is real, but within the wide margin that published components are allowed."
        return f"About {self.more_games:,} more games should tell."


@dataclass
class Conclusions:
    findings: list[Finding] = field(default_factory=list)
    open_questions: list[OpenQuestion] = field(default_factory=list)
    worths: dict[str, float] = field(default_factory=dict)
    """Of each resource in points, by its name."""
