"""How a board looks. Nothing on it is told by colour alone, so that it can be printed in grey."""

from dataclasses import dataclass
from itertools import pairwise

from nucleum.backends.pictures.board.arrangement import Arrangement, Course
from nucleum.backends.pictures.board.canvas import INK, Canvas
from nucleum.backends.pictures.board.lettering import Lettering, lettered
from nucleum.backends.pictures.board.plan import PAD, BoardPlan, Plate, Space
from nucleum.backends.pictures.board.scenery import SHALLOWS, paint_scenery
from nucleum.backends.pictures.elements import Sign
from nucleum.backends.pictures.geometry import Rect

_PAPER, _FRAME, _NAVY, _BALLAST = "#fffdf6", "#1f5c5a", "#23567d", "#d9ccab"
_SLEEPERS = 'stroke="#7a6444" stroke-dasharray="1.3 2.3"'
_RAILWAY = (
    f'stroke="{_BALLAST}" stroke-width="10"',
    f'{_SLEEPERS} stroke-width="8"',
    f'stroke="{INK}" stroke-width="5"',
    f'stroke="{_BALLAST}" stroke-width="3.3"',
    f'{_SLEEPERS} stroke-width="3.3"',
)
_SEA_LANE = (
    f'stroke="{SHALLOWS}" stroke-width="8" stroke-linecap="round"',
    f'stroke="{_NAVY}" stroke-width="1.7" stroke-dasharray="5 4" stroke-linecap="round"',
)
_SUPPLY = (
    f'stroke="{INK}" stroke-width="3.2"',
    f'stroke="{_PAPER}" stroke-width="1.8" stroke-dasharray="5 5"',
)
_MARGIN, _TRACK, _BORDER = 12.0, 15.0, 4.0
_KEY, _MEANING, _SMALL = 25.0, 52.0, 3.5
"""The widths of a legend's signs and of its words, and the size of its type."""


def painted(plan: BoardPlan, icons: dict[str, str], footnote: str) -> Canvas:
    board, canvas, cartouche = Arrangement(plan), Canvas(icons), _Cartouche(plan, footnote)
    corner = board.put_in_a_corner((cartouche.width, cartouche.height))
    inner = board.bounds.grown(_MARGIN)
    canvas.bounds = inner.grown(_BORDER + _TRACK * bool(plan.track))
    paint_scenery(canvas, board, inner)
    # Railways cross water and supply lines on bridges.
    for course in sorted(board.courses, key=lambda course: (not course.by_sea, not course.is_supply)):
        canvas.stroke(course.path, *_strokes(course))
    for course in board.courses:
        for space in course.spaces:
            _paint_space(canvas, space, space.rect, course.by_sea)
    for plate in board.plates:
        _paint_plate(canvas, plate)
    cartouche.paint(canvas, corner)
    _paint_frame(canvas, inner, plan.track)
    return canvas


def _strokes(course: Course) -> tuple[str, ...]:
    return _SEA_LANE if course.by_sea else _SUPPLY if course.is_supply else _RAILWAY


def _paint_space(canvas: Canvas, space: Space, rect: Rect, at_sea: bool = False) -> None:
    """A coloured outline is heavy too. It lies inside the space, and so takes no room from another."""
    stroke, weight = (space.outline, 2.2) if space.outline else (_NAVY if at_sea else "#6b6152", 0.6)
    radius = rect.height / 2 if space.is_round else 9 if at_sea else 2
    style = f'rx="{radius}" fill="#fff" fill-opacity=".8" stroke="{stroke}" stroke-width="{weight}"'
    canvas.box(rect.grown(-weight / 2), style + ' stroke-dasharray="3 1.5"' * at_sea)
    canvas.write(space.lettering, rect)


def _paint_plate(canvas: Canvas, plate: Plate) -> None:
    rect = plate.rect
    left, top = rect.corners()[0]
    canvas.box(rect._replace(x=rect.x + 1, y=rect.y + 1.2), 'rx="3.5" fill="#000" fill-opacity=".2"')
    canvas.box(rect, f'rx="3.5" fill="{plate.tint or "#e6e0d0"}" stroke="{INK}" stroke-width=".9"')
    for lettering, above in ((plate.head, 0.0), (plate.remarks, plate.head.height)):
        canvas.write(
            lettering, Rect(rect.x, top + PAD + above + lettering.height / 2, rect.width, lettering.height)
        )
    if plate.spaces:
        y = top + plate.head_height - 0.6
        canvas.stroke([(left, y), (left + rect.width, y)], f'stroke="{INK}" stroke-width=".4"')
    for space in plate.spaces:
        _paint_space(canvas, space, space.rect._replace(x=left + space.rect.x, y=top + space.rect.y))


