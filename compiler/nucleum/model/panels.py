"""What packs show players of a running game."""

from dataclasses import dataclass

from nucleum.model.components import Component
from nucleum.model.entries import Entry
from nucleum.model.tree import Expr, Var


@dataclass(eq=False)
class Track:
    """Numbered spaces. A panel's first column tells on which of them each row stands."""

    spaces: Expr
    space: Var
    marks: dict[str, Expr]
    """What is printed on each space. If one of them reads the row too, each row has a lane of its own."""


@dataclass(eq=False)
class Panel:
    """A table that shows players a part of the game."""

    entry: Entry
    rows: Expr
    it: Var
    order: Expr | None
    columns: dict[str, Expr]
    printed: list[str]
    """The columns that tell only what is printed on things, and so list them even face down."""
    always: bool
    """It is shown without being asked for."""
    details: bool
    """Each row tells all that is printed on its thing."""
    personal: bool
    """Each player has one."""
    track: Track | None
    board: Component | None
    """The place after which it is named, with the other panels that are drawn together there."""
    across: int
    """How many rows are drawn side by side; 0 for as many as fit."""
    faded: Expr | None
    """Whether a row is drawn faintly."""
    vacant: Expr | None
    """How many empty spaces are drawn after the rows."""

    def trees(self) -> list[Expr]:
        on_track = [self.track.spaces, *self.track.marks.values()] if self.track else []
        trees = [self.rows, self.order, *self.columns.values(), self.faded, self.vacant, *on_track]
        return [tree for tree in trees if tree]
