"""Rectangles at any angle, and a way to find those that lie near one another."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from math import ceil, hypot
from typing import Generic, NamedTuple, TypeVar

Point = tuple[float, float]
Cell = tuple[int, int]
Key = TypeVar("Key", bound=Hashable)
_CURVE_STEPS = 8


def heading(start: Point, end: Point) -> tuple[float, Point]:
    """The distance, and the direction as a vector of length 1."""
    east, south = end[0] - start[0], end[1] - start[1]
    length = hypot(east, south)
    return (length, (east / length, south / length)) if length else (0, (1, 0))


def bowed(route: list[Point]) -> list[Point]:
    """A line that is straight between the route's two middle points, and curves from them to its ends."""
    start, first, last, end = route
    dx, dy = heading(start, end)[1]
    before, after = heading(start, first)[0] / 2, heading(last, end)[0] / 2
    leading = _curve(start, (first[0] - dx * before, first[1] - dy * before), first)
    return leading + _curve(last, (last[0] + dx * after, last[1] + dy * after), end)


def _curve(start: Point, control: Point, end: Point) -> list[Point]:
    points = []
    for step in range(_CURVE_STEPS + 1):
        gone = step / _CURVE_STEPS
        a, b, c = (1 - gone) ** 2, 2 * gone * (1 - gone), gone**2
        points.append(
            (a * start[0] + b * control[0] + c * end[0], a * start[1] + b * control[1] + c * end[1])
        )
    return points


class Rect(NamedTuple):
    """By its centre. Its width runs in the direction (dx, dy)."""

    x: float
    y: float
    width: float
    height: float
    dx: float = 1
    dy: float = 0

    @classmethod
    def between(cls, start: Point, end: Point, thickness: float) -> "Rect":
        length, direction = heading(start, end)
        return cls((start[0] + end[0]) / 2, (start[1] + end[1]) / 2, length, thickness, *direction)

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Rect":
        xs, ys = zip(*points, strict=True)
        return cls((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, max(xs) - min(xs), max(ys) - min(ys))

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def point(self, along: float, aside: float) -> Point:
        """So far from its centre along its width, and along its height."""
        return self.x + along * self.dx - aside * self.dy, self.y + along * self.dy + aside * self.dx

    def corners(self) -> list[Point]:
        signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        return [self.point(along * self.width / 2, aside * self.height / 2) for along, aside in signs]

    def grown(self, margin: float) -> "Rect":
        return self._replace(width=self.width + 2 * margin, height=self.height + 2 * margin)

    def to_edge(self, dx: float, dy: float) -> float:
        """From its centre, in that direction."""
        along, aside = dx * self.dx + dy * self.dy, dy * self.dx - dx * self.dy
        return 0.5 / max(abs(along) / self.width, abs(aside) / self.height)

    def distance(self, point: Point) -> float:
        """0 for a point inside."""
        east, south = point[0] - self.x, point[1] - self.y
        along = abs(east * self.dx + south * self.dy) - self.width / 2
        aside = abs(south * self.dx - east * self.dy) - self.height / 2
        return hypot(max(along, 0), max(aside, 0))

    def cells(self, side: float, margin: float = 0) -> set[Cell]:
        """The cells of a grid that it touches, and perhaps some beside them.

        It is taken in short stretches, so that a long slanting line does not claim all of its bounding box.
        """
        count = max(1, ceil(self.width / side)) if self.dx and self.dy else 1
        stretch = self.width / count
        across = (stretch * abs(self.dx) + self.height * abs(self.dy)) / 2 + margin
        down = (stretch * abs(self.dy) + self.height * abs(self.dx)) / 2 + margin
        found = set()
        for number in range(count):
            x, y = self.point((number + 0.5) * stretch - self.width / 2, 0)
            for column in range(int((x - across) // side), int((x + across) // side) + 1):
                for row in range(int((y - down) // side), int((y + down) // side) + 1):
                    found.add((column, row))
        return found


def overlap(one: Rect, other: Rect, gap: float = 0) -> tuple[float, Point] | None:
    """How far `one` must move, and which way, to be `gap` clear of `other`; None if it is.

    Two rectangles are apart if their shadows are apart along one of their four sides.
    """
    x, y, width, height, dx, dy = one
    other_x, other_y, other_width, other_height, other_dx, other_dy = other
    cos, sin = abs(dx * other_dx + dy * other_dy), abs(dx * other_dy - dy * other_dx)
    least = None
    for east, south, shadows in (
        (dx, dy, width + other_width * cos + other_height * sin),
        (-dy, dx, height + other_width * sin + other_height * cos),
        (other_dx, other_dy, other_width + width * cos + height * sin),
        (-other_dy, other_dx, other_height + width * sin + height * cos),
    ):
        apart = (x - other_x) * east + (y - other_y) * south
        depth = shadows / 2 + gap - abs(apart)
        if depth <= 0:
            return None
        if least is None or depth < least[0]:
            least = depth, ((east, south) if apart >= 0 else (-east, -south))
    return least


class Grid(Generic[Key]):
    """Files rectangles by the cells that they touch, so that finding neighbours needs no look at them all."""

    def __init__(self, side: float) -> None:
        self._side = side
        self._keys: defaultdict[Cell, set[Key]] = defaultdict(set)
        self._cells: dict[Key, set[Cell]] = {}

    def put(self, key: Key, rect: Rect, margin: float = 0) -> set[Cell]:
        """Or moves it, if it is there already. Gives the cells that it is now in."""
        before, now = self._cells.get(key, set()), rect.cells(self._side, margin)
        for cell in before - now:
            self._keys[cell].discard(key)
        for cell in now - before:
            self._keys[cell].add(key)
        self._cells[key] = now
        return now

    def within(self, cells: Iterable[Cell]) -> set[Key]:
        return set[Key]().union(*[self._keys[cell] for cell in cells])

    def near(self, rect: Rect, margin: float = 0) -> set[Key]:
        return self.within(rect.cells(self._side, margin))
