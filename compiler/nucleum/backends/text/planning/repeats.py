"""What is done several times is said once, with a number."""

from dataclasses import replace

from nucleum.analysis.constants import figure
from nucleum.backends.text.planning.amounts import is_figure
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import Statements, block, in_each_block, number, same
from nucleum.model import tree as t


def fold_repeats(tree: t.Tree, situation: Situation) -> t.Tree:
    return in_each_block(tree, _folded)


def _folded(statements: Statements) -> Statements:
    kept: Statements = []
    for statement in statements:
        for each in _unrolled(statement):
            if kept and (both := _together(kept[-1], each)):
                kept[-1] = both
            else:
                kept.append(each)
    return kept


def _unrolled(statement: t.Statement) -> Statements:
    match statement:
        case t.Repeat() if (count := figure(statement.times)) is not None and count <= 0:
            return []
        case t.Repeat(times=t.Literal(value=1)):
            return statement.body.statements
        case t.Repeat(
            times=t.Literal(value=times), body=t.Block(statements=[t.Transfer(verb="gain") as gain])
        ):
            figures = [
                each.number for each in gain.amounts if isinstance(each.number, t.Literal) and not each.per
            ]
            if len(figures) == len(gain.amounts):
                totals = [number(each, times * max(0, each.value)) for each in figures]
                amounts = [
                    replace(each, number=total) for each, total in zip(gain.amounts, totals, strict=True)
                ]
                return [replace(gain, amounts=amounts)]
        case t.Repeat(body=t.Block(statements=[t.Transfer(verb="gain", amounts=[amount]) as gain])) if (
            is_figure(amount) and figure(amount.number) == 1
        ):
            return [replace(gain, amounts=[replace(amount, number=statement.times)])]
    return [statement]


def _together(first: t.Statement, second: t.Statement) -> t.Statement | None:
    match first, second:
        case t.Transfer(), t.Transfer() if first.verb == second.verb and _are_distinct_figures(first, second):
            return replace(first, amounts=[*first.amounts, *second.amounts])
        case t.Call() | t.May() | t.Either(), _ if same(first, second):
            return t.Repeat(first.span, number(first, 2), block(first, first))
        case t.Repeat(times=t.Literal(value=times), body=t.Block(statements=[repeated])), _ if same(
            repeated, second
        ):
            return replace(first, times=number(first, times + 1))
    return None


def _are_distinct_figures(first: t.Transfer, second: t.Transfer) -> bool:
    amounts = [*first.amounts, *second.amounts]
    are_figures = all(map(is_figure, amounts))
    return are_figures and len({each.resource for each in amounts}) == len(amounts)
