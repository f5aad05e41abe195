"""Numbering every thing, and giving all state a slot."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from nucleum.analysis.extents import Extent, Things
from nucleum.model import Ruleset, words
from nucleum.model.components import Component, Field, Kind
from nucleum.model.types import Shape


@dataclass(frozen=True)
class Thing:
    component: Component
    number: int
    parent: int
    player: int
    """Whose own copy it is; 0 for a shared thing."""
    copy: str
    """Tells it from its component's other copies: `#2`, or nothing."""


class Numbering:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.things: list[Thing] = []
        self._of: dict[Component, list[Thing]] = defaultdict(list)
        self.chairs = len(ruleset.players.components)
        for kind in sorted(ruleset.kinds.values(), key=lambda kind: kind is not ruleset.players):
            for player in range(1, self.chairs + 1) if kind.per_player else [0]:
                for component in kind.components:
                    if component.parent is None:
                        self._number(component, 0, player, "")
        self.size = len(self.things) + 1

        self.slot: dict[Field | words.Word, int] = {}
        """Slot 0 belongs to nothing."""
        self.slots = 1
        for word in ruleset.words:
            if isinstance(word, words.Option | words.Variable):
                self._allot(word, 1)
        for field in ruleset.fields:
            if field.state:
                self._allot(
                    field, 1 if field.type.shape is Shape.CONDITION else len(self.of_kinds(field.kinds))
                )

    def _number(self, component: Component, parent: int, player: int, copy: str) -> None:
        for count in range(1, component.copies + 1):
            mark = copy + f"#{count}" * (component.copies > 1)
            self.things.append(thing := Thing(component, len(self.things) + 1, parent, player, mark))
            self._of[component].append(thing)
            for parts in component.parts.values():
                for part in parts:
                    self._number(part, thing.number, player, mark)

    def _allot(self, holder: Field | words.Word, count: int) -> None:
        self.slot[holder] = self.slots
        self.slots += count

    def of(self, component: Component | None, player: int | None = None) -> list[int]:
        """Its copies: all of them, or those that its id means to one player."""
        things = self._of.get(component, []) if component else []
        return [thing.number for thing in things if player is None or thing.player in (0, player)]

    def state(self) -> dict[Field | words.Word, list[int]]:
        """Each option and variable, and each field with the things that have it, if any do."""
        holders = {each: self.of_kinds(each.kinds) if isinstance(each, Field) else [] for each in self.slot}
        return {each: things for each, things in holders.items() if things or isinstance(each, words.Word)}

    def of_things(self, things: Things) -> Iterable[int]:
        if things is None:
            return range(1, self.size)
        return self.of(things) if isinstance(things, Component) else self.of_kinds([things])

    def of_extent(self, extent: Extent) -> set[int]:
        return {thing for each in extent for thing in self.of_things(each)}

    def of_kinds(self, kinds: Iterable[Kind]) -> list[int]:
        return sorted(number for kind in kinds for number in self._by_kind[kind])

    @cached_property
    def _by_kind(self) -> dict[Kind, list[int]]:
        found = defaultdict(list)
        for thing in self.things:
            found[thing.component.kind].append(thing.number)
        return found


def set_literal(numbers: Iterable[int]) -> str:
    return f"things({in_runs(numbers)!r})"


def in_runs(numbers: Iterable[int]) -> str:
    """As `3 7-9`."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return " ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
