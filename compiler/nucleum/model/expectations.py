"""What packs say must hold once a game is set up. None of it affects play."""

from dataclasses import dataclass

from nucleum.model.entries import Entry
from nucleum.model.tree import Expr
from nucleum.model.words import Step


@dataclass(eq=False)
class Expectation:
    """An entry of `after_setup`."""

    entry: Entry
    holds: Expr
    otherwise: str
    """What is wrong if it does not, for the author of a pack to read."""
    hint: str
    step: Step | None
    """The step that is to bring it about."""
