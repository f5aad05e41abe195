"""The catalogues of one language, with English behind them."""

from collections import defaultdict
from typing import TypeVar

from nucleum.diagnostics import Problems
from nucleum.model.catalogues import ENGLISH, Catalogues, Line, forms_of
from nucleum.model.entries import Entry
from nucleum.model.provenance import Provenance, Text

_MOST_LISTED = 6

P = TypeVar("P", bound=Provenance)


class Catalogue:
    def __init__(self, catalogues: Catalogues, language: str) -> None:
        self._all, self.language = catalogues, language
        self.cases = catalogues.cases(language)
        self._tables: dict[str, dict[str, str]] = {}
        self.missing: dict[str, dict[str, Provenance]] = defaultdict(dict)
        """By pack and key, the English that has had to stand in so far."""
        self.borrowed = 0
        """How often it has done so for anything but a name. A text that raises this mixes languages."""

    def lines(self, language: str) -> dict[str, Line]:
        """The last pack's line for each key."""
        lines = self._all.lines.items()
        return {key: by_pack[-1] for (written_in, key), by_pack in lines if written_in == language}

    def own(self, key: str, about: Entry | None = None, language: str = "") -> Line | None:
        """The last pack's line. Where two packs have a word of one name, `about` says which is meant."""
        return self._all.latest(language or self.language, key, about)

    def under(self, key: str) -> dict[str, str]:
        """A table of the language's own, such as `grammar.plurals`."""
        if key not in self._tables:
            lines = self.lines(self.language).items()
            found = {each: line.text for each, line in lines if isinstance(line, Text)}
            start = f"{key}."
            self._tables[key] = {
                k.removeprefix(start): text for k, text in found.items() if k.startswith(start)
            }
        return self._tables[key]

    def newer_phrase(self, key: str) -> str:
        """One that the core pack of a saved game lacks, since a later release brought it."""
        for language in (self.language, ENGLISH):
            for line in self._all.spare.get((language, f"phrases.{key}"), ()):
                if isinstance(line, Text):
                    return line.text
        return key

    def get(self, key: str, about: Entry | None = None, describes: Provenance | None = None) -> Line | None:
        """A line is passed over if what it `describes` was changed by a pack that its author did not know."""
        for language in dict.fromkeys([self.language, ENGLISH]):
            line = self.own(key, about, language)
            if line and (describes is None or describes.origin.pack in line.origin.sees):
                is_own = language == self.language or not any(forms_of(line))  # silence needs no translating
                return line if is_own else self.untranslated(key, line)
        return None

    def text(self, key: str, about: Entry | None = None, describes: Provenance | None = None) -> Text | None:
        line = self.get(key, about, describes)
        return line if isinstance(line, Text) else None

    def of(self, entry: Entry, key: str, describes: Provenance | None = None) -> Text | None:
        return self.text(f"{entry.path}.{key}", entry, describes)

    def written(self, key: str, english: Text | None, about: Entry | None = None) -> str:
        """A `name` or `ruling`, whose English may stand on the entry itself."""
        if line := self.text(key, about, english):
            return line.text
        return self.untranslated(key, english).text if english else ""

    def name(self, entry: Entry) -> str:
        """Empty if it has none."""
        return self.written(f"{entry.path}.name", entry.name, entry)

    def untranslated(self, key: str, english: P) -> P:
        if self.language != ENGLISH:
            self.missing[english.origin.pack].setdefault(key, english)
            self.borrowed += not key.endswith(".name")
        return english

    def report_missing(self, problems: Problems) -> None:
        for pack, missing in self.missing.items():
            listed = ", ".join([*missing][:_MOST_LISTED]) + ", …" * (len(missing) > _MOST_LISTED)
            message = f'{pack} has no "{self.language}" text for {listed}, so English stands in'
            hint = f'add it under "text: {self.language}:"'
            problems.warn("E0601", message, next(iter(missing.values())).span, hint)
