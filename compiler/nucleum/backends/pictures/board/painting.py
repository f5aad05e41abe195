"""How a board looks. Nothing on it is told by colour alone, so that it can be printed in grey."""

from itertools import pairwise

from nucleum.backends.pictures.board.arrangement import Arrangement, Course
from nucleum.backends.pictures.board.canvas import Canvas
from nucleum.backends.pictures.board.cartouche import cartouches
from nucleum.backends.pictures.board.lettering import Lettering
from nucleum.backends.pictures.board.plan import PAD, BoardPlan, Plate, Space
from nucleum.backends.pictures.board.scenery import paint_scenery
from nucleum.backends.pictures.board.styles import FRAME, INK, NAVY, PAPER, RAILWAY, SEA_LANE, SUPPLY
from nucleum.backends.pictures.elements import Sign
from nucleum.backends.pictures.geometry import Rect

_MARGIN, _TRACK, _BORDER = 12.0, 15.0, 4.0


def painted(plan: BoardPlan, icons: dict[str, str], footnote: str) -> Canvas:
    board, canvas = Arrangement(plan), Canvas(icons)
    shapes = cartouches(plan, footnote)
    chosen, corner = board.put_in_a_corner([(each.width, each.height) for each in shapes])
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
    shapes[chosen].paint(canvas, corner)
    _paint_frame(canvas, inner, plan.track)
    return canvas


def _strokes(course: Course) -> tuple[str, ...]:
    return SEA_LANE if course.by_sea else SUPPLY if course.is_supply else RAILWAY


def _paint_space(canvas: Canvas, space: Space, rect: Rect, at_sea: bool = False) -> None:
    """A coloured outline is heavy too. It lies inside the space, and so takes no room from another."""
    stroke, weight = (space.outline, 2.2) if space.outline else (NAVY if at_sea else "#6b6152", 0.6)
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
        canvas.box(Rect.between(start, end, 0).grown(width / 2), f'fill="{FRAME}"')
    across = max(1, round(track / 2 * inner.width / (inner.width + inner.height)))
    down = track // 2 - across
    number = 0
    for (start, end), count in zip(
        pairwise([*middle, middle[0]]), (across, down, across, down + track % 2), strict=True
    ):
        side = Rect.between(start, end, _TRACK)
        step = (side.width - _TRACK) / max(1, count - 1)
        for index in range(count if track else 0):
            length = step if index else _TRACK
            along = -side.width / 2 + (_TRACK / 2 + (index - 0.5) * step if index else 0)
            place = Rect(*side.point(along, 0), length, _TRACK, side.dx, side.dy)
            is_round = number % 5 == 0
            canvas.box(place.grown(-0.6), f'rx="1.5" fill="{"#e8cf8b" if is_round else PAPER}"')
            canvas.write(
                Lettering([[Sign(str(number))]], 7, is_round), Rect(place.x, place.y, _TRACK, _TRACK)
            )
            number += 1
