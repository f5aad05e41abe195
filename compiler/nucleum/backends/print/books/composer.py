"""From words and kinds to the sections that the reference and the aids are made of."""

from collections.abc import Iterable, Iterator

from nucleum.backends.pictures.elements import Item
from nucleum.backends.pictures.strips import Strips
from nucleum.backends.print.books.counts import player_counts, score_sheet
from nucleum.backends.print.books.subjects import verbs_called
from nucleum.backends.print.document import Block, Imprint, Items, Note, Paragraph, Section
from nucleum.backends.text import Point, Writer
from nucleum.backends.text.grammar import capitalized, humanized
from nucleum.model import words
from nucleum.model.components import Component
from nucleum.model.documents import PLAYER_COUNTS, Plan, Subject
from nucleum.model.entries import Entry
from nucleum.model.provenance import CORE

_UNOFFICIAL = ("fan", "owner")


def paragraphs(text: str | None) -> list[Block]:
    return [Paragraph(line) for line in (text or "").splitlines() if line.strip()]


class Composer:
    """What every document of one language is composed with."""

    def __init__(self, writer: Writer) -> None:
        self.writer, self.ruleset, self.lexicon = writer, writer.ruleset, writer.lexicon
        self.strips = Strips(writer)
        self.say = writer.grammar.say

    def imprint(self, subtitle: str) -> Imprint:
        names = [self.lexicon.pack(pack.id) for pack in self.ruleset.packs if not pack.supporting]
        footnote = self.say("footnote" if self.lexicon.stand_ins else "withheld_footnote")
        return Imprint(
            self.writer.language,
            " + ".join(names),
            subtitle,
            f"{self.say('unofficial')} {footnote}",
            self.ruleset.icons,
        )

    def title(self, entry: Entry) -> str:
        """Of a chapter or an aid."""
        return self.writer.catalogue.name(entry) or capitalized(humanized(entry.id))

    def tags(self, packs: Iterable[str], host: Entry) -> list[str]:
        """The packs that a reader of the host's pack alone would not expect."""
        return [self.lexicon.pack(id) for id in dict.fromkeys(packs) if id not in (CORE, *host.origin.sees)]

    def component_tags(self, component: Component) -> list[str]:
        entry = component.entry
        changes = (c.origin.pack for c in entry.changes if c.operation == "patch" and not component.parent)
        return self.tags(
            [component.provenance.origin.pack, *changes], entry if component.parent else component.kind.entry
        )

    def table(self, subject: str) -> list[Section]:
        return (player_counts if subject == PLAYER_COUNTS else score_sheet)(self.writer)

    def word(self, word: words.Word, host: Plan, rulings: bool = True) -> list[Section]:
        """`host` is the chapter or aid that shows it."""
        passage = self.writer.passage(word)
        blocks = paragraphs(passage.about)
        if passage.items:
            marker = "box" if host.checklist else "number" if passage.ordered else "bullet"
            unfolded = (word,) if host.unfolds else ()
            blocks.append(Items([self._item(point, word, unfolded) for point in passage.items], marker))
        if passage.ruling and rulings and blocks:
            blocks.append(Note(self.say("house_ruling"), passage.ruling))
        changes = (change.origin.pack for change in word.entry.changes if len(change.path) == 1)
        tags = self.tags([word.entry.origin.pack, *changes], host.entry)
        return (
            [Section(passage.title, blocks, word.path, self.strips.emblem(word.path), tags)] if blocks else []
        )

    def _item(self, point: Point, word: words.Word, unfolded: tuple[words.Word, ...]) -> Item:
        item = Item(point.text, tags=self.tags(point.authors, word.entry))
        called = list(verbs_called(point.body))
        if word.section == "decisions" and len(called) == 1:
            item.strip = self.strips.emblem(called[0].path)
        for verb in called if unfolded else ():
            if self.lexicon.title(verb) and verb not in unfolded:
                passage = self.writer.passage(verb)
                item.text = f"{item.text} {passage.about}".strip()
                item.inner += [self._item(each, verb, (*unfolded, verb)) for each in passage.items]
        return item

    def unfolded(self, subjects: Iterable[Subject]) -> Iterator[words.Verb]:
        """The named verbs that these bring in when they are unfolded."""
        pending, seen = [each for each in subjects if isinstance(each, words.Verb)], set[words.Verb]()
        while pending:
            for verb in verbs_called(pending.pop().body):
                if self.lexicon.title(verb) and verb not in seen:
                    seen.add(verb)
                    pending.append(verb)
                    yield verb

    def placed_by(self, plans: Iterable[Plan]) -> set[Subject]:
        """All that these show, with what unfolding brings in."""
        placed: set[Subject] = set()
        for plan in plans:
            placed.update(plan.shows)
            if plan.unfolds:
                placed.update(self.unfolded(plan.shows))
        return placed

    def with_newcomers(self, subjects: list[Subject], placed: set[Subject]) -> list[Subject]:
        """Adds, after a procedure or decision, the named verbs that later packs have it call.

        `placed` holds all that has a place somewhere, and gains these.
        """
        found: list[Subject] = []
        for subject in subjects:
            found.append(subject)
            for verb in verbs_called(subject.body) if isinstance(subject, words.Verb) else ():
                later = (
                    isinstance(subject, words.Verb)
                    and verb.entry.origin.pack not in subject.entry.origin.sees
                )
                if later and verb not in placed and self.lexicon.title(verb):
                    placed.add(verb)
                    found.append(verb)
        return found

    def is_variant(self, word: words.Word) -> bool:
        """Whether a fan has brought or changed it, and no prose so far has said so."""
        changed = any(change.origin.source in _UNOFFICIAL for change in word.entry.changes)
        named = word.entry.origin.source in _UNOFFICIAL and not isinstance(word, words.Event | words.Value)
        told = isinstance(word, words.Setting) and word in self.writer.prose.quoted
        return not told and (changed or (named and bool(self.lexicon.title(word))))
