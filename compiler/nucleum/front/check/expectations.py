"""Checking `after_setup` and `describes`, in which packs say what their rules and their prose rely on.

Neither may stop a later pack from building: what that has made senseless is left out.
"""

from nucleum.diagnostics import one_of
from nucleum.front.check.dispensable import those_that_make_sense
from nucleum.front.check.texts import Texts
from nucleum.front.load.nodes import Scalar
from nucleum.front.merge.merged import WrittenEntry
from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.expectations import Expectation


def check_expectations(texts: Texts) -> list[Expectation]:
    return those_that_make_sense(texts.world.merged.unless_a_kind("after_setup"), _expectation, texts)


def _expectation(entry: WrittenEntry, texts: Texts) -> Expectation | None:
    """None if a pack has removed its step, and so does not want it."""
    body, path = entry.body, entry.body.scalar("step")
    step = _step(path, texts) if path else None
    if path and step is None:
        return None
    holds = texts.expression(body.scalars("holds")[0], types.CONDITION)
    otherwise, hint = (" ".join(body.text(key).split()) for key in ("otherwise", "hint"))
    return Expectation(texts.world.merged.in_model(entry), holds, otherwise, hint, step)


def _step(path: Scalar, texts: Texts) -> words.Step | None:
    ruleset, merged = texts.world.ruleset, texts.world.merged
    steps = {
        f"{verb.path}.steps.{step.name}": step
        for verb in ruleset.words_of(words.Verb)
        if verb.section == "procedures" and verb.entry.is_meant_from(path.origin)
        for step in verb.steps
    }
    if path.text not in steps and not merged.is_removed(path.text):
        message = f'no step is called "{path.text}"'
        texts.world.problems.error("E0502", message, path.span, one_of(path.text, steps))
    return steps.get(path.text)


def without_senseless(ruleset: Ruleset) -> list[Expectation]:
    """The expectations that name no component that pruning has dropped."""
    kept = set(ruleset.components())
    return [
        each
        for each in ruleset.after_setup
        if all(node.component in kept for node in each.holds.walk() if isinstance(node, t.Named))
    ]


def check_described(texts: Texts) -> dict[str, list[str]]:
    merged, problems = texts.world.merged, texts.world.problems
    described: dict[str, list[str]] = {}
    for entry in merged.unless_a_kind("describes"):
        paths = entry.body.scalars("is")
        described.setdefault(entry.id, []).extend(path.text for path in paths)
        for path, span in [(entry.id, entry.span), *((each.text, each.span) for each in paths)]:
            section, id, *_ = [*path.split("."), ""]
            exists = merged.called(section, id) if id not in ("", "*") else merged.called("kinds", section)
            if not (exists or merged.is_removed(path if id else f"kinds.{path}")):
                known = [each.path for entries in merged.sections.values() for each in entries]
                message = f'no entry is called "{path}", so this is not used'
                problems.warn("E0603", message, span, one_of(path, known))
    return described
