"""The vocabulary that packs declare."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from nucleum.model.entries import Entry
from nucleum.model.provenance import Provenance
from nucleum.model.types import UNKNOWN, Type

if TYPE_CHECKING:
    from nucleum.model.components import Ability, Field
    from nucleum.model.tree import Block, Expr, Var

ANY_COUNT = 999999


@dataclass(eq=False)
class Word:
    entry: Entry = field(repr=False)
    params: list[Var] = field(default_factory=list, repr=False)
    type: Type = UNKNOWN
    abilities: list[Ability] = field(default_factory=list, repr=False)
    """Those that hear, modify, replace or extend this word, in resolving order."""
    sees: list[Var] = field(default_factory=list, repr=False)
    """The names that it takes from where it is used. Those that anything reads are among its `params`."""

    @property
    def name(self) -> str:
        return self.entry.id

    @property
    def path(self) -> str:
        return self.entry.path

    @property
    def section(self) -> str:
        return self.entry.section

    @property
    def definition(self) -> Provenance | None:
        """Where its `is` or `do` is written, if it has one."""
        return self.entry.written.get("is") or self.entry.written.get("do")


@dataclass(eq=False)
class Calculation(Word):
    """A word that stands for an expression."""

    body: Expr = field(init=False, repr=False)


class Setting(Calculation):
    pass


class Function(Calculation):
    pass


@dataclass(eq=False)
class Value(Calculation):
    combine: str = "sum"
    floor: Expr | None = None


@dataclass(eq=False)
class Noun(Calculation):
    """Abilities may modify a noun as they do a value, so that one thing counts as another."""

    personal: bool = False


@dataclass(eq=False)
class Adjective(Calculation):
    """Its body is a set, or a condition on `it`. Its type is the set that it can describe."""

    it: Var = field(init=False, repr=False)
    anywhere: bool = False


@dataclass(eq=False)
class Option(Word):
    default: int = 0
    least: int = 0
    most: int = 1
    fewest_players: int = 1
    """With fewer, it has no effect."""
    most_players: int = ANY_COUNT
    """With more, it has no effect."""


@dataclass(eq=False)
class Variable(Word):
    starts_turn_order: bool = False


@dataclass(eq=False)
class Resource(Word):
    """`gain` and `spend` see one parameter, `amount`. Left out, they and `amount` use the counter."""

    counter: Field | None = None
    amount: Expr | None = None
    gain: Block | None = None
    spend: Block | None = None
    converts_from: Resource | None = None


@dataclass(eq=False)
class Step:
    name: str
    body: Block
    provenance: Provenance
    terms: list[Provenance] = field(default_factory=list)
    """Of its procedure's terms that are worked out in it."""


@dataclass(eq=False)
class Verb(Word):
    """A verb, procedure or decision. A decision's body is one `Either`."""

    body: Block = field(init=False, repr=False)
    steps: list[Step] = field(default_factory=list, repr=False)
    """A procedure's steps, whose statements make up its body, or a decision's options."""
    fallible: bool = False
    """Makes a demand that may not be met."""


@dataclass(eq=False)
class Priority(Word):
    it: Var = field(init=False, repr=False)
    preferences: dict[str, Expr] = field(default_factory=dict, repr=False)
    provenances: dict[str, Provenance] = field(default_factory=dict, repr=False)
    """Of each preference."""
    before: dict[str, Block] = field(default_factory=dict, repr=False)
    """What is done just before a preference, if it comes to be needed."""


class Event(Word):
    pass
