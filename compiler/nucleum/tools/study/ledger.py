"""What one game says about each component. It is plain data, which a worker sends back.

Components go by their paths, and seats count from 0. Only the seats that bots play are noted.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

Deeds = Counter[str]
"""How much was done of each sort: `resources.coin` gained less paid, a track advanced, a thing acquired."""


@dataclass
class Holding:
    """What one component did for one seat."""

    own: Deeds = field(default_factory=Deeds)
    """Done by its own effects and abilities."""
    beside: Deeds = field(default_factory=Deeds)
    """Done by rules that read its numbers: its price, or its share of a score."""
    runs: int = 0
    """How often its own text did something."""
    set_off: Counter[str] = field(default_factory=Counter)
    """How often that set off another component's, by the other's section."""


class Step(NamedTuple):
    """What one move did for one seat, and what that changed."""

    deeds: tuple[tuple[str, int], ...]
    score: int
    worth: int
    """By the packs' evaluation."""


class Taking(NamedTuple):
    """The first time that a seat chose a component, or was dealt it."""

    progress: float
    """How much of the game had been played, from 0 to 1."""
    lead: float
    """Over the mean of its rivals just before, by the packs' evaluation."""
    is_chosen: bool


class Met(NamedTuple):
    """Of a component's requirement, whether or not the component was in the game."""

    ever: float
    """The share of seats that met it at any of their decisions."""
    time: float
    """The share of all decisions at which it was met."""


@dataclass
class Ledger:
    scores: list[int]
    """Of every seat, automatic ones too."""
    people: int
    order: list[int] = field(default_factory=list)
    """The seats in the order of their first turns."""
    steps: list[Step] = field(default_factory=list)
    holdings: dict[tuple[str, int], Holding] = field(default_factory=dict)
    takings: dict[tuple[str, int], Taking] = field(default_factory=dict)
    offers: set[tuple[str, int]] = field(default_factory=set)
    """What each seat could have chosen in place of something else."""
    met: dict[str, Met] = field(default_factory=dict)
    formulas: dict[str, float] = field(default_factory=dict)
    """What a component's formula came to at the end for the mean seat, whether or not it was in the game."""

    def lead(self, seat: int) -> float:
        return lead_in(self.scores, seat)


def lead_in(figures: Sequence[float], seat: int) -> float:
    """Over the mean of the rivals. With none, it is the seat's own figure."""
    rivals = len(figures) - 1
    return figures[seat] - (sum(figures) - figures[seat]) / max(1, rivals)
