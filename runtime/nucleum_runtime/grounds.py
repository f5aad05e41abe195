"""Which hidden things a value rests on, so that a seat's log can leave out what that seat could not work out.

A value's *grounds* are a set of things, each hidden from some seat when the value was worked out. A seat that
can see them all may be told it. Grounds follow a value through names and arguments, and veil the branches
that it decides. They do not follow it into the state of the game, which every seat can see.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .causes import Cause, Veil
from .contract import Look, StateField
from .position import Position
from .rules import Rules
from .sets import members, set_of
from .sights import Sights

Sources = tuple[int, Mapping[int, Any]]
"""What an expression reads of the game, as a number in `Rules.looks`; and its names, with their values."""


class Grounds:
    def __init__(self, rules: Rules, g: Position, sights: Sights) -> None:
        self._rules, self._g, self._sights = rules, g, sights
        self._named: dict[tuple[Cause | None, int], int] = {}
        """For each name in each call of a rule, unless it has none."""
        self._branches: dict[tuple[Cause | None, int], tuple[Veil, ...]] = {}
        """The same for each branch, unless it has just the veils of its call."""

    def fork(self, g: Position, sights: Sights) -> Grounds:
        twin = Grounds(self._rules, g, sights)
        twin._named, twin._branches = {**self._named}, {**self._branches}
        return twin

    def of(self, sources: Sources, statement: Cause) -> int:
        """Whatever a component's own text says is as secret as the component."""
        look, values = sources
        read, passed_on = self._looked_at(self._rules.looks[look], statement.player), 0
        for name, value in values.items():
            read |= self._things(name, value)
            passed_on |= self.of_name(statement.within, name, value)
        return (read | 1 << statement.thing) & self._sights.hidden | passed_on

    def of_name(self, call: Cause | None, name: int, value: Any) -> int:
        """What was picked out from among hidden things is known to whoever comes to see it."""
        grounds, things = self._named.get((call, name), 0), self._things(name, value)
        return things if things and not things & ~grounds else grounds

    def bind(self, call: Cause | None, name: int, grounds: int) -> None:
        if grounds:
            self._named[call, name] = grounds
        else:
            self._named.pop((call, name), None)

    def release(self, call: Cause | None, name: int) -> int:
        """Gives a name's grounds, and leaves it with none."""
        return self._named.pop((call, name), 0)

    def veil(self, statement: Cause, branch: int) -> None:
        """Gives it the veils of the branch that it stands in."""
        call = statement.within
        statement.veils = self._branches.get((call, branch), call.veils if call else ())
        if self._sights.hidden >> statement.thing & 1:
            statement.veils += (Veil(1 << statement.thing, statement),)

    def decide(self, statement: Cause, branch: int, grounds: int) -> None:
        """Before it takes one way or the other, both of which are that branch."""
        call = statement.within
        veils = (*statement.veils, Veil(grounds, statement)) if grounds else statement.veils
        if veils == (call.veils if call else ()):
            self._branches.pop((call, branch), None)
        else:
            self._branches[call, branch] = veils

    def reshuffled(self) -> None:
        """A name that rested on some hidden things may now rest on any."""
        self._named = dict.fromkeys(self._named, self._sights.hidden)

    def _things(self, name: int, value: Any) -> int:
        holding = self._rules.holdings[name]
        if not (holding and value):
            return 0
        return 1 << value if holding == "thing" else set_of(value) if holding == "list" else int(value)

    def _looked_at(self, look: Look, player: int) -> int:
        g, found = self._g, 0
        for things, holders, is_mine in look.placements:
            if things & self._sights.hidden:
                found |= self._out_of_sight(things, holders & g.owned[player] if is_mine else holders)
        for things, is_mine in look.ownerships:
            given = (
                thing for thing in members(things & self._sights.hidden) if self._has_changed_hands(thing)
            )
            found |= set_of(given) & (g.owned[player] if is_mine else -1)
        for number in look.fields:
            found |= self._concerned(self._rules.fields[number])
        return found

    def _out_of_sight(self, things: int, holders: int) -> int:
        """Those in closed places, or put into hidden things. Which whole has which parts is no secret."""
        inside = self._g.within(holders)
        shut_in = self._g.within(inside & self._rules.closed)
        others = members(things & inside & self._sights.hidden & ~shut_in)
        put_in = set_of(thing for thing in others if self._is_put_in(thing))
        return things & shut_in | put_in

    def _is_put_in(self, thing: int) -> bool:
        place = self._g.at[thing]
        return place != self._rules.things[thing].place and not self._rules.things[place].secrecy

    def _has_changed_hands(self, thing: int) -> bool:
        return self._g.owner[thing] != self._rules.things[thing].player

    def _concerned(self, field: StateField) -> int:
        """The things for which it is not blank, and those that it names."""
        if field.holders and field.shape == "condition":
            return self._g.state[field.slot]
        values = [self._g.state[slot] for slot in field.slots]
        holders = set_of(thing for thing, value in zip(field.holders, values, strict=False) if value)
        return holders | set_of(values) if field.shape == "thing" else holders
