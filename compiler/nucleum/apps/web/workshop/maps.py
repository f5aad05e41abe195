"""Maps as pictures, in which each part can be pointed at."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

from nucleum.apps.web.builds import Build
from nucleum.apps.web.workshop.listing import is_map
from nucleum.backends.pictures.charts import Node, Slot, chart_of
from nucleum.backends.pictures.drawing import Drawing
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.text import Writer
from nucleum.model.components import Component
from nucleum.model.layouts import named_in


@dataclass(frozen=True)
class Region:
    path: str
    """Of the part that has a form."""
    name: str
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class MapPicture:
    title: str
    svg: str
    size: tuple[float, float]
    regions: list[Region]


_drawn: WeakKeyDictionary[Component, dict[str, MapPicture | None]] = WeakKeyDictionary()
"""By language. A picture holds no component, so it goes when its build does."""


def picture_of(build: Build, language: str, whole: Component) -> MapPicture | None:
    """Laying a map out is slow, so it has a writer of its own and needs no lock."""
    if not is_map(whole.kind):
        return None
    pictures = _drawn.setdefault(whole, {})
    if language not in pictures:
        pictures[language] = _draw(Writer(build.ruleset, build.localized(language).language), whole)
    return pictures[language]


def place_of(build: Build, component: Component) -> tuple[Component, Component] | None:
    """The map that shows it, and what stands for it there: itself, or a part that takes its place from it."""
    maps = [whole for whole in build.ruleset.wholes() if is_map(whole.kind)]
    for whole in maps:
        for member in whole.family():
            ways = (member.values.get(path.partition(".")[0]) for path in member.kind.layout.at)
            if member is component or any(component in named_in(way) for way in ways):
                return whole, member
    return None


def _draw(writer: Writer, whole: Component) -> MapPicture | None:
    if (chart := chart_of(Composer(writer).strips, whole)) is None:
        return None
    boxes: list[Node | Slot] = [*chart.nodes, *chart.slots]
    regions = []
    for box in boxes:
        part = box.component
        while part.parent and not part.has_own_id:
            part = part.parent
        is_inside_its_node = isinstance(box, Slot) and any(node.component is part for node in chart.nodes)
        if not is_inside_its_node:
            width, height = box.size
            name = writer.names.alone(part)
            regions.append(Region(part.path, name, box.x - width / 2, box.y - height / 2, width, height))
    svg = Drawing(writer.ruleset.icons, whole.path).svg(chart)
    return MapPicture(writer.names.alone(whole), svg, chart.size, regions)
