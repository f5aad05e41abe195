"""The packs' text in every language, by key."""

from dataclasses import dataclass, field

from nucleum.diagnostics import Span
from nucleum.model.entries import Entry
from nucleum.model.provenance import Origin, Provenance, Text

ENGLISH = "en"
NOMINATIVE = "nom"
WRITTEN_ON_ENTRIES = ("name", "ruling")
"""The texts whose English may stand on the entry itself."""
_POINTERS = ("noun", "subject", "members", "short", "term", "voice")
_LOG_POINTERS = (["log", "covers"], ["log", "noun"])


def is_pointer(key: str) -> bool:
    """Whether its line holds an id and no text. The English one then serves every language."""
    section, _, *rest = [*key.split("."), ""]
    is_entry = section not in ("phrases", "fields", "adjectives", "grammar")
    return is_entry and (rest[0] in (*_POINTERS, "units", "subjects") or rest[:2] in _LOG_POINTERS)


@dataclass(eq=False)
class Forms(Provenance):
    """A line that lists several texts, such as a noun in each case."""

    forms: tuple[str, ...]


Line = Text | Forms
Lines = dict[tuple[str, str], list[Line]]
"""By language and dotted key, every pack's line, in pack order."""


def forms_of(line: Line | None) -> list[str]:
    """One text alone counts as a list of one."""
    if line is None:
        return []
    return list(line.forms) if isinstance(line, Forms) else [line.text]


@dataclass(eq=False)
class Catalogues:
    languages: list[str]
    """English comes first."""
    lines: Lines = field(repr=False)
    spare: Lines = field(repr=False)
    """Today's core pack's. A saved game carries the core of its day, which lacks later releases' phrases."""

    def latest(self, language: str, key: str, about: Entry | None = None) -> Line | None:
        """The last pack's line. Where two packs have a word of one name, `about` says which is meant."""
        for line in reversed(self.lines.get((language, key), ())):
            if about is None or about.is_meant_from(line.origin):
                return line
        return None

    def forget(self, language: str, key: str, span: Span) -> None:
        """The line written there. Rule sets share their `lines`, so this one gets its own."""
        kept = [line for line in self.lines[language, key] if line.span != span]
        self.lines = {each: lines for each, lines in (self.lines | {(language, key): kept}).items() if lines}

    def english_seen_from(self, key: str, origin: Origin) -> Line | None:
        """The English that an author there could know of."""
        lines = reversed(self.lines.get((ENGLISH, key), ()))
        return next((line for line in lines if line.origin.pack in origin.sees), None)

    def cases(self, language: str) -> list[str]:
        """In the order in which nouns list their forms."""
        return forms_of(self.latest(language, "grammar.cases")) or [NOMINATIVE]
