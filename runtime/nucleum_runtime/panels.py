"""The tables that packs declare, filled in with text."""

from collections import Counter
from typing import Any

from . import secrets
from .position import Position
from .rules import Rules
from .sets import clockwise, members
from .wording import Wording

OF_THINGS = ("thing", "set", "list")
Row = tuple[int, list[Any]]
"""A thing and its cells. A cell whose shape is one of things is a list of them."""


def owned_name(g: Position, wording: Wording, thing: int, viewer: int) -> str:
    """With its owner, unless that is the viewer."""
    owner = g.owner[thing]
    return wording.things[thing] + (f" ({wording.things[owner]})" if owner not in (0, viewer) else "")


def things_in(value: Any, shape: str) -> list[int]:
    return list(members(value) if shape == "set" else value if shape == "list" else [value])


def filled(rules: Rules, g: Position, viewer: int, wording: Wording) -> list[dict[int, list[Row]]]:
    """Each panel's rows by player: the viewer's, then if it is personal the others'. None is face down."""
    seen = secrets.visible(rules, g, viewer)

    def cell(value: Any, shape: str, is_printed: bool) -> Any:
        if shape not in OF_THINGS:
            return value
        things = things_in(value, shape)
        return [thing for thing in things if seen >> thing & 1 or (thing and is_printed)]

    players = clockwise(g.present & ((2 << rules.chairs) - 2), viewer)
    by_default = [_default_rows(rules, g, panel) for panel in wording.panels if "things" in panel]
    of = {player: rules.code.panels(g, player) + by_default for player in players}
    return [
        {
            player: [
                (thing, [*map(cell, cells, panel["shapes"], panel["printed"])])
                for thing, *cells in of[player][number]
                if seen >> thing & 1
            ]
            for player in (players if panel["personal"] else [viewer])
        }
        for number, panel in enumerate(wording.panels)
    ]


def _default_rows(rules: Rules, g: Position, panel: dict[str, Any]) -> list[list[Any]]:
    """For a kind with no panel of its own: those of its things that have a place, an owner or state."""
    rows = []
    for thing in panel["things"]:
        own = {field.name: field for field in rules.fields if thing in field.holders}
        state = [own[name].of(g, thing) for name in panel["fields"]]
        if g.at[thing] or g.owner[thing] or state:
            rows.append([thing, g.at[thing], *state])
    return rows


def drawn(rules: Rules, g: Position, viewer: int, wording: Wording) -> list[dict[str, Any]]:
    def cell(value: Any, shape: str) -> str:
        if shape not in OF_THINGS:
            return wording.fill(value, shape) if value or shape != "condition" else ""
        names = Counter(owned_name(g, wording, thing, 0) for thing in value)
        return ", ".join(f"{count} × {name}" if count > 1 else name for name, count in names.items())

    tables = []
    for panel, by_player in zip(wording.panels, filled(rules, g, viewer, wording), strict=True):
        texts = [
            [owned_name(g, wording, thing, viewer), *map(cell, cells, panel["shapes"])]
            + [wording.details[thing]] * panel["details"]
            for rows in by_player.values()
            for thing, cells in rows
        ]
        columns = ["", *panel["columns"]] + [""] * panel["details"]
        tables.append(
            {key: panel[key] for key in ("id", "title", "always")} | {"columns": columns, "rows": texts}
        )
    return tables
