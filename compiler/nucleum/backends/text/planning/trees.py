"""Copying, comparing and building trees. No rewrite changes the tree that it is given."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from copy import copy
from functools import reduce
from typing import Any, TypeVar, cast

from nucleum.model import tree as t
from nucleum.model import types

N = TypeVar("N", bound=t.Tree)
Statements = list[t.Statement]


def with_children(tree: N, change: Callable[[t.Tree], t.Tree]) -> N:
    """A copy, with each child changed."""
    children = set(tree.children())

    def changed(value: Any) -> Any:
        if isinstance(value, list):
            return [changed(member) for member in value]
        if isinstance(value, dict):
            return {key: changed(member) for key, member in value.items()}
        return change(value) if value in children else value

    result = copy(tree)
    if children:
        vars(result).update(changed(vars(tree)))
    return result


def bottom_up(tree: t.Tree, rule: Callable[[t.Tree], t.Tree]) -> t.Tree:
    if isinstance(tree, t.Literal | t.Named | t.AllOf):
        return rule(tree)
    return rule(with_children(tree, lambda child: bottom_up(child, rule)))


def in_each_block(tree: t.Tree, rule: Callable[[Statements], Statements]) -> t.Tree:
    """Inner blocks come first."""

    def rewritten(node: t.Tree) -> t.Tree:
        return t.Block(node.span, rule(node.statements)) if isinstance(node, t.Block) else node

    return bottom_up(tree, rewritten)


def in_each_statement(tree: t.Tree, rule: Callable[[t.Statement], Statements]) -> t.Tree:
    return in_each_block(tree, lambda statements: [new for old in statements for new in rule(old)])


def substituted(tree: N, values: Mapping[t.Var, t.Expr]) -> N:
    def replaced(node: t.Tree) -> t.Tree:
        return values.get(node.var, node) if isinstance(node, t.Local) else node

    return cast(N, bottom_up(tree, replaced))


def uses(var: t.Var, *trees: t.Tree) -> int:
    return sum(is_local(node, var) for tree in trees for node in tree.walk())


def size(tree: t.Tree) -> int:
    return sum(1 for _ in tree.walk())


def same(one: t.Tree, other: t.Tree) -> bool:
    """Whether they are written alike, whatever each calls its own `it`."""
    return shape(one) == shape(other)


def shape(tree: t.Tree) -> Hashable:
    """All but where it is written."""
    return _shape(tree, ())


def _shape(value: Any, bound: tuple[t.Var, ...]) -> Hashable:
    if isinstance(value, bool):
        return str(value)  # or it would equal a number
    if isinstance(value, list):
        return tuple(_shape(member, bound) for member in value)
    if isinstance(value, dict):
        return tuple((key, _shape(member, bound)) for key, member in value.items())
    if isinstance(value, t.Var) and value in bound:
        return bound.index(value)
    if not isinstance(value, t.Tree):
        return cast(Hashable, value)
    if isinstance(value, t.Where | t.Builtin) and value.it:
        bound = (*bound, value.it)
    parts = (part for name, part in vars(value).items() if name not in ("span", "type"))
    kinds = value.type.kinds if isinstance(value, t.AllOf | t.Special) else None
    return type(value).__name__, kinds, tuple(_shape(part, bound) for part in parts)


def is_local(tree: t.Tree, var: t.Var | None) -> bool:
    return isinstance(tree, t.Local) and tree.var is var


def owner_tested(test: t.Expr, var: t.Var) -> t.Expr | None:
    """The `p` of `it.owner is p`."""
    match test:
        case t.Binary(operator="is", left=t.Attribute(name="owner", subject=owned)) if is_local(owned, var):
            return test.right
    return None


def is_me(tree: t.Tree) -> bool:
    return isinstance(tree, t.Special) and tree.name == "me"


def is_nothing(tree: t.Tree) -> bool:
    return isinstance(tree, t.Special) and tree.name == "nothing"


def conjuncts(condition: t.Expr) -> Iterator[t.Expr]:
    if isinstance(condition, t.Binary) and condition.operator == "and":
        yield from conjuncts(condition.left)
        yield from conjuncts(condition.right)
    else:
        yield condition


def conjunction(conditions: Sequence[t.Expr]) -> t.Expr:
    """There is at least one."""

    def both(left: t.Expr, right: t.Expr) -> t.Expr:
        return t.Binary(left.span, types.CONDITION, "and", left, right)

    return reduce(both, conditions)


def block(like: t.Tree, *statements: t.Statement) -> t.Block:
    return t.Block(like.span, list(statements))


def number(like: t.Tree, value: int) -> t.Literal:
    return t.Literal(like.span, types.NUMBER, value)


def local(like: t.Tree, var: t.Var) -> t.Local:
    return t.Local(like.span, var.type, var)


def me(player: t.Expr) -> t.Special:
    """To stand in that one's place."""
    return t.Special(player.span, player.type, "me")
