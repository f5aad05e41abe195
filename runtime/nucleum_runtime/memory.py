"""Remembering what a calculation gave, until something that it reads has changed.

Each remembered calculation has one bit. A change to a position sets, in `stale`, the bits of all that
read what it changed. A stale table is replaced and never emptied, so copies of a position can share theirs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from .sets import members, union

if TYPE_CHECKING:
    from .position import Position

Calculation = Callable[..., Any]


Groups = Iterable[tuple[int, int]]
"""Sets of things, each with the calculations that read something of them."""


class Readers:
    """The calculations that read what a set of things lie in, what lies in a thing, and who owns it."""

    def __init__(self, size: int, remembered: int, place: Groups, contents: Groups, owner: Groups) -> None:
        self.remembered = remembered
        self.place, self.contents, self.owner = (_by_thing(size, each) for each in (place, contents, owner))
        self.places = lru_cache(1 << 12)(lambda things: union(self.place[each] for each in members(things)))


def _by_thing(size: int, groups: Groups) -> list[int]:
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

        def recall_for_player(g: Position, me: int) -> Any:
            if g.stale & bit:
                g.stale ^= bit
                known = g.memory[number] = {}
            elif (value := (known := g.memory[number]).get(me)) is not None:
                return value
            value = known[me] = calculate(g, me)
            return value

        # Most take nothing more, and CPython calls those much faster without `*args`.
        return recall_for_player if calculate.__code__.co_argcount == 2 else recall

    return decorate