def _paint_frame(canvas: Canvas, inner: Rect, track: int) -> None:
    """The track runs clockwise from 0 in the top left corner, and has a space in each of the others."""
    width = (canvas.bounds.width - inner.width) / 2
    middle = inner.grown(width / 2).corners()
    for start, end in pairwise([*middle, middle[0]]):
        canvas.box(Rect.between(start, end, 0).grown(width / 2), f'fill="{_FRAME}"')
    corners = inner.grown(width / 2).corners()
    across = max(1, round(track / 2 * inner.width / (inner.width + inner.height)))
    down = track // 2 - across
    number = 0
    for (start, end), count in zip(
        pairwise([*corners, corners[0]]), (across, down, across, down + track % 2), strict=True
    ):
        side = Rect.between(start, end, _TRACK)
        step = (side.width - _TRACK) / max(1, count - 1)
        for index in range(count if track else 0):
            length = step if index else _TRACK
            along = -side.width / 2 + (_TRACK / 2 + (index - 0.5) * step if index else 0)
            place = Rect(*side.point(along, 0), length, _TRACK, side.dx, side.dy)
            is_round = number % 5 == 0
            canvas.box(place.grown(-0.6), f'rx="1.5" fill="{"#e8cf8b" if is_round else _PAPER}"')
            canvas.write(
                Lettering([[Sign(str(number))]], 7, is_round), Rect(place.x, place.y, _TRACK, _TRACK)
            )
            number += 1


@dataclass
class _Entry:
    signs: Lettering
    words: Lettering
    strokes: tuple[str, ...] = ()
    """For the sample of a way."""

    @property
    def height(self) -> float:
        return max(self.signs.height, self.words.height, 10 if self.strokes else 0) + 1.2


class _Cartouche:
    """The board's title, above its legend."""

    def __init__(self, plan: BoardPlan, footnote: str) -> None:
        def words(text: str) -> Lettering:
            return lettered([[Sign(text)]], _SMALL, _MEANING)

        entries = [
            _Entry(Lettering([], _SMALL), words(name), _SEA_LANE if by_sea else _RAILWAY)
            for name, by_sea in plan.way_names.items()
        ]
        entries += [
            _Entry(lettered([each.strip], _SMALL, _KEY - 2, True), words(each.text)) for each in plan.legend
        ]
        total = sum(entry.height for entry in entries)
        count = max(2, round((total / (_KEY + _MEANING)) ** 0.5))
        self.columns: list[list[_Entry]] = [[] for _ in range(count)]
        filled = 0.0
        for entry in entries:
            self.columns[int(count * filled / total)].append(entry)
            filled += entry.height
        self.width = count * (_KEY + _MEANING) + 4 * PAD
        self.title = lettered([[Sign(plan.title)]], 12, self.width - 4 * PAD, bold=True)
        self.footnote = lettered([[Sign(footnote)]], 3, self.width - 4 * PAD)
        tallest = max(sum(entry.height for entry in column) for column in self.columns)
        self.height = self.title.height + tallest + self.footnote.height + 7 * PAD

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        left, top = rect.corners()[0]
        canvas.box(rect, f'rx="2" fill="{_PAPER}" stroke="{_FRAME}" stroke-width="1.4"')
        band = Rect(rect.x, top + PAD + self.title.height / 2, rect.width, self.title.height + 2 * PAD)
        canvas.box(band, f'rx="2" fill="{_FRAME}"')
        canvas.write(self.title, band, ink="#fff")
        for number, column in enumerate(self.columns):
            x, y = left + 2 * PAD + number * (_KEY + _MEANING), top + band.height + PAD
            for entry in column:
                middle = y + entry.height / 2
                if entry.strokes:
                    canvas.stroke([(x + 3, middle), (x + _KEY - 5, middle)], *entry.strokes)
                canvas.write(entry.signs, Rect(x + _KEY / 2 - 1, middle, _KEY, entry.height))
                canvas.write(
                    entry.words, Rect(x + _KEY + _MEANING / 2, middle, _MEANING, entry.height), centred=False
                )
                y += entry.height
        foot = top + rect.height - 1.5 * PAD - self.footnote.height / 2
        canvas.write(self.footnote, Rect(rect.x, foot, rect.width, self.footnote.height))
