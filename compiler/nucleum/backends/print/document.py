"""Documents as plain data. They say what is on the page; each format decides how that looks.

All text is literal: none of it is ever read as markup. A `tags` field names the packs that bring or change
the thing that has it.
"""

from dataclasses import dataclass, field

from nucleum.backends.pictures.elements import Figure, Item, Strip, Tile


@dataclass
class Paragraph:
    text: str
    type: str = "paragraph"


@dataclass
class Note:
    """A remark set apart from the rule that it follows."""

    lead: str
    text: str
    type: str = "note"
    """Or `example`, which is no rule, and looks different."""


@dataclass
class Items:
    items: list[Item]
    marker: str
    """`number`, `bullet`, `box` or `none`."""
    type: str = "items"


@dataclass
class Column:
    heading: str
    prose: bool = False
    """Takes a share of the width that the short columns leave."""


@dataclass
class Row:
    cells: list[Item]
    """The first names the row."""
    id: str = ""


@dataclass
class Table:
    columns: list[Column]
    rows: list[Row]
    type: str = "table"
    """Or `form`, whose cells are there to be written in; or `glance`: a name, a cost and a line."""


@dataclass
class Term:
    lead: str
    text: str = ""
    strip: Strip = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    """The ids of the sections and rows to look at."""


@dataclass
class Terms:
    terms: list[Term]
    type: str = "terms"


Block = Paragraph | Note | Items | Table | Figure | Terms


@dataclass
class Section:
    title: str
    """Empty where the section carries on from the heading above it."""
    blocks: list[Block]
    id: str = ""
    strip: Strip = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    number: str = ""
    """Its number in the reference, such as 10.4. On an aid, that of the section that tells more."""


@dataclass
class Chapter:
    id: str
    title: str
    sections: list[Section]


@dataclass
class Imprint:
    """What every document says of itself."""

    language: str
    title: str
    subtitle: str
    footnote: str
    """On every page: that it is unofficial, and how stand-ins show."""
    icons: dict[str, str]
    """SVG, by name."""


@dataclass
class Reference:
    imprint: Imprint
    preface: list[str]
    labels: dict[str, str]
    """For the table of contents and the search box."""
    chapters: list[Chapter]


@dataclass
class Stage:
    """One box on the main line of a flow chart."""

    text: str
    branch: Section | None = None
    """The box that it leads aside to."""
    is_test: bool = False
    """The branch is taken only if the text holds, and otherwise the main line goes on."""
    loops: bool = False
    question: str = ""
    """Heads a test whose text is a list of demands."""
    notes: list[Item] = field(default_factory=list)
    """Rules that change what is done here."""


@dataclass
class Aid:
    id: str
    title: str
    size: str
    """`quarter`, `half`, `page`, or `sheet` for both sides of one."""
    sections: list[Section]
    strip: Strip = field(default_factory=list)
    flow: list[Stage] = field(default_factory=list)


@dataclass
class Aids:
    imprint: Imprint
    labels: dict[str, str]
    """For the arrows of a flow chart, and to say what the numbers of sections are."""
    aids: list[Aid]


@dataclass
class Placed:
    tile: Tile
    x: float
    y: float
    """Of its top left corner, in millimetres from the page's."""


@dataclass
class Side:
    caption: str
    is_back: bool
    tiles: list[Placed]


@dataclass
class TileSheets:
    imprint: Imprint
    advice: str
    bleed: float
    sides: list[Side]


@dataclass
class BoardSheet:
    column: int
    row: int
    size: tuple[float, float]
    """Of its drawing, in millimetres, as is all below."""
    svg: str


@dataclass
class TiledBoard:
    overview: Figure
    size: tuple[float, float]
    page: tuple[float, float]
    """The paper, turned as suits this board."""
    step: tuple[float, float]
    """From one sheet's drawing to the next one's."""
    sheets: list[BoardSheet]


@dataclass
class BoardSheets:
    imprint: Imprint
    advice: str
    margin: tuple[float, float]
    boards: list[TiledBoard]


@dataclass
class Picture:
    """Some tiles, or else a drawing."""

    size: tuple[float, float]
    tiles: list[Placed] = field(default_factory=list)
    is_back: bool = False
    svg: str = ""


@dataclass
class Pictures:
    imprint: Imprint
    pictures: list[Picture]
    bleed: float = 0
