"""Playing a rule set's worked examples, for the reference to print."""

from dataclasses import dataclass, replace
from functools import lru_cache

from nucleum.backends.print.books.examples import WorkedExample
from nucleum.diagnostics import Problem, Problems
from nucleum.model import Ruleset
from nucleum.model.ruleset import Example
from nucleum.tools.scenarios import Failure, Runner
from nucleum_runtime.rehearsal import Rehearsal


@dataclass(frozen=True)
class _Played:
    example: Example
    opening: Rehearsal
    """Stopped once the position is set up."""
    ending: Rehearsal


def worked_examples(ruleset: Ruleset, language: str, problems: Problems) -> list[WorkedExample]:
    """Only those that pass under these very rules, so that no example contradicts the rule beside it."""
    played, warnings = _play(ruleset)
    for warning in warnings:
        problems.add(warning)
    worked = []
    for each in played:
        setting_up = len(each.opening.log(language))
        worked.append(WorkedExample(each.example, each.ending.log(language)[setting_up:]))
    return worked


@lru_cache(maxsize=1)
def _play(ruleset: Ruleset) -> tuple[list[_Played], list[Problem]]:
    """Once for all languages. An example written for fewer packs may fail through no fault of its own."""
    if not ruleset.examples:
        return [], []
    runner = Runner(ruleset, [example.scenario for example in ruleset.examples], traced=True)
    played, warnings = [], []
    for example in ruleset.examples:
        scenario = example.scenario
        try:
            opening = runner.run(replace(scenario, steps=[scenario.given] if scenario.given else []))
            played.append(_Played(example, opening, runner.run(scenario)))
        except Failure as failure:
            if scenario in ruleset.scenarios:
                message = f"the example {scenario.entry.id} is not printed, since it fails: {failure.message}"
                warnings.append(Problem("warning", "E0702", message, failure.span, failure.hint))
    return played, warnings
