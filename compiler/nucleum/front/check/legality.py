"""Proving that no player can reach a dead end: every demand lies where the lookahead sees it truly."""

from collections.abc import Iterator, Sequence

from nucleum.analysis import Meaning
from nucleum.analysis.demands import horizon, is_demand, lookahead, mark_fallible
from nucleum.analysis.interference import Interference
from nucleum.analysis.uses import values_of
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.types import Shape

_FALLBACK = 'put it in "may { … }" or "try { … }"'
_OWN_FALLBACK = 'give it a "may { … }" or "try { … }" of its own'


def check_legality(ruleset: Ruleset, problems: Problems) -> None:
    mark_fallible(ruleset.words_of(words.Verb))
    for block in _certain_blocks(ruleset):
        _report_demand(block, problems)
    scenario_blocks = list(_scenario_blocks(ruleset))
    meaning = Meaning(ruleset, scenario_blocks)
    interference = Interference(meaning)
    for priority in ruleset.words_of(words.Priority):
        for block in priority.before.values():
            _report_demand(block, problems)
            if meaning.effects(block).suspends:
                problems.error("E0404", "nothing may ask or wait while a priority is applied", block.span)
    for resource in ruleset.words_of(words.Resource):
        _check_conversion(resource, interference, problems)
    for root in [*ruleset.blocks(), *scenario_blocks]:
        for node in root.walk():
            if isinstance(node, t.Block):
                _check_horizon(node.statements, problems)
                _check_interference(node.statements, interference, problems)
            elif isinstance(node, t.ForEach | t.Repeat | t.While | t.As):
                _report_demand(node.body, problems)
            elif isinstance(node, t.Try):
                _report_demand(node.otherwise, problems)


def _scenario_blocks(ruleset: Ruleset) -> Iterator[t.Block]:
    steps = (step for scenario in ruleset.scenarios for step in scenario.steps)
    return (step.tree for step in steps if isinstance(step.tree, t.Block))


def _certain_blocks(ruleset: Ruleset) -> Iterator[t.Tree | None]:
    """Those that run without being offered first."""
    yield from (ruleset.outline.start, ruleset.outline.scenario_start)
    for field in ruleset.fields:
        if field.type.shape is Shape.EFFECT:
            yield from values_of(field)
    for word in ruleset.words:
        if isinstance(word, words.Resource):
            yield from (word.gain, word.spend)
        elif not (isinstance(word, words.Verb) and word.fallible):
            yield from (ability.body for ability in word.abilities if ability.key != "offers")


def _report_demand(block: t.Tree | None, problems: Problems) -> None:
    if isinstance(block, t.Block) and (demand := next(filter(is_demand, lookahead(block.statements)), None)):
        message = "this may be impossible, and nothing says what happens then"
        problems.error("E0401", message, demand.span, _FALLBACK)


def _check_horizon(statements: Sequence[t.Statement], problems: Problems) -> None:
    seen = horizon(statements)
    if demand := next(filter(is_demand, statements[seen:]), None):
        message = "this may be impossible, and by then the game has changed"
        also = (statements[seen - 1].span, "the game changes here")
        problems.error("E0402", message, demand.span, f"move it earlier, or {_FALLBACK}", also)


def _check_interference(statements: Sequence[t.Statement], known: Interference, problems: Problems) -> None:
    if not (clash := known.in_row(statements)):
        return
    hint = f"move it earlier, or {_OWN_FALLBACK}"
    if isinstance(clash.earlier, t.Choose):
        message = 'whether this is possible depends on what a priority changes in its "before"'
        problems.error("E0403", message, clash.later.span, hint, (clash.earlier.span, "it is applied here"))
        return
    if isinstance(clash.later, t.Amount | t.Transfer):
        hint = f"pay them as one resource, or {_OWN_FALLBACK}"
    message = "whether this is possible depends on what an earlier payment changes"
    problems.error("E0403", message, clash.later.span, hint, (clash.earlier.span, "paid here"))


def _check_conversion(resource: words.Resource, known: Interference, problems: Problems) -> None:
    if source := known.spoilt_source(resource):
        message = f"spending {resource.name} uses up the {source.name} that would pay for its shortfall"
        span = (resource.spend or resource.entry).span
        problems.error("E0403", message, span, 'drop "converts_from", or spend something else')
