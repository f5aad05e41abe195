"""A sum over some things becomes a count or a total of them: "twice the total level", "2 for each Mine"."""

from dataclasses import replace

from nucleum.analysis.constants import figure
from nucleum.backends.text.planning.negation import negated
from nucleum.backends.text.planning.trees import is_local, uses
from nucleum.model import tree as t
from nucleum.model import types


def restated_fold(fold: t.Builtin) -> t.Expr | None:
    """Of a `sum`, `highest` or `lowest`. None if it is best as it stands."""
    assert fold.it
    things, each = fold.args
    match each:
        case t.Binary(operator="*") if (figure(each.left) or 0) > 0 and _is_plain(each.right):
            return replace(each, right=_over(fold, things, each.right))
        case _ if fold.name != "sum":
            return None
        case _ if not uses(fold.it, each):
            return t.Binary(fold.span, types.NUMBER, "*", each, _count(things))
        case t.Conditional() if uses(fold.it, each.condition):
            # A long description of the things would have to be given twice.
            is_long = isinstance(things, t.Where) and figure(each.otherwise) != 0
            return None if is_long else _case_by_case(fold, each)
        case t.Builtin(name="count", args=[t.Binary(operator="in") as inside]) if (
            is_local(inside.right, fold.it) and not uses(fold.it, inside.left) and len(things.type.kinds) == 1
        ):
            return _count(replace(inside, right=things))
    return None


def term_by_term(number: t.Tree) -> t.Expr | None:
    """The totals of its terms, for a sum that is compared or reckoned with, and so has no "for each"."""
    match number:
        case t.Builtin(name="sum", args=[things, t.Binary(operator="+" | "-") as both]):
            return replace(
                both, left=_over(number, things, both.left), right=_over(number, things, both.right)
            )
    return None


def _case_by_case(fold: t.Builtin, each: t.Conditional) -> t.Expr:
    assert fold.it
    things = fold.args[0]
    those = t.Where(things.span, things.type, things, fold.it, each.condition)
    usual = _over(fold, those, each.then)
    if figure(each.otherwise) == 0:
        return usual
    others = replace(those, condition=negated(each.condition))
    return t.Binary(fold.span, types.NUMBER, "+", usual, _over(fold, others, each.otherwise))


def _over(fold: t.Builtin, things: t.Expr, each: t.Expr) -> t.Builtin:
    return replace(fold, args=[things, each])


def _count(things: t.Expr) -> t.Builtin:
    return t.Builtin(things.span, types.NUMBER, "count", [things])


def _is_plain(number: t.Expr) -> bool:
    return isinstance(number, t.FieldOf) or (isinstance(number, t.Builtin) and number.name == "count")
