"""The packs' panels, each drawn as suits it, and gathered into boards."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from nucleum.apps.web.table.cells import Cell, cell_of
from nucleum.apps.web.table.seat_view import SeatView, Token
from nucleum.apps.web.table.tracks import Stretch, TrackPainter
from nucleum.backends.pictures.elements import Strip
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.panels import Panel
from nucleum_runtime import panels
from nucleum_runtime.causes import Moved
from nucleum_runtime.probe import Probe


@dataclass
class Row:
    thing: int
    token: Token
    cells: list[Cell]
    is_faded: bool


@dataclass
class Display:
    id: str
    title: str
    form: str
    """`tiles`, `cards` (tiles that hold things), `track`, `pieces` or `table`."""
    columns: list[str]
    emblems: list[Strip]
    """Of the columns."""
    rows: list[Row]
    pieces: Cell = field(default_factory=Cell)
    stretches: list[Stretch] = field(default_factory=list)
    across: int = 0
    vacant: int = 0
    is_folded: bool = False
    """All its rows are drawn elsewhere."""

    def held(self) -> set[int]:
        """The things that it draws inside its rows, or beside its track."""
        cells = [cell for row in self.rows for cell in row.cells] if self.form == "cards" else []
        cells += [stretch.things for stretch in self.stretches]
        return {thing for cell in cells for thing in cell.things}


@dataclass
class Board:
    id: str
    title: str
    player: int = 0
    """Whose it is, unless it is shared."""
    ink: str = ""
    displays: list[Display] = field(default_factory=list)


class Displays:
    def __init__(self, view: SeatView, on_map: set[int]) -> None:
        self._view = view
        self.standing: Display | None = None
        """The first panel that is always shown and lists the players."""
        self.pinned: list[Display] = []
        """The others that are always shown."""
        self.own = {
            seat + 1: Board(f"seat-{seat}", view.wording.things[seat + 1], seat + 1, view.ink(seat))
            for seat in range(view.game.seats)
        }
        self._named: dict[str, Board] = {}
        self._rest = Board("more", view.localized.say("table.more"))
        self._lay_out()
        displays = [display for board in (*self.own.values(), *self.shared) for display in board.displays]
        drawn = on_map.union(*(display.held() for display in displays))
        for display in self._rest.displays:
            display.is_folded = bool(display.rows) and all(row.thing in drawn for row in display.rows)
        self._rest.displays.sort(key=lambda display: display.is_folded)

    @property
    def shared(self) -> list[Board]:
        return [board for board in (*self._named.values(), self._rest) if board.displays]

    @cached_property
    def _arrivals(self) -> dict[int, int]:
        """When each thing last moved. Empty spaces are filled in that order."""
        deeds = (entry.deed for entry in Probe(self._view.game).record())
        return {deed.thing: index for index, deed in enumerate(deeds) if isinstance(deed, Moved)}

    def _lay_out(self) -> None:
        view, probe = self._view, Probe(self._view.game)
        declared = view.build.ruleset.panels
        furnishings = {player: probe.value("furnishings", player - 1) for player in self.own}
        for number, (worded, by_player) in enumerate(
            zip(view.wording.panels, view.present.panels(), strict=True)
        ):
            panel = declared[number] if number < len(declared) else None
            for player, rows in by_player.items():
                furnishing = furnishings[player][number] if panel else {}
                display = self._display(panel, player, worded, rows, furnishing)
                if display.rows or display.vacant or any(each.lanes for each in display.stretches):
                    self._place(display, panel, player)

    def _place(self, display: Display, panel: Panel | None, player: int) -> None:
        view = self._view
        if panel and panel.always and player == view.viewer:
            if not self.standing and {row.thing for row in display.rows} == set(self.own):
                self.standing = display
            else:
                self.pinned.append(display)
        elif panel and panel.personal:
            self.own[player].displays.append(display)
        elif panel and panel.board:
            path, writer = panel.board.path, view.localized.writer
            name = writer.prose.of(panel.board.entry, "tab") or writer.names.alone(panel.board)
            board = self._named.setdefault(path, Board(path.replace(".", "-"), name))
            board.displays.append(display)
        else:
            self._rest.displays.append(display)

    def _display(
        self,
        panel: Panel | None,
        player: int,
        worded: dict[str, Any],
        rows: list[panels.Row],
        furnishing: dict[str, Any],
    ) -> Display:
        """With no `panel`, it is the one that a kind has by default."""
        view, form = self._view, _form(panel, worded)
        emblems = [self._emblem(*column) for column in panel.columns.items()] if panel else []
        display = Display(worded["id"], worded["title"], form, worded["columns"], emblems, [])
        display.across, display.vacant = panel.across if panel else 0, max(0, furnishing.get("vacant", 0))
        if panel and not panel.order:
            ranks = self._arrivals if panel.vacant else view.ranks_by_id([thing for thing, _ in rows])
            rows = sorted(rows, key=lambda row: ranks.get(row[0], 0))
        for thing, values in rows:
            shaped = zip(values, worded["shapes"], strict=True)
            cells = [cell_of(view, value, shape, as_tiles=form == "cards") for value, shape in shaped]
            token = view.token(thing, as_tile=form in ("tiles", "cards"))
            display.rows.append(Row(thing, token, cells, bool(furnishing.get("faded", {}).get(thing))))
        if form == "pieces":
            display.pieces = cell_of(view, [thing for thing, _ in rows], "list")
        if panel and panel.track:
            display.stretches = TrackPainter(view, panel, player, rows, furnishing).stretches()
        return display

    def _emblem(self, name: str, column: t.Expr) -> Strip:
        """The icon of a column's name, or else of the first resource or field that it reads."""
        paths = [f"columns.{name}"]
        for node in column.walk():
            if isinstance(node, t.Use) and isinstance(node.word, words.Resource):
                paths.append(node.word.path)
            elif isinstance(node, t.FieldOf):
                paths.append(f"fields.{node.field.name}")
        return next(filter(None, map(self._view.strips.emblem, paths)), [])


def _form(panel: Panel | None, worded: dict[str, Any]) -> str:
    if panel and panel.track:
        return "track"
    if worded["details"]:
        return "cards" if {"set", "list"} & {*worded["shapes"]} else "tiles"
    return "table" if worded["columns"] else "pieces"
