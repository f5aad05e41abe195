"""Remembering what a calculation gave, until something that it reads has changed.

Each remembered calculation has one bit. A change to a position sets, in `stale`, the bits of all that
read what it changed. A stale table is replaced and never emptied, so copies of a position can share theirs.
The generated functions look in their tables themselves.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from .errors import RuleFault
from .sets import members, union

if TYPE_CHECKING:
    from .position import Position

Calculation = Callable[["Position", int], Any]

Groups = Iterable[tuple[int, int]]
"""Sets of things, each with the calculations that read something of them."""


class Readers:
    """The calculations that read what a set of things lie in, what lies in a thing, and who owns it."""

    def __init__(self, size: int, remembered: int, place: Groups, contents: Groups, owner: Groups) -> None:
        self.remembered = remembered
        self.place, self.contents, self.owner = (_by_thing(size, each) for each in (place, contents, owner))
        self.loads = [(1 << thing, readers) for thing, readers in enumerate(self.place)]
        """By thing: all that it last carried when it moved, and the readers of those things' places."""

    def of_load(self, thing: int, load: int) -> int:
        readers = union(self.place[each] for each in members(load))
        self.loads[thing] = load, readers
        return readers


def _by_thing(size: int, groups: Groups) -> list[int]:
    column = [0] * size
    for things, bits in groups:
        for thing in members(things):
            column[thing] |= bits
    return column


Settled = list[Mapping[int, Any] | Sequence[Any]]
"""What depends only on the setup and the player: a row for each calculation, by player."""


def settled(start: Position, calculations: Sequence[Calculation]) -> Settled:
    """Each is worked out when it is first wanted. Games that are set up alike can share them."""
    start = start.copy()
    start.settled = [_Row(start, calculate, number) for number, calculate in enumerate(calculations)]
    return start.settled


class _Row(dict[int, Any]):
    """It stands in for a row until that is first wanted, and then makes way for a plain tuple."""

    def __init__(self, start: Position, calculate: Calculation, number: int) -> None:
        self._start, self._calculate, self._number = start, calculate, number

    def __missing__(self, player: int) -> Any:
        g = self._start.copy()
        try:
            row = tuple(self._calculate(g, each) for each in range(len(g.owned)))
        except RuleFault:  # It may be another player's fault alone.
            return self._calculate(self._start.copy(), player)
        g.settled[self._number] = row
        return row[player]
