"""What packs say of print: what goes in each chapter and aid, and what stands for a word in icons."""

import re
from dataclasses import dataclass, field

from nucleum.model.components import Kind
from nucleum.model.entries import Entry
from nucleum.model.words import Verb, Word

AIDS = "aids"
"""The document that an aid goes in, unless it names another."""
PLAYER_COUNTS, SCORE_SHEET, BOX = TABLES = ("game.seats", "game.categories", "game.box")
SLOT = re.compile(r"\{(\w+)\}")
"""Where a symbol's template takes an argument."""


@dataclass(frozen=True)
class KindField:
    """One printed field, for every component of a kind."""

    kind: Kind
    name: str


Subject = Word | Kind | KindField | Entry | str
"""What a chapter or an aid can show. An entry is a chapter's introduction, and a string one of `TABLES`."""


@dataclass(eq=False)
class Plan:
    """What a chapter or an aid is to hold."""

    entry: Entry
    shows: list[Subject] = field(default_factory=list)
    unfolds: bool = False
    """The named verbs that a step calls are spelt out under it."""
    checklist: bool = False
    part_of: Entry | None = None
    """The chapter at whose end this one is printed."""


@dataclass(eq=False)
class AidPlan(Plan):
    size: str = ""
    """`quarter`, `half`, `page` or `sheet`; empty for whichever fits."""
    each: Kind | None = None
    """There is one aid for each component of this kind."""
    flow: list[Verb] = field(default_factory=list)
    """The procedures that it draws as a flow chart."""
    document: str = AIDS
    brief: bool = False
    """Each word gets one line, with its icon and its cost."""


@dataclass(frozen=True)
class Symbol:
    template: str = ""
    """Icons' names, marks and slots, with spaces between them."""
    remarks: dict[str, str] = field(default_factory=dict)
    """By parameter, the template that is added when an argument has no slot."""
    tint: str = ""
    ink: str = ""
    """These two are colours such as `#7fb069`, or empty."""
    cost: str = ""
    """A template for what an action costs, where that cannot be read off its payments."""
