"""The owner of a thing that was picked from among mine is me."""

from typing import cast

from nucleum.backends.text.planning.persons import are_mine
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import Statements, in_each_block, is_local, me, with_children
from nucleum.model import tree as t


def know_owners(tree: t.Tree, situation: Situation) -> t.Tree:
    if any(isinstance(node, t.Assign) and isinstance(node.target, t.Attribute) for node in tree.walk()):
        return tree  # Something changes hands.
    return in_each_block(tree, _known)


def _known(statements: Statements) -> Statements:
    mine = [
        each.var for each in statements if isinstance(each, t.Choose | t.ForEach) and are_mine(each.among)
    ]
    if not mine:
        return statements

    def restated(node: t.Tree) -> t.Tree:
        match node:
            case t.As(player=t.Attribute(name="owner", subject=thing) as owner) if any(
                is_local(thing, var) for var in mine
            ):
                return t.As(node.span, me(owner), node.body)
            case t.As():
                return node
        return with_children(node, restated)

    return [cast(t.Statement, restated(each)) for each in statements]
