"""Tables of components."""

from collections.abc import Iterable, Iterator

from nucleum.documents.model import Block, Column, Note, Paragraph, Section, Table
from nucleum.model.components import Component, Kind
from nucleum.text import Writer
from nucleum.text.facts import ABILITIES, Fact
from nucleum.text.grammar import capitalized
from nucleum.text.lexicon import STAND_IN, mark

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
    rows = [
        [
            names[component],
            *(_cell(writer, found.get(key), marked=bool(mark(component.node))) for key in keys),
        ]
        for component, found in facts.items()
    ]
    headings = [writer.grammar.noun(kind.noun).inflect("nom", False), *(labels[key] for key in keys)]
    columns = [
        Column(capitalized(heading), prose=index > 0 and max(len(row[index]) for row in rows) > _SHORT)
        for index, heading in enumerate(headings)
    ]
    rulings = {component: writer.ruling(component) for component in components}
    lead = writer.grammar.say("house_ruling")
    notes = [Note(f"{lead} ({writer.names.in_table(c)})", ruling) for c, ruling in rulings.items() if ruling]
    return [Table(columns, rows), *notes]


def _row_name(writer: Writer, component: Component, facts: Iterable[Fact]) -> str:
    """Flags go here, since a column for each would be mostly empty."""
    flags = ", ".join(fact.label + fact.mark for fact in facts if not fact.text)
    return writer.names.in_table(component) + f" ({flags})" * bool(flags)


def _cell(writer: Writer, fact: Fact | None, marked: bool) -> str:
    """Where the whole row is `marked` as a stand-in, its cells need not be."""
    if fact is None:
        return ""
    told = writer.sentence(fact.text) if fact.is_rule else fact.text
    text = writer.grammar.finished("\n".join(fact.lines) or told) + fact.mark
    return text.replace(STAND_IN, "") if marked else text
