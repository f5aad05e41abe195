"""An amount that must be worked out gets its own clause, or its "for each" would seem to cover others."""

from dataclasses import replace
from itertools import groupby

from nucleum.analysis.constants import figure
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import Statements, in_each_statement
from nucleum.model import tree as t


def part_amounts(tree: t.Tree, situation: Situation) -> t.Tree:
    return in_each_statement(tree, _parted)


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
