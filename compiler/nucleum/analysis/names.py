"""The names that trees bind and use."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from nucleum.model import tree as t
from nucleum.model import types

THIS = t.Var("this", types.ANY_THING)
"""What the built-in word `this` reads. Weaving binds it."""

_FREE: WeakKeyDictionary[t.Tree, tuple[t.Var, ...]] = WeakKeyDictionary()


def binding_of(node: t.Tree) -> tuple[t.Var, t.Expr] | None:
    """The name that it binds, and the expression whose value or members the name stands for."""
    match node:
        case t.Let():
            return node.var, node.value
        case t.Choose() | t.Draw() | t.ForEach():
            return node.var, node.among
        case t.Where():
            return node.it, node.things
        case t.Builtin(it=t.Var() as it):
            return it, node.args[0]
    return None


def free_names(*row: t.Tree) -> list[t.Var]:
    """The names that a row of trees uses and does not bind, in order of use."""
    return list(_free_in_row(row))


def _free_in_row(row: Iterable[t.Tree]) -> dict[t.Var, None]:
    used: dict[t.Var, None] = {}
    bound: set[t.Var] = set()
    for node in row:
        used.update((var, None) for var in _free_in(node) if var not in bound)
        if isinstance(node, t.Let | t.Choose | t.Draw):
            bound.add(node.var)
    return used


def _free_in(node: t.Tree) -> tuple[t.Var, ...]:
    if isinstance(node, t.Local):
        return (node.var,)
    if isinstance(node, t.Special):
        return (THIS,) if node.name == "this" else ()
    if (known := _FREE.get(node)) is None:
        used = _free_in_row(node.children())
        if binding := binding_of(node):
            used.pop(binding[0], None)
        known = _FREE[node] = tuple(used)
    return known
