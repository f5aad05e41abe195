"""Working out the numbers that print as plain figures."""

import operator
from collections.abc import Callable

from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Ability
from nucleum.model.provenance import Provenance
from nucleum_runtime.limits import LARGEST

OPERATORS: dict[str, Callable[[int, int], int]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
COMBINED: dict[str, Callable[[int, int], int]] = {
    "sum": operator.add,
    "product": operator.mul,
    "max": max,
    "min": min,
}


def figure(expr: t.Tree) -> int | None:
    """The value of a number that is the same in every game, going by settings alone."""
    match expr:
        case t.Literal() if not isinstance(expr.value, bool):
            return expr.value
        case t.Use(word=words.Setting() as setting):
            return figure(setting.body)
        case t.Use(word=words.Value() as value) if all(map(is_common, value.abilities)) and not value.params:
            return for_everyone(value)
        case t.Binary() if expr.operator in OPERATORS:
            left, right = figure(expr.left), figure(expr.right)
            if left is not None and right is not None and max(abs(left), abs(right)) <= LARGEST:
                return OPERATORS[expr.operator](left, right)
    return None


def figures(expr: t.Expr) -> list[int] | None:
    if isinstance(expr, t.Use) and isinstance(expr.word, words.Setting):
        return figures(expr.word.body)
    found = [figure(member) for member in expr.members] if isinstance(expr, t.Listed) else [None]
    return None if None in found else [number or 0 for number in found]


def definitions_in(expr: t.Expr) -> list[Provenance | None]:
    """Where the settings that make up a figure are written."""
    return [node.word.definition for node in expr.walk() if isinstance(node, t.Use)]


def for_everyone(value: words.Value) -> int | None:
    """A value with the modifiers that no player has to earn, where all of them are figures."""
    total = figure(value.body)
    for ability in filter(is_common, value.abilities):
        amount = figure(ability.body)
        total = None if total is None or amount is None else COMBINED[value.combine](total, amount)
    return total


def is_common(ability: Ability) -> bool:
    active = ability.component.kind.active
    return bool(
        active and not any(isinstance(node, t.Selector) and node.adjectives for node in active.walk())
    )
