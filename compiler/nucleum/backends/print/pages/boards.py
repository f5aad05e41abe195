"""Cutting a board into sheets that overlap, to be pasted together."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from nucleum.backends.pictures.board.canvas import Canvas
from nucleum.backends.pictures.board.painting import painted
from nucleum.backends.pictures.board.plan import BoardPlan, plan_of
from nucleum.backends.pictures.elements import Figure
from nucleum.backends.pictures.geometry import Point, Rect
from nucleum.backends.pictures.tiles import is_wanted
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.document import BoardSheet, BoardSheets, Imprint, TiledBoard
from nucleum.backends.print.pages.imposition import PAPERS

_MARGIN, _OVERLAP = (8.0, 12.0), 8.0
"""In millimetres: left blank at the sides, and at the top and bottom; and printed on both of two sheets."""


@dataclass
class Boards:
    """A rule set's maps, in words already. Drawing them takes longer, and can be left to another thread."""

    imprint: Imprint
    advice: str
    plans: list[BoardPlan]

    def canvas(self, plan: BoardPlan) -> Canvas:
        return painted(plan, self.imprint.icons, self.imprint.footnote)

    def sheets(self, paper: str) -> BoardSheets:
        boards = [_tiled(plan, self.canvas(plan), PAPERS[paper]) for plan in self.plans]
        return BoardSheets(self.imprint, self.advice, _MARGIN, boards)


def boards_of(composer: Composer, only: Sequence[str] = ()) -> Boards:
    """Of every map; or of those that the packs in `only` add or change."""
    wholes = composer.lexicon.told(whole for whole in composer.ruleset.wholes() if whole.parts)
    plans = [plan for whole in wholes if is_wanted(whole, only) and (plan := plan_of(composer.strips, whole))]
    return Boards(composer.imprint(composer.say("board")), composer.say("board_printing"), plans)


def _tiled(plan: BoardPlan, canvas: Canvas, paper: Point) -> TiledBoard:
    """The paper is turned whichever way takes fewer sheets."""
    bounds = canvas.bounds

    def counts(page: Point) -> tuple[int, int]:
        across, down = _step(page)
        return ceil((bounds.width - _OVERLAP) / across), ceil((bounds.height - _OVERLAP) / down)

    page = min(paper, paper[::-1], key=lambda page: counts(page)[0] * counts(page)[1])
    (columns, rows), (across, down), (left, top) = counts(page), _step(page), bounds.corners()[0]
    sheets = []
    for row in range(rows):
        for column in range(columns):
            x, y = column * across, row * down
            width, height = min(across + _OVERLAP, bounds.width - x), min(down + _OVERLAP, bounds.height - y)
            svg = canvas.svg(Rect(left + x + width / 2, top + y + height / 2, width, height))
            sheets.append(BoardSheet(column, row, (width, height), svg))
    overview = Figure(canvas.svg(bounds), plan.title, plan.legend)
    return TiledBoard(overview, (bounds.width, bounds.height), page, (across, down), sheets)


def _step(page: Point) -> Point:
    return page[0] - 2 * _MARGIN[0] - _OVERLAP, page[1] - 2 * _MARGIN[1] - _OVERLAP
