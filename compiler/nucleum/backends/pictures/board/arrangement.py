"""Where everything on a board lies.

Plates and the spaces between them are spread first, and land is raised under them. Ways by sea then find
their way round it, and whatever has no place of its own takes the nearest that is free.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from math import hypot, sqrt

from nucleum.backends.pictures.board.plan import Annex, BoardPlan, Plate, Space, Way
from nucleum.backends.pictures.board.terrain import Terrain, cell_at, stretches
from nucleum.backends.pictures.geometry import Grid, Point, Rect, bowed, heading, overlap
from nucleum.backends.pictures.spacing import Bond, Box, Strand, spread

_GAP, _BEND, _WAY, _STEP = 5.0, 48.0, 8.0, 12.0
"""Between things; between two ways with the same ends; the width of a way; between places that are tried."""
_SHORE, _COUNTRY, _CHANNEL, _MARGIN = 19.0, 34.0, 13.0, 12.0
"""How far land reaches where there is sea, and where there is none; half a channel; and round the whole."""
_MOST_RINGS = 16
_DETOUR = 120
"""How much further an annex will go to be afloat, or to be in sight of what it serves."""


@dataclass
class Course:
    """A way, as it lies."""

    path: list[Point]
    by_sea: bool
    spaces: list[Space]
    is_supply: bool = False
    """It only leads to an annex or a sign."""


class Arrangement:
    def __init__(self, plan: BoardPlan) -> None:
        self.has_sea = any(plan.way_names.values())
        self.courses: list[Course] = []
        self._taken: dict[Rect, None] = {}
        self._grid = Grid[Rect](80)
        rects, strands = _spread(plan)
        self.plates = [replace(plate, rect=rect) for plate, rect in zip(plan.plates, rects, strict=True)]
        beads = [bead for strand in strands for bead in strand.beads]
        self.bounds = Rect.around(corner for rect in [*rects, *beads] for corner in rect.corners())
        self.terrain = Terrain(self.bounds.grown(_MARGIN))
        for rect in [*rects, *beads]:
            self._occupy(rect)
        ways = [*zip(plan.ways, strands, strict=True)]
        ground = [rect for way, strand in ways if not way.by_sea for rect in self._lay_overland(way, strand)]
        self.terrain.raise_land([*rects, *ground], _SHORE if self.has_sea else _COUNTRY)
        for way, strand in sorted(ways, key=lambda each: heading(each[1].route[0], each[1].route[-1])[0]):
            if way.by_sea:
                self._lay_at_sea(way, strand)
        for course, sign in [*self._signs(plan)]:
            self._put_sign(course, sign)
        for annex in plan.annexes:
            self._put_annex(annex)

    def is_free(self, rect: Rect, gap: float = _GAP) -> bool:
        return not any(
            other in self._taken and overlap(rect, other, gap) for other in self._grid.near(rect, gap)
        )

    def put_in_a_corner(self, sizes: list[Point]) -> tuple[int, Rect]:
        """Or wherever else the board need grow least. Gives which of the sizes does best, and where."""
        found = [
            (*self._nearest_free(size, corner, self._growth, pull=0.15), number)
            for number, size in enumerate(sizes)
            for corner in self.bounds.grown(-min(size) / 2).corners()
        ]
        _, rect, number = min(found, key=lambda each: each[0])
        self._occupy(rect)
        return number, rect

    def _occupy(self, rect: Rect, solid: bool = True) -> None:
        self._taken[rect] = None
        self._grid.put(rect, rect)
        self.bounds = Rect.around([*self.bounds.corners(), *rect.corners()])
        if solid:
            self.terrain.block(rect)

    def _vacate(self, rect: Rect) -> None:
        del self._taken[rect]
        self.terrain.unblock(rect)

    def _add(self, course: Course) -> None:
        self.courses.append(course)
        line = stretches([*course.path[:-1:2], course.path[-1]], _WAY)
        for rect in line:
            self._occupy(rect, solid=False)
        if course.by_sea:
            self.terrain.flood([*line, *(space.rect for space in course.spaces)], _CHANNEL)

    def _lay_overland(self, way: Way, strand: Strand) -> list[Rect]:
        """Gives what it covers."""
        spaces = [replace(space, rect=bead) for space, bead in zip(way.spaces, strand.beads, strict=True)]
        path = bowed(strand.route)
        self._add(Course(path, False, spaces))
        before, row, after = stretches(strand.route, _WAY)
        return [before, row._replace(height=max(bead.height for bead in strand.beads)), after]

    def _lay_at_sea(self, way: Way, strand: Strand) -> None:
        """Its space goes as near to half-way as is free. Failing that, it keeps the place that it had."""
        start, end = (self.plates[number].rect for number in way.ends)
        berths, path = strand.beads, []
        if len(berths) == 1:
            self._vacate(berths[0])
            path = self.terrain.route(start, end, by_sea=True)
            afloat = [point for point in path if start.distance(point) and end.distance(point)]
            middle_first = sorted(range(len(afloat)), key=lambda index: abs(2 * index - len(afloat)))
            places = (berths[0]._replace(x=afloat[index][0], y=afloat[index][1]) for index in middle_first)
            if berth := next(filter(self.is_free, places), None):
                berths = [berth]
            else:
                path = []
            self._occupy(berths[0])
        if not path:
            path = self.terrain.route(start, berths[0], True) + self.terrain.route(berths[-1], end, True)
        spaces = [replace(space, rect=berth) for space, berth in zip(way.spaces, berths, strict=True)]
        self._add(Course(path, True, spaces))

    def _signs(self, plan: BoardPlan) -> Iterator[tuple[Course, Plate]]:
        courses = {course.spaces[0].component: course for course in self.courses}
        return ((courses[way.spaces[0].component], way.sign) for way in plan.ways if way.sign)

    def _put_sign(self, course: Course, sign: Plate) -> None:
        anchor = course.spaces[0].rect
        rect = self._nearest_free((sign.rect.width, sign.rect.height), anchor.centre, self._growth)[1]
        self._put_plate(sign, rect, [anchor], by_sea=False)

    def _put_annex(self, annex: Annex) -> None:
        served = [self.plates[number].rect for number in annex.ends]
        anchor = Rect.around(rect.centre for rect in served).centre if served else self.bounds.corners()[3]

        def cost(rect: Rect) -> float:
            is_aground = annex.by_sea and cell_at(rect.centre) in self.terrain.land
            hidden = sum(self._is_between(rect.centre, other) for other in served)
            return self._growth(rect) + _DETOUR * (2 * is_aground + hidden)

        own = annex.plate.rect
        rect = self._nearest_free((own.width, own.height), anchor, cost, gap=3.5 * _GAP)[1]
        self._put_plate(annex.plate, rect, served, annex.by_sea)
        if annex.by_sea:
            self.terrain.flood([rect], _CHANNEL)

    def _put_plate(self, plate: Plate, rect: Rect, served: list[Rect], by_sea: bool) -> None:
        self._occupy(rect)
        self.plates.append(replace(plate, rect=rect))
        for other in served:
            self._add(Course(self.terrain.route(rect, other, by_sea), by_sea, [], is_supply=True))

    def _is_between(self, point: Point, plate: Rect) -> bool:
        """Whether something solid stands between them."""
        line = Rect.between(point, plate.centre, 0)
        points = (line.point(line.width * share / 10, 0) for share in range(-4, 5))
        return any(self.terrain.is_blocked(each) and plate.distance(each) > 2 * _STEP for each in points)

    def _growth(self, rect: Rect) -> float:
        """What it costs that the board must grow to hold it."""
        bounds = self.bounds
        across = abs(rect.x - bounds.x) + (rect.width - bounds.width) / 2
        down = abs(rect.y - bounds.y) + (rect.height - bounds.height) / 2
        return 3 * (max(across, 0) + max(down, 0))

    def _nearest_free(
        self, size: Point, anchor: Point, cost: Callable[[Rect], float], pull: float = 1, gap: float = _GAP
    ) -> tuple[float, Rect]:
        """The cheapest free place and its cost, to which `pull` adds a share of its distance from the anchor.

        It looks in ever wider rings, until distance alone costs more. Beyond the board all is free.
        """
        best: tuple[float, Rect] | None = None
        step = max(_STEP, min(size) / 6)
        for ring in count():
            if best and (ring * step * pull >= best[0] or ring > _MOST_RINGS):
                break
            for east, south in _ring(ring):
                rect = Rect(anchor[0] + east * step, anchor[1] + south * step, *size)
                total = pull * step * hypot(east, south) + cost(rect)
                if (best is None or total < best[0]) and self.is_free(rect, gap):
                    best = total, rect
        assert best
        return best


def _spread(plan: BoardPlan) -> tuple[list[Rect], list[Strand]]:
    def size(rect: Rect) -> Point:
        return rect.width, rect.height

    boxes = tuple(Box(home, size(plate.rect)) for home, plate in zip(plan.homes, plan.plates, strict=True))
    bonds = tuple(
        Bond(
            way.ends[0],
            way.ends[1],
            tuple(size(each.rect) for each in way.spaces),
            _BEND * way.twins,
            not way.by_sea,
        )
        for way in plan.ways
    )
    extent = Rect.around(plan.homes)
    shape = sqrt(max(0.7, min(1.4, (extent.width or 1) / (extent.height or 1))))
    found = spread(boxes, bonds, (120 * shape, 120 / shape), _GAP)
    return found.boxes, found.strands


def _ring(radius: int) -> Iterator[tuple[int, int]]:
    """The edge of a square of cells."""
    if not radius:
        yield 0, 0
    for along in range(-radius, radius):
        yield from ((along, -radius), (radius, along), (-along, radius), (-radius, -along))
