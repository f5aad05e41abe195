"""A chart as SVG."""

import hashlib
from html import escape

from nucleum.backends.pictures.charts import (
    PAD,
    PAGE,
    SIGN,
    TYPE,
    Chart,
    Link,
    Node,
    Slot,
    chart_of,
    width_of,
)
from nucleum.backends.pictures.elements import Figure, Item, Sign, Strip
from nucleum.backends.pictures.geometry import bowed
from nucleum.backends.pictures.icons import data_uri
from nucleum.backends.pictures.key import icon_key
from nucleum.backends.pictures.strips import Strips
from nucleum.backends.text.grammar import NOMINATIVE, capitalized
from nucleum.model.components import Component

_INK = "#2a2a2a"


def chart_figure(strips: Strips, whole: Component) -> Figure | None:
    if (chart := chart_of(strips, whole)) is None:
        return None
    drawing = Drawing(strips.writer.ruleset.icons, whole.path)
    svg = drawing.svg(chart)
    legend = icon_key(strips, drawing.used)
    for kind, dashed in {link.component.kind: link.dashed for link in chart.links}.items():
        noun = strips.writer.grammar.noun(kind.noun).inflect(NOMINATIVE, False)
        legend.append(Item(capitalized(noun), strip=[Sign("- - -" if dashed else "——")]))
    return Figure(svg, strips.writer.names.alone(whole), legend, chart.size[0] / PAGE[0])


class Drawing:
    def __init__(self, icons: dict[str, str], name: str) -> None:
        self.icons, self.used = icons, dict[str, str]()
        """`used` gives each icon that has been drawn an id, which no other drawing on the page has."""
        self._prefix = "i" + hashlib.sha256(name.encode()).hexdigest()[:6]

    def svg(self, chart: Chart) -> str:
        width, height = (round(side, 1) for side in chart.size)
        body = "".join(
            [*map(self.link, chart.links), *map(self.node, chart.nodes), *map(self.slot, chart.slots)]
        )
        images = "".join(
            f'<image id="{id}" width="{SIGN}" height="{SIGN}" href="{data_uri(self.icons[icon])}"/>'
            for icon, id in self.used.items()
        )
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-size="{TYPE}" '
            f'font-family="Libertinus Serif, Times New Roman, serif" text-anchor="middle" fill="{_INK}">'
            f'<defs>{images}</defs><rect width="{width}" height="{height}" rx="2" fill="#f6f3ea"/>'
            f"{body}</svg>"
        )

    def strip(self, strip: Strip, x: float, y: float) -> str:
        """Centred on that point."""
        parts, x = [], x - width_of(strip) / 2
        for sign in strip:
            width = width_of([sign])
            if sign.is_icon:
                id = self.used.setdefault(sign.value, f"{self._prefix}-{len(self.used)}")
                parts.append(f'<use href="#{id}" x="{x:.1f}" y="{y - SIGN / 2:.1f}"/>')
            else:
                # A browser without our font is held to the width that was measured.
                fitted = f'textLength="{width - PAD:.1f}" lengthAdjust="spacingAndGlyphs"'
                place = f'x="{x + width / 2:.1f}" y="{y + 1:.1f}"'
                parts.append(f"<text {place} {fitted}>{escape(sign.value)}</text>")
            x += width
        return "".join(parts)

    def link(self, link: Link) -> str:
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in bowed(link.route))
        style = (
            'stroke="#3b76a8" stroke-width=".5" stroke-dasharray="1.4 1"'
            if link.dashed
            else 'stroke="#6b6257" stroke-width=".8"'
        )
        return f'<path d="M{points}" fill="none" {style}/>'

    def node(self, node: Node) -> str:
        style = f'rx="1.2" fill="{node.tint or "#fff"}" stroke="{_INK}" stroke-width=".3"'
        frame = box(node.x, node.y, *node.size, style)
        return frame + self.strip(node.head, node.x, node.y - node.size[1] / 2 + SIGN / 2 + PAD)

    def slot(self, slot: Slot) -> str:
        """An outline is heavy as well as coloured."""
        stroke, weight = (slot.outline, 0.75) if slot.outline else (_INK, 0.18)
        style = f'rx=".6" fill="#fff" stroke="{stroke}" stroke-width="{weight}"'
        style += ' stroke-dasharray=".7 .5"' * slot.dashed
        return box(slot.x, slot.y, *slot.size, style) + self.strip(slot.strip, slot.x, slot.y)


def box(x: float, y: float, width: float, height: float, style: str) -> str:
    """By its centre."""
    left, top = x - width / 2, y - height / 2
    return f'<rect x="{left:.1f}" y="{top:.1f}" width="{width:.1f}" height="{height:.1f}" {style}/>'
