"""Placing tiles on sheets, so that each back lies behind its front."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from nucleum.backends.pictures.elements import Tile
from nucleum.backends.pictures.tiles import tiles_in_box
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.document import Placed, Side, TileSheets
from nucleum.backends.text.grammar import NOMINATIVE, capitalized
from nucleum.model.components import Kind

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""In millimetres, as is all below."""
_BLEED, _GAP = 2.0, 7.0
_SIDE, _TOP, _BOTTOM = 5.0, 21.0, 19.0


def tile_sheets(composer: Composer, paper: str, only: Sequence[str] = (), backs: bool = True) -> TileSheets:
    width, height = PAPERS[paper]
    found = [(component.kind, tile) for component, tile in tiles_in_box(composer.strips, only)]
    kinds = {tile.id: kind for kind, tile in found}
    # Tiles of one size share rows, whatever their kind.
    tiles = sorted((tile for _, tile in found), key=lambda tile: (-tile.size[1], -tile.size[0]))
    sides = []
    for placed in _pages(tiles, width, height):
        caption = _caption(composer, {kinds[each.tile.id]: each.tile.size for each in placed})
        sides.append(Side(caption, False, placed))
        if backs:
            mirrored = [replace(each, x=width - each.x - each.tile.size[0]) for each in placed]
            sides.append(Side(caption, True, mirrored))
    advice = composer.say("printing" if backs else "printing_fronts")
    imprint = composer.imprint(composer.say("tiles"))
    return TileSheets(imprint, advice, _BLEED, sides or [Side(composer.say("no_tiles"), False, [])])


def _caption(composer: Composer, sizes: dict[Kind, tuple[int, int]]) -> str:
    nouns = {kind: composer.writer.grammar.noun(kind.noun).inflect(NOMINATIVE, True) for kind in sizes}
    return " · ".join(f"{capitalized(nouns[kind])}: {w} × {h} mm" for kind, (w, h) in sizes.items())


def _pages(tiles: Iterable[Tile], width: float, height: float) -> Iterator[list[Placed]]:
    page: list[Placed] = []
    for tile in tiles:
        across = max(1, int((width - 2 * _SIDE + _GAP) // (tile.size[0] + _GAP)))
        left = (width + _GAP - across * (tile.size[0] + _GAP)) / 2
        x, y = left, _TOP
        if page:
            last = page[-1]
            x, y = last.x + tile.size[0] + _GAP, last.y
            if last.tile.size != tile.size or x + tile.size[0] > width - left + 1:
                x, y = left, y + last.tile.size[1] + _GAP
        if page and y + tile.size[1] > height - _BOTTOM:
            yield page
            page, y = [], _TOP
        page.append(Placed(tile, x, y))
    if page:
        yield page
