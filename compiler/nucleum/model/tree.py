"""Checked expressions and statements: every name resolved, every expression typed.

The tree keeps the author's wording, since sentences are composed from it. Where a set is wanted, one
thing or a list may stand as it is.

`Expr`, `Statement` and `Tree` are closed unions. A pass matches them and ends in `assert_never`, so a
construct that it has forgotten is a type error.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, cast
from typing import Literal as OneOf

from nucleum.diagnostics import Span
from nucleum.model.types import NUMBER, Type

if TYPE_CHECKING:
    from nucleum.model import words
    from nucleum.model.components import Component, Field, Kind
    from nucleum.model.playing import Happening

Arithmetic = OneOf["+", "-", "*", "/"]
Comparison = OneOf["<", "<=", ">", ">="]
SetOperator = OneOf["union", "intersection", "except", "in", "holding"]
Operator = Arithmetic | Comparison | SetOperator | OneOf["and", "or", "to", "is", "among"]
"""`is` is equality, and `among` asks whether a thing is in a set. `is not` is a `Not` round these."""

AttributeName = OneOf["owner", "place", "position"]
TransferVerb = OneOf["gain", "pay", "lose", "spend"]
"""Only weaving writes `spend`: giving up what is known to be there."""

Direction = OneOf["forwards", "backwards"]

Fold = OneOf["all", "sum", "highest", "lowest", "gather"]
"""These work out their second argument for each member of the first."""
BuiltinName = Fold | OneOf[
    "count", "any", "none", "first", "last", "item", "min", "max", "tiers", "reach", "for_player"
]  # fmt: skip


@dataclass(eq=False)
class Var:
    """A parameter, a chosen or drawn name, or an `it`."""

    name: str
    type: Type
    default: Expr | None = None


@dataclass(eq=False)
class _Node:
    span: Span = field(repr=False)

    def children(self) -> list[Tree]:
        found: list[object] = []
        for value in vars(self).values():
            if isinstance(value, _Node):
                found.append(value)
            elif isinstance(value, list):
                found += [member for member in value if isinstance(member, _Node)]
            elif isinstance(value, dict):
                found += [member for member in value.values() if isinstance(member, _Node)]
        return cast("list[Tree]", found)

    def walk(self) -> Iterator[Tree]:
        """Itself and all below it, in the order written."""
        pending = [cast("Tree", self)]
        while pending:
            node = pending.pop()
            yield node
            pending += reversed(node.children())


# Expressions


@dataclass(eq=False)
class _Typed(_Node):
    type: Type = field(repr=False)


class Faulty(_Typed):
    """Stands for text whose fault has been reported. No back end meets one."""


@dataclass(eq=False)
class Literal(_Typed):
    value: int | bool


@dataclass(eq=False)
class Special(_Typed):
    name: OneOf["me", "this", "players", "ability", "nothing"]
    """`nothing` also serves as an empty set."""


@dataclass(eq=False)
class Local(_Typed):
    var: Var


@dataclass(eq=False)
class Named(_Typed):
    """A component by id: a set if it has copies, and my own if each player has one."""

    component: Component


@dataclass(eq=False)
class Use(_Typed):
    """A setting, option, variable, function, value or noun; or my amount of a resource."""

    word: words.Word
    args: dict[Var, Expr]
    """Only those given; the other parameters take their defaults."""

    def arguments(self) -> dict[Var, Expr]:
        return _with_defaults(self.word, self.args)


@dataclass(eq=False)
class AllOf(_Typed):
    """Everything of the type's kinds: a kind's noun, or the unspoken noun of `x is empty`."""


@dataclass(frozen=True)
class Tag:
    """A component's id used as an adjective: those whose `field` names it."""

    field: Field
    component: Component


@dataclass(eq=False)
class Selector(_Typed):
    """Adjectives and a noun. A bare noun is a selector too."""

    adjectives: list[str | words.Adjective | Field | Tag]
    """A string is `my`, `rival` or `every`; a field is a flag."""
    noun: Expr
    in_play: bool
    """Keeps only those in play, for the kinds that say where that is."""


@dataclass(eq=False)
class Where(_Typed):
    things: Expr
    it: Var
    condition: Expr


@dataclass(eq=False)
class FieldOf(_Typed):
    subject: Expr
    field: Field


@dataclass(eq=False)
class Attribute(_Typed):
    subject: Expr
    name: AttributeName


@dataclass(eq=False)
class Enclosing(_Typed):
    """The thing of this kind that the subject is, or lies in."""

    subject: Expr
    kind: Kind


