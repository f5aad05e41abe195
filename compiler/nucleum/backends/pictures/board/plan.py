"""What is on a board, with each space as large as the pieces that go there."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from math import ceil

from nucleum.analysis.constants import figure
from nucleum.backends.pictures.board.legend import Legend
from nucleum.backends.pictures.board.lettering import Lettering, lettered
from nucleum.backends.pictures.elements import Item, Sign, Strip
from nucleum.backends.pictures.geometry import Point, Rect
from nucleum.backends.pictures.strips import Strips
from nucleum.backends.pictures.survey import JOINS, Tie, parts_of, place_of, survey_of
from nucleum.backends.text.grammar import capitalized
from nucleum.backends.text.lexicon import WITHHELD, mark
from nucleum.model import tree as t
from nucleum.model.components import Component
from nucleum.model.layouts import TOKEN, follow
from nucleum.model.types import NUMBER

PAD = 2.5
_PLAY = 1
"""How much wider and taller a space is than its piece."""
_NAME, _BADGE, _REMARK, _WIDEST_NAME = 7.0, 5.6, 4.4, 110
_MOST_SPOTS = 24


@dataclass
class Space:
    """Where a piece goes."""

    component: Component
    rect: Rect
    """On a plate, it is measured from the plate's top left corner."""
    lettering: Lettering
    outline: str = ""
    is_round: bool = False


@dataclass
class Plate:
    """A name with its badges, above its spaces."""

    component: Component
    head: Lettering
    remarks: Lettering
    tint: str
    spaces: list[Space]
    rect: Rect

    @property
    def head_height(self) -> float:
        return self.head.height + self.remarks.height + 2 * PAD


@dataclass
class Way:
    """A link between two plates."""

    ends: tuple[int, ...]
    by_sea: bool
    spaces: list[Space]
    twins: int
    sign: Plate | None
    """What is printed beside it."""


@dataclass
class Annex:
    """A plate that has no place of its own, and stands near those that it serves."""

    plate: Plate
    ends: tuple[int, ...]
    by_sea: bool


@dataclass
class BoardPlan:
    id: str
    title: str
    plates: list[Plate]
    homes: list[Point]
    ways: list[Way]
    annexes: list[Annex]
    track: int
    """How many numbered spaces run round its edge."""
    legend: list[Item]
    way_names: dict[str, bool]
    """What each kind of way is called, and whether it goes by sea."""
    supply_names: list[str]
    """What the line from each kind of annex on land means."""


def plan_of(strips: Strips, whole: Component) -> BoardPlan | None:
    """None if it is no map."""
    if (survey := survey_of(strips.lexicon, whole)) is None:
        return None
    writer, legend = strips.writer, Legend(strips, whole)
    planner = _Planner(strips, legend)
    plates = [planner.node(node) for node in survey.nodes]
    ways, annexes = [*map(planner.way, survey.links)], [*map(planner.annex, survey.annexes)]
    own = [Item(legend.unmarked(writer.fact(f))) for f in writer.facts.of(whole) if f.key not in whole.parts]
    afloat = [annex for annex in survey.annexes if annex.part.kind.layout.dashed]
    way_names = {legend.noun(tie.part.kind): tie.part.kind.layout.dashed for tie in [*survey.links, *afloat]}
    supplying = dict.fromkeys(
        annex.part.kind for annex in survey.annexes if annex.ends and annex not in afloat
    )
    return BoardPlan(
        id=whole.path,
        title=writer.names.alone(whole),
        plates=plates,
        homes=survey.homes,
        ways=ways,
        annexes=annexes,
        track=whole.kind.layout.track,
        legend=legend.items() + own,
        way_names=way_names,
        supply_names=[
            f"{legend.noun(kind)}: {strips.lexicon.field(kind.layout.beside or JOINS, kind)}"
            for kind in supplying
        ],
    )


