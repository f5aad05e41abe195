"""Kinds, their fields, and the components that a box holds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from nucleum.model.entries import Entry
from nucleum.model.layouts import Layout
from nucleum.model.provenance import Provenance, Text
from nucleum.model.types import Type

if TYPE_CHECKING:
    from nucleum.model.tree import Block, Expr, Var
    from nucleum.model.words import Word


@dataclass(eq=False)
class Field:
    """Kinds that declare the same name in the same way share one field."""

    name: str
    type: Type
    state: bool
    """Changes during a game, rather than being printed on the component."""
    kinds: list[Kind] = field(default_factory=list, repr=False)
    inspects: tuple[Field, Word] | None = field(default=None, repr=False)
    """For one that stands for a `shows` or a `printed`: the effect that it reads, and what it seeks there."""
    gauges: Field | None = field(default=None, repr=False)
    """For one that stands for a `progress`: the condition that it reads."""


@dataclass(eq=False)
class Kind:
    section: str
    noun: str
    entry: Entry = field(repr=False)
    per_player: bool = False
    fields: dict[str, Field] = field(default_factory=dict, repr=False)
    """Printed fields and state, in the order declared. Parts are not fields: they lie inside."""
    parts: dict[str, Kind] = field(default_factory=dict, repr=False)
    signatures: dict[str, Text] = field(default_factory=dict, repr=False)
    """Of its printed fields and lists of parts, as its author declares them."""
    unprinted: frozenset[str] = frozenset()
    """Those of them that no text or tile shows."""
    layout: Layout = field(default_factory=Layout, repr=False)
    starts_in: Component | None = field(default=None, repr=False)
    in_play: Component | None = field(default=None, repr=False)
    active: Expr | None = field(default=None, repr=False)
    back: tuple[Field, ...] = ()
    components: list[Component] = field(default_factory=list, repr=False)
    varieties: list[Kind] = field(default_factory=list, repr=False)
    """The kinds that are a `kind_of` this one. Its noun means their components too."""


@dataclass(eq=False)
class Ability:
    key: str
    """`after`, `after_anyone`, `modifies`, `instead` or `offers`."""
    component: Component
    target: Word
    body: Expr | Block
    """An expression for `modifies`, otherwise a block. It uses the target's own parameters."""
    provenance: Provenance
    actor: Var | None = None


@dataclass(eq=False)
class Component:
    kind: Kind
    id: str
    """An entry's id, a part's key, or for a listed part its parent's id and its position: `T01.2`."""
    entry: Entry = field(repr=False)
    """The entry that it is, or is a part of."""
    provenance: Provenance = field(repr=False)
    position: int
    parent: Component | None = field(default=None, repr=False)
    step: str = ""
    """The way from its parent to a part: `ends.2`."""
    copies: int = 1
    values: dict[str, Expr | Block] = field(default_factory=dict, repr=False)
    """Every printed field, `now` and `scores` included; defaults are filled in."""
    written: dict[str, Provenance] = field(default_factory=dict, repr=False)
    """The fields that were written out, each with its own source."""
    name: Text | None = field(default=None, repr=False)
    ruling: Text | None = field(default=None, repr=False)
    """The English of these two may stand on the component itself, rather than in a catalogue."""
    parts: dict[str, list[Component]] = field(default_factory=dict, repr=False)
    abilities: list[Ability] = field(default_factory=list, repr=False)

    @property
    def per_player(self) -> bool:
        return self.parent.per_player if self.parent else self.kind.per_player

    @property
    def path(self) -> str:
        """Unique in a rule set: `contracts.C08`, `action_tiles.T01.ends.2`."""
        return f"{self.parent.path}.{self.step}" if self.parent else self.entry.path

    @property
    def has_own_id(self) -> bool:
        """False for a part that is listed or counted, and so known by its position."""
        return not self.step.rpartition(".")[2].isdecimal()

    def family(self) -> Iterator[Component]:
        """Itself, then its parts at every depth."""
        yield self
        for parts in self.parts.values():
            for part in parts:
                yield from part.family()
