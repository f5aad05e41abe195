"""The tables that packs declare, filled in with text."""

from collections import Counter
from typing import Any

from .position import Position
from .rules import Rules
from .sets import members
from .wording import Wording


def owned_name(g: Position, wording: Wording, thing: int, viewer: int) -> str:
    """With its owner, unless that is the viewer."""
    owner = g.owner[thing]
    return wording.things[thing] + (f" ({wording.things[owner]})" if owner not in (0, viewer) else "")


def drawn(rules: Rules, g: Position, viewer: int, wording: Wording) -> list[dict[str, Any]]:
    def cell(value: Any, shape: str) -> str:
        if shape == "condition":
            return wording.fill(value, shape) if value else ""
        if shape not in ("thing", "set", "list"):
            return wording.fill(value, shape)
        things = members(value) if shape == "set" else value if shape == "list" else [value]
        names = Counter(owned_name(g, wording, thing, 0) for thing in things if thing)
        return ", ".join(f"{count} × {name}" if count > 1 else name for name, count in names.items())

    tables = []
    for panel, rows in zip(wording.panels, rules.code.panels(g, viewer), strict=True):
        texts = [
            [owned_name(g, wording, thing, viewer), *map(cell, cells, panel["shapes"])]
            + [wording.details[thing]] * panel["details"]
            for thing, *cells in rows
        ]
        columns = ["", *panel["columns"]] + [""] * panel["details"]
        tables.append(
            {key: panel[key] for key in ("id", "title", "always")} | {"columns": columns, "rows": texts}
        )
    return tables
