"""What a running game asks and records. The Python back end numbers these; the text back end words them."""

from dataclasses import dataclass
from typing import NamedTuple

from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Component


@dataclass(frozen=True)
class Question:
    asked: t.Choose | t.Either | t.May
    word: words.Word | None
    """The word whose definition asks it."""
    kept: tuple[t.Var, ...] = ()
    """The names that the rule keeps while it waits, in the order of its frame."""
    read_off: frozenset[t.Var] = frozenset()
    """Those of them that may have been read off a hidden thing."""

    @property
    def told(self) -> list[t.Var]:
        """The names whose values a player may be shown, though no author asked for it."""
        return [var for var in self.kept if var not in self.read_off]

    @property
    def offers(self) -> str:
        if not isinstance(self.asked, t.Choose):
            return "option"
        return "number" if self.asked.var.type is types.NUMBER else "thing"


class Transferred(NamedTuple):
    """Its one particular is the amount."""

    verb: str
    resource: words.Resource


class Weighed(NamedTuple):
    """Its particulars are the options kept, and those ruled out."""

    priority: words.Priority
    preference: str | None
    """None for the candidates, before any preference."""


Happening = words.Event | Transferred | Weighed


@dataclass(frozen=True)
class Site:
    """Where a statement stands: in a word's text or a component's, or in neither."""

    word: words.Word | None = None
    component: Component | None = None
    step: str = ""
    """A word's step or option; a component's effect, or its sort of ability."""
    starts_turn: bool = False
    basis: tuple[words.Word, ...] = ()
    """For a transfer: the word that is its amount, or the words that are multiplied to give it."""
    priority: words.Priority | None = None
    """For a choice."""

    @property
    def rule(self) -> str:
        owner = self.word or self.component
        return owner.path if owner else ""


class Demand(NamedTuple):
    """One thing that may make an action impossible."""

    site: Site
    asked: t.Expr | t.Choose | t.Transfer
    """A `require` makes one for each side of its `and`."""
