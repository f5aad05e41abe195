"""Puts each condition where a reader needs it: before the offer that it limits, and only once."""

from dataclasses import replace

from nucleum.analysis.constants import constant
from nucleum.analysis.demands import lookahead
from nucleum.backends.text.planning.negation import negated
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import Statements, block, conjunction, in_each_statement, same
from nucleum.model import tree as t


def place_conditions(tree: t.Tree, situation: Situation) -> t.Tree:
    return in_each_statement(tree, _placed)


def _placed(statement: t.Statement) -> Statements:
    match statement:
        case t.If(then=t.Block(statements=[])):
            turned = t.If(statement.span, negated(statement.condition), statement.otherwise, statement.then)
            return _placed(turned) if statement.otherwise.statements else [statement]
        case t.If(
            then=t.Block(statements=[t.If(otherwise=t.Block(statements=[])) as inner]),
            otherwise=t.Block(statements=[]),
        ):
            return [replace(inner, condition=conjunction([statement.condition, inner.condition]))]
        case t.May(body=t.Block(statements=[t.Require() as demand, *rest])) if rest:
            offer = _placed(t.May(statement.span, block(statement, *rest)))
            return _placed(t.If(statement.span, demand.condition, block(statement, *offer), block(statement)))
        case t.May(body=t.Block(statements=[t.Try(otherwise=t.Block(statements=[])) as attempt])):
            return _placed(t.May(statement.span, attempt.body))
        case t.Try(body=t.Block(statements=[t.Choose(among=among), *rest] as steps)) if not lookahead(
            rest if constant(among) else steps
        ):
            return steps
        case t.Choose(among=t.Binary(operator="to") as span) if same(span.left, span.right):
            return [t.Let(statement.span, statement.var, span.left)]
        case t.Try(body=t.Block(statements=[t.Require() as demand, *rest])):
            return _attempt(statement, demand.condition, rest)
    return [statement]


def _attempt(attempt: t.Try, condition: t.Expr, rest: Statements) -> Statements:
    """To try what has only a requirement in its way is to do it if that holds."""
    if not lookahead(rest):
        return _placed(t.If(attempt.span, condition, block(attempt, *rest), attempt.otherwise))
    if attempt.otherwise.statements:
        return [attempt]
    inner = _placed(replace(attempt, body=block(attempt, *rest)))
    return _placed(t.If(attempt.span, condition, block(attempt, *inner), attempt.otherwise))
