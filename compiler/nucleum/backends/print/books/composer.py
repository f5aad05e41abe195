"""From words and kinds to the sections that the reference and the aids are made of."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from nucleum.backends.pictures.elements import Item
from nucleum.backends.pictures.strips import Strips
from nucleum.backends.print.books.box import box_changes
from nucleum.backends.print.books.counts import player_counts, score_sheet
from nucleum.backends.print.books.pointers import rankings_in
from nucleum.backends.print.books.steps import Steps
from nucleum.backends.print.books.subjects import verbs_called
from nucleum.backends.print.document import Block, Imprint, Items, Note, Paragraph, Section
from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import capitalized, humanized
from nucleum.model import words
from nucleum.model.components import Component
from nucleum.model.documents import BOX, PLAYER_COUNTS, KindField, Plan, Subject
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
        self.steps = Steps(self)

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

    def extract(self, subject: KindField | Entry | str, host: Plan) -> list[Section]:
        """What is neither a word nor a whole kind."""
        if isinstance(subject, KindField):
            return self._field(subject, host)
        if isinstance(subject, Entry):
            about = paragraphs(self.writer.prose.of(subject, "about"))
            return [Section(self.title(subject), about, subject.path)] if about else []
        if subject == BOX:
            changes = Items(box_changes(self, host.entry.origin.pack), "box" if host.checklist else "bullet")
            return [Section(self.say("box.title"), [changes], BOX)] if changes.items else []
        return (player_counts if subject == PLAYER_COUNTS else score_sheet)(self.writer)

    def _field(self, field: KindField, host: Plan) -> list[Section]:
        items = []
        for component in self.lexicon.printed(field.kind):
            for fact in self.writer.facts.of(component):
                if fact.key == field.name:
                    name = self.writer.names.in_table(component)
                    items.append(Item(self.writer.sentence(fact.text, fact.mark), f"{name}:"))
        title = capitalized(self.lexicon.field(field.name, field.kind))
        emblem = self.strips.emblem(f"nouns.{field.kind.noun}")
        id = f"kinds.{field.kind.section}.fields.{field.name}"
        tags = self.tags([field.kind.entry.origin.pack], host.entry)
        return [Section(title, [Items(items, "none")], id, emblem, tags)] if items else []

    def word(self, word: words.Word, host: Plan, rulings: bool = True) -> list[Section]:
        """`host` is the chapter or aid that shows it."""
        passage = self.writer.passage(word)
        blocks = paragraphs(passage.about)
        if passage.items:
            marker = "box" if host.checklist else "number" if passage.ordered else "bullet"
            blocks.append(Items(self.steps.of(word, passage.items, host), marker))
        elif (
            blocks
            and isinstance(word, words.Verb)
            and (rankings := self.steps.rankings(word.body, host, set()))
        ):
            blocks.append(Items(rankings, "none"))
        if not blocks:
            return []
        changes = (change.origin.pack for change in word.entry.changes if len(change.path) == 1)
        tags = self.tags([word.entry.origin.pack, *changes], host.entry)
        section = Section(passage.title, blocks, word.path, self.strips.emblem(word.path), tags)
        if rulings:
            inside = rankings_in(section)
            ranked = [each for each in self.ruleset.words_of(words.Priority) if each.path in inside]
            if text := " ".join(filter(None, [passage.ruling, *map(self.writer.ruling, ranked)])):
                blocks.append(Note(self.say("house_ruling"), text))
        return [section]

    def tidied(self, sections: list[Section], beside: Sequence[Section] = ()) -> list[Section]:
        """Those of one chapter or aid, which may have others `beside` them in a flow chart.

        A list of preferences that is inside a step needs no section. A note tells how to read such lists: in
        the introduction, or else after the first of them.
        """
        inside = {id for section in [*sections, *beside] for id in rankings_in(section)}
        sections = [section for section in sections if section.id not in inside]
        ranked = [each for each in sections if rankings_in(each) or each.id.startswith("priorities.")]
        if sections and (inside or ranked):
            has_introduction = sections[0].id.partition(".")[0] in ("", "chapters")
            explained = sections[0] if has_introduction or not ranked else ranked[0]
            explained.blocks.append(Note(self.say("preferences"), self.say("preferences_note")))
        for before, section in pairwise(sections):
            if before.id == BOX and not section.title:
                section.title = self.say("box.then")
        return sections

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
        revisions = self.writer.particulars.revisions
        changed = bool(revisions.to(word.entry)) and word in revisions.in_play
        named = word.entry.origin.source in _UNOFFICIAL and not isinstance(word, words.Event | words.Value)
        told = isinstance(word, words.Setting) and word in self.writer.prose.quoted
        return not told and (changed or (named and bool(self.lexicon.title(word) or self._upkeep(word))))

    def _upkeep(self, word: words.Word) -> str:
        """How players keep track of a resource or a variable."""
        return self.writer.passage(word).about if isinstance(word, words.Resource | words.Variable) else ""
