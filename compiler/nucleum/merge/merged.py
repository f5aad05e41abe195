"""What merging yields: every pack's entries, with all patches applied."""

from dataclasses import dataclass, field

from nucleum.diagnostics import Span
from nucleum.load.nodes import Mapping, Origin

VOCABULARY = (
    "settings", "options", "variables", "resources", "nouns", "adjectives", "functions", "values",
    "verbs", "procedures", "decisions", "priorities", "events",
)  # fmt: skip
"""Sections of words. Two packs may each have a word of one name; other ids are unique in their section."""


@dataclass(frozen=True)
class PackInfo:
    id: str
    name: str
    requires: tuple[str, ...]
    named: bool
    """Asked for by the user, rather than brought along by another pack."""


@dataclass(frozen=True)
class Change:
    pack: str
    operation: str
    """`patch`, `add` or `remove`."""
    path: tuple[str, ...]
    """The field within the entry; empty for the whole entry."""
    span: Span


@dataclass(eq=False)
class Entry:
    """One entry of a section, valid against its schema.

    An entry written as a bare value (`starting_gold: 4`) has that value under the key `is`, or `do` for
    a verb. Each node's `origin` tells who wrote that field and its source, with `source` and `sources`
    already applied. An entry that is not `sound` has had a fault reported: its name is known, so that
    nothing cascades, and the faulty fields are gone, so required ones may be missing.
    """

    section: str
    id: str
    origin: Origin
    span: Span
    body: Mapping
    changes: list[Change] = field(default_factory=list)
    sound: bool = True


@dataclass
class Merged:
    packs: list[PackInfo]
    """Dependencies first, then by id."""
    sections: dict[str, list[Entry]]
    """Each section's entries by pack, then by id, with digits compared as numbers."""
    text: list[tuple[str, Mapping]]
    """Each file's catalogue for a language, in pack order."""
    fingerprint: str
    """A digest of all that affects play: not of text, names, sources, scenarios or the split into files."""
