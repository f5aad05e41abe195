"""A panel as a track: numbered spaces, with what is printed on them and what stands there."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from nucleum.apps.web.table.cells import Cell, cell_of
from nucleum.apps.web.table.decision import after
from nucleum.apps.web.table.seat_view import SeatView, Token
from nucleum.model import tree as t
from nucleum.model.panels import Panel
from nucleum_runtime import panels


@dataclass
class Space:
    number: int
    marks: list[Cell]
    tokens: list[Token]
    choice: str | None


@dataclass
class Lane:
    token: Token | None
    """The row that has it to itself."""
    spaces: list[Space]


@dataclass
class Band:
    """A mark that is the same for every row. Equal neighbours are one cell, which spans so many spaces."""

    label: str
    runs: list[tuple[Cell, int]]


@dataclass
class Stretch:
    """A part of a track, beside the things that belong to it."""

    things: Cell
    lanes: list[Lane]
    bands: list[Band]
    legend: list[str]
    """What the marks on its lanes are."""


@dataclass
class _Mark:
    label: str
    shape: str
    values: Any
    """A list by space, or such a list for each row."""

    @property
    def is_by_row(self) -> bool:
        return isinstance(self.values, dict)


class TrackPainter:
    def __init__(
        self, view: SeatView, panel: Panel, player: int, rows: list[panels.Row], furnishing: dict[str, Any]
    ) -> None:
        assert panel.track
        self._view, self._panel = view, panel
        self._standing = {thing: cells[0] for thing, cells in rows}
        self._numbers: list[int] = furnishing["spaces"]
        labels = view.wording.panels[view.build.ruleset.panels.index(panel)]["marks"]
        shapes = [mark.type.shape.name.lower() for mark in panel.track.marks.values()]
        self._marks = [
            _Mark(label, shape, self._seen(values, shape))
            for label, shape, values in zip(labels, shapes, furnishing["marks"], strict=True)
        ]
        self._is_asked = player == view.viewer and self._is_chosen_on()

    def stretches(self) -> list[Stretch]:
        """The track is broken wherever its first mark changes, if that names things."""
        indices, first = range(len(self._numbers)), next(iter(self._marks), None)
        if first and first.shape in panels.OF_THINGS and not first.is_by_row:
            found = [
                self._stretch(cell_of(self._view, value, first.shape, as_tiles=True), [*run], self._marks[1:])
                for value, run in groupby(indices, first.values.__getitem__)
            ]
        else:
            found = [self._stretch(Cell(), [*indices], self._marks)]
        # A row that stands off the track gets a space of its own.
        if strays := sorted(set(self._standing.values()) - set(self._numbers)):
            spaces = [Space(number, [], self._tokens_on(number, None), None) for number in strays]
            found.append(Stretch(Cell(), [Lane(None, spaces)], [], []))
        return found

    def _seen(self, values: Any, shape: str) -> Any:
        """A mark's values, less the things that lie face down."""
        if isinstance(values, dict):
            return {row: self._seen(each, shape) for row, each in values.items()}
        if shape not in panels.OF_THINGS:
            return values
        return [[*filter(self._view.sees, panels.things_in(value, shape))] for value in values]

    def _stretch(self, things: Cell, indices: list[int], marks: list[_Mark]) -> Stretch:
        own = [mark for mark in marks if mark.is_by_row]
        lanes = [self._lane(row, indices, own) for row in (self._standing if own else [None])]
        bands = [self._band(mark, indices) for mark in marks if not mark.is_by_row]
        return Stretch(things, lanes, bands, [mark.label for mark in own])

    def _lane(self, row: int | None, indices: list[int], marks: list[_Mark]) -> Lane:
        view, spaces = self._view, []
        for index in indices:
            number = self._numbers[index]
            cells = [cell_of(view, mark.values[row][index], mark.shape) for mark in marks]
            choice = view.answers.get(number) if self._is_asked else None
            spaces.append(Space(number, cells, self._tokens_on(number, row), choice))
        return Lane(view.token(row) if row else None, spaces)

    def _band(self, mark: _Mark, indices: list[int]) -> Band:
        runs = groupby(mark.values[index] for index in indices)
        return Band(
            mark.label, [(cell_of(self._view, value, mark.shape), len([*run])) for value, run in runs]
        )

    def _tokens_on(self, number: int, row: int | None) -> list[Token]:
        there = [thing for thing, place in self._standing.items() if place == number and row in (None, thing)]
        return [*map(self._view.token, there)]

    def _is_chosen_on(self) -> bool:
        """Whether a number is being chosen, and choosing it would bring a row to that space."""
        view, question = self._view, self._view.question
        if not (question and question.offers == "number" and isinstance(question.asked, t.Choose)):
            return False
        if question.asked.var.name != next(iter(self._panel.columns)):
            return False
        number, choice = max(view.answers.items())
        then = after(view, choice)
        rows = then.panels()[view.build.ruleset.panels.index(self._panel)][view.viewer] if then else []
        return any(cells[0] == number != self._standing.get(thing) for thing, cells in rows)
