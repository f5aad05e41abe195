"""Remembering what a calculation gave, until something that it reads has changed.

Each remembered calculation has one bit. A change to a position sets, in `stale`, the bits of all that
read what it changed. A stale table is replaced and never emptied, so copies of a position can share theirs.
The generated functions look in their tables themselves.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from .sets import members, union

if TYPE_CHECKING:
    from .position import Position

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


class Settled(dict[int, Any]):
    """What depends only on the setup and the player, worked out when wanted. Games set up alike share it.

    A key counts through the players, nobody included, for one calculation after another.
    """

    def __init__(self, start: Position, calculations: Sequence[Callable[[Position, int], Any]]) -> None:
        self._start, self._calculations = start.copy(), calculations
        self._start.settled = self

    def __missing__(self, key: int) -> Any:
        number, player = divmod(key, len(self._start.owned))
        value = self[key] = self._calculations[number](self._start.copy(), player)
        return value
