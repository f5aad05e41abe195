"""How one component looks and reads."""

from dataclasses import dataclass

from nucleum.apps.web.builds import LOCK, Build
from nucleum.apps.web.workshop.listing import is_map
from nucleum.apps.web.workshop.maps import MapPicture, picture_of, place_of
from nucleum.backends.pictures.elements import Tile
from nucleum.backends.pictures.tiles import tile_of
from nucleum.model.components import Component


@dataclass
class Card:
    component: Component
    title: str
    tile: Tile | None = None
    map: MapPicture | None = None
    """Itself, or the one that it lies on."""
    marked: str = ""
    """The path of what stands for it on that map."""
    sentences: dict[str, str] | None = None
    """By language, the reader's first. A map has none: it is all in the picture."""


def face_of(build: Build, language: str, component: Component) -> Card:
    """For a gallery."""
    picture = picture_of(build, language, component)
    with LOCK:
        localized = build.localized(language)
        tile = None if picture else localized.tile(component)
        return Card(component, localized.writer.names.alone(component), tile, picture)


def card_of(build: Build, language: str, component: Component) -> Card:
    card = face_of(build, language, component)
    if card.map and is_map(component.kind):
        return card
    if place := place_of(build, component):
        card.map, card.marked = picture_of(build, language, place[0]), place[1].path
    languages = sorted(build.languages, key=lambda each: each != language)
    with LOCK:
        card.sentences = {each: build.localized(each).writer.component(component) for each in languages}
    return card


def unfinished_card_of(build: Build, language: str, component: Component, blanks: list[str]) -> Card:
    """Without the fields at those dotted ways, which hold something only so that it compiles."""
    card = card_of(build, language, component)
    if not blanks:
        return card
    paths, fields = [f"{component.path}.{way}" for way in blanks], {way.split(".")[0] for way in blanks}
    with LOCK:
        if card.tile:
            card.tile = tile_of(build.localized(language).composer.strips, component, blanks=paths)
        sentences = {}
        for each in card.sentences or ():
            writer = build.localized(each).writer
            if facts := [fact for fact in writer.facts.of(component) if fact.key not in fields]:
                sentences[each] = " ".join(map(writer.fact, facts))
    card.sentences = sentences
    return card
