"""A name that the author gave to a value is replaced by the value, wherever that means the same."""

from nucleum.analysis import meaning_of
from nucleum.backends.text.planning.measures import is_personal
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import Statements, in_each_block, is_local, size, substituted, uses
from nucleum.model import tree as t
from nucleum.model import types

_SHORT = 3
"""A value of so few nodes is quicker said again than named."""


def inline_lets(tree: t.Tree, situation: Situation) -> t.Tree:
    def inlined(statements: Statements) -> Statements:
        rest: Statements = []
        for statement in reversed(statements):
            if isinstance(statement, t.Let) and _can_go(statement, rest, situation):
                rest = [substituted(each, {statement.var: statement.value}) for each in rest]
            else:
                rest = [statement, *rest]
        return rest

    return in_each_block(tree, inlined)


def _can_go(let: t.Let, rest: Statements, situation: Situation) -> bool:
    if let.var in situation.needed_later:
        return False
    if uses(let.var, *rest) > 1 and size(let.value) > _SHORT and not _is_only_ranked(let, rest, situation):
        return False
    return _holds(let, rest, situation)


def _is_only_ranked(let: t.Let, rest: Statements, situation: Situation) -> bool:
    """A number that only tells who has the most is never said at all."""
    nodes = [node for tree in (let.value, *rest) for node in tree.walk()]
    tests = [node for node in nodes if _compares(node, let.var)]
    if let.var.type is not types.NUMBER or len(tests) != uses(let.var, *rest):
        return False
    rounds = [node for node in nodes if _goes_round_the_table(node, situation)]
    sides = [side for test in tests for side in test.children()]
    return uses(let.var, *rounds) > 0 or any(each in rounds for each in (let.value, *sides))


def _compares(node: t.Tree, var: t.Var) -> bool:
    is_test = isinstance(node, t.Binary) and node.type is types.CONDITION
    return is_test and any(is_local(side, var) for side in node.children())


def _goes_round_the_table(node: t.Tree, situation: Situation) -> bool:
    it = node.it if isinstance(node, t.Where | t.Builtin) else None
    return it is not None and it.type.kinds == {situation.ruleset.players}


def _holds(let: t.Let, statements: Statements, situation: Situation) -> bool:
    """Whether the value is still the same at each use of its name."""
    for position, statement in enumerate(statements):
        if uses(let.var, statement) and not _holds_inside(let, statement, situation):
            return False
        if uses(let.var, *statements[position + 1 :]) and _changes(statement, let.value, situation):
            return False
    return True


def _holds_inside(let: t.Let, statement: t.Statement, situation: Situation) -> bool:
    blocks = [child for child in statement.children() if isinstance(child, t.Block)]
    is_for_another = isinstance(statement, t.As) and uses(let.var, statement.body)
    if is_for_another and is_personal(let.value, situation.ruleset):
        return False
    if isinstance(statement, t.ForEach | t.Repeat | t.While) and uses(let.var, statement.body):
        return not _changes(statement, let.value, situation) and _holds(
            let, statement.body.statements, situation
        )
    return all(_holds(let, each.statements, situation) for each in blocks)


def _is_fixed(value: t.Expr, situation: Situation) -> bool:
    return isinstance(value, t.Literal | t.Local) or meaning_of(situation.ruleset).effects(value).is_fixed


def _changes(statement: t.Statement, value: t.Expr, situation: Situation) -> bool:
    if _is_fixed(value, situation):
        return False
    return meaning_of(situation.ruleset).may_change(statement, value)
