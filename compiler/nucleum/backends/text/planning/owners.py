"""Other names for whoever acts: the owner of a thing picked from among mine, and the `p` of `as p do`."""

from dataclasses import replace
from typing import cast

from nucleum.backends.text.planning.measures import said_of_me
from nucleum.backends.text.planning.persons import are_mine
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import (
    Statements,
    bottom_up,
    in_each_block,
    is_local,
    me,
    with_children,
)
from nucleum.model import tree as t


def know_actors(tree: t.Tree, situation: Situation) -> t.Tree:
    def restated(node: t.Tree) -> t.Tree:
        if isinstance(node, t.As) and isinstance(node.player, t.Local):
            return replace(node, body=said_of_me(node.body, node.player.var) or node.body)
        return node

    return bottom_up(tree, restated) if situation.vocabulary.knows("third") else tree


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
