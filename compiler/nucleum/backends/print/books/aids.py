"""Player aids: those that packs declare, and a card for each variant that declares none."""

from collections.abc import Iterator

from nucleum.backends.pictures.elements import Item, Pointer
from nucleum.backends.print.books.changes import changed_particulars
from nucleum.backends.print.books.composer import Composer, paragraphs
from nucleum.backends.print.books.flow import changing, flow_chart
from nucleum.backends.print.books.glance import glance_sections
from nucleum.backends.print.books.pointers import (
    items_in,
    pointers_to,
    resolve_pointers,
)
from nucleum.backends.print.books.reference import reference
from nucleum.backends.print.document import Aid, Aids, Items, Paragraph, Reference, Section, Table
from nucleum.backends.text.facts import Fact
from nucleum.backends.text.lexicon import STAND_IN, mark
from nucleum.model import words
from nucleum.model.components import Component, Kind
from nucleum.model.documents import AIDS, AidPlan, Plan, Subject
from nucleum.model.entries import Entry
from nucleum.model.layouts import named_in

_CAPACITIES = {"quarter": 1300, "half": 3200, "page": 7000}
"""About how many characters each size holds with ease."""


def aid_documents(composer: Composer, book: Reference | None = None) -> dict[str, Aids]:
    """By file name. There is always one called `aids`. Each points to the reference, here called `book`."""
    filed: dict[str, list[Aid]] = {AIDS: [], **{plan.document: [] for plan in composer.ruleset.aids}}
    for document, aid in each_aid(composer):
        filed[document].append(aid)
    targets = pointers_to((book or reference(composer)).chapters)
    for aid in (aid for aids in filed.values() for aid in aids):
        _point(aid, targets)
    imprint = composer.imprint(composer.say("aids"))
    labels = {
        "yes": composer.say("yes_answer"),
        "no": composer.say("no_answer"),
        "see": composer.say("see_reference"),
    }
    return {name: Aids(imprint, labels, aids) for name, aids in filed.items()}


def each_aid(composer: Composer) -> Iterator[tuple[str, Aid]]:
    """With the name of its document. Each is worded as it is reached."""
    maker = _Aids(composer)
    for plan in composer.ruleset.aids:
        yield from ((plan.document, aid) for aid in maker.declared_aids(plan))
    yield from ((AIDS, aid) for aid in maker.variant_cards())


def _point(aid: Aid, targets: dict[str, Pointer]) -> None:
    """A heading gives its number in the book. A step points only to what the aid lacks."""
    sections = [*aid.sections, *(stage.branch for stage in aid.flow if stage.branch)]
    here = {section.id for section in sections}
    for section in sections:
        section.number = targets[section.id].number if section.id in targets else ""
    resolve_pointers(sections, {id: pointer for id, pointer in targets.items() if id not in here})


