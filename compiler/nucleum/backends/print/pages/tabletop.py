"""An album as a saved object for Tabletop Simulator, after the "Save File Format" in its knowledge base."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from nucleum.backends.print.pages.images import Album, BoardImage, Deck

_UNIT = 28.5
"""About how many millimetres one unit of its table stands for. A card of 88 mm has a scale of 1."""
_CARD, _DECKS_ACROSS = 88, 8
_Object = dict[str, Any]


def saved_object(album: Album, address: str) -> _Object:
    """`address` is the URL of the folder that holds the pictures. The decks lie below the boards."""
    objects, east = [], 0.0
    for board in album.boards:
        objects.append(_board(board, address, east + board.size[0] / _UNIT / 2))
        east += board.size[0] / _UNIT + 2
    sheet_numbers = count(1)
    for number, deck in enumerate(album.decks):
        row, column = divmod(number, _DECKS_ACROSS)
        objects.append(_deck(deck, address, sheet_numbers, 2 + 4 * column, -3 - 4 * row))
    return {"SaveName": album.title, "GameMode": "", "Note": "", "ObjectStates": objects}


def _object(name: str, nickname: str, east: float, north: float, scale: float) -> _Object:
    transform = {"posX": round(east, 2), "posY": 1.0, "posZ": round(north, 2)}
    transform |= {"rotX": 0.0, "rotY": 180.0, "rotZ": 0.0}
    transform |= {"scaleX": round(scale, 3), "scaleY": 1.0, "scaleZ": round(scale, 3)}
    white = {"r": 1.0, "g": 1.0, "b": 1.0}
    return {
        "Name": name,
        "Transform": transform,
        "Nickname": nickname,
        "ColorDiffuse": white,
        "Locked": False,
    }


def _board(board: BoardImage, address: str, east: float) -> _Object:
    """A tile of scale 1 is two units deep."""
    half_depth = board.size[1] / _UNIT / 2
    shape = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    image = {
        "ImageURL": f"{address}/{board.path}",
        "ImageSecondaryURL": "",
        "WidthScale": 0.0,
        "CustomTile": shape,
    }
    return _object("Custom_Tile", board.name, east, half_depth, half_depth) | {"CustomImage": image}


def _deck(deck: Deck, address: str, sheet_numbers: Iterator[int], east: float, north: float) -> _Object:
    """A card's id is 100 times its sheet's number, plus its place there. One card alone is no deck."""
    scale = deck.sheets[0].cards[0].tile.size[1] / _CARD
    sheets, cards = {}, []
    for sheet, number in zip(deck.sheets, sheet_numbers, strict=False):
        sheets[str(number)] = {
            "FaceURL": f"{address}/{sheet.faces}",
            "BackURL": f"{address}/{sheet.backs}",
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": True,
            "UniqueBack": True,
        }
        for place, card in enumerate(sheet.cards):
            state = _object("Card", card.tile.title, east, north, scale)
            state |= {"Description": card.text, "CardID": 100 * number + place}
            cards += [state | {"CustomDeck": {str(number): sheets[str(number)]}}] * card.copies
    if len(cards) == 1:
        return cards[0]
    contents = {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    return _object("DeckCustom", deck.name, east, north, scale) | contents
