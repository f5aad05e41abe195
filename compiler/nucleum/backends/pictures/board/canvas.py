"""A large drawing, any part of which can be had as SVG at a cost that goes by that part alone."""

from dataclasses import dataclass, field
from html import escape
from itertools import groupby, pairwise
from math import atan2, degrees

from nucleum.backends.pictures.board.lettering import ICON, SPACE, Lettering
from nucleum.backends.pictures.board.styles import INK
from nucleum.backends.pictures.geometry import Grid, Point, Rect
from nucleum.backends.pictures.icons import data_uri
from nucleum.backends.pictures.measure import FONT

_ICON_SIDE, _OUTLINE = 24, "<outline>"
_BEYOND = 30
"""So far outside a window, no stroke shows in it."""


@dataclass
class _Shape:
    svg: str
    icons: set[str]
    rings: list[list[Point]] = field(default_factory=list)
    """An area's outlines. Each window gets its own part of them, where the SVG has `_OUTLINE`."""

    def within(self, window: Rect) -> str:
        if not self.rings:
            return self.svg
        rings = (_clamped(ring, window.grown(_BEYOND)) for ring in self.rings)
        return self.svg.replace(_OUTLINE, "".join(_closed_curve(ring) for ring in rings if len(ring) > 2))


class Canvas:
    def __init__(self, icons: dict[str, str]) -> None:
        self.bounds = Rect(0, 0, 0, 0)
        self._icons, self._ids = icons, {name: f"i{number}" for number, name in enumerate(icons)}
        self._shapes: list[_Shape] = []
        self._grid = Grid[int](100)

    def svg(self, window: Rect) -> str:
        """The part that an upright rectangle frames."""
        shapes = [self._shapes[number] for number in sorted(self._grid.near(window))]
        images = "".join(
            f'<image id="{self._ids[name]}" width="{_ICON_SIDE}" height="{_ICON_SIDE}" '
            f'href="{data_uri(self._icons[name])}"/>'
            for name in sorted({name for shape in shapes for name in shape.icons})
        )
        left, top = window.corners()[0]
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" font-family="{FONT}" fill="{INK}" '
            f'viewBox="{left:.2f} {top:.2f} {window.width:.2f} {window.height:.2f}">'
            f"<defs>{images}</defs>{''.join(shape.within(window) for shape in shapes)}</svg>"
        )

    def draw(self, svg: str, covering: Rect, icons: set[str] | None = None) -> None:
        """Over all that is there already."""
        self._grid.put(len(self._shapes), covering, margin=10)
        self._shapes.append(_Shape(svg, icons or set()))

    def box(self, rect: Rect, style: str) -> None:
        size = f'width="{rect.width:.1f}" height="{rect.height:.1f}"'
        corner = f'x="{-rect.width / 2:.1f}" y="{-rect.height / 2:.1f}"'
        self.draw(f'<rect {corner} {size} transform="{_onto(rect)}" {style}/>', rect)

    def stroke(self, path: list[Point], *styles: str) -> None:
        """Once in each style."""
        data = "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in path)
        strokes = "".join(f'<path d="{data}" {style}/>' for style in styles)
        self.draw(f'<g fill="none" stroke-linejoin="round">{strokes}</g>', Rect.around(path))

    def area(self, rings: list[list[Point]], *styles: str) -> None:
        """With smooth outlines, once in each style. A ring inside another is a hole."""
        paths = "".join(f'<path d="{_OUTLINE}" {style}/>' for style in styles)
        self.draw(f'<g fill="none" fill-rule="evenodd" stroke-linejoin="round">{paths}</g>', self.bounds)
        self._shapes[-1].rings = rings

    def write(self, lettering: Lettering, rect: Rect, ink: str = INK, centred: bool = True) -> None:
        """In the middle of the rectangle, or against its left side; turned with it, but never upside down."""
        size, parts, icons = lettering.size, [], set()
        top = -lettering.height / 2
        for line in lettering.lines:
            x = -(lettering.width_of(line) if centred else rect.width) / 2
            y = top + lettering.height_of(line) / 2
            for sign in line:
                if sign.is_icon:
                    icons.add(sign.value)
                    place = (
                        f"translate({x:.1f} {y - size * ICON / 2:.1f}) scale({size * ICON / _ICON_SIDE:.3f})"
                    )
                    parts.append(f'<use href="#{self._ids[sign.value]}" transform="{place}"/>')
                else:
                    parts.append(f'<text x="{x:.1f}" y="{y + 0.31 * size:.1f}">{escape(sign.value)}</text>')
                x += lettering.width_of([sign]) + SPACE * size
            top += lettering.height_of(line)
        upright = rect if rect.dx >= 0 else rect._replace(dx=-rect.dx, dy=-rect.dy)
        style = f'font-size="{size}" font-weight="{"bold" if lettering.bold else "normal"}" fill="{ink}"'
        if parts:
            self.draw(f'<g transform="{_onto(upright)}" {style}>{"".join(parts)}</g>', rect, icons)


def _onto(rect: Rect) -> str:
    return f"translate({rect.x:.1f} {rect.y:.1f}) rotate({degrees(atan2(rect.dy, rect.dx)):.1f})"


def _clamped(ring: list[Point], window: Rect) -> list[Point]:
    """What strays outside is pulled in to the window's edge, where it needs few points."""
    (left, top), _, (right, bottom), _ = window.corners()
    xs = [left if x < left else right if x > right else x for x, _ in ring]
    ys = [top if y < top else bottom if y > bottom else y for _, y in ring]
    return [point for point, _ in groupby(zip(xs, ys, strict=True))]


def _closed_curve(ring: list[Point]) -> str:
    """It passes half-way between each two points."""
    turns = [(a, ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)) for a, b in pairwise([*ring, ring[0]])]
    curves = "".join(f"Q{a[0]:.1f},{a[1]:.1f} {to[0]:.1f},{to[1]:.1f}" for a, to in turns)
    return "M{:.1f},{:.1f}".format(*turns[-1][1]) + curves + "Z"
