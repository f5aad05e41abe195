"""The maps in play, drawn with their pieces."""

from collections.abc import Iterator
from html import escape
from itertools import accumulate
from math import hypot

from nucleum.apps.web.seat_view import SeatView, Token
from nucleum.backends.pictures.charts import PAD, SIGN, Link, Node, Slot, width_of
from nucleum.backends.pictures.drawing import Drawing, box
from nucleum.backends.pictures.elements import Strip
from nucleum.model.components import Component
from nucleum.model.layouts import follow
from nucleum.model.types import Shape

_NEUTRAL, _PIECE = "#b9b4aa", 5.0


class Board(Drawing):
    def __init__(self, view: SeatView) -> None:
        super().__init__(view.build.icons, "board")
        self.view, self.drawn = view, set[int]()
        self._towards: dict[Component, tuple[float, float]] = {}
        """For a slot on a link, the direction of the link's end."""
        self.maps = [self.svg(chart) for whole in self._in_play() if (chart := view.localized.chart(whole))]

    def _in_play(self) -> Iterator[Component]:
        """Only what there is one of can be a map."""
        view = self.view
        for whole in view.build.ruleset.wholes():
            things, place = view.numbering.of(whole), whole.kind.in_play
            is_one = whole.parts and len(things) == 1 and view.sees(things[0])
            if is_one and (not place or things[0] in view.sight.inside(self._thing(place))):
                yield whole

    def link(self, link: Link) -> str:
        (x, y), *_, (end_x, end_y) = link.route
        length = hypot(end_x - x, end_y - y) or 1
        self._towards |= {slot.component: ((end_x - x) / length, (end_y - y) / length) for slot in link.slots}
        token = self._token(self._thing(link.component))
        return _group(token, super().link(link), "link marked" if token.state else "link")

    def node(self, node: Node) -> str:
        """It stands for its part, and for the component that has its coordinates."""
        place = follow(node.component, node.component.kind.layout.at[0])[0]
        things = [*dict.fromkeys(map(self._thing, (place, node.component)))]
        tokens = [*map(self._token, things)]
        token = next((each for each in tokens if each.choice), tokens[0])
        pieces = [piece for thing in things for piece in self.view.pieces_on(thing)]
        right, top = node.x + node.size[0] / 2, node.y - node.size[1] / 2
        return _group(token, super().node(node), "node") + "".join(
            self._piece(piece, right - 1 - _PIECE * n, top - 1.6, _PIECE) for n, piece in enumerate(pieces)
        )

    def slot(self, slot: Slot) -> str:
        token, pieces = self._token(thing := self._thing(slot.component)), self.view.pieces_on(thing)
        is_count = bool(token.state) and not token.state[0].is_icon
        if token.state and not pieces:
            strip = [sign for sign in slot.strip[:1] if is_count] + token.state
            slot = Slot(slot.component, strip, slot.outline, slot.dashed, slot.x, slot.y)
        halo = box(slot.x, slot.y, slot.size[0] + 1.3, slot.size[1] + 1.3, 'rx="1" fill="none"')
        empty = _group(token, halo + super().slot(slot), "slot" if is_count else "slot plain")
        width = _covering(slot) if len(pieces) == 1 else _PIECE
        left = slot.x - max(slot.size[0] - width, width * (len(pieces) - 1)) / 2
        drawn = [self._piece(each, left + n * width, slot.y, width, token) for n, each in enumerate(pieces)]
        return empty + "".join(drawn) + self._ends(thing, slot, left)

    def _piece(self, thing: int, x: float, y: float, width: float, under: Token | None = None) -> str:
        token = self._token(thing)
        if under:  # which it hides
            token.rule, token.choice = f"{token.rule}\n\n{under.rule}", token.choice or under.choice
        shape = box(
            x, y, width, _PIECE, f'rx="1" fill="{token.ink or _NEUTRAL}" stroke="#2a2a2a" stroke-width=".4"'
        )
        is_tile = bool(self.view.component(thing).kind.layout.split)
        icons = [] if is_tile else [sign for sign in token.emblem if sign.is_icon][: int(width // SIGN)]
        face = box(x, y, width_of(icons), SIGN, 'rx=".8" fill="#fff" opacity=".6"') if icons else ""
        badge = self._badge(token.state, x + width / 2 - 0.3, y - 2.3)
        return _group(token, shape + face + self.strip(icons, x, y) + badge, "piece")

    def _badge(self, strip: Strip, x: float, y: float) -> str:
        if not strip:
            return ""
        ground = box(0, 0, max(width_of(strip), SIGN) + 0.3, SIGN + 0.3, 'rx="1.9" fill="#2a2a2a"')
        where = f"translate({x:.1f} {y:.1f}) scale(.78)"
        return f'<g class="badge" transform="{where}">{ground}{self.strip(strip, 0, 0)}</g>'

    def _ends(self, thing: int, slot: Slot, middle: float) -> str:
        """Things that a slot's state names are dots in their tints: first the one at the link's start."""
        view, (east, south), dots = self.view, self._towards.get(slot.component, (1, 0)), []
        named = [value for field, value in view.shown_state(thing) if field.type.shape is Shape.THING]
        for side, value in zip((-1.3, 1.3), named, strict=False):
            if value:
                end = view.component(value)
                tint = view.strips.tint(end, end.kind.layout.tint) or "#fff"
                x, y = middle + side * east, slot.y + side * south
                dot = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="1.15" fill="{tint}"/>'
                token = self._token(value)
                dots.append(_group(token, dot, "end") if token.choice else f'<g class="end inert">{dot}</g>')
        return "".join(dots)

    def _thing(self, component: Component) -> int:
        return self.view.numbering.of(component)[0]

    def _token(self, thing: int) -> Token:
        self.drawn.add(thing)
        return self.view.token(thing)


def _covering(slot: Slot) -> float:
    """A piece hides a narrow slot, and only the first signs of a wide one."""
    if slot.size[0] < 3 * _PIECE:
        return max(slot.size[0], _PIECE)
    widths = accumulate((width_of([sign]) for sign in slot.strip), initial=PAD / 2)
    return next(width for width in widths if width >= _PIECE)


def _group(token: Token, drawing: str, classes: str) -> str:
    choice = f' data-choice="{escape(token.choice)}" role="button"' if token.choice else ' role="img"'
    return (
        f'<g class="{classes}{" new" * token.is_new}" tabindex="0" aria-label="{escape(token.name)}" '
        f'data-rule="{escape(token.rule)}"{choice}>{drawing}</g>'
    )
