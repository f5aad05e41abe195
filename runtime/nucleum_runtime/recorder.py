"""What a traced build of the rules reports to, as it runs.

The recorder takes the place of a position's log. Generated code tells it of each statement that it comes to,
and of each call. It finds the changes themselves by comparing the position with how it last was, so no way of
changing a position can escape it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from itertools import compress, count
from operator import ne
from typing import Any

from .causes import (
    Announced,
    Cause,
    Changed,
    Chosen,
    Deed,
    Entry,
    Given,
    Moved,
    Share,
    Skipped,
    Transferred,
    Weighed,
    Whereabouts,
)  # fmt: skip
from .grounds import Grounds, Sources
from .log import Record, records_on
from .position import Frame, Position
from .rules import Rules
from .sets import members
from .sights import Sights

Where = tuple[int, int, int]
"""Of a statement as it runs: its site, the player, and the innermost branch that it stands in, or 0."""


class Recorder(list[Any]):
    """As a list, it holds the plain records that have yet to become entries."""

    def __init__(self, rules: Rules, g: Position) -> None:
        self._rules, self._g = rules, g
        self.entries: list[Entry] = []
        self.move = self._turns = self._turn = 0
        self._call: Cause | None = None
        """The statement that has called the rule now running."""
        self._cause: Cause | None = None
        """The statement that any change not yet noted is due to."""
        self._sources: dict[int, int] = {}
        self._reasons: list[Weighed] = []
        self._unmet: tuple[int, tuple[int, ...]] = 0, ()
        self._sights = Sights(rules, g)
        self._grounds = Grounds(rules, g, self._sights)
        self._amount_rests_on = 0
        self.look_again()
        g.log = self

    def fork(self) -> tuple[Position, Recorder]:
        """Copies of the position and of itself, which go on from here and leave these as they are."""
        g, twin = self._g.copy(), copy(self)
        g.log = twin
        twin._g, twin._cause = g, None
        twin.entries, twin._sources, twin._reasons = self.entries[:], {**self._sources}, self._reasons[:]
        twin._sights = self._sights.fork()
        twin._grounds = self._grounds.fork(g, twin._sights)
        return g, twin

    # Called by generated code

    def reach(self, where: Where) -> Cause:
        self.catch_up()
        site, player, branch = where
        rule, step, copies, starts_turn = self._rules.sites[site]
        if starts_turn:
            self._turn = self._turns = self._turns + 1
        self._cause = Cause(rule, step, self._copy(copies, player), player, self._turn, self._call, site)
        self._grounds.veil(self._cause, branch)
        return self._cause

    def enter(
        self,
        where: Where,
        arguments: list[Any],
        parameters: Mapping[int, Sources],
        shares: Iterable[tuple[int, int]] = (),
    ) -> None:
        call = self._call = self.reach(where)
        call.arguments = tuple(arguments)
        call.shares = tuple(Share(thing, amount) for thing, amount in shares if amount)
        for name, sources in parameters.items():
            self._grounds.bind(call, name, self._grounds.of(sources, call))
        passed = zip(parameters, arguments, strict=False)
        call.grounds = tuple(self._grounds.of_name(call, name, value) for name, value in passed)

    def bind(self, where: Where, name: int, sources: Sources) -> None:
        """Before a name is given its value, or each of its values in turn."""
        self._grounds.bind(self._call, name, self._grounds.of(sources, self.reach(where)))

    def branch(self, where: Where, branch: int, sources: Sources) -> None:
        """Before a statement takes one way or another."""
        statement = self.reach(where)
        self._grounds.decide(statement, branch, self._grounds.of(sources, statement))

    def transfer(self, where: Where, sources: Sources) -> None:
        """Before a transfer is recorded, with what the amount held is worked out from."""
        self._amount_rests_on = self._grounds.of(sources, self.reach(where))

    def leave(self) -> None:
        assert self._call
        self.return_from(self._call)

    def leave_later(self) -> None:
        """For a call that may stop at a decision. If it ends its caller too, one return does for both."""
        stack = self._g.stack
        if not stack or stack[-1][0] is not _returned:
            stack.append((_returned, self._call))

    def chose(self, where: Where, name: int, value: int, is_thing: bool, preferences: Sources) -> None:
        """What is chosen is no secret, whatever the reasons."""
        grounds = self._grounds.of(preferences, self.reach(where))
        grounds |= self._grounds.release(self._call, name)
        if is_thing and self._sights.hidden >> value & 1:
            self._sights.lose_track()
        holders, holder = [], value if is_thing else 0
        while holder:
            holders.append(holder)
            holder = self._g.at[holder]
        self._note(Chosen(value, tuple(holders), tuple(self._reasons)), holders[:1], grounds)
        self._reasons = []

    def unmet(self, demand: int, *amounts: int) -> bool:
        """A guard gives up as soon as a demand fails, so the last one noted is why."""
        self._unmet = demand, amounts
        return False

    def tried(self, where: Where, is_possible: object, sources: Sources) -> object:
        if not is_possible:
            grounds = self._grounds.of(sources, self.reach(where))
            number, amounts = self._unmet
            rule, step, written = self._rules.demands[number]
            self._note(Skipped(rule, step, written, amounts, number), grounds=grounds)
        return is_possible

    # Called by the kernel

    def return_from(self, call: Cause) -> None:
        self.catch_up()
        self._call, self._turn = call.within, call.turn

    def look_again(self) -> None:
        """Takes the position as it is, and records nothing of how it came to be so."""
        self._at, self._owner, self._state = self._g.at[:], self._g.owner[:], self._g.state[:]
        self._chance = self._g.chance
        self._sights.look(self._g)
        self._sights.lose_track()
        self._grounds.reshuffled()

    def catch_up(self) -> None:
        """Notes all that the last statement has done."""
        g = self._g
        if self._chance != g.chance:
            self._chance = g.chance
            self._sights.lose_track()
        if self._at != g.at or self._owner != g.owner:
            self._note_moves()
        if self._state != g.state:
            self._note_state()
        if self:
            for record in records_on(self):
                self._note_record(record)
            self.clear()

    def _copy(self, copies: list[int], player: int) -> int:
        """Which of a component's copies is at work: the one called on, or else the player's."""
        if len(copies) < 2:
            return copies[0] if copies else 0
        if self._call and self._call.arguments and self._call.arguments[0] in copies:
            return int(self._call.arguments[0])
        return next((thing for thing in copies if self._g.owner[thing] == player), copies[0])

    def _note(self, deed: Deed, things: Iterable[int] = (), grounds: int = 0) -> None:
        assert self._cause, "a change was made that the traced build did not report"
        g = self._g
        whereabouts = {
            each: Whereabouts(g.at[each], self._sources.get(each, 0), g.owner[each]) for each in things
        }
        self.entries.append(Entry(deed, self._cause, self.move, self._sights.seen, whereabouts, grounds))

    def _note_moves(self) -> None:
        g = self._g
        moves = [Moved(thing, self._at[thing], g.at[thing]) for thing in _differing(self._at, g.at)]
        gifts = [Given(thing, g.owner[thing]) for thing in _differing(self._owner, g.owner)]
        self._at, self._owner = g.at[:], g.owner[:]
        self._sights.look(g)
        for moved in sorted(moves, key=lambda each: (each.source, each.place)):
            self._sources[moved.thing] = moved.source
            self._note(moved, [moved.thing])
        for given in gifts:
            self._note(given, [given.thing])

    def _note_state(self) -> None:
        was, self._state = self._state, self._g.state[:]
        for slot in _differing(was, self._state):
            number, field = self._rules.field_at(slot)
            before, after = int(was[slot]), int(self._state[slot])
            if field.holders and field.shape == "condition":
                self._sights.lose_track(before ^ after)
                for thing in members(before ^ after):
                    flags = before >> thing & 1, after >> thing & 1
                    self._note(Changed(thing, field.name, *flags, number), [thing])
            else:
                thing = field.holders[slot - field.slot] if field.holders else 0
                self._sights.lose_track(1 << thing)
                named = [thing, before, after] if field.shape == "thing" else [thing]
                self._note(Changed(thing, field.name, before, after, number), named)

    def _note_record(self, record: Record) -> None:
        number, _, *particulars = record
        sort, name, preference, shapes = self._rules.happenings[number]
        if sort == "weigh":
            self._reasons.append(Weighed(name, preference, particulars[0], particulars[1], number))
        elif sort == "announce":
            things = [value for value, shape in zip(particulars, shapes, strict=True) if shape == "thing"]
            self._note(Announced(name, tuple(particulars), number), things)
        else:
            self._note(Transferred(sort, name, particulars[0], number), grounds=self._amount_rests_on)


def _differing(before: list[int], after: list[int]) -> Iterator[int]:
    return compress(count(), map(ne, before, after))


def _returned(g: Position, frame: Frame) -> None:
    """It goes straight on to what is next, so that a traced build takes no more of the driver's steps."""
    assert isinstance(g.log, Recorder)
    g.log.return_from(frame[1])
    if g.stack:
        following = g.stack.pop()
        following[0](g, following)
