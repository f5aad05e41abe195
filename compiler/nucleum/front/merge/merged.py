"""What merging yields: every pack's entries, with all patches applied."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from nucleum.diagnostics import Span
from nucleum.front.load.nodes import Mapping, Node, Origin, Scalar, children

VOCABULARY = (
    "settings", "options", "variables", "resources", "nouns", "adjectives", "functions", "values",
    "verbs", "procedures", "decisions", "priorities", "events",
)  # fmt: skip
"""Sections of words. Two packs may each have a word of one name."""

SHORT_FORMS = {
    **dict.fromkeys(
        ("game", "settings", "variables", "nouns", "functions", "values", "evaluation", "icons", "symbols"),
        "is",
    ),
    "verbs": "do",
}
"""Sections whose entries may be written as a bare value, and the key that the value stands for."""

LOOKS = ("icons", "symbols", "layouts")
"""Sections in which a later pack's entry takes the place of an earlier one."""

NOT_PLAYED = ("scenarios", "chapters", "aids", "panels", "evaluation", "bots", "measures", *LOOKS)


@dataclass(frozen=True)
class PackInfo:
    id: str
    header: Mapping


@dataclass(frozen=True)
class Change:
    origin: Origin
    operation: str
    """`patch`, `add` or `remove`."""
    path: tuple[str, ...]
    """The field within the entry; empty for the whole entry."""
    span: Span
    value: Node | None = None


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
    section_span: Span
    body: Mapping
    changes: list[Change] = field(default_factory=list)
    sound: bool = True

    @property
    def path(self) -> str:
        return f"{self.section}.{self.id}"

    @property
    def authors(self) -> set[str]:
        """The pack that declares it, and those that change it."""
        return {self.origin.pack, *(change.origin.pack for change in self.changes)}


@dataclass
class Merged:
    packs: list[PackInfo]
    """Dependencies first, then by id."""
    sections: dict[str, list[Entry]]
    """Each section's entries by pack, then by id, with digits compared as numbers."""
    text: list[tuple[str, Mapping]]
    """Each file's catalogue for a language, in pack order."""
    removed: list[Entry] = field(default_factory=list)
    whole: bool = True
    """False if a pack or a file could not be read, so that any name might be missing."""
    _namesakes: dict[tuple[str, str], list[Entry]] = field(default_factory=dict)

    def add(self, entry: Entry) -> None:
        self.sections.setdefault(entry.section, []).append(entry)
        self._namesakes.setdefault((entry.section, entry.id), []).append(entry)

    def drop(self, entry: Entry) -> None:
        self.sections[entry.section].remove(entry)
        self._namesakes[entry.section, entry.id].remove(entry)

    def called(self, section: str, id: str) -> Sequence[Entry]:
        return self._namesakes.get((section, id), ())

    def entries(self, section: str) -> list[Entry]:
        return self.sections.get(section, [])

    def latest(self, section: str) -> dict[str, Mapping]:
        """By id, what the last pack to have that id says."""
        return {entry.id: entry.body for entry in self.entries(section) if entry.sound}

    def ranked(self, section: str) -> list[Entry]:
        sound = (entry for entry in self.entries(section) if entry.sound)
        return sorted(sound, key=lambda entry: int(entry.body.text("rank")))

    def find(self, section: str, id: str, sees: Sequence[str]) -> Entry | None:
        """The entry that a pack means by this id."""
        found = [entry for entry in self.called(section, id) if entry.origin.pack in sees]
        return min(found, key=lambda entry: sees.index(entry.origin.pack)) if found else None

    def fingerprint(self) -> str:
        """A digest of all that affects play: not of text, names, sources or the split into files."""
        played = [
            (entry.origin.pack, entry.path, _played(entry.body, top=True))
            for section in sorted(self.sections.keys() - set(NOT_PLAYED))
            for entry in self.sections[section]
        ]
        return hashlib.sha256(json.dumps(played).encode()).hexdigest()[:16]


def _played(node: Node, top: bool = False) -> object:
    if isinstance(node, Scalar):
        return " ".join(node.text.split())
    items = [(key, _played(item)) for key, item in children(node).items() if key not in _COMMENTARY]
    return sorted(items) if top else items


_COMMENTARY = ("name", "source", "sources", "ruling")
