"""An amount that must be worked out gets its own clause, or its "for each" would seem to cover others.

The game works out all the amounts of a list before any changes hands. So one that an earlier clause would
change is noted first.
"""

from dataclasses import replace
from itertools import groupby

from nucleum.analysis import Meaning, meaning_of
from nucleum.analysis.constants import figure
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import Statements, in_each_statement, local
from nucleum.model import tree as t
from nucleum.model import types

_LETTERS = "yzwutsrq"
"""They need no translating. X is for a number within one clause."""


def part_amounts(tree: t.Tree, situation: Situation) -> t.Tree:
    meaning = meaning_of(situation.ruleset)
    return in_each_statement(tree, lambda statement: _parted(statement, meaning))


def _parted(statement: t.Statement, meaning: Meaning) -> Statements:
    if not isinstance(statement, t.Transfer):
        return [statement]
    parts, to_tell = _noted_first(statement, meaning)
    for are_figures, run in groupby(to_tell, is_figure):
        amounts = list(run)
        groups = [amounts] if are_figures else [[amount] for amount in amounts]
        parts += [replace(statement, amounts=group) for group in groups]
    return parts


def _noted_first(transfer: t.Transfer, meaning: Meaning) -> tuple[Statements, list[t.Amount]]:
    """The notes, and its amounts with a name in place of each that is noted."""
    notes: Statements = []
    amounts: list[t.Amount] = []
    settled_ahead = meaning.settled_ahead(transfer)
    for amount in transfer.amounts:
        if is_figure(amount) or amount not in settled_ahead:
            amounts.append(amount)
            continue
        name = t.Var(_LETTERS[len(notes) % len(_LETTERS)], types.NUMBER)
        notes.append(t.Let(transfer.span, name, amount.total))
        amounts.append(replace(amount, number=local(amount, name), per=None))
    return notes, amounts


def is_figure(amount: t.Amount) -> bool:
    return amount.per is None and figure(amount.number) is not None
