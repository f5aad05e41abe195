"""Everything that a set of packs declares."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from nucleum.front.load.nodes import Scalar
from nucleum.front.merge.merged import Entry, Merged
from nucleum.model.components import Component, Field, Kind
from nucleum.model.study import Study
from nucleum.model.tree import Block, Expr, Var
from nucleum.model.words import Priority, Resource, Verb, Word

W = TypeVar("W", bound=Word)


@dataclass(eq=False)
class GameOutline:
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
class Panel:
    """A table that shows players a part of the game."""

    entry: Entry
    rows: Expr
    it: Var
    order: Expr | None
    columns: dict[str, Expr]


@dataclass(eq=False)
class ScenarioStep:
    key: str
    written: list[Scalar]
    tree: Expr | Block | None
    """None for the steps that list choices."""


@dataclass(eq=False)
class Scenario:
    entry: Entry
    steps: list[ScenarioStep]


@dataclass(eq=False)
class Ruleset:
    merged: Merged
    kinds: dict[str, Kind] = field(default_factory=dict)
    """By section."""
    fields: list[Field] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    outline: GameOutline = field(init=False)
    panels: list[Panel] = field(default_factory=list)
    study: Study = field(default_factory=Study)
    scenarios: list[Scenario] = field(default_factory=list)
    """Those written for exactly these packs."""

    def components(self) -> Iterator[Component]:
        """All of them, parts included, kind by kind."""
        for kind in self.kinds.values():
            yield from kind.components

    def wholes(self) -> list[Component]:
        """Those that are no part of another."""
        return [component for component in self.components() if not component.parent]

    def words_of(self, sort: type[W]) -> list[W]:
        return [word for word in self.words if isinstance(word, sort)]

    @property
    def players(self) -> Kind:
        return self.kinds["players"]

    def blocks(self) -> Iterator[Block]:
        """Every effect and action that a game can run."""
        yield from (self.outline.start, self.outline.scenario_start)
        for word in self.words:
            if isinstance(word, Verb):
                yield word.body
            elif isinstance(word, Priority):
                yield from word.before.values()
            elif isinstance(word, Resource):
                yield from filter(None, (word.gain, word.spend))
        for component in self.components():
            bodies = [*component.values.values(), *(ability.body for ability in component.abilities)]
            yield from (body for body in bodies if isinstance(body, Block))
