"""Where in the rules a part of the script is being made, and what the page knows there."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from nucleum.backends.companion.script import Formula
from nucleum.backends.text.telling import NOWHERE, Place
from nucleum.model import tree as t
from nucleum.model.companion import Role


class Telling(Enum):
    """How the player hears of a change to the table."""

    BY_ITS_STEP = auto()
    """The step in hand has prose, which covers all that it does."""
    BY_ITSELF = auto()
    """In a sentence generated from the statement."""
    NOT_AT_ALL = auto()
    """The author has hidden the step."""


@dataclass(frozen=True)
class Scope:
    role: Role
    """That of the page."""
    is_automatic: bool
    """Whether `me` is an automatic seat. Only such a seat's counters are kept."""
    telling: Telling = Telling.BY_ITSELF
    names: dict[t.Var, Formula | None] = field(default_factory=dict)
    """None for what only the table shows."""
    asked: frozenset[t.Var] = frozenset()
    """The names whose value costs a question, which is put only if the value comes to be needed."""
    trail: tuple[t.Use, ...] = ()
    """The calculations that are being written out, outermost first."""
    place: Place = NOWHERE
    """For generated text."""
    holds_counters: bool = False
    """A person's counters are asked for once, and then count as known."""
    automatic: frozenset[Formula] = frozenset()
    """The names, besides `me`, that can only stand for an automatic seat."""

    @property
    def may_ask(self) -> bool:
        return self.role is not Role.CHECKLIST

    def naming(self, var: t.Var, formula: Formula | None, is_asked: bool = False) -> "Scope":
        asked = self.asked | {var} if is_asked else self.asked - {var}
        return replace(self, names=self.names | {var: formula}, asked=asked)
