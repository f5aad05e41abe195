"""Joining a rule set's code to its text, which makes a game that can be played."""

from functools import partial
from typing import Any

from nucleum.backends.python import Program
from nucleum.backends.text import Writer
from nucleum.backends.text.playing import playing_text
from nucleum_runtime.game import Edition


def wording(writer: Writer, program: Program) -> dict[str, Any]:
    things = [thing.component for thing in program.numbering.things]
    return playing_text(writer, things, program.questions, program.happenings)


def edition_of(program: Program) -> Edition:
    """Without writing it anywhere. Each language is worded when it is first asked for."""
    ruleset = program.ruleset

    def worded(language: str) -> dict[str, Any]:
        return wording(Writer(ruleset, language), program)

    return Edition(program.load(), {each: partial(worded, each) for each in ruleset.languages})
