"""Putting the rule reference together: the packs' chapters, then whatever those leave out."""

from collections.abc import Iterator

from nucleum.diagnostics import Problems, did_you_mean
from nucleum.documents.model import Block, Chapter, Document, Items, Note, Paragraph, Section
from nucleum.documents.tables import kind_sections
from nucleum.merge.merged import Entry
from nucleum.model import Ruleset, words
from nucleum.model.components import Kind
from nucleum.text import Writer
from nucleum.text.grammar import capitalized, humanized

Subject = words.Word | Kind


def check_chapters(ruleset: Ruleset, problems: Problems) -> None:
    for chapter in ruleset.merged.entries("chapters"):
        for text in chapter.body.scalars("shows"):
            removed = any(entry.path == text.text for entry in ruleset.merged.removed)
            if not removed and _subject(ruleset, text.text, text.origin.sees) is None:
                hint = did_you_mean(text.text, [*ruleset.kinds, *(word.path for word in ruleset.words)])
                problems.error("E0801", f'no word or kind is called "{text.text}"', text.span, hint)


def _subject(ruleset: Ruleset, path: str, sees: tuple[str, ...]) -> Subject | None:
    section, _, id = path.partition(".")
    entry = ruleset.merged.find(section, id, sees)
    return (
        next((word for word in ruleset.words if word.entry is entry), None) if id else ruleset.kinds.get(path)
    )


def reference(writer: Writer) -> Document:
    return _Reference(writer).document()


class _Reference:
    def __init__(self, writer: Writer) -> None:
        self.writer, self.ruleset, self.say = writer, writer.ruleset, writer.grammar.say
        self.shown: set[Subject] = set()

    def document(self) -> Document:
        merged, catalogue = self.ruleset.merged, self.writer.catalogue
        declared = sorted(merged.entries("chapters"), key=lambda entry: int(entry.body.text("rank")))
        chapters = [self._chapter(entry) for entry in declared]
        leftovers = {
            "further_components": self._other_kinds,
            "changes": self._changes,
            "rulings": self._other_rulings,
        }
        chapters += [Chapter(self.say(key), list(sections())) for key, sections in leftovers.items()]
        names = [
            catalogue.written(f"packs.{pack.id}", pack.header, "name")
            for pack in merged.packs
            if not pack.header.flag("supporting")
        ]
        return Document(
            language=self.writer.language,
            title=" + ".join(names),
            subtitle=self.say("reference"),
            preface=[text for key in ("preface", "stand_ins", "translation") if (text := self.say(key))],
            contents=self.say("contents"),
            footnote=self.say("footnote"),
            chapters=[chapter for chapter in chapters if chapter.sections],
        )

    def _chapter(self, entry: Entry) -> Chapter:
        about = self.writer.prose.of(entry, "about")
        sections = [Section("", _paragraphs(about))] if about else []
        for text in entry.body.scalars("shows"):
            if subject := _subject(self.ruleset, text.text, text.origin.sees):
                sections += self._sections(subject)
        title = self.writer.catalogue.written(entry.path, entry.body, "name")
        return Chapter(title or capitalized(humanized(entry.id)), sections)

    def _sections(self, subject: Subject) -> list[Section]:
        self.shown.add(subject)
        if isinstance(subject, Kind):
            return list(kind_sections(self.writer, subject))
        passage = self.writer.passage(subject)
        blocks: list[Block] = _paragraphs(passage.about)
        if passage.items:
            blocks.append(Items(passage.items, passage.ordered))
        if passage.ruling:
            blocks.append(Note(self.say("house_ruling"), passage.ruling))
        return [Section(passage.title, blocks)] if blocks else []

    def _other_kinds(self) -> Iterator[Section]:
        for kind in self.ruleset.kinds.values():
            if kind not in self.shown and any(
                not c.parent and self.writer.facts.of(c) for c in kind.components
            ):
                yield from self._sections(kind)

    def _changes(self) -> Iterator[Section]:
        """Options that no chapter explains, and what a variant changes out of the reader's sight."""
        for word in self.ruleset.words:
            varied = any(change.origin.source in ("fan", "owner") for change in word.entry.changes)
            told = isinstance(word, words.Setting) and word in self.writer.prose.quoted
            if word not in self.shown and (isinstance(word, words.Option) or (varied and not told)):
                for section in self._sections(word):
                    yield Section(self.writer.heading(word), section.blocks)

    def _other_rulings(self) -> Iterator[Section]:
        rulings = [self.writer.ruling(word) for word in self.ruleset.words if word not in self.shown]
        hidden = [each for each in self.ruleset.components() if not self.writer.facts.of(each)]
        rulings += map(self.writer.ruling, hidden)
        if any(rulings):
            yield Section("", [Items(list(filter(None, rulings)), ordered=False)])


def _paragraphs(text: str) -> list[Block]:
    return [Paragraph(line) for line in text.splitlines() if line.strip()]
