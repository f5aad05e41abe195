"""A game's past: the log, its steps on the map, and the events that are announced."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from nucleum.apps.web.table.seat_view import SeatView
from nucleum.backends.pictures.elements import Strip
from nucleum.model import words
from nucleum_runtime.causes import Announced, Changed, Moved
from nucleum_runtime.probe import Probe
from nucleum_runtime.story import Line, Section, lines_in


@dataclass
class Step:
    """One action of a turn."""

    seat: int
    title: str
    lines: list[Line]
    last: int
    """The position of its last entry in the record of causes."""


@dataclass
class Headline:
    title: str
    emblem: Strip
    lines: list[Line]
    index: int


class Journal:
    def __init__(self, view: SeatView) -> None:
        self._view, self.record = view, Probe(view.game).record()
        self.story = view.game.story(view.localized.language, view.seat)
        self._turns = [item for item in self.story if isinstance(item, Section) and item.turn]
        by_turn = {turn.turn: list(_steps_of(turn)) for turn in self._turns}
        self.steps = [step for steps in by_turn.values() for step in steps]
        self.openings = {turn: steps[0] for turn, steps in by_turn.items() if steps}

    @property
    def turn(self) -> int:
        """The number of the one that is being played."""
        return max((entry.cause.turn for entry in self.record), default=0)

    def is_fresh(self, step: Step) -> bool:
        """No later move has changed anything."""
        return self.record[step.last].move == self.record[-1].move

    def step_at(self, index: int) -> Step | None:
        return next((step for step in self.steps if step.last >= index), None)

    def news(self) -> list[Step]:
        """The other seats' latest run of turns."""
        return [step for turn in self._latest_turns() for step in _steps_of(turn)]

    def touched(self, steps: Sequence[Step]) -> set[int]:
        deeds = [self.record[index].deed for step in steps for line in step.lines for index in line.entries]
        return {deed.thing for deed in deeds if isinstance(deed, Moved | Changed)}

    def headlines(self) -> Iterator[Headline]:
        """Since the start of the viewer's last whole turn. An event has one if its text does."""
        view = self._view
        events = {event.path: event for event in view.build.ruleset.words_of(words.Event)}
        latest = self._latest_turns()
        since = latest[0].turn - 1 if latest else len(self._turns) - 1
        for index, entry in enumerate(self.record):
            turn = entry.cause.turn
            is_recent = turn >= since if turn else entry.move == self.record[-1].move
            if is_recent and isinstance(entry.deed, Announced):
                event = events[entry.deed.event]
                if title := view.localized.writer.catalogue.of(event.entry, "headline", None):
                    yield Headline(title.text, view.strips.emblem(event.path), self._sequel(index), index)

    def _sequel(self, index: int) -> list[Line]:
        """What the rule that announced an event went on to do at once."""
        event = self.record[index]
        call = event.cause.within.within if event.cause.within else None

        def follows(line: Line) -> bool:
            entry = self.record[line.entries[0]]
            is_at_once = (entry.move, entry.cause.turn) == (event.move, event.cause.turn)
            return line.entries[0] > index and is_at_once and entry.cause.is_within(call)

        return [line for line in lines_in(self.story) if follows(line) and not line.is_decision]

    def _latest_turns(self) -> list[Section]:
        runs = groupby(reversed(self._turns), lambda turn: turn.seat == self._view.seat)
        return next(([*turns][::-1] for is_own, turns in runs if not is_own), [])


def _steps_of(turn: Section) -> Iterator[Step]:
    """Lines go with the action that they lead up to. Those after the last go with that one."""
    actions = [(number, item) for number, item in enumerate(turn.items, 1) if isinstance(item, Section)]
    ends = [number for number, _ in actions[:-1]] + [len(turn.items)]
    titles = [action.summary for _, action in actions] or [""]
    for (start, end), title in zip(pairwise([0, *ends]), titles, strict=True):
        if lines := list(lines_in(turn.items[start:end])):
            last = max(index for line in lines for index in line.entries)
            yield Step(turn.seat, title or lines[-1].brief, lines, last)
