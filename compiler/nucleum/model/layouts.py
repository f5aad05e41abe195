"""How a kind's components are laid out, on a tile or on a drawn map."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from nucleum.model import tree as t

if TYPE_CHECKING:
    from nucleum.model.components import Component, Kind

CARD, TOKEN = (63, 88), (22, 22)


@dataclass(frozen=True)
class Layout:
    """A field is named by a path, which may lead through others: `city.longitude`."""

    size: tuple[int, int] | None = None
    """None if the kind has no tiles."""
    tint: str = ""
    corner: tuple[str, ...] = ()
    split: str = ""
    at: tuple[str, ...] = ()
    beside: str = ""
    dashed: bool = False
    shows: tuple[str, ...] = ()
    """The state that is drawn on it in play."""
    unlisted: bool = False
    """It is no piece of its own, so setup does not say to put it in."""
    holds: tuple[Kind, ...] = ()
    """On a board, the pieces that it must have room for."""
    full: str = ""
    """The flag of those that hold nothing after all."""
    spots: tuple[str, ...] = ()
    """On a board, the flags that give it a place for a token, and the figures that give it so many."""
    track: int = 0
    """How many numbered spaces run round its board."""


def named_in(value: t.Tree | None) -> list[Component]:
    members = value.members if isinstance(value, t.Listed) else [value]
    return [member.component for member in members if isinstance(member, t.Named)]


def follow(component: Component, path: str) -> tuple[Component, str]:
    """Whose field a path ends at, and that field's name."""
    *way, name = path.split(".")
    for step in way:
        component = next(iter(named_in(component.values.get(step))), component)
    return component, name
