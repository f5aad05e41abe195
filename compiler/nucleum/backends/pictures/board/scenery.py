"""What a board shows only to look like a place: its ground, its coasts, and its woods, hills and waves."""

from math import sqrt

from nucleum.backends.pictures.board.arrangement import Arrangement
from nucleum.backends.pictures.board.canvas import Canvas
from nucleum.backends.pictures.board.styles import LAND, SEA, SHALLOWS
from nucleum.backends.pictures.board.terrain import cell_at, noise
from nucleum.backends.pictures.geometry import Rect

_ABROAD = "#ddd8bf"
_APART, _MOST_ORNAMENTS = 27, 2000
_WAVE = (
    '<path d="M-8 0q2-2.6 4 0q2 2.6 4 0q2-2.6 4 0q2 2.6 4 0" fill="none" stroke="#8fb9cd" stroke-width=".6"/>'
)
_HILLS = (
    '<path d="M-11 4L-4-6 1 1 4-3 11 4" fill="#e4d6b0" stroke="#b8a476" stroke-width=".55"/>'
    '<path d="M-4-6L-3-1-5 3M4-3L5 1 4 3" fill="none" stroke="#b8a476" stroke-width=".45"/>'
)
_TREE = "M{} {}v-2h-3l2-3h-1.2l2.2-4 2.2 4h-1.2l2 3h-3"
_TREES = _TREE.format(0, 2) + _TREE.format(-6, 6) + _TREE.format(6, 7)
_WOOD = f'<path d="{_TREES}" fill="#c9d3a4" stroke="#9cab77" stroke-width=".45"/>'


def paint_scenery(canvas: Canvas, board: Arrangement, within: Rect) -> None:
    canvas.box(canvas.bounds, f'fill="{SEA if board.has_sea else _ABROAD}"')
    if board.has_sea:
        styles = [f'stroke="{SHALLOWS}" stroke-width="{width}" stroke-opacity=".55"' for width in (20, 10)]
        styles.append(f'fill="{LAND}" stroke="#7d98a0" stroke-width=".8"')
    else:
        styles = ['stroke="#cdc5a3" stroke-width="7"']
        styles.append(f'fill="{LAND}" stroke="#8d7f5c" stroke-width=".9" stroke-dasharray="6 2 1 2"')
    canvas.area([*board.terrain.coasts()], *styles)
    apart = max(_APART, sqrt(within.width * within.height / _MOST_ORNAMENTS))
    left, top = within.corners()[0]
    for row in range(1, int(within.height / apart)):
        for column in range(1, int(within.width / apart)):
            x, y = left + apart * (column + row % 2 / 2 - 0.25), top + apart * row
            _ornament(canvas, board, Rect(x + 4 * noise(9 * y, 9 * x), y + 5 * noise(9 * x, 9 * y), 22, 14))


def _ornament(canvas: Canvas, board: Arrangement, rect: Rect) -> None:
    ashore = {cell_at(corner) in board.terrain.land for corner in rect.grown(4).corners()}
    patch = noise(rect.x / 1.7 + 300, rect.y / 1.7)
    if ashore == {False} and board.has_sea:
        drawing = _WAVE if noise(13 * rect.x, 11 * rect.y) > 0.1 else ""
    else:
        drawing = _HILLS if patch > 0.25 else _WOOD if patch < -0.2 else ""
    if drawing and len(ashore) == 1 and board.is_free(rect, gap=2):
        canvas.draw(
            f'<g transform="translate({rect.x:.1f} {rect.y:.1f})" stroke-linejoin="round">{drawing}</g>', rect
        )
