"""Everything that a set of packs declares."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from nucleum.model.catalogues import Catalogues
from nucleum.model.companion import CompanionPage
from nucleum.model.components import Component, Field, Kind
from nucleum.model.documents import AidPlan, Plan, Symbol
from nucleum.model.entries import Entry, PackHeader
from nucleum.model.expectations import Expectation
from nucleum.model.panels import Panel
from nucleum.model.provenance import Origin, Text
from nucleum.model.study import Study
from nucleum.model.tree import Block, Expr, Var
from nucleum.model.words import Priority, Resource, Setting, Value, Verb, Word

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
class ScenarioStep:
    key: str
    written: list[Text]
    tree: Expr | Block | None
    """None for the steps that list choices."""


@dataclass(eq=False)
class Scenario:
    entry: Entry
    steps: list[ScenarioStep]
    players: int | None
    seed: int
    options: dict[str, int]
    full_setup: bool

    @property
    def given(self) -> ScenarioStep | None:
        """The step that arranges the position."""
        return next((step for step in self.steps if step.key == "given"), None)


@dataclass(eq=False)
class Example:
    """A scenario that the reference prints beside a rule."""

    scenario: Scenario
    rule: Word | Kind | Component


@dataclass(eq=False)
class Ruleset:
    packs: list[PackHeader]
    """Dependencies first, then by id."""
    entries: list[Entry] = field(repr=False)
    """Of every section."""
    removed: list[Entry] = field(repr=False)
    """The entries that a pack has removed, which is each one's last change."""
    catalogues: Catalogues = field(repr=False)
    earlier_fingerprints: set[str] = field(default_factory=set)
    """What earlier releases called these same rules."""
    fingerprint: str = ""
    """A digest of all that affects play."""
    kinds: dict[str, Kind] = field(default_factory=dict)
    """By section."""
    fields: list[Field] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    outline: GameOutline = field(init=False)
    panels: list[Panel] = field(default_factory=list)
    study: Study = field(default_factory=Study)
    scenarios: list[Scenario] = field(default_factory=list)
    """Those written for exactly these packs."""
    examples: list[Example] = field(default_factory=list)
    """Of every pack, where they make sense in this game. Whether they pass is not yet known."""
    after_setup: list[Expectation] = field(default_factory=list)
    described: dict[str, list[str]] = field(default_factory=dict)
    """By the key of a line of prose, the paths that it tells of beside its own rule."""
    chapters: list[Plan] = field(default_factory=list)
    aids: list[AidPlan] = field(default_factory=list)
    """Both in the order of their ranks."""
    companion: list[CompanionPage] = field(default_factory=list)
    icons: dict[str, str] = field(default_factory=dict, repr=False)
    """SVG by name, cleaned of all but drawing."""
    fonts: dict[str, bytes] = field(default_factory=dict, repr=False)
    """The font files that the packs bring, by `pack/file`."""
    symbols: dict[str, Symbol] = field(default_factory=dict, repr=False)
    """By the path of what they stand for."""

    @property
    def languages(self) -> list[str]:
        """Those that any pack has text in. English comes first."""
        return self.catalogues.languages

    def components(self) -> Iterator[Component]:
        """All of them, parts included, kind by kind."""
        for kind in self.kinds.values():
            yield from kind.components

    def wholes(self) -> list[Component]:
        """Those that are no part of another."""
        return [component for component in self.components() if not component.parent]

    def words_of(self, sort: type[W]) -> list[W]:
        return [word for word in self.words if isinstance(word, sort)]

    def bound_word(self, placeholder: str, origin: Origin) -> Setting | Value | None:
        """The setting or value that a placeholder means, in prose written there."""
        namesakes = [word for word in self.words if word.name == placeholder]
        for pack in origin.sees:
            for word in namesakes:
                if isinstance(word, Setting | Value) and word.entry.origin.pack == pack:
                    return word
        return None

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
