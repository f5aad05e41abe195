"""The whole state of a game: a few flat lists, and a stack of what remains to be done."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from .chance import roll
from .errors import RuleFault
from .memory import Readers
from .sets import members

Frame = tuple[Any, ...]
"""A generated function, then its arguments. All are immutable, so copies of a position share them."""

Record = tuple[int, int, tuple[Any, ...]]
"""What happened, to which player, and its particulars."""

DECIDED = -1
"""Stands for what happened in the record that marks a person's choice."""

Log = tuple[Record, "Log"] | None


def unwound(chain: Any) -> list[Any]:
    """A linked list, oldest first."""
    items: list[Any] = []
    while chain:
        item, chain = chain
        items.append(item)
    return items[::-1]


class Asking(NamedTuple):
    question: int
    player: int
    options: tuple[int | str, ...]
    resume: Frame
    """Takes the answer as one more argument."""


class Position:
    """Generated code knows it as `g`."""

    __slots__ = (
        "asking",
        "at",
        "chance",
        "inside",
        "log",
        "memory",
        "owned",
        "owner",
        "players",
        "present",
        "readers",
        "stack",
        "stale",
        "state",
    )

    def __init__(self, things: int, seats: int, slots: int, readers: Readers) -> None:
        self.at = [0] * things
        self.inside = [1 << thing & ~1 for thing in range(things)]
        """For each thing, the set of itself and all that it holds at any depth."""
        self.owner = [0] * things
        self.owned = [0] * (seats + 1)
        self.state = [0] * slots
        self.players = 0
        self.present = 0
        """Everything but the empty seats and their own components."""
        self.chance = 0
        self.stack: list[Frame] = []
        self.asking: Asking | None = None
        self.log: Log = None
        self.readers, self.stale = readers, 0
        self.memory: list[dict[object, Any]] = [{}] * readers.remembered

    def forget(self) -> None:
        self.stale = (1 << self.readers.remembered) - 1

    def copy(self) -> Position:
        twin = Position.__new__(Position)
        twin.at, twin.inside, twin.state = self.at[:], self.inside[:], self.state[:]
        twin.owner, twin.owned, twin.stack = self.owner[:], self.owned[:], self.stack[:]
        twin.players, twin.present, twin.chance = self.players, self.present, self.chance
        twin.asking, twin.log = self.asking, self.log
        twin.readers, twin.stale, twin.memory = self.readers, self.stale, self.memory[:]
        return twin

    def within(self, places: int) -> int:
        found, inside = 0, self.inside
        for place in members(places):
            found |= inside[place]
        return found

    def around(self, things: int) -> int:
        found, at, seen = things, self.at, {0}
        for thing in members(things):
            while (thing := at[thing]) not in seen:
                seen.add(thing)
                found |= 1 << thing
        return found

    def enclosing(self, thing: int, kind: frozenset[int]) -> int:
        while thing and thing not in kind:
            thing = self.at[thing]
        return thing

    def move(self, things: int, place: int) -> None:
        """Moving to nothing takes things out of the game."""
        at, inside, (of_place, of_contents, _, _) = self.at, self.inside, self.readers
        for thing in members(things):
            load = inside[thing]
            if load >> place & 1:
                raise RuleFault("a thing cannot be moved into itself")
            holder, left_or_entered, carried = thing, 0, 0
            while holder := at[holder]:
                inside[holder] ^= load
                left_or_entered |= of_contents[holder]
            at[thing], holder = place, thing
            while holder := at[holder]:
                inside[holder] |= load
                left_or_entered |= of_contents[holder]
            for each in members(load):
                carried |= of_place[each]
            self.stale |= carried & left_or_entered

    def give(self, thing: int, player: int) -> None:
        if thing and player < len(self.owned):
            self.owned[self.owner[thing]] &= ~(1 << thing)
            self.owner[thing] = player
            self.stale |= self.readers.owner[thing]
            if player:
                self.owned[player] |= 1 << thing

    def put(self, slot: int, value: int) -> None:
        if slot:
            self.state[slot] = value

    def add(self, slot: int, amount: int) -> None:
        if slot:
            self.state[slot] += amount

    def mark(self, flag: int, things: int, value: object) -> None:
        """A flag's slot holds the set of things that have it."""
        self.state[flag] = self.state[flag] | things if value else self.state[flag] & ~things

    def draw(self, options: Sequence[int]) -> int:
        if not options:
            return 0
        self.chance, index = roll(self.chance, len(options))
        return options[index]

    def record(self, what: int, player: int, *particulars: object) -> None:
        self.log = ((what, player, particulars), self.log)

    def weigh(self, what: int, player: int, options: Sequence[int]) -> None:
        """Only a seat that no person sits in has its reasons recorded."""
        if player > self.players and len(options) > 1:
            self.record(what, player, tuple(options), ())

    def keep_best(self, what: int, player: int, options: Sequence[int], merits: list[int]) -> Sequence[int]:
        best = max(merits)
        kept = tuple(option for option, merit in zip(options, merits, strict=True) if merit == best)
        if player > self.players and len(kept) < len(options):
            self.record(what, player, kept, tuple(option for option in options if option not in kept))
        return kept

    def ask(self, question: int, player: int, options: Sequence[int | str], *resume: object) -> None:
        """A seat that no person sits in takes the first option."""
        if len(options) == 1 or (options and player > self.players):
            self.stack.append((*resume, options[0]))
        elif options:
            self.asking = tuple.__new__(Asking, (question, player, tuple(options), resume))
        else:
            raise RuleFault("there is nothing to choose from")
