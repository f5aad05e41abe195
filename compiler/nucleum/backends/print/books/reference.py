"""Putting the rule reference together: the packs' chapters, whatever those leave out, and the back matter."""

from collections.abc import Iterator

from nucleum.backends.print.books.composer import Composer, paragraphs
from nucleum.backends.print.books.subjects import Subject, shown_by
from nucleum.backends.print.books.tables import kind_sections
from nucleum.backends.print.books.terms import glossary, index
from nucleum.backends.print.document import Chapter, Item, Items, Reference, Section
from nucleum.front.merge.merged import Entry
from nucleum.model import words
from nucleum.model.components import Kind


def reference(composer: Composer) -> Reference:
    say, chapters = composer.say, _Chapters(composer).all()
    chapters += [glossary(composer), index(composer, chapters)]
    preface = ("preface", "stand_ins" if composer.lexicon.stand_ins else "withheld", "translation")
    return Reference(
        composer.imprint(say("reference")),
        preface=[text for key in preface if (text := say(key))],
        labels={key: say(key) for key in ("contents", "search", "no_match")},
        chapters=[chapter for chapter in chapters if chapter.sections],
    )


class _Chapters:
    def __init__(self, composer: Composer) -> None:
        self.composer, self.writer, self.ruleset = composer, composer.writer, composer.ruleset
        self.declared = {
            entry: shown_by(self.ruleset, entry) for entry in self.ruleset.merged.ranked("chapters")
        }
        self.placed: set[Subject] = {subject for subjects in self.declared.values() for subject in subjects}
        for entry, subjects in self.declared.items():
            self.placed.update(composer.unfolded(subjects) if entry.body.flag("unfolds") else ())
        self.told: set[Subject] = set()
        """What has had a section of its own, with its house ruling."""
        self.host = next(iter(self.declared), self.ruleset.players.entry)

    def all(self) -> list[Chapter]:
        leftovers = {
            "further_components": self._other_kinds,
            "changes": self._changes,
            "rulings": self._other_rulings,
        }
        return [
            *map(self._chapter, self.declared),
            *(Chapter(key, self.composer.say(key), list(sections())) for key, sections in leftovers.items()),
        ]

    def _chapter(self, entry: Entry) -> Chapter:
        about = paragraphs(self.writer.prose.of(entry, "about"))
        sections = [Section("", about)] if about else []
        for subject in self.composer.with_newcomers(self.declared[entry], self.placed):
            sections += self._sections(subject, entry)
        return Chapter(entry.path, self.composer.title(entry), sections)

    def _sections(self, subject: Subject, host: Entry) -> list[Section]:
        self.told.add(subject)
        if isinstance(subject, Kind):
            return list(kind_sections(self.composer, subject, host))
        return self.composer.table(subject) if isinstance(subject, str) else self.composer.word(subject, host)

    def _other_kinds(self) -> Iterator[Section]:
        for kind in self.ruleset.kinds.values():
            if kind not in self.placed and any(map(self.writer.facts.of, self.composer.components(kind))):
                yield from self._sections(kind, self.host)

    def _changes(self) -> Iterator[Section]:
        """Options that no chapter explains, and what a variant brings or changes unseen."""
        for word in self.ruleset.words:
            if word not in self.placed and (isinstance(word, words.Option) or self.composer.is_variant(word)):
                for section in self._sections(word, self.host):
                    section.title = self.writer.heading(word)
                    yield section

    def _other_rulings(self) -> Iterator[Section]:
        lexicon = self.writer.lexicon
        untold = [word for word in self.ruleset.words if word not in self.told]
        hidden = [each for each in lexicon.told(self.ruleset.components()) if not self.writer.facts.of(each)]
        rulings = [
            Item(ruling, tags=self.composer.tags([subject.entry.origin.pack], self.host))
            for subjects in (untold, hidden)
            for subject in subjects
            if (ruling := self.writer.ruling(subject)) and not lexicon.withholds(subject.entry.body)
        ]
        if rulings:
            yield Section("", [Items(rulings, "bullet")])
