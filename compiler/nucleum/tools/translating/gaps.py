"""The lines that a language lacks."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from nucleum.backends.editions import log_wording, wording
from nucleum.backends.print.books.aids import aid_documents
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.books.reference import reference
from nucleum.backends.print.pages.boards import boards_of
from nucleum.backends.python import generate
from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import NOMINATIVE, humanized
from nucleum.backends.text.lexicon import Lexicon
from nucleum.model import Ruleset, words
from nucleum.model.catalogues import ENGLISH, WRITTEN_ON_ENTRIES, is_pointer
from nucleum.model.provenance import CORE, Origin, Text

English = str | tuple[str, ...]


class Gaps:
    """Unless it is to find those of `play` too, it words only what is printed."""

    def __init__(self, ruleset: Ruleset, language: str, play: bool = True) -> None:
        self.ruleset, self.language, self.writer = ruleset, language, Writer(ruleset, language)
        self.catalogue, self.grammar = self.writer.catalogue, self.writer.grammar
        self.roots = [pack.id for pack in ruleset.packs if pack.id != CORE and not pack.requires]
        self.by_pack: dict[str, dict[str, English]] = defaultdict(dict)
        """The English of each missing line, by the `company` that it needs and by key."""
        for origin, key, english in [*self._written(), *self._met(play), *self._unnamed()]:
            if english and self._lacks(key):
                self.by_pack[self.company(origin)].setdefault(key, english)

    def company(self, origin: Origin) -> str:
        """The packs that must be present for a line of that origin, as in `gibraltar+solo`."""
        implied = {CORE, origin.pack}
        for pack in self.ruleset.packs:
            if pack.id in origin.sees:
                implied.update(pack.requires)
        return "+".join([origin.pack, *sorted(set(origin.sees) - implied)])

    def _lacks(self, key: str) -> bool:
        """Declined forms serve as a name, and a name serves for forms that English need not decline."""
        stem, _, part = key.rpartition(".")
        others = {"name": "one", "one": "name", "in": "one", "many": "one"}
        return not any(self.catalogue.own(each) for each in (key, f"{stem}.{others.get(part, part)}"))

    def _written(self) -> Iterator[tuple[Origin, str, English]]:
        """The English in the catalogues, but for a line that its own pack or a root pack replaces."""
        catalogues = self.ruleset.catalogues
        for (language, key), lines in catalogues.lines.items():
            if language != ENGLISH or key.startswith("grammar.") or is_pointer(key):
                continue
            for line in lines:
                origin = replace(line.origin, sees=(*line.origin.sees, *self.roots))
                if catalogues.english_seen_from(key, origin) is line:
                    yield line.origin, key, line.text if isinstance(line, Text) else line.forms

    def _met(self, play: bool) -> Iterator[tuple[Origin, str, English]]:
        """The names and rulings that stand on entries, found by wording the whole game."""
        composer = Composer(self.writer)
        aid_documents(composer, reference(composer))
        boards_of(composer)
        self.writer.entries()
        if play:
            traced = generate(self.ruleset, traced=True)
            wording(self.writer, traced)
            log_wording(self.writer, traced)
        for missing in self.catalogue.missing.values():
            for key, english in missing.items():
                if key.endswith(WRITTEN_ON_ENTRIES):
                    id = key.split(".")[-2]
                    yield english.origin, key, english.text if isinstance(english, Text) else humanized(id)

    def _unnamed(self) -> Iterator[tuple[Origin, str, English]]:
        """A fan's nouns and fields, whose English is just their id."""
        english = Lexicon(self.ruleset, ENGLISH).grammar
        nouns = {kind.noun: kind.entry for kind in self.ruleset.kinds.values()}
        nouns |= {resource.name: resource.entry for resource in self.ruleset.words_of(words.Resource)}
        for noun, entry in nouns.items():
            if entry.origin.source == "fan" and not self._has_english(f"nouns.{noun}.one"):
                yield entry.origin, f"nouns.{noun}.one", humanized(noun)
            if entry.origin.source == "fan" and not self._has_english(f"nouns.{noun}.many"):
                yield entry.origin, f"nouns.{noun}.many", english.noun(noun).inflect(NOMINATIVE, True)
        for kind in self.ruleset.kinds.values():
            for name, written in kind.signatures.items():
                if written.origin.source == "fan" and not self._has_english(f"fields.{name}"):
                    yield written.origin, f"fields.{name}", humanized(name)

    def _has_english(self, key: str) -> bool:
        return self.catalogue.own(key, language=ENGLISH) is not None