class _Aids:
    def __init__(self, composer: Composer) -> None:
        self.composer, self.writer, self.ruleset = composer, composer.writer, composer.ruleset
        self.placed = composer.placed_by(plan for plan in self.ruleset.aids if not plan.brief)

    def declared_aids(self, plan: AidPlan) -> Iterator[Aid]:
        composer, entry, size = self.composer, plan.entry, plan.size
        subjects = (
            plan.shows if plan.brief else composer.with_newcomers(self._with_parts(plan.shows), self.placed)
        )
        if kind := plan.each:
            for owner in sorted(composer.lexicon.printed(kind), key=self.writer.names.alone):
                sections = [each for subject in subjects for each in self._sections(subject, plan, owner)]
                title, emblem = self.writer.names.alone(owner), composer.strips.emblem(f"nouns.{kind.noun}")
                yield Aid(owner.path, title, size or _size_for(sections), sections, emblem)
            return
        about = paragraphs(self.writer.prose.of(entry, "about"))
        sections = [Section("", about)] * bool(about)
        if plan.brief:
            sections += glance_sections(composer, subjects)
        else:
            sections += [section for subject in subjects for section in self._sections(subject, plan)]
        notes = {component: self._item(component, None) for component in self._in_flow(plan)}
        flow = [stage for verb in plan.flow for stage in flow_chart(composer, verb, plan, notes)]
        sections = composer.tidied(sections, [stage.branch for stage in flow if stage.branch])
        size = "sheet" if flow and size not in ("page", "sheet") else size or _size_for(sections)
        yield Aid(entry.path, composer.title(entry), size, sections, composer.strips.emblem(entry.path), flow)

    def _in_flow(self, plan: AidPlan) -> list[Component]:
        """The rules that the aid shows inside its flow chart, rather than under their kind."""
        points = (point for verb in plan.flow for point in self.writer.passage(verb).items)
        found = (each for point in points for each in changing(self.composer, point.body))
        return [each for each in found if each.kind in plan.shows and self.writer.facts.of(each)]

    def _with_parts(self, subjects: list[Subject]) -> list[Subject]:
        """A chapter's introduction is followed by those of its parts."""
        found: list[Subject] = []
        for subject in subjects:
            found.append(subject)
            if isinstance(subject, Entry):
                found += [each.entry for each in self.ruleset.chapters if each.part_of is subject]
        return [*dict.fromkeys(found)]

    def variant_cards(self) -> Iterator[Aid]:
        """What a fan's pack brings that is on no tile: its kinds, its rules for everyone, and its changes."""
        composer = self.composer
        for id in (pack.id for pack in self.ruleset.packs if not pack.official):
            sections = changed_particulars(composer, id)
            for kind in (kind for kind in self.ruleset.kinds.values() if kind not in self.placed):
                if kind.entry.origin.pack == id or not (kind.layout.size or kind.parts):
                    sections += self._kind(
                        kind, [c for c in composer.lexicon.printed(kind) if id in c.entry.authors]
                    )
            for word in self.ruleset.words:
                if word not in self.placed and id in word.entry.authors and composer.is_variant(word):
                    for section in composer.word(word, Plan(word.entry), rulings=False):
                        sections.append(
                            Section(self.writer.heading(word), section.blocks, strip=section.strip)
                        )
            if sections:
                yield Aid(id, composer.lexicon.pack(id), _size_for(sections), sections)

    def _sections(self, subject: Subject, host: AidPlan, owner: Component | None = None) -> list[Section]:
        if isinstance(subject, Kind):
            in_flow = self._in_flow(host)
            components = [each for each in self.composer.lexicon.printed(subject) if each not in in_flow]
            return self._kind(
                subject, [each for each in components if not owner or _naming(each, owner)], owner
            )
        if isinstance(subject, words.Word):
            return self.composer.word(subject, host, rulings=False)
        return self.composer.extract(subject, host)

    def _kind(self, kind: Kind, components: list[Component], owner: Component | None = None) -> list[Section]:
        items = [self._item(component, owner) for component in components if self.writer.facts.of(component)]
        blocks = paragraphs(None if owner else self.writer.introduction(kind))
        blocks += [Items(items, "none")] * bool(items)
        title = "" if owner else self.composer.lexicon.heading(kind)
        emblem = [] if owner else self.composer.strips.emblem(f"nouns.{kind.noun}")
        return [Section(title, blocks, kind.section, emblem)] if blocks and components else []

    def _item(self, component: Component, owner: Component | None) -> Item:
        """Its corner fields follow its name, and one rule alone needs no label."""
        corner = component.kind.layout.corner
        known = _naming(component, owner) if owner else []
        facts = [fact for fact in self.writer.facts.of(component) if fact.key not in known]
        copies = [self.composer.say("copies", count=str(component.copies))] if component.copies > 1 else []
        briefs = ", ".join(copies + [fact.brief for fact in facts if fact.key in corner])
        rest = [fact for fact in facts if fact.key not in corner]
        text = " ".join([f"({briefs})"] * bool(briefs) + self._told(rest))
        text = text.replace(STAND_IN, "") if mark(component.provenance) else text
        strip = self.composer.strips.fact(component, rest[0].key) if rest and rest[0].is_rule else []
        name = self.writer.names.in_table(component)
        is_code = name.isupper() and " " not in name
        return Item(text, name if strip or is_code else f"{name}:", strip)

    def _told(self, facts: list[Fact]) -> list[str]:
        if len(facts) == 1 and facts[0].is_rule:
            return [self.writer.sentence(facts[0].text, facts[0].mark)]
        return list(map(self.writer.fact, facts))


def _naming(component: Component, named: Component) -> list[str]:
    return [name for name, value in component.values.items() if named in named_in(value)]


def _size_for(sections: list[Section]) -> str:
    lines: list[str] = []
    for section in sections:
        lines += [item.text for item in items_in(section)]
        for block in section.blocks:
            lines.append(block.text if isinstance(block, Paragraph) else "")
            lines += [row.cells[-1].text for row in block.rows] if isinstance(block, Table) else []
    length = sum(len(line) + 40 for line in lines)
    return next((size for size, capacity in _CAPACITIES.items() if length <= capacity), "sheet")
