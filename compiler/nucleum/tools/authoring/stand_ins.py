"""What is left for an owner to confirm or correct."""

from nucleum.front.load.nodes import children
from nucleum.model.components import Component, Kind
from nucleum.pipeline import Compilation
from nucleum.tools.authoring.forms import named_parts
from nucleum.tools.sheets.columns import is_stand_in


def stand_ins_left(compilation: Compilation) -> dict[Kind, list[Component]]:
    """A part with no id counts with what holds it. One with an id counts by itself."""
    left = {}
    for kind in compilation.ruleset.kinds.values():
        named = (each for each in kind.components if each.has_own_id)
        if components := [each for each in named if _is_left(compilation, each)]:
            left[kind] = components
    return left


def stand_in_fields(compilation: Compilation, component: Component) -> list[str]:
    elsewhere = named_parts(component.kind)
    written = children(compilation.merged.node(component))
    return [name for name, node in written.items() if name not in elsewhere and is_stand_in(node)]


def parts_left(compilation: Compilation, component: Component) -> list[Component]:
    """To vouch for a whole is to vouch for these too, so they must be seen first."""
    parts = (each for each in component.family() if each is not component and each.has_own_id)
    return [part for part in parts if _is_left(compilation, part)]


def _is_left(compilation: Compilation, component: Component) -> bool:
    return component.provenance.is_stand_in or bool(stand_in_fields(compilation, component))
