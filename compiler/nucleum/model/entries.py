"""What all that packs declare has in common: an id, an author and a history."""

from dataclasses import dataclass, field

from nucleum.diagnostics import Span
from nucleum.model.provenance import Origin, Provenance, Text


@dataclass(frozen=True)
class PackHeader:
    id: str
    name: Text | None
    requires: tuple[str, ...]
    """As its author lists them, so without `core`."""
    supporting: bool
    """It serves other packs, and is left out of a game's title."""
    official: bool
    """It has the id of a pack of the published game."""


@dataclass(frozen=True)
class Change:
    origin: Origin
    operation: str
    """`patch`, `add` or `remove`."""
    path: tuple[str, ...]
    """The field within the entry; empty for the whole entry."""
    span: Span


@dataclass(eq=False)
class Entry:
    """One entry of a section. What it means is in the word, kind, component or panel that holds it."""

    section: str
    id: str
    origin: Origin
    """As it was declared."""
    span: Span = field(repr=False)
    """That of its id."""
    provenance: Provenance = field(repr=False)
    """Of the whole, whose source a later pack may have changed."""
    written: dict[str, Provenance] = field(repr=False)
    """Of each key that was written out. A bare value counts as `is`, or for a verb as `do`."""
    name: Text | None = field(repr=False)
    ruling: Text | None = field(repr=False)
    """The English of these two may stand on the entry itself, rather than in a catalogue."""
    changes: list[Change] = field(repr=False)
    shared_with: tuple[str, ...] = field(repr=False)
    """The other packs that have an entry of this section and id."""

    @property
    def path(self) -> str:
        return f"{self.section}.{self.id}"

    @property
    def authors(self) -> set[str]:
        """The pack that declares it, and those that change it."""
        return {self.origin.pack, *(change.origin.pack for change in self.changes)}

    def is_meant_from(self, origin: Origin) -> bool:
        """Whether an author there means this entry by its path, and not a nearer pack's."""
        for pack in origin.sees:
            if pack == self.origin.pack:
                return True
            if pack in self.shared_with:
                return False
        return False
