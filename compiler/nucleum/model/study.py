"""What packs say for bots and for studies of balance. None of it affects play."""

from dataclasses import dataclass, field

from nucleum.model.entries import Entry
from nucleum.model.tree import Expr
from nucleum.model.words import Event

EVALUATION = "evaluation."
"""How the key of a term starts, if it stands for one of the evaluation's."""
UNIT = 0.1
"""The evaluation counts in tenths of a point."""


@dataclass
class Term:
    key: str
    """As it is written."""
    expr: Expr
    weights: tuple[float, ...]


@dataclass
class Fit:
    """What `nucleum train` finds."""

    terms: list[Term]
    """Their weights are points for each unit, spread evenly from a game's start to its end."""
    clock: list[Term]
    """They add up to how late it is, from 0 to 1. The first weight is for me, and the last for my rivals."""
    patience: int
    """After so many choices for each player it goes by the declared evaluation, which knows how to end a
    game. 0 is never."""


@dataclass
class Bot:
    effort: int
    """How many lines of play it tries at each decision."""
    until: Event | None
    """It looks no further than this."""
    fit: Fit | None = None
    """Without one, it goes by the evaluation as that is declared."""


@dataclass
class Measure:
    entry: Entry
    of: Event | Expr
    """An event to count, or a set to take at the end."""
    per_player: bool


@dataclass
class Study:
    evaluation: dict[str, Expr] = field(default_factory=dict)
    for_training: dict[str, Expr] = field(default_factory=dict)
    """Further terms, which count only at the weights that a fit gives them."""
    bots: dict[str, Bot] = field(default_factory=dict)
    measures: list[Measure] = field(default_factory=list)

    @property
    def turn(self) -> Event | None:
        """What starts a turn: the event that the bots plan up to."""
        return next((bot.until for bot in self.bots.values() if bot.until), None)
