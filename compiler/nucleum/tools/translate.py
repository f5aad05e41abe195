"""`nucleum translate`: a pack of the lines that a language lacks."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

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
from nucleum.model.provenance import CORE, Text
from nucleum.tools.authoring.drafts import comment, header, in_one_line

_ADVICE = """\
# Write each translation after "translation:", in quotes if it starts with { or holds ": ".
# One left blank falls back to English. Leave "english" as it is: it shows when the English changes.
"""
_GRAMMAR = """
text:
  {language}:
    grammar:
      cases: [nom]  # If nouns decline, list the cases; each noun then lists its forms in this order.
      genders:      # such as [masculine, feminine, neuter]
      alphabet:     # for the index, such as [a, ä, b, …]
      # After a number, a noun is plural, unless the number is in the class "one". Where a class takes
      # another form, say which: {{nom: gen}} for the genitive plural, {{nom: gen.one}} for the singular.
      counting:"""


class Gaps:
    def __init__(self, ruleset: Ruleset, language: str) -> None:
        self.ruleset, self.language, self.writer = ruleset, language, Writer(ruleset, language)
        self.catalogue, self.grammar = self.writer.catalogue, self.writer.grammar
        packs = ruleset.packs
        self.roots = [pack.id for pack in packs if pack.id != CORE and not pack.requires]
        self.by_pack: dict[str, dict[str, object]] = defaultdict(dict)
        """The English of each missing line, by key."""
        for pack, key, english in [*self._written(), *self._met(), *self._unnamed()]:
            if english and self._lacks(key):
                self.by_pack[pack].setdefault(key, english)

    def _lacks(self, key: str) -> bool:
        """Declined forms serve as a name, and a name serves for forms that English need not decline."""
        stem, _, part = key.rpartition(".")
        others = {"name": "one", "one": "name", "in": "one", "many": "one"}
        return not any(self.catalogue.own(each) for each in (key, f"{stem}.{others.get(part, part)}"))

    def _written(self) -> Iterator[tuple[str, str, object]]:
        """The English in the catalogues, but for a line that its own pack or a root pack replaces."""
        catalogues = self.ruleset.catalogues
        for (language, key), lines in catalogues.lines.items():
            if language != ENGLISH or key.startswith("grammar.") or is_pointer(key):
                continue
            for line in lines:
                origin = replace(line.origin, sees=(*line.origin.sees, *self.roots))
                if catalogues.english_seen_from(key, origin) is line:
                    yield line.origin.pack, key, line.text if isinstance(line, Text) else list(line.forms)

    def _met(self) -> Iterator[tuple[str, str, object]]:
        """The names and rulings that stand on entries, found by wording the whole game."""
        composer = Composer(self.writer)
        aid_documents(composer, reference(composer))
        boards_of(composer)
        self.writer.entries()
        traced = generate(self.ruleset, traced=True)
        wording(self.writer, traced)
        log_wording(self.writer, traced)
        for pack, missing in self.catalogue.missing.items():
            for key, english in missing.items():
                if key.endswith(WRITTEN_ON_ENTRIES):
                    id = key.split(".")[-2]
                    yield pack, key, english.text if isinstance(english, Text) else humanized(id)

    def _unnamed(self) -> Iterator[tuple[str, str, object]]:
        """A fan's nouns and fields, whose English is just their id."""
        english = Lexicon(self.ruleset, ENGLISH).grammar
        nouns = {kind.noun: kind.entry for kind in self.ruleset.kinds.values()}
        nouns |= {resource.name: resource.entry for resource in self.ruleset.words_of(words.Resource)}
        for noun, entry in nouns.items():
            if entry.origin.source == "fan" and not self._has_english(f"nouns.{noun}.one"):
                yield entry.origin.pack, f"nouns.{noun}.one", humanized(noun)
            if entry.origin.source == "fan" and not self._has_english(f"nouns.{noun}.many"):
                yield entry.origin.pack, f"nouns.{noun}.many", english.noun(noun).inflect(NOMINATIVE, True)
        for kind in self.ruleset.kinds.values():
            for name, written in kind.signatures.items():
                if written.origin.source == "fan" and not self._has_english(f"fields.{name}"):
                    yield written.origin.pack, f"fields.{name}", humanized(name)

    def _has_english(self, key: str) -> bool:
        return self.catalogue.own(key, language=ENGLISH) is not None

    def files(self, folder: Path) -> dict[str, str]:
        """Each pack's lines stand under `with`, so that the translation suits any choice of packs."""
        files = {"pack.yaml": header(folder, self.roots, "supporting: true", *self._grammar())}
        for pack, gaps in self.by_pack.items():
            lines = [f"        {line}" for key, english in gaps.items() for line in self._entry(key, english)]
            start = ["with:", f"  {pack}:", "    text:", f"      {self.language}:"]
            files[f"text/{pack}.yaml"] = "\n".join([_ADVICE, *start, *lines, ""])
        return files

    def _entry(self, key: str, english: object) -> Iterator[str]:
        cases, genders = self.grammar.cases, self.grammar.listed("genders")
        is_noun = key.startswith("nouns.") and key.endswith((".one", ".many"))
        if is_noun and key.endswith(".one") and (genders or self._is_new):
            yield f"{in_one_line(key.removesuffix('one') + 'gender')}:  " + comment(
                ", ".join(genders) or "if the language has genders"
            )
        yield f"{in_one_line(key)}:"
        yield f"  english: {in_one_line(english)}"
        if is_noun and len(cases) > 1:
            yield "  translation:  " + comment(f"{len(cases)} forms: {in_one_line(cases)}")
        else:
            yield "  translation:"

    @property
    def _is_new(self) -> bool:
        return self.language not in self.ruleset.languages

    def _grammar(self) -> Iterator[str]:
        if self._is_new:
            numbers = defaultdict(list)
            for number in range(130):
                numbers[self.grammar.locale.plural_form(number)].append(str(number))
            yield _GRAMMAR.format(language=self.language)
            for name, found in numbers.items():
                examples = [*found[:6], "…"] if len(found) > 6 else found
                yield f"        {name}:  # {', '.join(examples)}"
