"""An `all` says one thing of each, and a `gather` takes one step: the rest describes the things."""

from dataclasses import replace

from nucleum.backends.text.planning.negation import negated
from nucleum.backends.text.planning.trees import conjunction, conjuncts, is_local, local, uses
from nucleum.model import tree as t
from nucleum.model.types import Shape


def restated_all(test: t.Builtin) -> t.Expr | None:
    """None if it is best as it stands."""
    assert test.it
    things, claim = test.args

    def those(condition: t.Expr) -> t.Where:
        assert test.it
        return t.Where(things.span, things.type, things, test.it, condition)

    match claim:
        case t.Binary(operator="and" | "or") if not (
            uses(test.it, claim.left) and uses(test.it, claim.right)
        ):
            return None
        case t.Binary(operator="and"):
            return conjunction([replace(test, args=[things, part]) for part in conjuncts(claim)])
        case t.Binary(operator="or"):
            # Each is A or B, if each that is not A is B.
            excuse, duty = (claim.right, claim.left) if _is_denial(claim.right) else (claim.left, claim.right)
            return replace(test, args=[those(negated(excuse)), duty])
        case _ if _is_denial(claim):
            return t.Builtin(test.span, test.type, "none", [those(negated(claim))])
    return None


def _is_denial(claim: t.Expr) -> bool:
    return isinstance(claim, t.Not) or (isinstance(claim, t.Builtin) and claim.name == "none")


def restated_gather(gather: t.Builtin) -> t.Expr | None:
    """None if it is best as it stands."""
    assert gather.it
    things, each = gather.args
    match each:
        case t.Enclosing() if is_local(each.subject, gather.it):
            places = t.Selector(each.span, gather.type, [], t.AllOf(each.span, gather.type), True)
            return t.Binary(gather.span, gather.type, "holding", places, things)
        case t.Binary(operator="in") if is_local(each.right, gather.it) and not uses(gather.it, each.left):
            return replace(each, right=things)
        case t.FieldOf(subject=t.FieldOf() | t.Enclosing() as step):
            nearer = replace(gather, type=step.type.shaped(Shape.SET), args=[things, step])
            it = t.Var("it", step.type)
            return replace(gather, args=[nearer, replace(each, subject=local(step, it))], it=it)
    return None
