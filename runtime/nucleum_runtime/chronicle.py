"""What each seat saw of all that has happened, found by replaying the game's moves."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

from . import driver, reshuffling, secrets
from .log import Record
from .position import Position
from .rules import Rules
from .saves import Move, Setup


class Witnessed(NamedTuple):
    record: Record
    seen: tuple[int, ...]
    """For each seat, the set of things that it could see at that moment."""


class _Recorder(list[Any]):
    """Takes the place of a position's log, and so hears of each record as generated code adds it."""

    def __init__(self, rules: Rules, g: Position) -> None:
        self.rules, self.g = rules, g
        self.witnessed: list[Witnessed] = []
        self._looked_at: tuple[list[int], list[int]] = [], []
        self._seen: tuple[int, ...] = ()

    def __iadd__(self, values: Iterable[Any], /) -> Self:  # type: ignore[misc]
        _, *record = values
        if self._looked_at != (self.g.at, self.g.owner):
            self._looked_at = self.g.at[:], self.g.owner[:]
            players = range(1, self.rules.chairs + 1)
            self._seen = tuple(secrets.visible(self.rules, self.g, player) for player in players)
        self.witnessed.append(Witnessed(tuple(record), self._seen))
        return self


def witnessed(rules: Rules, setup: Setup, moves: Sequence[Move]) -> list[Witnessed]:
    g = rules.unpack(*setup)
    g.log = recorder = _Recorder(rules, g)
    driver.begin(rules, g, rules.code.start)
    for move in moves:
        if isinstance(move, int):
            reshuffling.reshuffle(rules, g, move)
        elif g.asking:
            driver.answer(rules, g, g.asking[2][rules.choices(g.asking).index(move)])
    return recorder.witnessed
