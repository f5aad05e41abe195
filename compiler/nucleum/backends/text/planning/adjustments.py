"""Setting a number to itself and so much more is told as raising it."""

from dataclasses import replace

from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import bottom_up, is_me, number, same
from nucleum.model import tree as t
from nucleum.model import words


def restate_adjustments(tree: t.Tree, situation: Situation) -> t.Tree:
    def restated(node: t.Tree) -> t.Tree:
        if isinstance(node, t.Assign) and not node.adds and (change := change_in(node.target, node.value)):
            return replace(node, value=change, adds=True)
        return node

    return bottom_up(tree, restated)


def change_in(target: t.Expr, value: t.Expr) -> t.Expr | None:
    """The 2 of `price + 2`, or the -2 of `price - 2`."""
    match value:
        case t.Binary(operator="+", left=kept, right=more) if same(kept, target):
            return more
        case t.Binary(operator="+", left=more, right=kept) if same(kept, target):
            return more
        case t.Binary(operator="-", left=kept) if same(kept, target):
            return replace(value, left=number(value, 0))
    return None


def limited_change_in(target: t.Expr, value: t.Builtin) -> tuple[t.Expr, t.Expr] | None:
    """The 1 and the `hold` of `min(hold, cargo + 1)`."""
    if len(value.args) != 2:
        return None
    for changed, limit in (value.args, reversed(value.args)):
        if step := change_in(target, changed):
            return step, limit
    return None


def cap_of(resource: words.Resource) -> t.Expr | None:
    """The 6 of `gain: set me.water to min(6, me.water + amount)`, if gaining does no more than that."""
    match resource.gain.statements if resource.gain else []:
        case [t.Assign(adds=False, target=t.FieldOf() as held, value=t.Builtin(name="min") as value)]:
            split = limited_change_in(held, value)
            is_own = held.field is resource.counter and is_me(held.subject)
            return split[1] if split and is_own and isinstance(split[0], t.Local) else None
    return None
