"""Checked expressions and statements: every name resolved, every expression typed.

The tree keeps the author's wording, since sentences are composed from it. Where a set is wanted, one
thing or a list may stand as it is.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from nucleum.diagnostics import Span
from nucleum.model.types import NUMBER, Type

if TYPE_CHECKING:
    from nucleum.model import words
    from nucleum.model.components import Component, Field, Kind


@dataclass(eq=False)
class Var:
    """A parameter, a chosen or drawn name, or an `it`."""

    name: str
    type: Type
    default: Expr | None = None


@dataclass(eq=False)
class Tree:
    span: Span = field(repr=False)

    def children(self) -> list[Tree]:
        found = []
        for value in vars(self).values():
            if isinstance(value, Tree):
                found.append(value)
            elif isinstance(value, list):
                found += [member for member in value if isinstance(member, Tree)]
            elif isinstance(value, dict):
                found += [member for member in value.values() if isinstance(member, Tree)]
        return found

    def walk(self) -> Iterator[Tree]:
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += node.children()[::-1]


# Expressions


@dataclass(eq=False)
class Expr(Tree):
    type: Type = field(repr=False)


class Faulty(Expr):
    """Stands for text whose fault has been reported. No back end meets one."""


@dataclass(eq=False)
class Literal(Expr):
    value: int | bool


@dataclass(eq=False)
class Special(Expr):
    name: str
    """`me`, `this`, `players`, `ability` or `nothing` (which also serves as an empty set)."""


@dataclass(eq=False)
class Local(Expr):
    var: Var


@dataclass(eq=False)
class Named(Expr):
    """A component by id: a set if it has copies, and my own if each player has one."""

    component: Component


@dataclass(eq=False)
class Use(Expr):
    """A setting, option, variable, function, value or noun; or my amount of a resource."""

    word: words.Word
    args: dict[Var, Expr]
    """Only those given; the other parameters take their defaults."""


@dataclass(eq=False)
class AllOf(Expr):
    """Everything of the type's kinds: a kind's noun, or the unspoken noun of `x is empty`."""


@dataclass(frozen=True)
class Tag:
    """A component's id used as an adjective: those whose `field` names it."""

    field: Field
    component: Component


@dataclass(eq=False)
class Selector(Expr):
    """Adjectives and a noun. A bare noun is a selector too."""

    adjectives: list[str | words.Adjective | Field | Tag]
    """A string is `my`, `rival` or `every`; a field is a flag."""
    noun: Expr
    in_play: bool
    """Keeps only those in play, for the kinds that say where that is."""


@dataclass(eq=False)
class Where(Expr):
    things: Expr
    it: Var
    condition: Expr


@dataclass(eq=False)
class FieldOf(Expr):
    subject: Expr
    field: Field


@dataclass(eq=False)
class Attribute(Expr):
    subject: Expr
    name: str
    """`owner`, `place` or `position`."""


@dataclass(eq=False)
class Enclosing(Expr):
    """The thing of this kind that the subject is, or lies in."""

    subject: Expr
    kind: Kind


@dataclass(eq=False)
class Binary(Expr):
    operator: str
    """On numbers `+ - * / < <= > >= to`; on conditions `and or`; on sets `union intersection except in
    holding`; `is` for equality, and `among` for a thing in a set. `is not` is a `Not` round these."""
    left: Expr
    right: Expr


@dataclass(eq=False)
class Not(Expr):
    operand: Expr


@dataclass(eq=False)
class Conditional(Expr):
    condition: Expr
    then: Expr
    otherwise: Expr


@dataclass(eq=False)
class Listed(Expr):
    """Members written out: a list of numbers or things, or a set."""

    members: list[Expr]


@dataclass(eq=False)
class Builtin(Expr):
    name: str
    args: list[Expr]
    it: Var | None = None
    """For `all`, `sum`, `highest`, `lowest` and `gather`: each member, as the second argument sees it."""


@dataclass(eq=False)
class Can(Expr):
    body: Block


# Statements


class Statement(Tree):
    pass


@dataclass(eq=False)
class Block(Tree):
    """Statements in a row. Plain `{ }` groups are flattened into it, and `pass` is left out."""

    statements: list[Statement]


@dataclass(eq=False)
class Amount(Tree):
    number: Expr
    resource: words.Resource
    per: Expr | None

    @property
    def total(self) -> Expr:
        if self.per is None:
            return self.number
        return Binary(self.span, NUMBER, "*", self.number, Builtin(self.span, NUMBER, "count", [self.per]))


@dataclass(eq=False)
class Transfer(Statement):
    verb: str
    """`gain`, `pay` or `lose`."""
    amounts: list[Amount]


@dataclass(eq=False)
class Require(Statement):
    condition: Expr


@dataclass(eq=False)
class Let(Statement):
    var: Var
    value: Expr


@dataclass(eq=False)
class Choose(Statement):
    var: Var
    among: Expr
    priority: Use | None


@dataclass(eq=False)
class Draw(Statement):
    var: Var
    among: Expr


@dataclass(eq=False)
class Either(Statement):
    branches: dict[str, Block]
    """By choice string: a decision's option name, or else the branch's first statement as written."""
    decision: words.Verb | None = None


@dataclass(eq=False)
class May(Statement):
    body: Block


@dataclass(eq=False)
class Try(Statement):
    body: Block
    otherwise: Block


@dataclass(eq=False)
class If(Statement):
    condition: Expr
    then: Block
    otherwise: Block


@dataclass(eq=False)
class ForEach(Statement):
    var: Var
    among: Expr
    order: Expr | None
    body: Block


@dataclass(eq=False)
class Repeat(Statement):
    times: Expr
    body: Block


@dataclass(eq=False)
class While(Statement):
    condition: Expr
    body: Block


@dataclass(eq=False)
class As(Statement):
    player: Expr
    body: Block


@dataclass(eq=False)
class Move(Statement):
    things: Expr
    place: Expr


@dataclass(eq=False)
class Assign(Statement):
    target: FieldOf | Attribute | Use
    value: Expr
    adds: bool


@dataclass(eq=False)
class Resolve(Statement):
    effect: FieldOf


@dataclass(eq=False)
class Call(Statement):
    """Carries out a verb, or announces an event."""

    word: words.Verb | words.Event
    args: dict[Var, Expr]
