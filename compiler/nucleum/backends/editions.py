"""Joining a rule set's code to its text, which makes a game that can be played."""

from functools import cache, partial
from typing import Any

from nucleum.backends.python import Program, generate
from nucleum.backends.text import Writer
from nucleum.backends.text.log import log_text
from nucleum.backends.text.playing import playing_text
from nucleum_runtime.game import Edition, Tracing
from nucleum_runtime.log_text import LogText
from nucleum_runtime.rules import Rules


def wording(writer: Writer, program: Program) -> dict[str, Any]:
    return playing_text(writer, [thing.component for thing in program.numbering.things], program.questions)


def log_wording(writer: Writer, traced: Program) -> LogText:
    assert traced.tracer
    numbering = traced.numbering
    things = [thing.component for thing in numbering.things]
    parents = [thing.parent for thing in numbering.things]
    state = [(holder, [things[number - 1] for number in each]) for holder, each in numbering.state().items()]
    sites, demands = [*traced.tracer.sites], [*traced.tracer.demands]
    return log_text(writer, things, parents, state, traced.happenings, sites, demands)


def edition_of(program: Program) -> Edition:
    """Without writing it anywhere. Each language, and the traced build, is made when it is first needed."""
    ruleset, rules = program.ruleset, program.load()

    @cache
    def writer(language: str) -> Writer:
        return Writer(ruleset, language)

    @cache
    def traced() -> Program:
        return program if program.tracer else generate(ruleset, traced=True)

    def traced_rules() -> Rules:
        return rules if program.tracer else traced().load()

    def worded(language: str) -> dict[str, Any]:
        return wording(writer(language), program)

    tracing = Tracing(traced_rules, lambda language: log_wording(writer(language), traced()))
    return Edition(rules, {each: partial(worded, each) for each in ruleset.languages}, tracing)
