"""What merging yields: every pack's entries, with all patches applied."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from nucleum.diagnostics import Span
from nucleum.front.load.nodes import Mapping, Node, Scalar, children, provenance_of, text_under
from nucleum.model.components import Component
from nucleum.model.entries import Change, Entry
from nucleum.model.provenance import Origin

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
    "describes": "is",
    "after_setup": "holds",
}
"""Sections whose entries may be written as a bare value, and the key that the value stands for."""

LOOKS = ("icons", "symbols", "layouts")
"""Sections in which a later pack's entry takes the place of an earlier one."""

RELIED_ON = ("after_setup", "describes")
"""Sections in which a pack says what its rules and its prose rely on."""

COMMENTARY = ("name", "source", "sources", "ruling")
"""Keys of an entry, or of a component's part. Anywhere else, they are names like any other."""

NOT_PLAYED = (
    "scenarios",
    "chapters",
    "aids",
    "panels",
    "evaluation",
    "bots",
    "measures",
    "companion",
    *RELIED_ON,
    *LOOKS,
)


@dataclass(frozen=True)
class PackInfo:
    id: str
    header: Mapping
    is_shipped: bool
    is_official: bool


@dataclass(frozen=True)
class WrittenChange(Change):
    value: Node | None = None


@dataclass(frozen=True)
class Renaming:
    """Of something shipped, which has made way for an author's own of that name. See `latecomers.py`."""

    within: str
    """The path of what holds it."""
    old: str
    new: str
    keeper: str
    """The pack that keeps the old name."""

    @property
    def path(self) -> str:
        return f"{self.within}.{self.old}"

    @property
    def kind(self) -> str:
        """Whose field it is, if it is one."""
        return self.within.split(".")[1] if self.within.startswith("kinds.") else ""

    def holds_for(self, origin: Origin) -> bool:
        """Whether an author there means the shipped one by the old name."""
        return self.keeper not in origin.sees


@dataclass(eq=False)
class WrittenEntry:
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
    changes: list[WrittenChange] = field(default_factory=list)
    sound: bool = True

    @property
    def path(self) -> str:
        return f"{self.section}.{self.id}"


def _without_yaml(entry: WrittenEntry, namesakes: Sequence[WrittenEntry]) -> Entry:
    return Entry(
        entry.section,
        entry.id,
        entry.origin,
        entry.span,
        provenance_of(entry.body),
        written={key: provenance_of(node) for key, node in entry.body.items.items()},
        name=text_under(entry.body, "name"),
        ruling=text_under(entry.body, "ruling"),
        changes=[Change(each.origin, each.operation, each.path, each.span) for each in entry.changes],
        shared_with=tuple(each.origin.pack for each in namesakes if each is not entry),
    )


@dataclass
class Merged:
    packs: list[PackInfo]
    """Dependencies first, then by id."""
    sections: dict[str, list[WrittenEntry]]
    """Each section's entries by pack, then by id, with digits compared as numbers."""
    text: list[tuple[str, Mapping]]
    """Each file's catalogue for a language, in pack order."""
    removed: list[WrittenEntry] = field(default_factory=list)
    whole: bool = True
    """False if a pack or a file could not be read, so that any name might be missing."""
    is_ambiguous: bool = False
    """Two packs have given one name to different things, so any later error may follow from that."""
    renamings: list[Renaming] = field(default_factory=list)
    _namesakes: dict[tuple[str, str], list[WrittenEntry]] = field(default_factory=dict)
    _in_model: dict[WrittenEntry, Entry] = field(default_factory=dict)

    def add(self, entry: WrittenEntry) -> None:
        self.sections.setdefault(entry.section, []).append(entry)
        self._namesakes.setdefault((entry.section, entry.id), []).append(entry)

    def drop(self, entry: WrittenEntry) -> None:
        self.sections[entry.section].remove(entry)
        self._namesakes[entry.section, entry.id].remove(entry)

    def called(self, section: str, id: str) -> Sequence[WrittenEntry]:
        return self._namesakes.get((section, id), ())

    def entries(self, section: str) -> list[WrittenEntry]:
        return self.sections.get(section, [])

    def unless_a_kind(self, section: str) -> list[WrittenEntry]:
        """The entries of a section of the format; none if a pack has components under that name."""
        return [] if self.called("kinds", section) else self.entries(section)

    def is_official(self, pack: str) -> bool:
        return any(each.id == pack and each.is_official for each in self.packs)

    def is_removed(self, path: str) -> bool:
        """Whether a pack has removed what a dotted path names, or what that lay within."""
        section, id, *inner = [*path.split("."), ""]
        if any((entry.section, entry.id) == (section, id) for entry in self.removed):
            return True
        changes = (change for entry in self.called(section, id) for change in entry.changes)
        return any(
            each.operation == "remove" and each.path == (*inner[: len(each.path)],) for each in changes
        )

    def in_model(self, written: WrittenEntry) -> Entry:
        """What the rule set keeps of it: always the same object. Ask only once it has been validated."""
        if written not in self._in_model:
            namesakes = self.called(written.section, written.id)
            self._in_model[written] = _without_yaml(written, namesakes)
        return self._in_model[written]

    def written(self, entry: Entry) -> WrittenEntry:
        """The way back from the rule set, for an entry that has not been removed."""
        namesakes = self.called(entry.section, entry.id)
        return next(each for each in namesakes if each.origin.pack == entry.origin.pack)

    def body(self, entry: Entry) -> Mapping:
        return self.written(entry).body

    def node(self, component: Component) -> Node:
        """Its YAML. A part that is only counted, as in `spaces: 3`, has an empty mapping."""
        if component.parent is None:
            return self.body(component.entry)
        name, _, key = component.step.partition(".")
        parts = children(self.node(component.parent))[name]
        if isinstance(parts, Scalar):
            return Mapping({}, {}, parts.span, parts.origin)
        return parts.items[key] if isinstance(parts, Mapping) else parts.items[int(key) - 1]

    def latest(self, section: str) -> dict[str, Mapping]:
        """By id, what the last pack to have that id says."""
        return {entry.id: entry.body for entry in self.entries(section) if entry.sound}

    def ranked(self, section: str) -> list[WrittenEntry]:
        sound = (entry for entry in self.unless_a_kind(section) if entry.sound)
        return sorted(sound, key=lambda entry: int(entry.body.text("rank")))

    def find(self, section: str, id: str, sees: Sequence[str]) -> WrittenEntry | None:
        """The entry that a pack means by this id."""
        found = [entry for entry in self.called(section, id) if entry.origin.pack in sees]
        return min(found, key=lambda entry: sees.index(entry.origin.pack)) if found else None
