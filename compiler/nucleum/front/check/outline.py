"""Checking the section `game`, panels and scenarios."""

from collections.abc import Iterator

from nucleum.diagnostics import one_of
from nucleum.front.check.texts import Texts
from nucleum.front.load.nodes import Mapping, Scalar
from nucleum.front.merge.merged import Entry
from nucleum.model import tree as t
from nucleum.model import types
from nucleum.model.ruleset import GameOutline, Panel, Scenario, ScenarioStep

_KEYS = (
    "fewest_players", "most_players", "seats", "start", "scenario_start", "score", "wins", "categories",
    "points",
)  # fmt: skip


def check_outline(texts: Texts) -> GameOutline | None:
    ruleset, problems = texts.world.ruleset, texts.world.problems
    entries = {entry.id: entry for entry in ruleset.merged.entries("game")}
    for id in entries.keys() - set(_KEYS):
        problems.error("E0111", f'game can have no entry called "{id}"', entries[id].span, one_of(id, _KEYS))
    if (missing := [key for key in _KEYS if key not in entries]) and ruleset.merged.whole:
        hint = "" if entries else 'add "requires: [base]" to the top of your pack'
        problems.error(
            "E0110", f'no pack sets "game.{missing[0]}"', ruleset.merged.packs[-1].header.keys["id"], hint
        )
    written = {id: text for id, entry in entries.items() if (text := entry.body.scalar("is"))}
    if not written.keys() >= set(_KEYS):
        return None

    def player_count(text: Scalar) -> int:
        chairs = len(ruleset.players.components)
        if text.text not in map(str, range(1, chairs + 1)):
            problems.error("E0112", f"a number from 1 to {chairs} is needed here", text.span)
            return 1
        return int(text.text)

    categories = texts.expression(written["categories"], types.ANY_SET)
    category = t.Var("it", categories.type.element)
    return GameOutline(
        fewest_players=player_count(written["fewest_players"]),
        most_players=player_count(written["most_players"]),
        seats=texts.expression(written["seats"], types.NUMBER),
        start=texts.block(written["start"]),
        scenario_start=texts.block(written["scenario_start"]),
        score=texts.expression(written["score"], types.NUMBER),
        wins=texts.expression(written["wins"], types.CONDITION),
        categories=categories,
        category=category,
        points=texts.expression(written["points"], types.NUMBER, category),
    )


def check_panels(texts: Texts) -> list[Panel]:
    panels = []
    for entry in texts.world.ruleset.merged.ranked("panels"):
        rows = texts.expression(entry.body.scalars("rows")[0], types.ANY_SET)
        it = t.Var("it", rows.type.element)
        order = texts.expression(by, types.NUMBER, it) if (by := entry.body.scalar("by")) else None
        cells = entry.body.named_scalars("columns")
        columns = {name: texts.expression(text, types.UNKNOWN, it) for name, _, text in cells}
        for cell in columns.values():
            if cell.type in (types.EFFECT, types.ACTION):
                hint = 'set "details: true" to show it'
                texts.world.problems.error("E0301", "a column cannot hold an effect", cell.span, hint)
        first = next(iter(columns.values()), None)
        if "track" in entry.body.items and not (first and first.type in (types.NUMBER, types.UNKNOWN)):
            message = "a track needs a number in its first column, to tell where each row stands"
            texts.world.problems.error("E0301", message, first.span if first else entry.span)
        panels.append(Panel(entry, rows, it, order, columns))
    return panels


def check_scenarios(texts: Texts) -> list[Scenario]:
    merged = texts.world.ruleset.merged
    entries = [entry for entry in merged.entries("scenarios") if len(entry.origin.sees) == len(merged.packs)]
    return [Scenario(entry, list(_steps(entry, texts))) for entry in entries]


def _steps(entry: Entry, texts: Texts) -> Iterator[ScenarioStep]:
    if given := entry.body.scalar("given"):
        yield ScenarioStep("given", [given], texts.block(given))
    for step in entry.body.sequence("steps"):
        if isinstance(step, Mapping):
            yield from (_step(key, step.scalars(key), texts) for key in step.items)


def _step(key: str, written: list[Scalar], texts: Texts) -> ScenarioStep:
    if key in ("do", "cannot"):
        return ScenarioStep(key, written, texts.block(written[0]))
    if key in ("expect", "asks"):
        wanted = types.CONDITION if key == "expect" else types.one(texts.world.ruleset.players)
        return ScenarioStep(key, written, texts.expression(written[0], wanted))
    return ScenarioStep(key, written, None)
