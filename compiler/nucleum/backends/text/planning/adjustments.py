"""Setting a number to itself and so much more is told as raising it."""

from dataclasses import replace

from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import bottom_up, number, same
from nucleum.model import tree as t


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
