"""A map as boxes and lines. Parts whose layout has `at` are its nodes, and parts with `joins` its links."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from nucleum.backends.pictures.elements import Sign, Strip
from nucleum.backends.pictures.spacing import Bond, Box, Point, along, spread
from nucleum.backends.pictures.strips import Strips
from nucleum.backends.text.constants import figure
from nucleum.backends.text.lexicon import WITHHELD, mark
from nucleum.model.components import Component
from nucleum.model.layouts import follow, named_in

PAGE = 200, 212
SIGN, LETTER, PAD = 3.5, 1.52, 0.7
"""The size of an icon, the width of a letter, and the space round things."""
_ROW, _MOST_ACROSS, _BEND = SIGN + 2 * PAD, 21.0, 7.0


@dataclass
class Slot:
    """A box with a strip in it, by its centre."""

    component: Component
    strip: Strip
    outline: str = ""
    dashed: bool = False
    x: float = 0
    y: float = 0

    @property
    def size(self) -> Point:
        return max(SIGN, width_of(self.strip)) + PAD, SIGN + PAD


@dataclass
class Node:
    component: Component
    head: Strip
    tint: str
    slots: list[Slot]
    x: float = 0
    y: float = 0
    size: Point = (0, 0)


@dataclass
class Link:
    component: Component
    ends: tuple[int, int]
    dashed: bool
    slots: list[Slot]
    bend: float = 0
    route: list[Point] = field(default_factory=list)
    """Its start, control point and end."""


@dataclass
class Chart:
    nodes: list[Node]
    links: list[Link]
    size: Point

    @property
    def slots(self) -> list[Slot]:
        on_links = (slot for link in self.links for slot in link.slots)
        return [*on_links, *(slot for node in self.nodes for slot in node.slots)]


def width_of(strip: Strip) -> float:
    return sum(SIGN if sign.is_icon else _width_of_text(sign.value) for sign in strip)


def _width_of_text(text: str) -> float:
    shares = (0.6 if char in "ijlłtrfI /" else 1.4 if char.isupper() or char in "mw∞" else 1 for char in text)
    return 0.9 + LETTER * sum(shares)


def chart_of(strips: Strips, whole: Component, size: Point = PAGE) -> Chart | None:
    parts = strips.lexicon.told(part for parts in whole.parts.values() for part in parts)
    placed = [part for part in parts if part.kind.layout.at]
    if not placed:
        return None
    chart = Chart([_node(strips, part) for part in placed], [], size)
    numbers = {follow(part, part.kind.layout.at[0])[0]: number for number, part in enumerate(placed)}
    for part in (part for part in parts if part not in placed):
        layout = part.kind.layout
        ends = [numbers[end] for end in named_in(part.values.get(layout.beside or "joins")) if end in numbers]
        if len(ends) == 2 and not layout.beside:
            slots = [*_slots(strips, part)] or [_slot(strips, part)]
            twins = sum(set(link.ends) == set(ends) for link in chart.links)
            chart.links.append(Link(part, (ends[0], ends[1]), layout.dashed, slots, _BEND * twins))
        else:
            for end in ends:
                chart.nodes[end].slots.append(_slot(strips, part))
    _arrange(chart, [_coordinates(strips, part) for part in placed])
    return chart


def _coordinates(strips: Strips, part: Component) -> Point:
    x, y = (follow(part, path) for path in part.kind.layout.at)
    east, north = (figure(owner.values[name]) or 0 if name in owner.values else 0 for owner, name in (x, y))
    return east, -north


def _badges(strips: Strips, part: Component) -> Strip:
    corner = part.kind.layout.corner
    return [sign for path in corner for sign in strips.badge(part, path)]


def _node(strips: Strips, part: Component) -> Node:
    name = strips.writer.names.alone(part).removesuffix(_common_mark(part))
    tint = strips.tint(part, part.kind.layout.tint)
    return Node(part, [Sign(name), *_badges(strips, part)], tint, [*_slots(strips, part)])


def _common_mark(part: Component) -> str:
    """Where the whole map is a stand-in, its parts need no mark."""
    return mark(part.entry.provenance)


def _slots(strips: Strips, holder: Component) -> Iterator[Slot]:
    return (_slot(strips, part) for parts in holder.parts.values() for part in parts)


def _slot(strips: Strips, part: Component) -> Slot:
    layout = part.kind.layout
    strip = [*strips.emblem(f"nouns.{part.kind.noun}"), *_badges(strips, part)]
    if strips.lexicon.withholds(part.provenance):
        return Slot(part, [Sign(WITHHELD)])
    strip += [Sign(sign) for sign in mark(part.provenance) if not _common_mark(part)]
    return Slot(part, strip, strips.tint(part, layout.tint) if layout.tint else "", layout.dashed)


def _arrange(chart: Chart, homes: list[Point]) -> None:
    rows = [_rows(node) for node in chart.nodes]
    for node, lines in zip(chart.nodes, rows, strict=True):
        widths = [width_of(node.head), *(sum(slot.size[0] + PAD for slot in line) - PAD for line in lines)]
        node.size = (max(widths) + 2 * PAD + 0.6, _ROW * (len(lines) + 1) + PAD * bool(lines))
    boxes = tuple(Box(home, node.size) for home, node in zip(homes, chart.nodes, strict=True))
    bonds = tuple(
        Bond(*link.ends, tuple(slot.size for slot in link.slots), link.bend) for link in chart.links
    )
    centres = spread(boxes, bonds, *chart.size)
    for node, lines, centre in zip(chart.nodes, rows, centres, strict=True):
        node.x, node.y = centre
        for number, line in enumerate(lines, 1):
            x = node.x - (sum(slot.size[0] + PAD for slot in line) - PAD) / 2
            for slot in line:
                slot.x, slot.y = (
                    x + slot.size[0] / 2,
                    node.y - node.size[1] / 2 + _ROW * (number + 0.5) + PAD / 2,
                )
                x += slot.size[0] + PAD
    for link, bond in zip(chart.links, bonds, strict=True):
        link.route, points = along(bond, boxes, centres)
        for slot, point in zip(link.slots, points, strict=True):
            slot.x, slot.y = point


def _rows(node: Node) -> list[list[Slot]]:
    rows: list[list[Slot]] = []
    room = max(_MOST_ACROSS, width_of(node.head))
    for slot in node.slots:
        if not rows or sum(each.size[0] + PAD for each in [*rows[-1], slot]) > room + PAD:
            rows.append([])
        rows[-1].append(slot)
    return rows
