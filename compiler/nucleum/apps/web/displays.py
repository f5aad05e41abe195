"""The packs' panels, each drawn as suits it: as tiles, a track, a row of pieces or a table."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from nucleum.apps.web.seat_view import SeatView, Token
from nucleum.model.ruleset import Panel
from nucleum_runtime import panels


@dataclass
class Cell:
    text: str = ""
    tokens: list[tuple[Token, int]] = field(default_factory=list)
    """Each with how many there are of it."""


@dataclass
class Row:
    token: Token
    cells: list[Cell]
    count: int = 1


@dataclass
class Space:
    number: int
    tokens: list[Token]
    choice: str | None


@dataclass
class Display:
    id: str
    title: str
    form: str
    """`tiles`, `track`, `pieces` or `table`."""
    columns: list[str]
    rows: list[Row]
    spaces: list[Space]
    always: bool
    is_on_map: bool


def displays(view: SeatView, on_map: set[int]) -> dict[int, list[Display]]:
    """By player. The viewer's come first, with the shared ones among them."""
    filled, found = view.sight.panels(), defaultdict[int, list[Display]](list)
    found[view.viewer] = []
    for panel, worded, by_player in zip(view.build.ruleset.panels, view.wording.panels, filled, strict=True):
        for player, rows in by_player.items():
            form = _form(view, panel, worded)
            if rows or form == "track":
                found[player].append(
                    Display(
                        panel.entry.id,
                        worded["title"],
                        form,
                        worded["columns"],
                        [] if form == "track" else _rows(view, rows, worded["shapes"], form),
                        _spaces(view, panel, rows) if form == "track" else [],
                        worded["always"],
                        is_on_map=bool(rows) and all(thing in on_map for thing, _ in rows),
                    )
                )
    return found


def _form(view: SeatView, panel: Panel, worded: dict[str, Any]) -> str:
    if panel.track is not None:
        return "track"
    return "tiles" if worded["details"] else "table" if panel.columns else "pieces"


def _rows(view: SeatView, rows: list[panels.Row], shapes: list[str], form: str) -> list[Row]:
    def cell(value: Any, shape: str) -> Cell:
        if shape in panels.OF_THINGS:
            return Cell(tokens=_counted(view, value))
        return Cell(("✓" if value else "") if shape == "condition" else view.wording.fill(value, shape))

    if form == "pieces":
        return [Row(token, [], count) for token, count in _counted(view, [thing for thing, _ in rows])]
    return [Row(view.token(thing, form == "tiles"), [*map(cell, cells, shapes)]) for thing, cells in rows]


def _counted(view: SeatView, things: list[int]) -> list[tuple[Token, int]]:
    """Neighbours that look alike are drawn once."""
    return [(token, len([*alike])) for token, alike in groupby(map(view.token, things))]


def _spaces(view: SeatView, panel: Panel, rows: list[panels.Row]) -> list[Space]:
    """A row that stands beyond the track's ends gets a space of its own."""
    name, standing = next(iter(panel.columns)), defaultdict[int, list[Token]](list)
    for thing, cells in rows:
        standing[cells[0]].append(view.token(thing))
    numbers = sorted({*(panel.track or ()), *standing})
    return [Space(number, standing[number], view.number_choice(name, number)) for number in numbers]
