"""Remembering what a calculation gave, until something that it reads has changed.

Each remembered calculation has one bit. A change to a position sets, in `stale`, the bits of all that
read what it changed. A stale table is replaced and never emptied, so copies of a position can share theirs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from .sets import members

if TYPE_CHECKING:
    from .position import Position

Calculation = Callable[..., Any]


class Readers(NamedTuple):
    """For each thing, the calculations that read…"""

    place: list[int]
    """…what it lies in."""
    contents: list[int]
    """…what lies in it."""
    owner: list[int]
    remembered: int
    """How many calculations there are."""


def readers(size: int, groups: Iterable[tuple[int, int]]) -> list[int]:
    """One column of `Readers`, from pairs of a set of things and those that read them."""
    column = [0] * size
    for things, bits in groups:
        for thing in members(things):
            column[thing] |= bits
    return column


def remembered(number: int) -> Callable[[Calculation], Calculation]:
    bit = 1 << number

    def decorate(calculate: Calculation) -> Calculation:
        def recall(g: Position, *args: object) -> Any:
            if g.stale & bit:
                g.stale ^= bit
                known = g.memory[number] = {}
            elif (value := (known := g.memory[number]).get(args)) is not None:
                return value
            value = known[args] = calculate(g, *args)
            return value

        return recall

    return decorate
