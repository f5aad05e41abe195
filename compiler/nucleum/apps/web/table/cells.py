"""One value of a panel, ready to be drawn."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from nucleum.apps.web.table.seat_view import SeatView, Token
from nucleum_runtime import panels


@dataclass
class Cell:
    text: str = ""
    tokens: list[tuple[Token, int]] = field(default_factory=list)
    """Each with how many there are of it."""
    is_flag: bool = False
    things: list[int] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.text or self.tokens)


def cell_of(view: SeatView, value: Any, shape: str, as_tiles: bool = False) -> Cell:
    """Things come as a list. With `as_tiles`, those that have tiles are drawn so."""
    if shape == "condition":
        return Cell("✓" if value else "", is_flag=True)
    if shape not in panels.OF_THINGS:
        return Cell(view.wording.fill(value, shape))
    things = list(value)
    tokens = (view.token(each, as_tiles and bool(view.component(each).kind.layout.size)) for each in things)
    return Cell(tokens=[(token, len([*alike])) for token, alike in groupby(tokens)], things=things)
