"""Moving a map's boxes apart until all can be read, while each stays near its true place."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations
from math import hypot
from typing import NamedTuple

Point = tuple[float, float]
_ROUNDS, _CLEAR = 240, 1.2


class Box(NamedTuple):
    home: Point
    size: Point


class Bond(NamedTuple):
    """A line between two boxes, with smaller boxes strung on it."""

    start: int
    end: int
    beads: tuple[Point, ...]
    bend: float


def along(
    bond: Bond, boxes: Sequence[Box], centres: Sequence[Sequence[float]]
) -> tuple[list[Point], list[Point]]:
    """Its start, control point and end; and the centres of its beads."""
    (x, y), (far_x, far_y) = centres[bond.start], centres[bond.end]
    length, (dx, dy) = _heading(centres[bond.start], centres[bond.end])
    hidden = _extent(boxes[bond.start].size, dx, dy) - _extent(boxes[bond.end].size, dx, dy)
    bend = bond.bend if bond.start < bond.end else -bond.bend
    steps = [2 * _extent(bead, dx, dy) + _CLEAR / 2 for bead in bond.beads]
    first = (length + hidden - sum(steps)) / 2
    offsets = [first + end - step / 2 for end, step in zip(accumulate(steps), steps, strict=True)]
    control = ((x + far_x) / 2 - 2 * bend * dy, (y + far_y) / 2 + 2 * bend * dx)
    return [(x, y), control, (far_x, far_y)], [
        (x + dx * o - bend * dy, y + dy * o + bend * dx) for o in offsets
    ]


def _heading(start: Sequence[float], end: Sequence[float]) -> tuple[float, Point]:
    length = hypot(end[0] - start[0], end[1] - start[1])
    return length, ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (1, 0)


def _extent(size: Point, dx: float, dy: float) -> float:
    """From a box's centre to its edge, in that direction."""
    return 0.5 / max(abs(dx) / size[0], abs(dy) / size[1])


@lru_cache(maxsize=16)
def spread(boxes: tuple[Box, ...], bonds: tuple[Bond, ...], width: float, height: float) -> list[Point]:
    homes = [
        *zip(
            *(_evened([box.home[axis] for box in boxes], size) for axis, size in enumerate((width, height))),
            strict=True,
        )
    ]
    field = _Field(boxes, bonds, homes)
    for round_ in range(_ROUNDS):
        pull = 0.06 * max(0, 1 - 1.6 * round_ / _ROUNDS)
        moved = field.relax()
        for centre, home, box in zip(field.centres, homes, boxes, strict=True):
            for axis, size in enumerate((width, height)):
                margin = box.size[axis] / 2 + 1
                centre[axis] = min(
                    size - margin, max(margin, centre[axis] + pull * (home[axis] - centre[axis]))
                )
        if not moved:
            break
    return [(round(x, 1), round(y, 1)) for x, y in field.centres]


def _evened(values: list[float], size: float) -> list[float]:
    """Half-way between true distances and equal ones, since towns cluster."""
    low, span, ranked = min(values), max(values) - min(values) or 1, sorted(values)
    return [
        size * (0.06 + 0.44 * ((v - low) / span + ranked.index(v) / max(1, len(values) - 1))) for v in values
    ]


class _Field:
    def __init__(self, boxes: Sequence[Box], bonds: Sequence[Bond], homes: Sequence[Sequence[float]]) -> None:
        self.boxes, self.bonds = boxes, bonds
        self.centres = [[x + number / 100, y] for number, (x, y) in enumerate(homes)]
        self.moved = False

    def relax(self) -> bool:
        """False if nothing was in anything's way."""
        self.moved = False
        bodies: list[tuple[Sequence[float], Point, tuple[int, ...]]] = [
            (self.centres[number], (box.size[0] + 2, box.size[1] + 2), (number,))
            for number, box in enumerate(self.boxes)
        ]
        for bond in self.bonds:
            self._lengthen(bond)
            self._clear(bond)
            points = along(bond, self.boxes, self.centres)[1]
            bodies += [
                (point, bead, (bond.start, bond.end)) for point, bead in zip(points, bond.beads, strict=True)
            ]
        for (one, size, owners), (other, other_size, others) in combinations(bodies, 2):
            across = (size[0] + other_size[0]) / 2 + _CLEAR / 2 - abs(one[0] - other[0])
            if (
                across > 0
                and (down := (size[1] + other_size[1]) / 2 + _CLEAR / 2 - abs(one[1] - other[1])) > 0
            ):
                dx, dy = _heading(other, one)[1]
                self._push(set(owners) - set(others), dx, dy, min(across, down) / 2)
                self._push(set(others) - set(owners), -dx, -dy, min(across, down) / 2)
        return self.moved

    def _push(self, numbers: set[int], dx: float, dy: float, distance: float) -> None:
        for number in numbers:
            self.centres[number][0] += dx * min(distance, 2)
            self.centres[number][1] += dy * min(distance, 2)
            self.moved = self.moved or distance > 0.1

    def _lengthen(self, bond: Bond) -> None:
        length, (dx, dy) = _heading(self.centres[bond.start], self.centres[bond.end])
        hidden = sum(_extent(self.boxes[end].size, dx, dy) for end in (bond.start, bond.end))
        short = hidden + sum(2 * _extent(bead, dx, dy) + _CLEAR for bead in bond.beads) + 3 * _CLEAR - length
        if short > 0:
            self._push({bond.start}, -dx, -dy, short / 2)
            self._push({bond.end}, dx, dy, short / 2)

    def _clear(self, bond: Bond) -> None:
        """A line that passed under a box would seem to stop there."""
        x, y = self.centres[bond.start]
        length, (dx, dy) = _heading(self.centres[bond.start], self.centres[bond.end])
        for number, (centre, box) in enumerate(zip(self.centres, self.boxes, strict=True)):
            if (
                number not in (bond.start, bond.end)
                and 0 < (centre[0] - x) * dx + (centre[1] - y) * dy < length
            ):
                aside = (centre[1] - y) * dx - (centre[0] - x) * dy
                lack = (abs(dy) * box.size[0] + abs(dx) * box.size[1]) / 2 + _CLEAR - abs(aside)
                if lack > 0:
                    side = 1 if aside > 0 else -1
                    self._push({number}, -dy * side, dx * side, lack / 2)
                    self._push({bond.start, bond.end}, dy * side, -dx * side, lack / 4)
