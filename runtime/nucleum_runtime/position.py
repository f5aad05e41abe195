"""The whole state of a game: a few flat lists, and a stack of what remains to be done."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .chance import roll
from .errors import RuleFault
from .limits import Meter
from .log import Page, Pages, Record, records_in
from .memory import Readers, Settled
from .sets import members

Frame = tuple[Any, ...]
"""A generated function, which takes the frame, then the names that it needs. Copies share it."""

Offer = tuple[int, int, Sequence[Any]]
"""A question, the player who is asked, and the options."""


class Position(Meter):
    """Generated code knows it as `g`."""

    __slots__ = (
        "_pages",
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
        "settled",
        "stack",
        "stale",
        "state",
        "work",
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
        self.work = 0
        self.stack: list[Frame] = []
        self.asking: Offer | None = None
        """While there is one, the frame on top of the stack lacks the answer as its last argument."""
        self.log: Page = []
        """Since the last copy."""
        self._pages: Pages = None
        self.readers, self.stale = readers, 0
        self.memory: list[dict[object, Any]] = [{}] * readers.remembered
        self.settled: Settled = []

    def forget(self) -> None:
        self.stale = (1 << self.readers.remembered) - 1

    def copy(self) -> Position:
        if self.log:
            self._pages, self.log = (self._pages, self.log), []
        twin = Position.__new__(Position)
        twin.at, twin.inside, twin.state = self.at[:], self.inside[:], self.state[:]
        twin.owner, twin.owned, twin.stack = self.owner[:], self.owned[:], self.stack[:]
        twin.players, twin.present, twin.chance = self.players, self.present, self.chance
        twin.asking, twin.log, twin._pages = self.asking, [], self._pages
        twin.readers, twin.stale, twin.memory = self.readers, self.stale, self.memory[:]
        twin.settled, twin.work = self.settled, 0
        return twin

    def records(self) -> list[Record]:
        return records_in((self._pages, self.log))

    def within(self, places: int) -> int:
        found, inside = 0, self.inside
        for place in members(places):
            found |= inside[place]
        return found

    def holding(self, places: int, things: int) -> int:
        """It goes through whichever are fewer."""
        found = 0
        if places.bit_count() < 3 * things.bit_count():
            inside = self.inside
            for place in members(places):
                if inside[place] & things:
                    found |= 1 << place
            return found
        at, seen = self.at, {0}
        for thing in members(things):
            while (thing := at[thing]) not in seen:
                seen.add(thing)
                found |= 1 << thing
        return places & (found | things)

    def enclosing(self, thing: int, kind: frozenset[int]) -> int:
        while thing and thing not in kind:
            thing = self.at[thing]
        return thing

    def move(self, thing: int, place: int) -> None:
        """Moving to nothing takes it out of the game."""
        at = self.at
        left = at[thing]
        if left == place or not thing:
            return
        inside, readers = self.inside, self.readers
        load, of_contents, left_or_entered = inside[thing], readers.contents, 0
        while left:
            inside[left] ^= load
            left_or_entered |= of_contents[left]
            left = at[left]
        at[thing] = place
        while place:
            if place == thing:
                raise RuleFault("a thing cannot be moved into itself")
            inside[place] |= load
            left_or_entered |= of_contents[place]
            place = at[place]
        last_load, of_load = readers.loads[thing]
        self.stale |= left_or_entered & (of_load if load == last_load else readers.of_load(thing, load))

    def move_all(self, things: int, place: int) -> None:
        for thing in members(things):
            self.move(thing, place)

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

    def weigh(self, what: int, player: int, options: Sequence[int]) -> None:
        """Only a seat that no person sits in has its reasons recorded."""
        if player > self.players and len(options) > 1:
            self.log += None, what, player, tuple(options), ()

    def keep_best(self, what: int, player: int, options: Sequence[int], merits: list[int]) -> Sequence[int]:
        best = max(merits)
        kept = tuple(option for option, merit in zip(options, merits, strict=True) if merit == best)
        if player > self.players and len(kept) < len(options):
            self.log += None, what, player, kept, tuple(each for each in options if each not in kept)
        return kept

    def ask(self, question: int, player: int, options: Sequence[int | str], resume: Frame) -> None:
        """A seat that no person sits in takes the first option."""
        if len(options) > 1 and player <= self.players:
            self.asking = question, player, options
            self.stack.append(resume)
        elif options:
            self.stack.append(resume + (options[0],))  # noqa: RUF005 (it is quicker than unpacking)
        else:
            raise RuleFault("there is nothing to choose from")
