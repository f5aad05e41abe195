"""Leaves out a test that the next step implies: nobody chooses from nothing."""

from nucleum.analysis.constants import figure
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import (
    Statements,
    conjunction,
    conjuncts,
    in_each_block,
    is_nothing,
    same,
    uses,
)
from nucleum.model import tree as t
from nucleum.model import words


def drop_implied_guards(tree: t.Tree, situation: Situation) -> t.Tree:
    return in_each_block(tree, _unguarded)


def _unguarded(statements: Statements) -> Statements:
    kept: Statements = []
    for position, statement in enumerate(statements):
        match statement:
            case t.Require():
                following = statements[position + 1 :]
                parts = [part for part in conjuncts(statement.condition) if not _demanded(part, following)]
                if kept and isinstance(earlier := kept[-1], t.Require):  # Two in a row make one sentence.
                    kept, parts = kept[:-1], [earlier.condition, *parts]
                kept += [t.Require(statement.span, conjunction(parts))] if parts else []
            case t.If(condition=t.Literal(value=holds)):
                kept += (statement.then if holds else statement.otherwise).statements
            case t.If(otherwise=t.Block(statements=[])) if _is_idle_without(statement, kept):
                kept += statement.then.statements
            case _:
                kept.append(statement)
    return kept


def _demanded(condition: t.Expr, following: Statements) -> bool:
    """Whether the statements could not be carried out without it anyway."""
    match condition:
        case t.Literal(value=True):
            return True
        case t.Builtin(name="any", args=[things]):
            return any(_takes_one_of(statement, things) for statement in following)
        case t.Binary(operator=">=", left=t.Use(word=words.Resource(converts_from=None) as resource)):
            bills = (each for each in following if isinstance(each, t.Transfer) and each.verb == "pay")
            amounts = (amount for bill in bills for amount in bill.amounts)
            return any(each.resource is resource and same(each.total, condition.right) for each in amounts)
    return False


def _takes_one_of(statement: t.Statement, things: t.Expr) -> bool:
    match statement:
        case (
            t.Choose(among=among) | t.Draw(among=among) | t.Move(things=t.Builtin(name="first", args=[among]))
        ):
            return same(among, things)
    return False


def _is_idle_without(branch: t.If, before: Statements) -> bool:
    """Whether the statements that it governs would do nothing anyway, if it failed."""
    match branch.condition, branch.then.statements:
        case t.Builtin(name="any", args=[things]), [t.ForEach(among=among) | t.Move(things=among)]:
            return same(among, things)
        case t.Builtin(name="any", args=[things]), [
            t.May(body=body) | t.Try(body=body, otherwise=t.Block(statements=[]))
        ]:
            return any(
                isinstance(each, t.Choose) and same(each.among, things) for each in body.statements[:1]
            )
        case t.Binary(operator=">=", left=measure, right=least), [t.Transfer(amounts=amounts)] if (
            figure(least) == 1
        ):
            return all(same(amount.total, measure) for amount in amounts)
        case t.Not(operand=t.Binary(operator="is", left=t.Local(var=var), right=right)), _ if is_nothing(
            right
        ):
            is_drawn = any(isinstance(each, t.Draw) and each.var is var for each in before)
            return is_drawn and all(uses(var, each) for each in branch.then.statements)
    return False
