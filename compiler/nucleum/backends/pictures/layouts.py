"""How a kind's components are laid out, on a tile or on a drawn map."""

from dataclasses import dataclass

from nucleum.front.load.nodes import Mapping
from nucleum.front.load.packs import shipped
from nucleum.model import Ruleset
from nucleum.model import tree as t
from nucleum.model.components import Component, Kind

CARD = (63, 88)


@dataclass(frozen=True)
class Layout:
    """A field is named by a path, which may lead through others: `city.longitude`."""

    size: tuple[int, int] | None = None
    """None if the kind has no tiles."""
    tint: str = ""
    corner: tuple[str, ...] = ()
    split: str = ""
    at: tuple[str, ...] = ()
    beside: str = ""
    dashed: bool = False
    shows: tuple[str, ...] = ()
    """The state that is drawn on it in play."""


def layouts_of(ruleset: Ruleset) -> dict[Kind, Layout]:
    """A kind with none takes that of the kind that it is a kind of. Failing that, a fan's kind is a card."""
    declared, official, layouts = ruleset.merged.latest("layouts"), shipped(), {}
    for kind in ruleset.kinds.values():
        if body := declared.get(kind.section) or declared.get(kind.entry.body.text("kind_of")):
            layouts[kind] = _read(body)
        else:
            layouts[kind] = Layout(None if kind.entry.origin.pack in official else CARD)
    return layouts


def _read(body: Mapping) -> Layout:
    keys = ("size", "corner", "at", "shows")
    size, corner, at, shows = ([text.text for text in body.scalars(key)] for key in keys)
    return Layout(
        size=(int(size[0]), int(size[1])) if size else None,
        tint=body.text("tint"),
        corner=tuple(corner),
        split=body.text("split"),
        at=tuple(at),
        beside=body.text("beside"),
        dashed=body.flag("dashed"),
        shows=tuple(shows),
    )


def named_in(value: t.Tree | None) -> list[Component]:
    members = value.members if isinstance(value, t.Listed) else [value]
    return [member.component for member in members if isinstance(member, t.Named)]


def follow(component: Component, path: str) -> tuple[Component, str]:
    """Whose field a path ends at, and that field's name."""
    *way, name = path.split(".")
    for step in way:
        component = next(iter(named_in(component.values.get(step))), component)
    return component, name
