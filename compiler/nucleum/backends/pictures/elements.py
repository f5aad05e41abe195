"""Pictures as plain data, for a page or a screen to set. All text is literal, and never read as markup."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Sign:
    """An icon, by name, or else a figure or a mark such as +."""

    value: str
    is_icon: bool = False


Strip = list[Sign]


@dataclass(frozen=True)
class Pointer:
    """To a section of the reference."""

    id: str
    title: str = ""
    number: str = ""


@dataclass
class Item:
    text: str
    lead: str = ""
    strip: Strip = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    inner: list["Item"] = field(default_factory=list)
    id: str = ""
    see: list[Pointer] = field(default_factory=list)
    is_ranking: bool = False
    """Its inner items are preferences, to be read from the top."""


@dataclass
class Figure:
    svg: str
    """Drawn by the compiler, which has escaped all text in it."""
    title: str
    legend: list[Item]
    scale: float = 1
    """How many times wider than a page it must be to be read."""
    type: str = "figure"


@dataclass
class Pane:
    """A tile's face, or one part of it."""

    tint: str
    corner: list[Strip]
    items: list[Item]


@dataclass
class Tile:
    id: str
    title: str
    size: tuple[int, int]
    """In millimetres."""
    face: Pane
    halves: list[Pane]
    back: Pane
    emblem: Strip = field(default_factory=list)
    seat: str = ""
    """The id of the player whose copy it is."""
