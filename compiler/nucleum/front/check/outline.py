"""Checking the section `game`, and scenarios."""

from collections.abc import Iterator

from nucleum.diagnostics import one_of
from nucleum.front.check.texts import Texts
from nucleum.front.load.nodes import Mapping, Scalar, text_of
from nucleum.front.merge.merged import WrittenEntry
from nucleum.model import tree as t
from nucleum.model import types
from nucleum.model.ruleset import GameOutline, Scenario, ScenarioStep
from nucleum.model.truths import truth_of

_MOST_DIGITS = 9
_KEYS = (
    "fewest_players", "most_players", "seats", "start", "scenario_start", "score", "wins", "categories",
    "points",
)  # fmt: skip


def check_outline(texts: Texts) -> GameOutline | None:
    ruleset, merged, problems = texts.world.ruleset, texts.world.merged, texts.world.problems
    entries = {entry.id: entry for entry in merged.entries("game")}
    for id in entries.keys() - set(_KEYS):
        problems.error("E0111", f'game can have no entry called "{id}"', entries[id].span, one_of(id, _KEYS))
    if (missing := [key for key in _KEYS if key not in entries]) and merged.whole:
        hint = "" if entries else 'add "requires: [base]" to the top of your pack'
        problems.error("E0110", f'no pack sets "game.{missing[0]}"', merged.packs[-1].header.keys["id"], hint)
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


def check_scenarios(texts: Texts) -> list[Scenario]:
    merged = texts.world.merged
    entries = [entry for entry in merged.entries("scenarios") if len(entry.origin.sees) == len(merged.packs)]
    return [check_scenario(entry, texts) for entry in entries]


def check_scenario(entry: WrittenEntry, texts: Texts) -> Scenario:
    body = entry.body
    return Scenario(
        texts.world.merged.in_model(entry),
        list(_steps(entry, texts)),
        players=int(body.text("players")) if body.scalar("players") else None,
        seed=int(body.text("seed", "0")),
        options={name: _option(value.text) for name, _, value in body.named_scalars("options")},
        full_setup=body.flag("full_setup"),
    )


def _option(text: str) -> int:
    """Anything but a number or a truth is -1, which setting the game up will refuse."""
    if text.isdecimal() and len(text) <= _MOST_DIGITS:
        return int(text)
    truth = truth_of(text)
    return -1 if truth is None else truth


def _steps(entry: WrittenEntry, texts: Texts) -> Iterator[ScenarioStep]:
    if given := entry.body.scalar("given"):
        yield ScenarioStep("given", [text_of(given)], texts.block(given))
    for step in entry.body.sequence("steps"):
        if isinstance(step, Mapping):
            yield from (_step(key, step.scalars(key), texts) for key in step.items)


def _step(key: str, written: list[Scalar], texts: Texts) -> ScenarioStep:
    tree: t.Expr | t.Block | None = None
    if key in ("do", "cannot"):
        tree = texts.block(written[0])
    elif key == "expect":
        tree = texts.expression(written[0], types.CONDITION)
    elif key == "asks":
        tree = texts.expression(written[0], types.one(texts.world.ruleset.players))
    return ScenarioStep(key, [text_of(each) for each in written], tree)
