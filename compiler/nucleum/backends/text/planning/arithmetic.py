"""Arithmetic in the form that needs the fewest brackets. Each expression has just the value that it had."""

from dataclasses import replace
from math import gcd

from nucleum.analysis.constants import figure
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.standings import arrears_in
from nucleum.backends.text.planning.trees import bottom_up, number, same
from nucleum.model import tree as t
from nucleum.model import types


def restate_arithmetic(tree: t.Tree, situation: Situation) -> t.Tree:
    def restated(node: t.Tree) -> t.Tree:
        match node:
            case t.Binary(operator="*", left=t.Literal() as factor) if factor.value > 0:
                return _multiplied(factor, node.right) or node
            case t.Binary(operator="-") if figure(node.left) != 0:
                return _taken_off(node.left, node.right)
            case t.Binary(operator="/", left=t.Binary(operator="*", left=t.Literal()), right=t.Literal()):
                return _cancelled(node)
            case t.Binary(operator="<" | "<=" | ">" | ">=" | "is") if node.left.type is types.NUMBER:
                return _as_arrears(node, situation) or _with_one_figure(node)
        return node

    return bottom_up(tree, restated)


def _multiplied(factor: t.Literal, other: t.Expr) -> t.Expr | None:
    """So that each count has its own rate: "2 VP for each Mine, plus 2 VP for each Turbine"."""
    match other:
        case t.Literal():
            return number(other, factor.value * other.value)
        case t.Builtin(name="count"):
            return t.Binary(other.span, types.NUMBER, "*", factor, other)
        case t.Binary(operator="*", left=t.Literal() as inner, right=t.Builtin(name="count")):
            return replace(other, left=number(other, factor.value * inner.value))
        case t.Binary(operator="+" | "-"):
            left, right = _multiplied(factor, other.left), _multiplied(factor, other.right)
            return left and right and replace(other, left=left, right=right)
        case t.Builtin(name="min" | "max", args=[one, two]) if figure(one) or figure(two):  # other than 0
            left, right = _multiplied(factor, one), _multiplied(factor, two)
            return left and right and replace(other, args=[left, right])
    return None


def _taken_off(whole: t.Expr, part: t.Expr) -> t.Binary:
    """A term at a time: "less this, plus that" would add the second."""
    if isinstance(part, t.Binary) and part.operator in ("+", "-") and figure(part) is None:
        rest = _taken_off(whole, part.left)
        return (
            _taken_off(rest, part.right) if part.operator == "+" else replace(part, operator="+", left=rest)
        )
    return t.Binary(whole.span, types.NUMBER, "-", whole, part)


def _cancelled(share: t.Binary) -> t.Expr:
    """10 in 100 is 1 in 10."""
    assert isinstance(share.left, t.Binary)
    above, below = figure(share.left.left) or 0, figure(share.right) or 0
    if min(above, below) <= 0 or (common := gcd(above, below)) == 1:
        return share
    whole = share.left.right if above == common else replace(share.left, left=number(share, above // common))
    return whole if below == common else replace(share, left=whole, right=number(share, below // common))


def _with_one_figure(test: t.Binary) -> t.Expr:
    """`x + 1 is 3` becomes `x is 2`."""
    rest, offset = without_offset(test.left)
    if not (offset and isinstance(test.right, t.Literal)) or test.right.value < offset:
        return test
    return replace(test, left=rest, right=number(test, test.right.value - offset))


def _as_arrears(test: t.Binary, situation: Situation) -> t.Expr | None:
    """`my vp + 10 <= highest(…)` says how far the player is behind."""
    (mine, more), (best, less) = without_offset(test.left), without_offset(test.right)
    gap = t.Binary(test.span, types.NUMBER, "-", best, mine)
    if more <= less or test.operator not in ("<", "<=") or not arrears_in(gap, situation.ruleset):
        return None
    return replace(
        test, operator=">" if test.operator == "<" else ">=", left=gap, right=number(test, more - less)
    )


def without_offset(expr: t.Expr) -> tuple[t.Expr, int]:
    """The `x` and the 1 of `x + 1`, for a figure that is written out."""
    match expr:
        case t.Binary(operator="+", left=t.Literal(value=more), right=rest):
            return rest, more
        case t.Binary(operator="+" | "-", left=rest, right=t.Literal(value=more)):
            return rest, more if expr.operator == "+" else -more
    return expr, 0


def rounded_up(share: t.Expr) -> t.Expr | None:
    """The `x` of `(x + 2) / 3`, which is a third of it rounded up."""
    if not (isinstance(share, t.Binary) and share.operator == "/"):
        return None
    whole, added = share.left, 0
    while isinstance(whole, t.Binary) and whole.operator in ("+", "-"):
        if (more := figure(whole.right)) is None:
            break
        added += more if whole.operator == "+" else -more
        whole = whole.left
    return whole if added > 0 and added + 1 == figure(share.right) else None


def multiple_in(test: t.Binary) -> tuple[t.Expr, t.Expr] | None:
    """The `x` and the 3 of `x / 3 * 3 is x`, or of `x - x / 3 * 3 is 0`."""
    match test.operator, test.left, test.right:
        case "is", t.Binary(operator="-", left=whole, right=part), t.Literal(value=0):
            pairs = [(whole, part)]
        case "is", one, other:
            pairs = [(one, other), (other, one)]
        case _:
            return None
    for whole, part in pairs:
        match part:
            case t.Binary(operator="*", left=factor, right=t.Binary(operator="/") as share):
                if same(share.left, whole) and same(share.right, factor):
                    return whole, factor
    return None


def limit_of(call: t.Builtin) -> tuple[t.Expr, t.Expr] | None:
    """Of a `min` or `max` of two numbers: the one that varies, and the figure that bounds it."""
    if call.name not in ("min", "max"):
        return None
    bounds = [each for each in call.args if figure(each) is not None]
    others = [each for each in call.args if figure(each) is None]
    return (others[0], bounds[0]) if len(bounds) == len(others) == 1 else None
