"""What a player cannot see."""

from collections import Counter
from typing import Any

from .contract import StateField
from .position import Position
from .rules import Rules
from .sets import members, set_of


def unseen_by(rules: Rules, g: Position, viewer: int) -> list[int]:
    """The things that lie directly in a place that the viewer cannot look into."""
    closed = {
        place
        for place in members(rules.closed)
        if rules.things[place].secrecy == "hidden" or g.owner[place] != viewer
    }
    return [thing for thing in members(g.present) if g.at[thing] in closed]


def visible(rules: Rules, g: Position, viewer: int) -> int:
    return g.present & ~g.within(set_of(unseen_by(rules, g, viewer)))


def view(rules: Rules, g: Position, viewer: int) -> dict[str, Any]:
    def name(thing: int) -> str | None:
        return rules.name(thing, full=True) if thing in things else None

    def shown(field: StateField, value: int) -> object:
        return name(value) if field.shape == "thing" else bool(value) if field.shape == "condition" else value

    unseen = unseen_by(rules, g, viewer)
    things: dict[int, dict[str, object]] = {t: {} for t in members(visible(rules, g, viewer))}
    for thing, facts in things.items():
        facts.update(place=name(g.at[thing]), owner=g.owner[thing] - 1 if g.owner[thing] else None)
    variables = {field.name: shown(field, g.state[field.slot]) for field in rules.fields if not field.holders}
    for field in rules.fields:
        for thing in field.holders:
            if thing in things:
                things[thing][field.name] = shown(field, field.of(g, thing))
    face_down: dict[str | None, dict[str, int]] = {}
    for (place, back), count in sorted(Counter((g.at[t], rules.things[t].back) for t in unseen).items()):
        face_down.setdefault(name(place), {})[back] = count
    return {
        "variables": variables,
        "things": {name(t): facts for t, facts in things.items()},
        "hidden": face_down,
    }
