"""Land and water on a grid: where a way runs easily, and where the coast lies."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise, product
from math import hypot, inf, sin

from nucleum.backends.pictures.geometry import Cell, Point, Rect

CELL, _FIRM = 9.0, 6.5
_STEPS = [(east, south) for east in (-1, 0, 1) for south in (-1, 0, 1) if east or south]
_SIDES = [(1, 0), (0, 1), (-1, 0), (0, -1)]
_OVERLAND, _BESIDE_A_ROUTE, _OUTSIDE, _THROUGH_A_SOLID = 4, 3, 1, 80
"""What a step costs on top of its length, as a multiple of that."""
_HASTE = 1.3
"""Above 1, the search settles for a route that is nearly the cheapest."""


def centre_of(cell: Cell) -> Point:
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL


def cell_at(point: Point) -> Cell:
    return int(point[0] // CELL), int(point[1] // CELL)


def cells_within(rect: Rect, reach: float) -> set[Cell]:
    return {cell for cell in rect.cells(CELL, reach) if rect.distance(centre_of(cell)) <= reach}


def noise(x: float, y: float) -> float:
    """Between -1 and 1, and changing slowly."""
    return (sin(x / 47 + 2 * sin(y / 71)) + sin(y / 37 + 2 * sin(x / 59)) + sin((x - y) / 19) / 2) / 2.5


def stretches(path: list[Point], thickness: float) -> list[Rect]:
    return [Rect.between(start, end, thickness) for start, end in pairwise(path)]


class Terrain:
    def __init__(self, bounds: Rect) -> None:
        self._inside = bounds.cells(CELL)
        """A route keeps to these if it can."""
        self.land: set[Cell] = set()
        self._firm: set[Cell] = set()
        """The land that something stands on, which no channel takes away."""
        self._solid = Counter[Cell]()
        self._routed: set[Cell] = set()

    def raise_land(self, rects: Iterable[Rect], reach: float) -> None:
        """Round each of them, as far as `reach` or half as much more or less; and wherever they enclose."""
        nearest: dict[Cell, float] = {}
        for rect in rects:
            for cell in rect.cells(CELL, 1.5 * reach) - self._firm:
                distance = rect.distance(centre_of(cell))
                if distance <= _FIRM:
                    self._firm.add(cell)
                elif distance < nearest.get(cell, inf):
                    nearest[cell] = distance
        shore = {
            cell
            for cell, distance in nearest.items()
            if distance <= reach * (1 + noise(*centre_of(cell)) / 2)
        }
        self.land = self._firm | shore
        self.land = _filled(self.land)

    def flood(self, rects: Iterable[Rect], reach: float) -> None:
        for rect in rects:
            self.land -= cells_within(rect, reach) - self._firm

    def block(self, rect: Rect) -> None:
        self._solid.update(cells_within(rect, CELL))

    def unblock(self, rect: Rect) -> None:
        self._solid.subtract(cells_within(rect, CELL))

    def is_blocked(self, point: Point) -> bool:
        return self._solid.get(cell_at(point), 0) > 0

    def route(self, start: Rect, end: Rect, by_sea: bool) -> list[Point]:
        """A smooth way from one centre to the other, round whatever else is solid. It is A*."""
        first, goal = cell_at(start.centre), cell_at(end.centre)
        own = cells_within(start, CELL) | cells_within(end, CELL)
        costs, came_from = {first: 0.0}, dict[Cell, Cell]()
        frontier, done = [(0.0, first)], set[Cell]()
        while (cell := heappop(frontier)[1]) != goal:
            if cell in done:
                continue
            done.add(cell)
            for east, south in _STEPS:
                step = cell[0] + east, cell[1] + south
                cost = costs[cell] + hypot(east, south) * self._toll(step, by_sea, step in own)
                if cost < costs.get(step, cost + 1):
                    costs[step], came_from[step] = cost, cell
                    heappush(frontier, (cost + _HASTE * hypot(goal[0] - step[0], goal[1] - step[1]), step))
        cells = [goal]
        while cells[-1] != first:
            cells.append(came_from[cells[-1]])
        self._routed.update((x + east, y + south) for x, y in cells for east, south in _STEPS)
        return _smoothed([start.centre, *map(centre_of, reversed(cells[1:-1])), end.centre], 6)

    def _toll(self, cell: Cell, by_sea: bool, is_own: bool) -> float:
        toll = 1 + _BESIDE_A_ROUTE * (cell in self._routed)
        if self._solid.get(cell, 0) > is_own:
            return toll + _THROUGH_A_SOLID
        if by_sea and cell in self.land and not is_own:
            return toll + _OVERLAND
        return toll + _OUTSIDE * (cell not in self._inside)

    def coasts(self) -> Iterator[list[Point]]:
        """The outline of each island and lake that is large enough to draw."""
        onward = defaultdict[Cell, list[Cell]](list)
        for x, y in sorted(self.land):
            corners = [(x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y), (x + 1, y)]
            for (east, south), (start, end) in zip(_SIDES, pairwise(corners), strict=True):
                if (x + east, y + south) not in self.land:
                    onward[start].append(end)
        for first in [*onward]:
            loop, corner = [], first
            while onward[corner]:
                corner = onward[corner].pop()
                loop.append((corner[0] * CELL, corner[1] * CELL))
            if len(loop) > 10:
                ring = _smoothed(loop[-4:] + loop + loop[:4], 3)[4:-4]
                yield [(x + 1.6 * noise(5 * y, 7 * x), y + 1.6 * noise(7 * x, 5 * y)) for x, y in ring]


def _filled(land: set[Cell]) -> set[Cell]:
    """With every cell that cannot be reached from outside without crossing it."""
    xs, ys = zip(*land, strict=True)
    inside = set(product(range(min(xs) - 1, max(xs) + 2), range(min(ys) - 1, max(ys) + 2)))
    pending = [(min(xs) - 1, min(ys) - 1)]
    while pending:
        x, y = cell = pending.pop()
        if cell in inside and cell not in land:
            inside.remove(cell)
            pending += [(x + east, y + south) for east, south in _SIDES]
    return inside


def _smoothed(path: list[Point], times: int) -> list[Point]:
    """Its ends stay where they are."""
    for _ in range(times):
        triples = zip(path, path[1:], path[2:], strict=False)
        inner = [((a[0] + 2 * b[0] + c[0]) / 4, (a[1] + 2 * b[1] + c[1]) / 4) for a, b, c in triples]
        path = [path[0], *inner, path[-1]]
    return path
