"""What a generated function reads of the position, noted as its code is written."""

from dataclasses import dataclass, field

from nucleum.model.components import Component, Field
from nucleum.model.tree import Expr
from nucleum.model.words import Word

TEST, CALL, LOOP = 1, 2, 6
"""Rough amounts of work. What takes as much as a loop is worth remembering."""


@dataclass(eq=False)
class Reads:
    state: set[Field | Word] = field(default_factory=set)
    """A field of state, or a variable, is read as a whole."""
    aspects: list[tuple[str, Expr | Component | None]] = field(default_factory=list)
    """Each is a column of the kernel's `Readers`, and the things of which it is read. None is anything."""
    calls: list[str] = field(default_factory=list)
    """Functions, and tables of functions, by name."""
    work: int = 0

    def owning(self, things: Expr) -> None:
        self.aspects.append(("owner", things))

    def placing(self, things: Expr, holders: Expr | Component | None) -> None:
        """Whether the things lie in the holders."""
        self.aspects += [("place", things), ("contents", holders)]

    def call(self, name: str) -> str:
        self.calls.append(name)
        self.work += CALL
        return name
