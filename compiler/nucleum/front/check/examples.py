"""Finding the scenarios that are marked as worked examples, and the rule that each one illustrates."""

from collections.abc import Iterator

from nucleum.diagnostics import one_of
from nucleum.front.check.outline import check_scenario
from nucleum.front.check.texts import Texts
from nucleum.front.load.nodes import Scalar
from nucleum.front.merge.merged import Merged, WrittenEntry
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.components import Component, Kind
from nucleum.model.ruleset import Example, Scenario

Rule = words.Word | Kind | Component


def check_examples(texts: Texts) -> list[Example]:
    """A scenario written for fewer packs is checked again for these, and left out if it makes no sense."""
    ruleset, merged, problems = texts.world.ruleset, texts.world.merged, texts.world.problems
    own = {scenario.entry: scenario for scenario in ruleset.scenarios}
    examples = []
    for entry in merged.entries("scenarios"):
        path = entry.body.scalar("example_of")
        if path is None:
            continue
        rule = _rule(path, ruleset, merged)
        if rule is None:
            if not any(gone.path == path.text for gone in merged.removed):
                known = [*ruleset.kinds, *(word.path for word in ruleset.words)]
                known += [component.path for component in ruleset.wholes()]
                message = f'no word, kind or component is called "{path.text}"'
                problems.error("E0801", message, path.span, one_of(path.text, known))
        elif scenario := own.get(merged.in_model(entry)) or _carried_over(entry, texts):
            examples.append(Example(scenario, rule))
    return examples


def _rule(path: Scalar, ruleset: Ruleset, merged: Merged) -> Rule | None:
    section, _, id = path.text.partition(".")
    if not id:
        return ruleset.kinds.get(section)
    found = merged.find(section, id, path.origin.sees)
    if found is None:
        return None
    entry = merged.in_model(found)
    candidates: list[words.Word | Component] = [*ruleset.words, *ruleset.wholes()]
    return next((each for each in candidates if each.entry is entry), None)


def _carried_over(entry: WrittenEntry, texts: Texts) -> Scenario | None:
    with texts.world.problems.set_aside() as faults:
        scenario = check_scenario(entry, texts)
    return None if faults.errors else scenario


def without_displaced(ruleset: Ruleset) -> list[Example]:
    """The examples that name no component that pruning has dropped."""
    kept = set(ruleset.components())
    return [example for example in ruleset.examples if kept.issuperset(_named_by(example))]


def _named_by(example: Example) -> Iterator[Component]:
    if isinstance(example.rule, Component):
        yield example.rule
    for step in example.scenario.steps:
        if step.tree:
            yield from (node.component for node in step.tree.walk() if isinstance(node, t.Named))
