"""The headings of panels; and a panel for each kind that the packs give none."""

from collections.abc import Iterator, Sequence
from typing import Any

from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import capitalized, humanized
from nucleum.model import Ruleset
from nucleum.model.components import Component, Kind
from nucleum.model.panels import Panel
from nucleum.model.provenance import CORE


def panels_text(writer: Writer, things: Sequence[Component]) -> list[dict[str, Any]]:
    """The declared panels come first, in their order."""
    declared = [_declared(writer, panel) for panel in writer.ruleset.panels]
    return declared + [_by_default(writer, kind, things) for kind in _unshown(writer.ruleset)]


def _declared(writer: Writer, panel: Panel) -> dict[str, Any]:
    def heading(name: str) -> str:
        return capitalized(writer.prose.of(panel.entry, f"columns.{name}") or writer.lexicon.field(name))

    return {
        "id": panel.entry.id,
        "title": writer.catalogue.name(panel.entry) or capitalized(humanized(panel.entry.id)),
        "columns": [*map(heading, panel.columns)],
        "shapes": [cell.type.shape.name.lower() for cell in panel.columns.values()],
        "printed": [name in panel.printed for name in panel.columns],
        "marks": [*map(heading, panel.track.marks if panel.track else ())],
        "always": panel.always,
        "details": panel.details,
        "personal": panel.personal,
    }


def _by_default(writer: Writer, kind: Kind, things: Sequence[Component]) -> dict[str, Any]:
    """The kernel fills it in: where each of its things lies, and its state."""
    state = [field for field in kind.fields.values() if field.state and not writer.lexicon.is_silent(field)]
    headings = [writer.grammar.say("table.place"), *(writer.lexicon.field(field, kind) for field in state)]
    return {
        "id": kind.section,
        "title": capitalized(writer.lexicon.heading(kind)),
        "columns": [*map(capitalized, headings)],
        "shapes": ["thing", *(field.type.shape.name.lower() for field in state)],
        "printed": [False] * len(headings),
        "always": False,
        "details": True,
        "personal": False,
        "things": [number for number, component in enumerate(things, 1) if component.kind is kind],
        "fields": [field.name for field in state],
    }


def _unshown(ruleset: Ruleset) -> Iterator[Kind]:
    """Those that no panel lists, and that are not a map, a part, a place or a category of the score."""
    shown = set(ruleset.outline.categories.type.kinds)
    for panel in ruleset.panels:
        marks = panel.track.marks.values() if panel.track else ()
        for listed in (panel.rows, *panel.columns.values(), *marks):
            shown.update(listed.type.kinds)
    for kind in ruleset.kinds.values():
        is_map = any(part.layout.at for part in kind.parts.values())
        is_whole = any(component.parent is None for component in kind.components)
        if is_whole and not (is_map or kind in shown or kind.entry.origin.pack == CORE):
            yield kind
