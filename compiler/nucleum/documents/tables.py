"""Tables of components."""

from collections.abc import Iterable, Iterator

from nucleum.documents.model import Block, Column, Note, Paragraph, Section, Table
from nucleum.model.components import Component, Kind
from nucleum.text import Writer
from nucleum.text.facts import ABILITIES, Fact
from nucleum.text.grammar import NOMINATIVE, capitalized
from nucleum.text.lexicon import STAND_IN, mark

_MOST_COLUMNS, _MOST_KEPT = 6, 4
_SHORT = 24
"""The longest cell, in characters, of a column that is not prose."""


def kind_sections(writer: Writer, kind: Kind) -> Iterator[Section]:
    components = [component for component in kind.components if component.parent is None]
    about = writer.prose.of(kind.entry, "about")
    blocks: list[Block] = [Paragraph(line) for line in about.splitlines()] if about else []
    if any(_named_parts(component) for component in components):
        # Each is a table in its own right, as a map is.
        yield Section("", blocks)
        for component in components:
            yield Section(
                writer.lexicon.name(component) + mark(component.node), list(_part_tables(writer, component))
            )
    elif any(map(writer.facts.of, components)):
        yield Section(writer.lexicon.heading(kind), blocks + _table(writer, components))
    elif blocks:
        yield Section(writer.lexicon.heading(kind), blocks)


def _named_parts(component: Component) -> list[str]:
    return [name for name, parts in component.parts.items() if parts and not parts[0].step[-1].isdecimal()]


def _part_tables(writer: Writer, component: Component) -> Iterator[Block]:
    tabled = _named_parts(component)
    yield from (Paragraph(writer.fact(fact)) for fact in writer.facts.of(component) if fact.key not in tabled)
    for name in tabled:
        yield from _table(writer, component.parts[name])


def _table(writer: Writer, components: list[Component]) -> list[Block]:
    kind = components[0].kind
    facts = {component: {fact.key: fact for fact in writer.facts.of(component)} for component in components}
    if not components[0].parent:
        facts = {component: found for component, found in facts.items() if found}
    names = {component: _row_name(writer, component, found.values()) for component, found in facts.items()}
    said = writer.names.said_by_name(kind) if components[0].parent else set()
    everything = (fact for found in facts.values() for fact in found.values())
    labels = {fact.key: fact.label for fact in everything if fact.text and fact.key not in said}
    keys = [key for key in [*kind.entry.body.mapping("fields"), ABILITIES] if key in labels]
    merged = _crowded_out(keys, list(facts.values()))
    keys = [key for key in keys if key not in merged]
    rows = []
    for component, found in facts.items():
        cells = [_cell(writer, found.get(key)) for key in keys]
        cells += ["\n".join(writer.fact(found[key]) for key in merged if key in found)] * bool(merged)
        # Where the whole row is marked as a stand-in, its cells need not be.
        rows.append(
            [names[component], *(c.replace(STAND_IN, "") if mark(component.node) else c for c in cells)]
        )
    headings = [writer.grammar.noun(kind.noun).inflect(NOMINATIVE, False), *(labels[key] for key in keys)]
    headings += [writer.grammar.say("details")] * bool(merged)
    columns = [
        Column(capitalized(heading), prose=index > 0 and max(len(row[index]) for row in rows) > _SHORT)
        for index, heading in enumerate(headings)
    ]
    rulings = {component: writer.ruling(component) for component, found in facts.items() if found}
    lead = writer.grammar.say("house_ruling")
    notes = [Note(f"{lead} ({writer.names.in_table(c)})", ruling) for c, ruling in rulings.items() if ruling]
    return [Table(columns, rows), *notes]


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


def _cell(writer: Writer, fact: Fact | None) -> str:
    if fact is None:
        return ""
    told = writer.sentence(fact.text) if fact.is_rule else fact.text
    return writer.grammar.finished("\n".join(fact.lines) or told) + fact.mark
