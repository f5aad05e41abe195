"""What packs say for bots and for studies of balance. None of it affects play."""

from dataclasses import dataclass, field

from nucleum.model.entries import Entry
from nucleum.model.tree import Expr
from nucleum.model.words import Event


@dataclass
class Bot:
    effort: int
    """How many lines of play it tries at each decision."""
    until: Event | None
    """It looks no further than this."""


@dataclass
class Measure:
    entry: Entry
    of: Event | Expr
    """An event to count, or a set to take at the end."""
    per_player: bool


@dataclass
class Study:
    evaluation: dict[str, Expr] = field(default_factory=dict)
    bots: dict[str, Bot] = field(default_factory=dict)
    measures: list[Measure] = field(default_factory=list)

    @property
    def turn(self) -> Event | None:
        """What starts a turn: the event that the bots plan up to."""
        return next((bot.until for bot in self.bots.values() if bot.until), None)
