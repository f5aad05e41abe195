"""Building formulas. None stands for what only the table shows, and spreads unless the result is settled."""

import operator
from collections.abc import Callable

from nucleum.backends.companion.script import EMPTY, NOTHING, Formula, operands_of
from nucleum.model import types
from nucleum.model.components import Component
from nucleum.model.types import Shape, Type

Maybe = Formula | None

_ON_FIGURES: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "is": operator.eq,
}


def thing(component: Component) -> Formula:
    return ("thing", component.path)


def starts_with(formula: Maybe | str, *operators: str) -> bool:
    return isinstance(formula, tuple) and formula[0] in operators


def apply(name: str, *operands: Maybe | str) -> Maybe:
    if any(operand is None for operand in operands):
        return None
    match operands:
        case [int(left), int(right)] if name in _ON_FIGURES:
            return _ON_FIGURES[name](left, right)
        case [only] if name == "any" and only == EMPTY:
            return False
        case [only] if name == "any" and starts_with(only, "thing"):
            return True
    return (name, *operands)


def negated(condition: Maybe) -> Maybe:
    return not condition if isinstance(condition, bool) else apply("not", condition)


def both(left: Maybe, right: Maybe) -> Maybe:
    if left is False or right is False:
        return False
    if left is True or right is True:
        return right if left is True else left
    return apply("and", left, right)


def either(left: Maybe, right: Maybe) -> Maybe:
    if left is True or right is True:
        return True
    if left is False or right is False:
        return right if left is False else left
    return apply("or", left, right)


def conditional(condition: Maybe, then: Maybe, otherwise: Maybe) -> Maybe:
    if isinstance(condition, bool):
        return then if condition else otherwise
    return apply("if", condition, then, otherwise)


def binding(name: str, value: Maybe, body: Maybe) -> Maybe:
    """The value is left out unless the body needs it."""
    return apply("with", name, value, body) if name in operands_of("local", body) else body


def blank_of(type: Type) -> Formula:
    """What state starts as, and what `nothing` has for a field."""
    if type is types.NUMBER:
        return 0
    if type is types.CONDITION:
        return False
    return NOTHING if type.shape is Shape.THING else EMPTY


def cases(subject: Maybe, values: dict[str, Maybe], type: Type) -> Maybe:
    """One of the values, by the path of the subject. Things with equal values share a case."""
    if subject is None or any(value is None for value in values.values()):
        return None
    grouped: dict[str, tuple[list[str], Maybe]] = {}
    for path, value in values.items():
        grouped.setdefault(repr(value), ([], value))[0].append(path)
    return ("printed", subject, [list(case) for case in grouped.values()], blank_of(type))
