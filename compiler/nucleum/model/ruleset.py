"""Everything that a set of packs declares."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from nucleum.merge.merged import Merged
from nucleum.model.components import Component, Field, Kind
from nucleum.model.tree import Block, Expr, Var
from nucleum.model.words import Word

W = TypeVar("W", bound=Word)


@dataclass(eq=False)
class Frame:
    """The section `game`: how a game starts, and how it is scored."""

    fewest_players: int
    most_players: int
    seats: Expr
    start: Block
    scenario_start: Block
    score: Expr
    wins: Expr
    categories: Expr
    category: Var
    points: Expr


@dataclass(eq=False)
class Ruleset:
    merged: Merged
    kinds: dict[str, Kind] = field(default_factory=dict)
    """By section."""
    fields: list[Field] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    frame: Frame = field(init=False)

    def components(self) -> Iterator[Component]:
        """All of them, parts included, kind by kind."""
        for kind in self.kinds.values():
            yield from kind.components

    def words_of(self, sort: type[W]) -> list[W]:
        return [word for word in self.words if isinstance(word, sort)]