class _Planner:
    def __init__(self, strips: Strips, legend: Legend) -> None:
        self.strips, self.writer, self.legend = strips, strips.writer, legend

    def node(self, part: Component) -> Plate:
        name = self.legend.unmarked(self.writer.names.alone(part))
        remarks = self._remarks(part, part, part.parts)
        if (place := place_of(part)) is not part:
            remarks += self._remarks(place, part)
        return self._plate(part, [Sign(name)], self._badges(part), remarks, self._spaces(part))

    def way(self, link: Tie) -> Way:
        part = link.part
        if not parts_of(part):
            return Way(link.ends, part.kind.layout.dashed, [self._shared_space(part)], link.twins, None)
        remarks = self._badges(part) + self._remarks(part, part, part.parts)
        sign = self._plate(part, [], [], remarks, []) if remarks else None
        spaces = [self._space(each, on_plate=False) for each in parts_of(part)]
        return Way(link.ends, part.kind.layout.dashed, spaces, link.twins, sign)

    def annex(self, annex: Tie) -> Annex:
        part, layout = annex.part, annex.part.kind.layout
        name = self.strips.lexicon.given_name(part) or ("" if annex.ends else self.writer.names.alone(part))
        head = self.legend.emblem(part.kind) + [Sign(self.legend.unmarked(capitalized(name)))] * bool(name)
        spaces = self._spaces(part)
        if layout.holds and not self._is_full(part):
            spaces.append(Space(part, Rect(0, 0, *self._shared_size(part)), Lettering([], _BADGE)))
        badges = [*self._badges(part), self._mark(part)]
        plate = self._plate(
            part,
            head or [Sign(self.legend.noun(part.kind))],
            badges,
            self._remarks(part, part, part.parts),
            spaces,
        )
        return Annex(plate, annex.ends, layout.dashed)

    def _is_full(self, part: Component) -> bool:
        flag = part.values.get(part.kind.layout.full)
        return isinstance(flag, t.Literal) and bool(flag.value)

    def _badges(self, part: Component) -> list[Strip]:
        """A flag that has a spot of its own is shown there."""
        layout = part.kind.layout
        paths = [path for path in layout.corner if path not in layout.spots or _count(part, path) is not None]
        return [signs for path in paths if (signs := self.legend.signs(part, path))]

    def _remarks(self, owner: Component, part: Component, drawn: Collection[str] = ()) -> list[Strip]:
        """Whatever is printed on `owner` that the layout of `part` has no place for."""
        layout = part.kind.layout
        paths = (*layout.corner, *layout.at, *layout.spots, layout.tint, layout.beside or JOINS)
        placed = {follow(part, path) for path in paths} | {
            (part, path.partition(".")[0]) for path in layout.at
        }
        keys = [fact.key for fact in self.writer.facts.of(owner) if (owner, fact.key) not in placed]
        return [self.legend.signs(owner, key, labelled=True) for key in keys if key not in drawn]

    def _mark(self, part: Component) -> Strip:
        return [Sign(sign) for sign in self.legend.unmarked(mark(part.provenance))]

    def _spaces(self, holder: Component) -> list[Space]:
        return [*self._spots(holder), *(self._space(part, on_plate=True) for part in parts_of(holder))]

    def _spots(self, holder: Component) -> Iterator[Space]:
        side = TOKEN[0] + _PLAY
        for path in holder.kind.layout.spots:
            count = _count(holder, path)
            signs = self.legend.emblem(holder.kind) if count is not None else self.legend.signs(holder, path)
            for _ in range(bool(signs) if count is None else min(count, _MOST_SPOTS)):
                yield Space(holder, Rect(0, 0, side, side), lettered([signs], 8, side - PAD), is_round=True)

    def _space(self, part: Component, on_plate: bool, size: Point | None = None) -> Space:
        layout = part.kind.layout
        width, height = size or _room_for(part)
        if self.strips.lexicon.withholds(part.provenance):
            return Space(part, Rect(0, 0, width, height), lettered([[Sign(WITHHELD)]], _BADGE, width))
        signs = [self.legend.emblem(part.kind), *self._badges(part), *self._remarks(part, part)]
        if on_plate and not any(signs) and layout.holds:
            signs = [self.legend.emblem(layout.holds[0])]
        outline = self.strips.tint(part, layout.tint) if layout.tint else ""
        if outline:
            self.legend.signs(part, layout.tint)  # It needs no sign here, but the legend must explain it.
        signs.append(self._mark(part))
        for type_size in (9, 7.5, 6, 5, 4, 3.2):
            lettering = lettered(signs, type_size, width - 2 * PAD, bold=True)
            is_whole = all(lettering.width_of(strip) <= lettering.width for strip in signs)
            if (
                is_whole
                and lettering.height <= height - 2 * PAD
                and lettering.width * lettering.height < width * height / 3
            ):
                break
        return Space(part, Rect(0, 0, width, max(height, lettering.height + 2 * PAD)), lettering, outline)

    def _shared_space(self, part: Component) -> Space:
        return self._space(part, on_plate=False, size=self._shared_size(part))

    def _shared_size(self, part: Component) -> Point:
        """What is not divided into spaces has room for a piece of each player's, if they have such pieces."""
        width, height = _room_for(part)
        if self._is_full(part) or not any(kind.per_player for kind in part.kind.layout.holds):
            return width, height
        return 2 * width, ceil(self.writer.ruleset.outline.most_players / 2) * height

    def _plate(
        self, part: Component, name: Strip, badges: list[Strip], remarks: list[Strip], spaces: list[Space]
    ) -> Plate:
        head = lettered([name, *badges], _NAME, _WIDEST_NAME, bold=True)
        width = _best_width(spaces, head.width)
        notes = lettered(remarks, _REMARK, max(width, 50))
        width = ceil(max(width, notes.width))
        tint = self.strips.tint(part, part.kind.layout.tint)
        plate = Plate(part, head, notes, tint, spaces, Rect(0, 0, 0, 0))
        top = plate.head_height + PAD * bool(spaces)
        for row in _rows(spaces, width):
            left, height = PAD + (width - _width(row)) / 2, max(space.rect.height for space in row)
            for space in row:
                space.rect = space.rect._replace(x=left + space.rect.width / 2, y=top + height / 2)
                left += space.rect.width + PAD
            top += height + PAD
        plate.rect = Rect(0, 0, width + 2 * PAD, ceil(top))
        return plate


