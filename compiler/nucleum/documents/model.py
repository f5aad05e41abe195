"""A document as plain data. It says what is on the page; each format decides how that looks.

All text is literal: none of it is ever read as markup.
"""

from dataclasses import dataclass, field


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


@dataclass
class Items:
    items: list[str]
    ordered: bool
    type: str = "items"


@dataclass
class Column:
    heading: str
    prose: bool
    """Takes a share of the width that the short columns leave."""


@dataclass
class Table:
    columns: list[Column]
    rows: list[list[str]]
    """The first cell names the row."""
    type: str = "table"


Block = Paragraph | Note | Items | Table


@dataclass
class Section:
    title: str
    """Empty where the section carries on from the heading above it."""
    blocks: list[Block] = field(default_factory=list)


@dataclass
class Chapter:
    title: str
    sections: list[Section]


@dataclass
class Document:
    language: str
    title: str
    subtitle: str
    preface: list[str]
    contents: str
    """The heading of the table of contents."""
    footnote: str
    """Explains the mark of a stand-in, on every page."""
    chapters: list[Chapter]
