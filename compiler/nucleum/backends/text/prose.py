"""Written prose, whose numbers are placeholders bound to the rules."""

from dataclasses import replace

from nucleum.analysis.constants import for_everyone, is_common
from nucleum.backends.text.grammar import Phrase, fixed
from nucleum.backends.text.lexicon import mark
from nucleum.backends.text.reliance import is_known_to, reliance_of
from nucleum.backends.text.telling import Teller
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.catalogues import ENGLISH, Line
from nucleum.model.entries import Entry
from nucleum.model.provenance import Provenance, Text
from nucleum.model.templates import placeholders


class Prose:
    def __init__(self, teller: Teller) -> None:
        self.teller, self.lexicon = teller, teller.lexicon
        self.grammar, self.catalogue = self.lexicon.grammar, self.lexicon.catalogue
        self.reliance = reliance_of(self.lexicon.ruleset)
        self.quoted: set[words.Word] = set()
        """The settings and values that prose has shown so far."""
        self.authors: list[str] = []
        """The packs that have had a hand in the prose so far: in its English, or in its numbers."""

    def of(self, entry: Entry, key: str, *describes: Provenance | None) -> str | None:
        """None if there is none, or if a pack that its author did not know has changed what it describes."""
        line = self.line(entry, key, *describes)
        return self.filled(line) if line else None

    def line(self, entry: Entry, key: str, *describes: Provenance | None) -> Text | None:
        """The same, with its placeholders as they are written."""
        if self.catalogue.own(f"{entry.path}.{key}", entry) is None and self._english(entry, key) is None:
            return None
        changes = [*filter(None, describes), *self.reliance.outdating(entry, key)]
        lines = [self.catalogue.of(entry, key, change) for change in changes] or [
            self.catalogue.of(entry, key)
        ]
        line = next((each for each in lines if each and is_known_to(each, changes)), None)
        if line is None:
            return None
        if english := self._english(entry, key):
            self.authors.append(english.origin.pack)
        return self._still_true(line, f"{entry.path}.{key}")

    def _english(self, entry: Entry, key: str) -> Line | None:
        return self.catalogue.own(f"{entry.path}.{key}", entry, ENGLISH)

    def _still_true(self, line: Text, key: str) -> Text:
        """Without the paragraphs that `describes` ties, by number, to something that has changed."""
        paragraphs = line.text.splitlines()
        kept = [
            paragraph
            for number, paragraph in enumerate(paragraphs, 1)
            if is_known_to(line, self.reliance.declared(f"{key}.{number}"))
        ]
        return line if kept == paragraphs else replace(line, text="\n".join(kept))

    def ruling(self, entry: Entry, key: str, english: Text | None, about: Entry | None = None) -> str:
        """A ruling settles a question about a rule, and so lapses when that is changed."""
        if english and not is_known_to(english, self.reliance.outdating(entry, "ruling")):
            return ""
        return self.catalogue.written(key, english, about)

    def filled(self, line: Text) -> str:
        names = {placeholder.name for placeholder in placeholders(line.text)}
        found = {name: self.lexicon.ruleset.bound_word(name, line.origin) for name in sorted(names)}
        slots = {name: self.value(word) for name, word in found.items() if word}
        for word in filter(None, found.values()):
            self.quoted.add(word)
            self.authors += [change.origin.pack for change in word.entry.changes if change.path == ("is",)]
            self.authors += [
                ability.provenance.origin.pack for ability in word.abilities if is_common(ability)
            ]
        return self.grammar.finished(self.grammar.fill(line.text, slots))

    def value(self, word: words.Calculation) -> Phrase:
        if isinstance(word, words.Setting):
            phrase = self.teller.phrase(t.Use(word.entry.span, word.type, word, {}))
            text = self.grammar.fill("{it}", {"it": phrase})
            written = word.definition
            return replace(
                fixed(self.lexicon.marked(text.rstrip(mark(written)), written)), counting=phrase.counting
            )
        total = for_everyone(word) if isinstance(word, words.Value) else None
        body = word.body if total is None else t.Literal(word.entry.span, word.type, total)
        return self.teller.phrase(body)