def _room_for(part: Component) -> Point:
    """For the largest of the pieces that it holds. Those that are not printed are taken to be tokens."""
    kinds = [each for kind in part.kind.layout.holds for each in (kind, *kind.varieties)]
    sizes = [kind.layout.size or TOKEN for kind in kinds if kind.components] or [TOKEN]
    return max(width for width, _ in sizes) + _PLAY, max(height for _, height in sizes) + _PLAY


def _count(part: Component, path: str) -> int | None:
    """A field's figure, or the largest in it if it varies; None if it is no number."""
    owner, name = follow(part, path)
    value = owner.values.get(name)
    if not isinstance(value, t.Expr) or value.type is not NUMBER:
        return None
    return max(figure(node) or 0 for node in value.walk())


def _width(row: list[Space]) -> float:
    return sum(space.rect.width + PAD for space in row) - PAD


def _rows(spaces: list[Space], width: float) -> list[list[Space]]:
    """In reading order, since rules may count them."""
    rows: list[list[Space]] = []
    for space in spaces:
        if not rows or _width([*rows[-1], space]) > width:
            rows.append([])
        rows[-1].append(space)
    return rows


def _best_width(spaces: list[Space], least: float) -> float:
    """That with the shortest outline, which favours plates that are both small and square."""

    def outline(width: float) -> float:
        return width + sum(max(space.rect.height for space in row) + PAD for row in _rows(spaces, width))

    least = max([least, *(space.rect.width for space in spaces)])
    runs = (_width(spaces[start : start + count]) for start in range(len(spaces)) for count in range(1, 9))
    return min(sorted({least, *(width for width in runs if width > least)}), key=outline)
