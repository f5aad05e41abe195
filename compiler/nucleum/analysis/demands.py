"""How far the compiler looks ahead to tell whether something can be done."""

from collections.abc import Sequence

from nucleum.model import tree as t
from nucleum.model.types import Shape
from nucleum.model.words import Verb


def is_payment(statement: t.Statement) -> bool:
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
    match statement:
        case t.Require() | t.Choose():
            return True
        case t.Call(word=Verb() as verb):
            return verb.fallible
        case t.Resolve():
            return statement.effect.type.shape is Shape.ACTION
        case t.Either():
            return all(lookahead(branch.statements) for branch in statement.branches.values())
        case t.If():
            return bool(lookahead(statement.then.statements) or lookahead(statement.otherwise.statements))
    return is_payment(statement)
