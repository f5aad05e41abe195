"""A map as a diagram of boxes and lines, small enough for a page or a screen."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from nucleum.backends.pictures.elements import Sign, Strip
from nucleum.backends.pictures.geometry import Point
from nucleum.backends.pictures.measure import text_width
from nucleum.backends.pictures.spacing import Bond, Box, spread
from nucleum.backends.pictures.strips import Strips
from nucleum.backends.pictures.survey import parts_of, survey_of
from nucleum.backends.text.lexicon import WITHHELD, mark
from nucleum.model.components import Component

PAGE = 200, 212
SIGN, TYPE, PAD = 3.5, 3.1, 0.7
"""The size of an icon, the size of type, and the space round things."""
_ROW, _MOST_ACROSS, _BEND, _GAP = SIGN + 2 * PAD, 21.0, 7.0, 2.0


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
    """Its start, the two ends of its row of slots, and its end."""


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
    return sum(SIGN if sign.is_icon else text_width(sign.value, TYPE) + PAD for sign in strip)


def chart_of(strips: Strips, whole: Component, size: Point = PAGE, room: float = 0) -> Chart | None:
    """It is larger than `size` only if it cannot be read otherwise.

    Each slot on a link is given at least that much `room` each way, for what may be laid on it.
    """
    if (survey := survey_of(strips.lexicon, whole)) is None:
        return None
    chart = Chart([_node(strips, part) for part in survey.nodes], [], size)
    for part, (start, end), twins in survey.links:
        slots = [*_slots(strips, part)] or [_slot(strips, part)]
        chart.links.append(Link(part, (start, end), part.kind.layout.dashed, slots, _BEND * twins))
    for annex in survey.annexes:
        for end in annex.ends:
            chart.nodes[end].slots.append(_slot(strips, annex.part))
    _arrange(chart, survey.homes, room)
    return chart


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
    return (_slot(strips, part) for part in parts_of(holder))


def _slot(strips: Strips, part: Component) -> Slot:
    layout = part.kind.layout
    strip = [*strips.emblem(f"nouns.{part.kind.noun}"), *_badges(strips, part)]
    if strips.lexicon.withholds(part.provenance):
        return Slot(part, [Sign(WITHHELD)])
    strip += [Sign(sign) for sign in mark(part.provenance) if not _common_mark(part)]
    return Slot(part, strip, strips.tint(part, layout.tint) if layout.tint else "", layout.dashed)


def _arrange(chart: Chart, homes: list[Point], room: float) -> None:
    rows = [_rows(node) for node in chart.nodes]
    for node, lines in zip(chart.nodes, rows, strict=True):
        widths = [width_of(node.head), *(sum(slot.size[0] + PAD for slot in line) - PAD for line in lines)]
        node.size = (max(widths) + 2 * PAD + 0.6, _ROW * (len(lines) + 1) + PAD * bool(lines))
    boxes = tuple(Box(home, node.size) for home, node in zip(homes, chart.nodes, strict=True))
    bonds = tuple(_bond(link, room) for link in chart.links)
    chart.size, places, strands = spread(boxes, bonds, chart.size, _GAP)
    for node, lines, place in zip(chart.nodes, rows, places, strict=True):
        node.x, node.y = place.centre
        for number, line in enumerate(lines, 1):
            x = node.x - (sum(slot.size[0] + PAD for slot in line) - PAD) / 2
            for slot in line:
                slot.x, slot.y = (
                    x + slot.size[0] / 2,
                    node.y - node.size[1] / 2 + _ROW * (number + 0.5) + PAD / 2,
                )
                x += slot.size[0] + PAD
    for link, strand in zip(chart.links, strands, strict=True):
        link.route = strand.route
        for slot, bead in zip(link.slots, strand.beads, strict=True):
            slot.x, slot.y = bead.centre


def _bond(link: Link, room: float) -> Bond:
    sizes = (slot.size for slot in link.slots)
    beads = tuple((max(width, room), max(height, room)) for width, height in sizes)
    return Bond(*link.ends, beads, link.bend)


def _rows(node: Node) -> list[list[Slot]]:
    rows: list[list[Slot]] = []
    room = max(_MOST_ACROSS, width_of(node.head))
    for slot in node.slots:
        if not rows or sum(each.size[0] + PAD for each in [*rows[-1], slot]) > room + PAD:
            rows.append([])
        rows[-1].append(slot)
    return rows
