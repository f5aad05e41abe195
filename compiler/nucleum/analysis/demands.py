"""How far the compiler looks ahead to tell whether something can be done."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import assert_never

from nucleum.analysis.transfers import conversions
from nucleum.analysis.weaving import Weave
from nucleum.model import tree as t
from nucleum.model.types import Shape
from nucleum.model.words import Resource, Verb


def is_payment(statement: t.Tree) -> bool:
    return isinstance(statement, t.Transfer) and statement.verb == "pay"


def is_transparent(statement: t.Statement) -> bool:
    """Whether the lookahead sees past it: it changes nothing but by paying."""
    return isinstance(statement, t.Choose) or _is_bill(statement)


def _is_bill(statement: t.Statement) -> bool:
    if isinstance(statement, t.If):
        return all(map(_is_bill, [*statement.then.statements, *statement.otherwise.statements]))
    return isinstance(statement, t.Let | t.Require) or is_payment(statement)


def horizon(statements: Sequence[t.Statement]) -> int:
    """How many statements the lookahead reaches."""
    opaque = (count for count, statement in enumerate(statements, 1) if not is_transparent(statement))
    return next(opaque, len(statements))


def lookahead(statements: Sequence[t.Statement]) -> Sequence[t.Statement]:
    """The statements that decide whether all can be done, up to the last demand. Empty if they always can."""
    end = horizon(statements)
    while end and not is_demand(statements[end - 1]):
        end -= 1
    return statements[:end]


def is_demand(statement: t.Statement) -> bool:
    """Whether it may be impossible."""
    match statement:
        case t.Require():
            return True
        case t.Choose():
            return not _is_written_out(statement.among)
        case t.Transfer():
            return is_payment(statement)
        case t.Call():
            return isinstance(statement.word, Verb) and statement.word.fallible
        case t.Resolve():
            return statement.effect.type.shape is Shape.ACTION
        case t.Either():
            return all(lookahead(branch.statements) for branch in statement.branches.values())
        case t.If():
            return bool(lookahead(statement.then.statements) or lookahead(statement.otherwise.statements))
        case (
            t.Let() | t.Draw() | t.May() | t.Try() | t.ForEach() | t.Repeat() | t.While() | t.As()
            | t.Move() | t.Assign() | t.Record() | t.Fail()
        ):  # fmt: skip
            return False
    assert_never(statement)


def _is_written_out(among: t.Expr) -> bool:
    """Whether it is numbers such as `0 to 3` or `[2, 4]`, of which there is plainly one to choose."""
    match among:
        case t.Binary(operator="to", left=t.Literal(value=least), right=t.Literal(value=most)):
            return least <= most
        case t.Listed(members=members):
            return any(isinstance(member, t.Literal) for member in members)
    return False


def mark_fallible(verbs: list[Verb]) -> None:
    """A verb is fallible if it makes a demand, which may be to call another that is."""
    while found := [verb for verb in verbs if not verb.fallible and lookahead(verb.body.statements)]:
        for verb in found:
            verb.fallible = True


@dataclass
class Tested:
    """All that the lookahead consults, through every verb and ability that it looks into."""

    expressions: list[t.Expr] = field(default_factory=list)
    resources: dict[Resource, None] = field(default_factory=dict)
    """Those that it may have to pay in. It reads how much is held, and takes off what is already owed."""

    def all_read(self, weave: Weave) -> Iterator[t.Expr]:
        yield from self.expressions
        yield from map(weave.held, self.resources)


def tested_by(statements: Sequence[t.Statement], weave: Weave) -> Tested:
    return tested_by_each(lookahead(statements), weave)


def tested_by_each(ahead: Sequence[t.Statement], weave: Weave) -> Tested:
    """For statements that the lookahead is known to reach."""
    tested = Tested()
    entered: set[t.Block] = set()
    pending = list(ahead)
    while pending:
        for part in consulted_by(pending.pop(), weave):
            if isinstance(part, Resource):
                tested.resources[part] = None
            elif not isinstance(part, t.Block):
                tested.expressions.append(part)
            elif part not in entered:
                entered.add(part)
                pending += lookahead(part.statements)
    return tested


def consulted_by(statement: t.Statement, weave: Weave) -> Iterator[t.Expr | t.Block | Resource]:
    """What the lookahead works out for one statement, the blocks that it looks into, and what it pays in."""
    match statement:
        case t.Let(value=read) | t.Require(condition=read) | t.Choose(among=read):
            yield read
        case t.Transfer():
            for amount in statement.amounts:
                yield from filter(None, [amount.number, amount.per])
                yield from conversions(amount.resource)
        case t.If():
            yield from (statement.condition, statement.then, statement.otherwise)
        case t.Either():
            yield from statement.branches.values()
        case t.Call():
            yield from statement.arguments().values()
            yield weave.callee(statement).body
        case t.Resolve():
            yield statement.effect.subject
            yield from (routine.body for routine in weave.of_field[statement.effect.field].values())
        case (
            t.Draw() | t.May() | t.Try() | t.ForEach() | t.Repeat() | t.While() | t.As() | t.Move()
            | t.Assign() | t.Record() | t.Fail()
        ):  # fmt: skip
            raise AssertionError(f"the lookahead stops before {statement}")
        case _:
            assert_never(statement)