@dataclass(eq=False)
class Binary(_Typed):
    operator: Operator
    left: Expr
    right: Expr


@dataclass(eq=False)
class Not(_Typed):
    operand: Expr


@dataclass(eq=False)
class Conditional(_Typed):
    condition: Expr
    then: Expr
    otherwise: Expr


@dataclass(eq=False)
class Listed(_Typed):
    """Members written out: a list of numbers or things, or a set."""

    members: list[Expr]


@dataclass(eq=False)
class Builtin(_Typed):
    name: BuiltinName
    args: list[Expr]
    it: Var | None = None
    """For a `Fold`: each member, as the second argument sees it."""


@dataclass(eq=False)
class Can(_Typed):
    body: Block


# Statements


@dataclass(eq=False)
class Block(_Node):
    """Statements in a row. Plain `{ }` groups are flattened into it, and `pass` is left out."""

    statements: list[Statement]


@dataclass(eq=False)
class Amount(_Node):
    number: Expr
    resource: words.Resource
    per: Expr | None

    @property
    def total(self) -> Expr:
        if self.per is None:
            return self.number
        return Binary(self.span, NUMBER, "*", self.number, Builtin(self.span, NUMBER, "count", [self.per]))


@dataclass(eq=False)
class Transfer(_Node):
    verb: TransferVerb
    amounts: list[Amount]


@dataclass(eq=False)
class Require(_Node):
    condition: Expr


@dataclass(eq=False)
class Let(_Node):
    var: Var
    value: Expr


@dataclass(eq=False)
class Choose(_Node):
    var: Var
    among: Expr
    priority: Use | None


@dataclass(eq=False)
class Draw(_Node):
    var: Var
    among: Expr


@dataclass(eq=False)
class Either(_Node):
    branches: dict[str, Block]
    """By choice string: a decision's option name, or else the branch's first statement as written."""
    decision: words.Verb | None = None


@dataclass(eq=False)
class May(_Node):
    body: Block


@dataclass(eq=False)
class Try(_Node):
    body: Block
    otherwise: Block


@dataclass(eq=False)
class If(_Node):
    condition: Expr
    then: Block
    otherwise: Block


@dataclass(eq=False)
class ForEach(_Node):
    var: Var
    among: Expr
    order: Expr | None
    body: Block
    in_turn: Direction | None = None
    """Set if players go in turn order, which `order` then works out."""


@dataclass(eq=False)
class Repeat(_Node):
    times: Expr
    body: Block


@dataclass(eq=False)
class While(_Node):
    condition: Expr
    body: Block


@dataclass(eq=False)
class As(_Node):
    player: Expr
    body: Block


@dataclass(eq=False)
class Move(_Node):
    things: Expr
    place: Expr


@dataclass(eq=False)
class Assign(_Node):
    target: FieldOf | Attribute | Use
    value: Expr
    adds: bool


@dataclass(eq=False)
class Resolve(_Node):
    effect: FieldOf


@dataclass(eq=False)
class Call(_Node):
    """Carries out a verb, or announces an event."""

    word: words.Verb | words.Event
    args: dict[Var, Expr]

    def arguments(self) -> dict[Var, Expr]:
        return _with_defaults(self.word, self.args)


def _with_defaults(word: words.Word, given: dict[Var, Expr]) -> dict[Var, Expr]:
    """In the order of the word's parameters."""
    return {param: value for param in word.params if (value := given.get(param) or param.default)}


# No author writes these. Weaving (`analysis.weaving`) makes them.


@dataclass(eq=False)
class Copies(_Typed):
    """Every copy of a component, whoever's it is."""

    component: Component


@dataclass(eq=False)
class Record(_Node):
    """Notes something in the log."""

    what: Happening
    particulars: list[Expr]


@dataclass(eq=False)
class Fail(_Node):
    """Stops the game with a fault at this line."""

    reason: str


WrittenExpr = (
    Literal | Special | Local | Named | Use | AllOf | Selector | Where | FieldOf | Attribute | Enclosing
    | Binary | Not | Conditional | Listed | Builtin | Can
)  # fmt: skip
WrittenStatement = (
    Transfer | Require | Let | Choose | Draw | Either | May | Try | If | ForEach | Repeat | While | As
    | Move | Assign | Resolve | Call
)  # fmt: skip

Expr = WrittenExpr | Copies | Faulty
Statement = WrittenStatement | Record | Fail
Tree = Expr | Statement | Block | Amount
