"""The opposite of a condition, with its "not" as far inside as it will go."""

from dataclasses import replace

from nucleum.model import tree as t
from nucleum.model import types

OPPOSITE: dict[str, t.Operator] = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def negated(condition: t.Expr) -> t.Expr:
    return opposite(condition) or t.Not(condition.span, types.CONDITION, condition)


def opposite(condition: t.Expr) -> t.Expr | None:
    """The same without its `not`, if there is such a form."""
    match condition:
        case t.Not():
            return condition.operand
        case t.Literal():
            return replace(condition, value=not condition.value)
        case t.Binary(operator="and" | "or"):
            left, right = negated(condition.left), negated(condition.right)
            return t.Binary(
                condition.span, types.CONDITION, "or" if condition.operator == "and" else "and", left, right
            )
        case t.Binary() if condition.operator in OPPOSITE:
            return replace(condition, operator=OPPOSITE[condition.operator])
        case t.Builtin(name="any" | "none"):
            return replace(condition, name="none" if condition.name == "any" else "any")
        case t.Builtin(name="all", args=[things, claim], it=t.Var() as it):
            exceptions = t.Where(things.span, things.type, things, it, negated(claim))
            return t.Builtin(condition.span, types.CONDITION, "any", [exceptions])
        case t.Builtin(name="for_player", args=[player, inner]):
            return replace(condition, args=[player, negated(inner)])
    return None
