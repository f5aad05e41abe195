"""Putting the rule reference together: the packs' chapters, whatever those leave out, and the back matter."""

from collections.abc import Iterator, Sequence

from nucleum.backends.pictures.elements import Item
from nucleum.backends.print.books.changes import changed_particulars
from nucleum.backends.print.books.composer import Composer, paragraphs
from nucleum.backends.print.books.examples import WorkedExample, example_note
from nucleum.backends.print.books.pointers import number_sections, pointers_to, rankings_in, resolve_pointers
from nucleum.backends.print.books.tables import kind_sections
from nucleum.backends.print.books.terms import glossary, index
from nucleum.backends.print.document import Block, Chapter, Items, Reference, Section
from nucleum.model import words
from nucleum.model.components import Kind
from nucleum.model.documents import Plan, Subject


def reference(composer: Composer, examples: Sequence[WorkedExample] = ()) -> Reference:
    say, chapters = composer.say, list(each_chapter(composer, examples))
    chapters += [glossary(composer), index(composer, chapters)]
    chapters = [chapter for chapter in chapters if chapter.sections]
    number_sections(chapters)
    resolve_pointers((section for chapter in chapters for section in chapter.sections), pointers_to(chapters))
    preface = ("preface", "stand_ins" if composer.lexicon.stand_ins else "withheld", "translation")
    return Reference(
        composer.imprint(say("reference")),
        preface=[text for key in preface if (text := say(key))],
        labels={key: say(key) for key in ("contents", "search", "no_match", "page")},
        chapters=chapters,
    )


def each_chapter(composer: Composer, examples: Sequence[WorkedExample] = ()) -> Iterator[Chapter]:
    """Without the back matter. Each is worded as it is reached."""
    return _Chapters(composer, examples).all()


class _Chapters:
    def __init__(self, composer: Composer, examples: Sequence[WorkedExample]) -> None:
        self.composer, self.writer, self.ruleset = composer, composer.writer, composer.ruleset
        self.placed = composer.placed_by(self.ruleset.chapters)
        self.told: set[Subject] = set()
        """What has had a section of its own, with its house ruling."""
        self.examples = list(examples)
        """Those that have not yet found their rule."""
        self.host = next(iter(self.ruleset.chapters), Plan(self.ruleset.players.entry))

    def all(self) -> Iterator[Chapter]:
        leftovers = {
            "further_components": self._other_kinds,
            "changes": self._changes,
            "rulings": self._other_rulings,
            "examples": self._other_examples,
        }
        yield from (self._chapter(plan) for plan in self.ruleset.chapters if not plan.part_of)
        for key, sections in leftovers.items():
            yield Chapter(key, self.composer.say(key), list(sections()))

    def _chapter(self, plan: Plan) -> Chapter:
        entry = plan.entry
        about = paragraphs(self.writer.prose.of(entry, "about"))
        sections = [Section("", about)] if about else []
        for part in [plan, *(each for each in self.ruleset.chapters if each.part_of is entry)]:
            if part is not plan:
                sections += self.composer.extract(part.entry, plan)
            for subject in self.composer.with_newcomers(part.shows, self.placed):
                sections += self._sections(subject, part)
        sections = self.composer.tidied(sections)
        inside = {id for section in sections for id in rankings_in(section)}
        self.told.update(word for word in self.ruleset.words_of(words.Priority) if word.path in inside)
        return Chapter(entry.path, self.composer.title(entry), sections)

    def _sections(self, subject: Subject, host: Plan) -> list[Section]:
        self.told.add(subject)
        if not isinstance(subject, Kind | words.Word):
            return self.composer.extract(subject, host)
        if isinstance(subject, Kind):
            sections = list(kind_sections(self.composer, subject, host.entry))
        else:
            sections = self.composer.word(subject, host)
        if sections and not isinstance(subject, words.Priority):
            sections[-1].blocks += self._take_examples(subject)
            inside = rankings_in(sections[-1])
            for priority in self.ruleset.words_of(words.Priority):
                sections[-1].blocks += self._take_examples(priority) if priority.path in inside else []
        return sections

    def _take_examples(self, rule: words.Word | Kind) -> list[Block]:
        taken = [example for example in self.examples if example.beside is rule]
        self.examples = [example for example in self.examples if example.beside is not rule]
        return [example_note(self.composer, example) for example in taken]

    def _other_kinds(self) -> Iterator[Section]:
        for kind in self.ruleset.kinds.values():
            if kind not in self.placed and any(
                map(self.writer.facts.of, self.composer.lexicon.printed(kind))
            ):
                yield from self._sections(kind, self.host)

    def _changes(self) -> Iterator[Section]:
        """Options that no chapter explains, and what a variant brings or changes unseen."""
        yield from changed_particulars(self.composer)
        for word in self.ruleset.words:
            if word not in self.placed | self.told and (
                isinstance(word, words.Option) or self.composer.is_variant(word)
            ):
                for section in self._sections(word, self.host):
                    section.title = self.writer.heading(word)
                    yield section

    def _other_rulings(self) -> Iterator[Section]:
        lexicon = self.writer.lexicon
        untold = [word for word in self.ruleset.words if word not in self.told]
        hidden = [each for each in lexicon.told(self.ruleset.components()) if not self.writer.facts.of(each)]
        rulings = [
            Item(ruling, tags=self.composer.tags([subject.entry.origin.pack], self.host.entry))
            for subjects in (untold, hidden)
            for subject in subjects
            if (ruling := self.writer.ruling(subject)) and not lexicon.withholds(subject.entry.provenance)
        ]
        if rulings:
            yield Section("", [Items(rulings, "bullet")])

    def _other_examples(self) -> Iterator[Section]:
        """Those whose rule has no section of its own."""
        for rule in dict.fromkeys(example.beside for example in self.examples):
            title = self.writer.lexicon.heading(rule) if isinstance(rule, Kind) else self.writer.heading(rule)
            yield Section(title, self._take_examples(rule))
