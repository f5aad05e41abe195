"""Pictures for playing online: a PNG of each tile and board, and the tiles of each kind as a deck."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from nucleum.backends.pictures.elements import Tile
from nucleum.backends.pictures.geometry import Point
from nucleum.backends.pictures.tiles import tiles_in_box
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.document import Picture, Pictures, Placed
from nucleum.backends.print.pages.boards import Boards
from nucleum.model.components import Kind

PIXELS_PER_MM = 8
_MOST_PIXELS, _MOST_COLUMNS, _MOST_ROWS = 4096, 10, 7
"""What Tabletop Simulator takes for one sheet of a deck."""


@dataclass
class Card:
    tile: Tile
    text: str
    copies: int = 0


@dataclass
class DeckSheet:
    faces: str
    backs: str
    """The paths of its two pictures."""
    columns: int
    rows: int
    cards: list[Card]


@dataclass
class Deck:
    name: str
    sheets: list[DeckSheet]


@dataclass
class BoardImage:
    name: str
    path: str
    size: Point


@dataclass
class Album:
    """Every picture, by its path, and what they are pictures of."""

    title: str
    pictures: dict[str, Picture] = field(default_factory=dict)
    decks: list[Deck] = field(default_factory=list)
    boards: list[BoardImage] = field(default_factory=list)

    def add(self, folder: str, name: str, picture: Picture) -> str:
        """Gives its path, which is safe on any system, even one that takes capitals for small letters."""
        stem = f"{folder}/{re.sub(r'[^A-Za-z0-9_.-]', '_', name)}"
        taken = {path.casefold() for path in self.pictures}
        path, number = f"{stem}.png", 1
        while path.casefold() in taken:
            number += 1
            path = f"{stem}-{number}.png"
        self.pictures[path] = picture
        return path

    def add_boards(self, boards: Boards) -> None:
        for plan in boards.plans:
            canvas = boards.canvas(plan)
            size = canvas.bounds.width, canvas.bounds.height
            scale = min(1, _MOST_PIXELS / PIXELS_PER_MM / max(size))
            picture = Picture((size[0] * scale, size[1] * scale), svg=canvas.svg(canvas.bounds))
            self.boards.append(BoardImage(plan.title, self.add("boards", plan.id, picture), size))

    def document(self, boards: Boards) -> Pictures:
        return Pictures(boards.imprint, [*self.pictures.values()])


def album_of(composer: Composer, only: Sequence[str] = ()) -> Album:
    """Its tiles and decks."""
    album = Album(composer.imprint("").title)
    cards = defaultdict[Kind, dict[str, Card]](dict)
    for component, tile in tiles_in_box(composer.strips, only):
        name = "-".join(filter(None, [tile.id, tile.seat]))
        if name not in cards[component.kind]:
            cards[component.kind][name] = Card(tile, composer.writer.component(component))
            album.add("tiles", name, Picture(tile.size, [Placed(tile, 0, 0)]))
        cards[component.kind][name].copies += 1
    for kind, named in cards.items():
        sheets = [*_sheets(album, kind.section, [*named.values()])]
        album.decks.append(Deck(composer.lexicon.heading(kind), sheets))
    return album


def _sheets(album: Album, name: str, cards: list[Card]) -> Iterator[DeckSheet]:
    """A sheet is at least two by two, and its last place is kept for the program's own use."""
    width, height = cards[0].tile.size
    most_columns = min(_MOST_COLUMNS, _MOST_PIXELS // (width * PIXELS_PER_MM))
    capacity = most_columns * min(_MOST_ROWS, _MOST_PIXELS // (height * PIXELS_PER_MM)) - 1
    for number, start in enumerate(range(0, len(cards), capacity), 1):
        share = cards[start : start + capacity]
        columns = max(2, min(most_columns, len(share) // 2 + 1))
        rows = max(2, len(share) // columns + 1)
        placed = [
            Placed(card.tile, n % columns * width, n // columns * height) for n, card in enumerate(share)
        ]
        picture = Picture((columns * width, rows * height), placed)
        faces = album.add("decks", f"{name}-{number}", picture)
        backs = album.add("decks", f"{name}-{number}-backs", replace(picture, is_back=True))
        yield DeckSheet(faces, backs, columns, rows, share)
