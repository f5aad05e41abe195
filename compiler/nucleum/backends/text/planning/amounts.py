"""An amount that must be worked out gets its own clause, or its "for each" would seem to cover others.

The game works out all the amounts of a list before any changes hands. So one that an earlier clause would
change is noted first.
"""

from dataclasses import replace
from itertools import groupby

from nucleum.analysis import Meaning, meaning_of
from nucleum.analysis.constants import figure
from nucleum.analysis.effects import disturbs
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import Statements, in_each_statement, local
from nucleum.model import tree as t
from nucleum.model import types

_LETTERS = "yzwutsrq"
"""They need no translating. X is for a number within one clause."""


def part_amounts(tree: t.Tree, situation: Situation) -> t.Tree:
    meaning = meaning_of(situation.ruleset)
    noted = in_each_statement(tree, lambda statement: _noted_first(statement, meaning))
    return in_each_statement(noted, _parted)


def _noted_first(statement: t.Statement, meaning: Meaning) -> Statements:
    if not isinstance(statement, t.Transfer):
        return [statement]
    notes: Statements = []
    amounts: list[t.Amount] = []
    for amount in statement.amounts:
        earlier = replace(statement, amounts=[*amounts])
        if is_figure(amount) or not disturbs(meaning.effects(earlier).changes, meaning.effects(amount).reads):
            amounts.append(amount)
            continue
        name = t.Var(_LETTERS[len(notes) % len(_LETTERS)], types.NUMBER)
        notes.append(t.Let(statement.span, name, amount.total))
        amounts.append(replace(amount, number=local(amount, name), per=None))
    return [*notes, replace(statement, amounts=amounts)]


def _parted(statement: t.Statement) -> Statements:
    if not isinstance(statement, t.Transfer):
        return [statement]
    parts: Statements = []
    for are_figures, run in groupby(statement.amounts, is_figure):
        amounts = list(run)
        groups = [amounts] if are_figures else [[amount] for amount in amounts]
        parts += [replace(statement, amounts=group) for group in groups]
    return parts


def is_figure(amount: t.Amount) -> bool:
    return amount.per is None and figure(amount.number) is not None
