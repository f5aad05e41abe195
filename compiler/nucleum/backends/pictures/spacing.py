"""Placing a map's boxes so that nothing covers anything else, while each stays near its true place.

The map starts too large, where little is in anything's way, and is then pressed together a step at a time.
After each step, whatever overlaps is pushed apart. The last size at which that worked is the result, so
lines keep their order round each box. A round looks only at what has just moved, and at its neighbours.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from nucleum.backends.pictures.geometry import Cell, Grid, Point, Rect, heading, overlap

_LOOSE, _SNUG = 0.13, 0.22
"""The share of the first size that boxes and beads cover: if the map is to be pressed, and if not."""
_MOST_PRESSED = 50
"""Pressing moves every box in every round, so a map with more boxes than this is left at its first size."""
_PRESS, _SWELL, _MOST_SWELLS = 0.93, 1.2, 8
_FIRST_ROUNDS, _ROUNDS = 50, 30
_PATIENCE = 30
"""After so many pushes, a line is let pass under a thing: not every map can be drawn without."""
_EFFORT, _EFFORT_PER_BOX = 50_000, 100
"""How many pairs are compared, at most, to clear lines and to save room. Overlaps are always mended."""
_MOST_ASIDE = 0.16
"""How far a line may bow, as a share of its length."""


class Box(NamedTuple):
    home: Point
    size: Point


class Bond(NamedTuple):
    """A line between two boxes, with smaller boxes strung on it."""

    start: int
    end: int
    beads: tuple[Point, ...]
    """Their sizes."""
    bend: float = 0
    """How far to one side it lies, where two bonds join the same boxes."""
    turned: bool = False
    """Its beads lie along it, rather than upright."""


class Strand(NamedTuple):
    """Where a bond lies."""

    route: list[Point]
    """Its start, the two ends of its row of beads, and its end."""
    beads: list[Rect]


class Spread(NamedTuple):
    size: Point
    boxes: list[Rect]
    strands: list[Strand]


@lru_cache(maxsize=16)
def spread(boxes: tuple[Box, ...], bonds: tuple[Bond, ...], least: Point, gap: float) -> Spread:
    """The result is no smaller than `least`, whose shape it starts with. Things are `gap` apart or more."""
    sizes = [*(box.size for box in boxes), *(bead for bond in bonds for bead in bond.beads)]
    covered = sum((width + gap) * (height + gap) for width, height in sizes)
    presses = len(boxes) <= _MOST_PRESSED
    scale = max(1.0, sqrt(covered / (_LOOSE if presses else _SNUG) / (least[0] * least[1])))
    field = _Field(boxes, bonds, (least[0] * scale, least[1] * scale), gap)
    for _ in range(_MOST_SWELLS):
        if field.settle(_FIRST_ROUNDS):
            break
        field.resize(field.size[0] * _SWELL, field.size[1] * _SWELL)
    best = field.result()
    for axes in ((0, 1), (0,), (1,)) if presses else ():
        while field.effort > 0 and any(field.size[axis] > least[axis] for axis in axes):
            before = field.state()
            width, height = (
                max(least[axis], side * _PRESS) if axis in axes else side
                for axis, side in enumerate(field.size)
            )
            field.resize(width, height)
            if not field.settle(_ROUNDS, excusing=False):
                field.restore(before)
                break
            best = field.result()
    return best


def _evened(values: list[float], side: float) -> list[float]:
    """Half-way between true distances and equal ones, since towns cluster."""
    low, ranked = min(values), sorted(values)
    span = ranked[-1] - low
    if not span:
        return [side / 2] * len(values)
    shares = (((value - low) / span + bisect_left(ranked, value) / (len(values) - 1)) / 2 for value in values)
    return [side * (0.06 + 0.88 * share) for share in shares]


def _clamped(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))


_Key = tuple[int, int]
"""A body is (-1, its box), or (its bond, a number of its own)."""


@dataclass
class _Body:
    """A box, a bead or a stretch of line, as it lay at the start of the round."""

    rect: Rect
    boxes: tuple[int, ...]
    """Those that move it."""
    bond: int | None = None
    is_line: bool = False


class _State(NamedTuple):
    size: Point
    centres: list[Point]
    shifts: list[Point]


class _Field:
    def __init__(self, boxes: Sequence[Box], bonds: Sequence[Bond], size: Point, gap: float) -> None:
        self.boxes, self.bonds, self.size, self.gap = boxes, bonds, size, gap
        xs, ys = (_evened([box.home[axis] for box in boxes], size[axis]) for axis in (0, 1))
        # Boxes with one home need a direction to part in.
        self.centres = [
            (x + n % 7 * gap / 7, y + n % 11 * gap / 11) for n, (x, y) in enumerate(zip(xs, ys, strict=True))
        ]
        self.shifts: list[Point] = [(0, 0)] * len(bonds)
        """How far each bond's beads have slid along it, and to one side."""
        self._bonds_at: list[list[int]] = [[] for _ in boxes]
        for number, bond in enumerate(bonds):
            self._bonds_at[bond.start].append(number)
            self._bonds_at[bond.end].append(number)
        self.effort = _EFFORT + _EFFORT_PER_BOX * len(boxes)
        """What is left of it."""
        side = sum(max(box.size) for box in boxes) / len(boxes)
        self._solids, self._lines = Grid[_Key](side), Grid[_Key](side)
        self._bodies: dict[_Key, _Body] = {}
        self._pushes = Counter[tuple[_Key, _Key]]()
        self._moved_boxes, self._moved_bonds = set(range(len(boxes))), set[int]()

    def state(self) -> _State:
        return _State(self.size, [*self.centres], [*self.shifts])

    def restore(self, state: _State) -> None:
        self.size, self.centres, self.shifts = state
        self._moved_boxes = set(range(len(self.boxes)))

    def resize(self, width: float, height: float) -> None:
        across, down = width / self.size[0], height / self.size[1]
        centres = [(x * across, y * down) for x, y in self.centres]
        # A line straightens again where it can.
        self.restore(_State((width, height), centres, [(slid, 0.7 * aside) for slid, aside in self.shifts]))

    def result(self) -> Spread:
        strands = [self._strand(number) for number in range(len(self.bonds))]
        return Spread(self.size, [self._box(number) for number in range(len(self.boxes))], strands)

    def settle(self, rounds: int, excusing: bool = True) -> bool:
        """Whether nothing was in anything's way in the end."""
        for _ in range(rounds):
            minds_lines = self.effort > 0 or not excusing
            moved = self._file_what_moved(minds_lines)
            for key, cells in moved.items():
                near = self._solids.within(cells)
                if minds_lines and not self._bodies[key].is_line:
                    near |= self._lines.within(cells)
                for other in sorted(near):
                    if other not in moved or key < other:
                        self._part(min(key, other), max(key, other), excusing)
            if not (self._moved_boxes or self._moved_bonds):
                return True
        return False

    def _box(self, number: int) -> Rect:
        return Rect(*self.centres[number], *self.boxes[number].size)

    def _room(self, bond: Bond) -> tuple[Rect, list[float], float]:
        """The stretch between its boxes' edges; the length that each bead takes; and what is left over."""
        start, end = self._box(bond.start), self._box(bond.end)
        length, (dx, dy) = heading(start.centre, end.centre)
        first, last = start.to_edge(dx, dy), length - end.to_edge(dx, dy)
        middle = (first + last) / 2
        steps = [
            (bead[0] if bond.turned else 2 * Rect(0, 0, *bead).to_edge(dx, dy)) + self.gap / 4
            for bead in bond.beads
        ]
        stretch = Rect(start.x + dx * middle, start.y + dy * middle, last - first, 0, dx, dy)
        return stretch, steps, last - first - sum(steps) - 2 * self.gap

    def _strand(self, number: int) -> Strand:
        bond = self.bonds[number]
        stretch, steps, spare = self._room(bond)
        slid = _clamped(self.shifts[number][0], max(0, spare) / 2)
        aside = _clamped(self.shifts[number][1], _MOST_ASIDE * max(0, stretch.width))
        self.shifts[number] = slid, aside
        aside += bond.bend if bond.start < bond.end else -bond.bend
        direction = (stretch.dx, stretch.dy) if bond.turned else (1, 0)
        along = slid - sum(steps) / 2
        first, beads = stretch.point(along, aside), []
        for size, step in zip(bond.beads, steps, strict=True):
            beads.append(Rect(*stretch.point(along + step / 2, aside), *size, *direction))
            along += step
        return Strand(
            [self.centres[bond.start], first, stretch.point(along, aside), self.centres[bond.end]], beads
        )

    def _file_what_moved(self, minds_lines: bool) -> dict[_Key, set[Cell]]:
        """Brings the bodies up to date, and starts to lengthen each bond that is too short for its beads."""
        boxes = sorted(self._moved_boxes)
        bonds = sorted(self._moved_bonds.union(*(self._bonds_at[number] for number in boxes)))
        self._moved_boxes, self._moved_bonds = set(), set()
        bodies = {}
        for number in boxes:
            self.centres[number] = self._inside(number)
            bodies[-1, number] = _Body(self._box(number), (number,))
        for number in bonds:
            ends, (route, beads) = self.bonds[number][:2], self._strand(number)
            lines = [Rect.between(*pair, self.gap / 2) for pair in [*pairwise(route)][::2]]
            for index, rect in enumerate([*lines, *beads]):
                if minds_lines or index >= len(lines):
                    bodies[number, index] = _Body(rect, ends, number, index < len(lines))
        for number in bonds:
            self._lengthen(self.bonds[number])
        self._bodies |= bodies
        return {
            key: (self._lines if body.is_line else self._solids).put(key, body.rect, self.gap / 2)
            for key, body in bodies.items()
        }

    def _inside(self, number: int) -> Point:
        x, y = (
            side / 2 + _clamped(at - side / 2, max(0, side - own - self.gap) / 2)
            for at, own, side in zip(self.centres[number], self.boxes[number].size, self.size, strict=True)
        )
        return x, y

    def _lengthen(self, bond: Bond) -> None:
        stretch, _, spare = self._room(bond)
        if spare < 0 and bond.start != bond.end:
            distance = (self.gap / 2 - spare) / 2
            self._move(bond.start, -stretch.dx * distance, -stretch.dy * distance)
            self._move(bond.end, stretch.dx * distance, stretch.dy * distance)

    def _part(self, key: _Key, other_key: _Key, excusing: bool) -> None:
        """Pushes two bodies apart, if they overlap and may not. A box's key comes before any other."""
        one, other = self._bodies[key], self._bodies[other_key]
        if one.bond is not None and one.bond == other.bond:
            return
        if other.is_line and one.bond is None and one.boxes[0] in other.boxes:
            return
        self.effort -= 1
        has_line = one.is_line or other.is_line
        found = overlap(one.rect, other.rect, self.gap / 2 if has_line else self.gap)
        if found is None or (has_line and self._pushes[key, other_key] >= _PATIENCE):
            return
        self._pushes[key, other_key] += has_line and excusing
        depth, (dx, dy) = found
        distance = min(depth / 2 + self.gap / 4, 4 * self.gap)
        self._push(one, other, dx * distance, dy * distance)
        self._push(other, one, -dx * distance, -dy * distance)

    def _push(self, body: _Body, pusher: _Body, east: float, south: float) -> None:
        """A bond gives way partly by sliding and bowing, and partly by taking its boxes along."""
        if body.bond is None:
            self._move(body.boxes[0], east, south)
            return
        dx, dy = heading(*(self.centres[number] for number in body.boxes))[1]
        slid, aside = self.shifts[body.bond]
        self.shifts[body.bond] = slid + east * dx + south * dy, aside + (south * dx - east * dy) / 2
        self._moved_bonds.add(body.bond)
        for number in body.boxes:
            if number not in pusher.boxes:
                self._move(number, east / 2, south / 2)

    def _move(self, number: int, east: float, south: float) -> None:
        x, y = self.centres[number]
        self.centres[number] = x + east, y + south
        self._moved_boxes.add(number)
