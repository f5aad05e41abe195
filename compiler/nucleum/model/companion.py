"""What packs say of the companion: its pages, and what it keeps track of. None of it affects play."""

from dataclasses import dataclass, field
from enum import Enum

from nucleum.model.components import Field
from nucleum.model.entries import Entry
from nucleum.model.tree import Block, Expr
from nucleum.model.words import Step, Variable, Verb


class Role(Enum):
    """What a page is for. The value is the key that gives it that role."""

    CHECKLIST = "checklist"
    TURNS = "buttons"
    SCORING = "scoring"


@dataclass(eq=False)
class CompanionPage:
    entry: Entry
    role: Role
    body: Block | None = None
    """What a checklist or a scoring page goes through."""
    buttons: dict[str, Block] = field(default_factory=dict)
    """What an automatic seat can be set to do. The first is its usual turn."""
    notices: dict[str, Expr] = field(default_factory=dict)
    """Conditions that the page points out between turns, while they hold."""
    shared: set[str] = field(default_factory=set)
    """The buttons of which there is one for the table, rather than one for each automatic seat."""
    counters: list[Field] = field(default_factory=list)
    """The players' state that is always shown."""
    remembers: list[Field | Variable] = field(default_factory=list)
    """State that changes only through the companion, which can therefore keep it."""
    tells: list[Verb | Step] = field(default_factory=list)
    """What is told whole, rather than walked through."""
