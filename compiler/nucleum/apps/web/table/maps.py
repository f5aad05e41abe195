"""The maps in play, drawn with their pieces. The style sheet colours them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import accumulate
from math import atan2, cos, degrees, sin

from nucleum.apps.web.table.decision import Alternative
from nucleum.apps.web.table.ground import ground_of
from nucleum.apps.web.table.seat_view import SeatView, Token
from nucleum.backends.pictures.charts import PAD, SIGN, Chart, Link, Node, Slot, width_of
from nucleum.backends.pictures.drawing import Drawing, box
from nucleum.backends.pictures.elements import Strip
from nucleum.backends.pictures.geometry import bowed
from nucleum.backends.pictures.icons import data_uri
from nucleum.model.components import Component
from nucleum.model.layouts import follow
from nucleum.model.types import Shape

_NEUTRAL, _PIECE = "#b9b4aa", 5.0
_LAID, _OFFERED = (2.9, 4.6), (8.5, 8.0)
"""The size of half a tile that lies on a link, and of half a tile that is offered beside it."""


@dataclass
class DrawnMap:
    svg: str
    size: tuple[float, float]
    has_sea: bool


class Maps(Drawing):
    def __init__(self, view: SeatView, alternatives: Sequence[Alternative] = ()) -> None:
        super().__init__(view.build.icons, "board")
        self.view, self.drawn, self._alternatives = view, set[int](), alternatives
        self._angles: dict[Component, float] = {}
        """For a slot on a link, the direction of the link's end."""
        self._choices: dict[Component, str | None] = {}
        """For a slot, the choice of the node or link that it is on."""
        self._counts: list[str] = []
        """The badges of one map's pieces. They are drawn after all pieces, so that no neighbour hides one."""
        self.maps = [self._map(chart) for whole in self._in_play() if (chart := view.localized.chart(whole))]

    def _in_play(self) -> Iterator[Component]:
        """Only what there is one of can be a map."""
        view = self.view
        for whole in view.build.ruleset.wholes():
            things, place = view.numbering.of(whole), whole.kind.in_play
            is_one = whole.parts and len(things) == 1 and view.sees(things[0])
            if is_one and (not place or things[0] in view.sight.inside(self._thing(place))):
                yield whole

    def _map(self, chart: Chart) -> DrawnMap:
        self._counts = []
        layers = [ground_of(chart), *map(self.link, chart.links), *map(self.node, chart.nodes)]
        layers += map(self.slot, chart.slots)
        layers.append(f'<g class="counts">{"".join(self._counts)}</g>')
        layers.append(f'<g class="names" aria-hidden="true">{"".join(map(_name, chart.nodes))}</g>')
        layers += [offer for slot in chart.slots for offer in self._offers(slot, chart)]
        images = "".join(
            f'<image id="{id}" width="{SIGN}" height="{SIGN}" href="{data_uri(self.icons[icon])}"/>'
            for icon, id in self.used.items()
        )
        has_sea = any(link.dashed for link in chart.links)
        return DrawnMap(f"<defs>{images}</defs>{''.join(layers)}", chart.size, has_sea)

    def link(self, link: Link) -> str:
        (x, y), *_, (end_x, end_y) = link.route
        token = self._token(self._thing(link.component))
        for slot in link.slots:
            self._angles[slot.component] = atan2(end_y - y, end_x - x)
            self._choices[slot.component] = token.choice
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in bowed(link.route))
        layers = ("bed", "wake") if link.dashed else ("bed", "sleepers", "rails")
        paths = "".join(f'<path class="{layer}" d="M{points}"/>' for layer in layers)
        return _group(token, paths, "link marked" if token.state else "link")

    def node(self, node: Node) -> str:
        """It stands for its part, and for the component that has its coordinates."""
        place = follow(node.component, node.component.kind.layout.at[0])[0]
        things = [*dict.fromkeys(map(self._thing, (place, node.component)))]
        tokens = [*map(self._token, things)]
        token = next((each for each in tokens if each.choice or each.is_subject), tokens[0])
        for slot in node.slots:
            self._choices[slot.component] = token.choice
        (width, height), (name, *badges) = node.size, node.head
        left, top = node.x - width / 2, node.y - height / 2
        drawing = box(node.x, node.y + 0.5, width + 0.4, height + 0.2, 'class="shadow" rx="1.6"')
        drawing += box(node.x, node.y, width, height, f'class="edge" rx="1.4" fill="{node.tint or "#fff"}"')
        is_numbered = bool(badges) and badges[0].value.isdecimal()
        head = self._badge([badges.pop(0)], left + 0.2, top + 0.2) if is_numbered else ""
        head += self.strip([name, *badges], node.x + 0.5, top + SIGN / 2 + PAD)
        drawing += f'<g class="heading">{head}</g>'
        pieces = [piece for thing in things for piece in self.view.pieces_on(thing)]
        return _group(token, drawing, "node") + "".join(
            self._piece(piece, left + width - 1 - _PIECE * number, top - 1.6, _PIECE, token)
            for number, piece in enumerate(pieces)
        )

    def slot(self, slot: Slot) -> str:
        thing = self._thing(slot.component)
        token, pieces = self._token(thing), self.view.pieces_on(thing)
        is_count = bool(token.state) and not token.state[0].is_icon
        halves = self._halves(thing)
        is_laid = bool(pieces) and len(halves) == 2 and all(halves)
        if is_laid:  # What is printed there would stick out from under the tile.
            slot = replace(slot, strip=[])
        elif token.state and not pieces:
            slot = replace(slot, strip=[sign for sign in slot.strip[:1] if is_count] + token.state)
        halo = box(slot.x, slot.y, slot.size[0] + 0.7, slot.size[1] + 0.7, 'class="edge" rx="1" fill="none"')
        around = self._choices.get(slot.component)
        empty = _group(token, super().slot(slot) + halo, "slot" if is_count else "slot plain", around)
        under = replace(token, choice=token.choice or around)
        if is_laid:
            return empty + self._laid(pieces[0], halves, slot, under)
        width = _covering(slot) if len(pieces) == 1 else _PIECE
        left = slot.x - max(slot.size[0] - width, width * (len(pieces) - 1)) / 2
        return empty + "".join(
            self._piece(each, left + number * width, slot.y, width, under)
            for number, each in enumerate(pieces)
        )

    def _piece(self, thing: int, x: float, y: float, width: float, under: Token) -> str:
        token = self._over(thing, under)
        shape = box(x, y, width, _PIECE, f'class="edge" rx="1.1" fill="{token.ink or _NEUTRAL}"')
        icons = [sign for sign in token.emblem if sign.is_icon][: int(width // SIGN)]
        face = box(x, y, width_of(icons), SIGN, 'class="inlay" rx=".8"') if icons else ""
        self._counts.append(self._badge(token.state, x + width / 2 - 0.3, y - 2.3))
        return _group(token, shape + face + self.strip(icons, x, y), "piece", under.choice)

    def _laid(self, thing: int, halves: list[int], slot: Slot, under: Token) -> str:
        """A tile along a link. The first half that the slot's state names faces the link's start."""
        token, (length, breadth) = self._over(thing, under), _LAID
        drawing = box(0, 0, 2 * length + 1, breadth, f'class="edge" rx="1" fill="{token.ink or _NEUTRAL}"')
        for side, half in zip((-1, 1), halves, strict=True):
            style = f'class="edge" rx=".5" fill="{self._tint(half)}"'
            shape, own = box(side * length / 2, 0, length - 0.3, breadth - 1.4, style), self._token(half)
            drawing += _group(own, shape, "end") if own.choice else f'<g class="end">{shape}</g>'
        drawing += f'<circle class="pawn" r=".85" fill="{token.ink or _NEUTRAL}"/>'
        return _group(token, self._turned(drawing, slot, slot.x, slot.y), "piece", under.choice)

    def _offers(self, slot: Slot, chart: Chart) -> Iterator[str]:
        """Each way in which the slot might be filled, large, on alternate sides of it."""
        angle, (length, breadth) = self._angles.get(slot.component, 0), _OFFERED
        mine = [each for each in self._alternatives if each.place == self._thing(slot.component)]
        for number, alternative in enumerate(mine):
            away = (number // 2 + 1) * (breadth + 4) * (-1) ** number
            x = min(max(slot.x + away * sin(angle), breadth / 2), chart.size[0] - breadth / 2)
            y = min(max(slot.y - away * cos(angle), breadth / 2), chart.size[1] - breadth / 2)
            frame = box(0, 0, 2 * length + 1, breadth + 1, 'class="edge" rx="1.4" fill="#fff"')
            own = {half: side * length / 2 for side, half in zip((-1, 1), alternative.halves, strict=True)}
            sides = self._neighbours(slot, chart, alternative)
            beside = {half: side * (1.5 * length + 2) for half, side in sides.items()}
            icons = ""
            for half, along in (own | beside).items():
                if half in beside:
                    ink = self.view.ink(alternative.woken[half] - 1) or _NEUTRAL
                    frame += box(
                        along, 0, length + 1.5, breadth + 1.5, f'class="woken" rx="1.4" fill="{ink}"'
                    )
                state = "acts" if half in alternative.woken else "rests"
                style = f'class="{state}" rx="1" fill="{self._tint(half)}"'
                frame += box(along, 0, length - 0.5, breadth - 0.4, style)
                where = f"translate({x + along * cos(angle):.1f} {y + along * sin(angle):.1f}) scale(1.6)"
                icons += f'<g class="{state}" transform="{where}">{self.strip(self._sign(half), 0, 0)}</g>'
            tether = f'<path class="tether" d="M{slot.x:.1f},{slot.y:.1f} {x:.1f},{y:.1f}"/>'
            yield _group(alternative.token, tether + self._turned(frame, slot, x, y) + icons, "offer")

    def _neighbours(self, slot: Slot, chart: Chart, alternative: Alternative) -> dict[int, int]:
        """The woken halves of other tiles on its link: -1 for one that lies before it, and 1 after."""
        slots = next((link.slots for link in chart.links if slot in link.slots), [])
        sides = {}
        for number, other in enumerate(slots):
            for half in self._halves(self._thing(other.component)):
                if half in alternative.woken:
                    sides[half] = -1 if number < slots.index(slot) else 1
        return sides

    def _halves(self, place: int) -> list[int]:
        return [value for field, value in self.view.shown_state(place) if field.type.shape is Shape.THING]

    def _turned(self, drawing: str, slot: Slot, x: float, y: float) -> str:
        angle = degrees(self._angles.get(slot.component, 0))
        return f'<g transform="translate({x:.1f} {y:.1f}) rotate({angle:.0f})">{drawing}</g>'

    def _badge(self, strip: Strip, x: float, y: float) -> str:
        if not strip:
            return ""
        ground = box(0, 0, max(width_of(strip), SIGN) + 0.6, SIGN + 0.6, 'rx="2"')
        where = f"translate({x:.1f} {y:.1f}) scale(.8)"
        return f'<g class="badge" transform="{where}">{ground}{self.strip(strip, 0, 0)}</g>'

    def _sign(self, half: int) -> Strip:
        items = self.view.localized.tile(self.view.component(half)).face.items
        return [sign for item in items for sign in item.strip if sign.is_icon][:1]

    def _tint(self, thing: int) -> str:
        component = self.view.component(thing)
        return self.view.strips.tint(component, component.kind.layout.tint) or "#fff"

    def _over(self, thing: int, under: Token) -> Token:
        """A piece tells the rule of what it hides too."""
        token = self._token(thing)
        return replace(token, rule=f"{token.rule}\n\n{under.rule}")

    def _thing(self, component: Component) -> int:
        return self.view.numbering.of(component)[0]

    def _token(self, thing: int) -> Token:
        self.drawn.add(thing)
        return self.view.token(thing)


def _name(node: Node) -> str:
    """It takes the place of the node's heading while that is too small to read."""
    y = node.y - node.size[1] / 2 + SIGN + PAD / 2
    return f'<text x="{node.x:.1f}" y="{y:.1f}">{escape(node.head[0].value)}</text>'


def _covering(slot: Slot) -> float:
    """A piece hides a narrow slot, and only the first signs of a wide one."""
    if slot.size[0] < 3 * _PIECE:
        return max(slot.size[0], _PIECE)
    widths = accumulate((width_of([sign]) for sign in slot.strip), initial=PAD / 2)
    return next(width for width in widths if width >= _PIECE)


def _group(token: Token, drawing: str, classes: str, around: str | None = None) -> str:
    """What is no choice itself passes a click on to the choice that it lies on."""
    states = {"lit": token.choice, "new": token.is_new, "subject": token.is_subject}
    classes = " ".join([classes, *(name for name, holds in states.items() if holds)])
    choice = token.choice or around
    action = f' data-choice="{escape(choice)}"' if choice else ""
    return (
        f'<g class="{classes}" tabindex="0" role="{"button" if token.choice else "img"}" '
        f'aria-label="{escape(token.name)}" data-rule="{escape(token.rule)}"{action}>{drawing}</g>'
    )
