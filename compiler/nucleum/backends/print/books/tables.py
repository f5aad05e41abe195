"""Tables of components."""

from collections.abc import Iterable, Iterator

from nucleum.backends.pictures.drawing import chart_figure
from nucleum.backends.pictures.elements import Item
from nucleum.backends.print.books.composer import Composer, paragraphs
from nucleum.backends.print.document import Block, Column, Note, Paragraph, Row, Section, Table
from nucleum.backends.text import Writer
from nucleum.backends.text.facts import ABILITIES, Fact
from nucleum.backends.text.grammar import NOMINATIVE, capitalized
from nucleum.backends.text.lexicon import STAND_IN, mark
from nucleum.model.components import Component, Kind
from nucleum.model.entries import Entry

_MOST_COLUMNS, _MOST_KEPT = 6, 4
_SHORT = 24
"""The longest cell, in characters, of a column that is not prose."""


def kind_sections(composer: Composer, kind: Kind, host: Entry) -> Iterator[Section]:
    writer, components = composer.writer, composer.lexicon.printed(kind)
    blocks = paragraphs(writer.introduction(kind))
    emblem, tags = composer.strips.emblem(f"nouns.{kind.noun}"), composer.tags([kind.entry.origin.pack], host)
    if any(_named_parts(component) for component in components):
        # Each is a table in its own right, as a map is.
        yield from [Section("", blocks)] * bool(blocks)
        for component in components:
            title, tables = (
                writer.lexicon.name(component) + mark(component.provenance),
                _part_tables(composer, component),
            )
            yield Section(title, list(tables), component.path, tags=composer.component_tags(component))
        return
    if described := [each for each in components if _has_row(writer, each)]:
        blocks += _table(composer, described)
    if blocks:
        yield Section(writer.lexicon.heading(kind), blocks, kind.section, emblem, tags)


def _has_row(writer: Writer, component: Component) -> bool:
    """Flags alone earn one, unless empty prose says that a chapter tells of the component."""
    facts = writer.facts.of(component)
    if any(fact.text for fact in facts):
        return True
    return bool(facts) and writer.prose.of(component.entry, "about") != ""


def _named_parts(component: Component) -> list[str]:
    return [name for name, parts in component.parts.items() if parts and parts[0].has_own_id]


def _part_tables(composer: Composer, component: Component) -> Iterator[Block]:
    writer, tabled = composer.writer, _named_parts(component)
    figure = chart_figure(composer.strips, component)
    yield from filter(None, [figure])
    yield from (Paragraph(writer.fact(fact)) for fact in writer.facts.of(component) if fact.key not in tabled)
    for name in tabled:
        parts = writer.lexicon.told(component.parts[name])
        if figure:
            # The drawing tells all of a link that brings no rule.
            parts = [part for part in parts if "joins" not in part.values or writer.facts.has_rules(part)]
        if parts:
            yield from _table(composer, parts)


def _table(composer: Composer, components: list[Component]) -> list[Block]:
    writer, kind = composer.writer, components[0].kind
    facts = {component: {fact.key: fact for fact in writer.facts.of(component)} for component in components}
    said = writer.names.said_by_name(kind) if components[0].parent else set()
    everything = (fact for found in facts.values() for fact in found.values())
    labels = {fact.key: fact.label for fact in everything if fact.text and fact.key not in said}
    keys = [key for key in [*kind.signatures, ABILITIES] if key in labels]
    merged = _crowded_out(keys, list(facts.values()))
    keys = [key for key in keys if key not in merged]
    rows = []
    for component, found in facts.items():
        cells = [_cell(composer, component, found.get(key)) for key in keys]
        cells += [Item("\n".join(writer.fact(found[key]) for key in merged if key in found))] * bool(merged)
        for cell in cells if mark(component.provenance) else ():
            # Where the whole row is marked as a stand-in, its cells need not be.
            for item in (cell, *cell.inner):
                item.text = item.text.replace(STAND_IN, "")
        rows.append(row := Row([Item(_row_name(writer, component, found.values())), *cells], component.path))
        row.cells[-1].tags = composer.component_tags(component)
    headings = [writer.grammar.noun(kind.noun).inflect(NOMINATIVE, False), *(labels[key] for key in keys)]
    headings += [writer.grammar.say("details")] * bool(merged)
    columns = [
        Column(capitalized(heading), prose=index > 0 and any(_is_wordy(row.cells[index]) for row in rows))
        for index, heading in enumerate(headings)
    ]
    rulings = {component: writer.ruling(component) for component, found in facts.items() if found}
    lead = writer.grammar.say("house_ruling")
    notes = [Note(f"{lead} ({writer.names.in_table(c)})", ruling) for c, ruling in rulings.items() if ruling]
    return [Table(columns, rows), *notes]


def _is_wordy(cell: Item) -> bool:
    return bool(cell.inner) or len(cell.text) > _SHORT


def _row_name(writer: Writer, component: Component, facts: Iterable[Fact]) -> str:
    """Flags go here, since a column for each would be mostly empty."""
    flags = ", ".join(fact.label + fact.mark for fact in facts if not fact.text)
    return writer.names.in_table(component) + f"\n({flags})" * bool(flags)


def _crowded_out(keys: list[str], rows: list[dict[str, Fact]]) -> list[str]:
    """The fields that share one last column, if there are too many for a page: the wordy and the rare."""
    if len(keys) <= _MOST_COLUMNS:
        return []
    filled = {key: [row[key] for row in rows if key in row] for key in keys}
    wordy = {key for key, facts in filled.items() if any(f.is_rule or len(f.text) > _SHORT for f in facts)}
    kept = [key for key in keys if key not in wordy and 3 * len(filled[key]) >= len(rows)][:_MOST_KEPT]
    return [key for key in keys if key not in kept]


def _cell(composer: Composer, component: Component, fact: Fact | None) -> Item:
    writer = composer.writer
    if fact is None:
        return Item("")
    if fact.key == component.kind.layout.split:
        return Item("", inner=[_part(composer, part) for part in component.parts[fact.key]])
    told = writer.sentence(fact.text) if fact.is_rule else fact.text
    # A figure with its unit says no more in icons.
    strip = (
        [] if fact.text[:1].isdecimal() and not fact.is_rule else composer.strips.fact(component, fact.key)
    )
    text = writer.grammar.finished("; ".join(fact.lines) or told) + fact.mark
    return Item(text, strip=strip if fact.is_rule or len(strip) <= 2 else [])


def _part(composer: Composer, part: Component) -> Item:
    facts = [] if composer.lexicon.withholds(part.provenance) else composer.writer.facts.of(part)
    strips = [composer.strips.fact(part, fact.key) for fact in facts]
    text = composer.writer.grammar.finished(composer.writer.facts.summary(part))
    return Item(text, strip=[sign for strip in strips for sign in strip] if all(strips) else [])
