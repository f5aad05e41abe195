"""Which types fit which, and what each operator and built-in function makes of them."""

from dataclasses import dataclass
from typing import cast

from nucleum.diagnostics import Problems, Span
from nucleum.model import tree as t
from nucleum.model.types import ANY_SET, ANY_THING, CONDITION, NUMBER, NUMBERS, UNKNOWN, Shape, Type

THINGS = (Shape.THING, Shape.SET, Shape.LIST)


def fits(found: Type, wanted: Type) -> bool:
    if Shape.UNKNOWN in (found.shape, wanted.shape):
        return True
    shapes = THINGS if wanted.shape is Shape.SET else (wanted.shape,)
    return found.shape in shapes and found.overlaps(wanted)


def expect(expr: t.Expr, wanted: Type, problems: Problems) -> t.Expr:
    if fits(expr.type, wanted):
        return expr
    hint = _REMEDIES.get((expr.type.shape, wanted.shape), "")
    problems.error("E0301", f"{wanted} is needed here, and this is {expr.type}", expr.span, hint)
    return t.Faulty(expr.span, UNKNOWN)


_REMEDIES = {
    (Shape.NUMBER, Shape.CONDITION): 'compare it, as in "… >= 1"',
    (Shape.SET, Shape.CONDITION): 'write "any(…)"',
    (Shape.SET, Shape.NUMBER): 'write "count(…)"',
    (Shape.SET, Shape.THING): 'write "first(…)", or "choose" one',
    (Shape.CONDITION, Shape.NUMBER): 'write "if … then 1 else 0"',
}


def collection(expr: t.Expr, problems: Problems) -> t.Expr:
    """Things or numbers."""
    return expr if expr.type.shape is Shape.NUMBERS else expect(expr, ANY_SET, problems)


def joined(left: t.Expr, right: t.Expr, problems: Problems) -> Type:
    """The type of what may be either."""
    if left.type.shape not in THINGS or right.type.shape not in THINGS:
        return expect(right, left.type, problems).type
    sides = [side.type for side in (left, right) if not is_nothing(side)] or [ANY_THING]
    kinds = sides[0].kinds | sides[-1].kinds if all(side.kinds for side in sides) else frozenset()
    return Type(left.type.shape if left.type.shape is right.type.shape else Shape.SET, kinds)


def is_nothing(expr: t.Expr) -> bool:
    return isinstance(expr, t.Special) and expr.name == "nothing"


def binary(operator: str, left: t.Expr, right: t.Expr, span: Span, problems: Problems) -> t.Expr:
    """The operands settle what is meant: `and` and `or` between things become set operators."""
    if UNKNOWN in (left.type, right.type):
        return t.Faulty(span, UNKNOWN)
    if operator == "is":
        return _likeness(left, right, span, problems)
    if operator in ("and", "or") and left.type.shape not in THINGS:
        operand, result = CONDITION, CONDITION
    elif operator in ("and", "or") and right.type.shape not in THINGS:
        return expect(left, CONDITION, problems)
    elif operator == "or":
        return t.Binary(span, joined(left, right, problems).shaped(Shape.SET), "union", left, right)
    elif operator in ("and", "except", "in", "holding"):
        operator = "intersection" if operator == "and" else operator
        operand, result = ANY_SET, left.type.shaped(Shape.SET)
    elif operator == "to":
        operand, result = NUMBER, NUMBERS
    elif operator in ("+", "-", "*", "/"):
        operand, result = NUMBER, NUMBER
    else:
        operand, result = NUMBER, CONDITION
    left, right = expect(left, operand, problems), expect(right, operand, problems)
    return t.Binary(span, result, cast("t.Operator", operator), left, right)


def _likeness(left: t.Expr, right: t.Expr, span: Span, problems: Problems) -> t.Expr:
    single = left.type.shape in (Shape.THING, Shape.NUMBER)
    among = single and right.type.shape in (Shape.SET, Shape.LIST, Shape.NUMBERS)
    if not fits(right.type.element if among else right.type, left.type):
        problems.error("E0301", f"{left.type} can never be {right.type}", span)
        return t.Faulty(span, UNKNOWN)
    return t.Binary(span, CONDITION, "among" if among else "is", left, right)


@dataclass(frozen=True)
class Builtin:
    params: tuple[Type | None, ...]
    """None stands for things or numbers."""
    result: Type | None
    """None: one member of the first argument."""
    for_each: bool = False
    """The second argument is worked out for each member of the first, as `it`."""
    repeats: bool = False
    """The last parameter may be given again."""


BUILTINS = {
    "count": Builtin((None,), NUMBER),
    "any": Builtin((None,), CONDITION),
    "none": Builtin((None,), CONDITION),
    "all": Builtin((None, CONDITION), CONDITION, for_each=True),
    "sum": Builtin((None, NUMBER), NUMBER, for_each=True),
    "highest": Builtin((None, NUMBER), NUMBER, for_each=True),
    "lowest": Builtin((None, NUMBER), NUMBER, for_each=True),
    "gather": Builtin((None, ANY_SET), ANY_SET, for_each=True),
    "first": Builtin((None,), None),
    "last": Builtin((None,), None),
    "item": Builtin((None, NUMBER), None),
    "min": Builtin((NUMBER, NUMBER), NUMBER, repeats=True),
    "max": Builtin((NUMBER, NUMBER), NUMBER, repeats=True),
    "tiers": Builtin((NUMBER, NUMBERS, NUMBERS), NUMBER),
    "reach": Builtin((ANY_SET, ANY_SET), ANY_SET),
    "for_player": Builtin((ANY_THING, UNKNOWN), UNKNOWN),
}


def result_of(name: str, args: list[t.Expr]) -> Type:
    if name == "for_player":
        return args[1].type
    if name == "gather":
        return args[1].type.shaped(Shape.SET)
    if name == "reach":
        return args[0].type.shaped(Shape.SET)
    return BUILTINS[name].result or args[0].type.element
