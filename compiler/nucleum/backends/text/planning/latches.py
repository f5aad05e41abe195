"""A flag that only keeps a rule from being used twice is told as a limit: "once per turn"."""

from dataclasses import dataclass
from functools import lru_cache

from nucleum.backends.text.planning.clauses import Case, Clause, Limited, Plain, in_each_body
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import conjunction, conjuncts, is_local, is_me, same
from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.components import Field


@dataclass(frozen=True)
class _Latch:
    period: words.Word | None
    """The event or procedure that clears it."""


def state_limits(clauses: list[Clause], situation: Situation) -> list[Clause]:
    def limited(body: list[Clause]) -> list[Clause]:
        for position, clause in enumerate(body):
            before, after = body[:position], body[position + 1 :]
            match clause:
                case Case(otherwise=[]) if found := _split(clause.condition, situation):
                    latch, others = found
                    inner: list[Clause] = [Case(conjunction(others), clause.body)] if others else clause.body
                    return [*before, Limited(latch.period, inner), *limited(after)]
                case Plain(t.Require() as demand) if found := _split(demand.condition, situation):
                    latch, others = found
                    rest = [Plain(t.Require(demand.span, conjunction(others)))] if others else []
                    return [Limited(latch.period, [*before, *rest, *after])]
        return body

    return in_each_body(clauses, limited)


def _split(condition: t.Expr, situation: Situation) -> tuple[_Latch, list[t.Expr]] | None:
    """The latch that a condition tests, and all else that it asks."""
    parts = list(conjuncts(condition))
    for part in parts:
        match part:
            case t.Not(operand=t.FieldOf(field=field)) if is_latch(field, situation):
                latch = _latch(field, situation.ruleset)
                return (latch, [each for each in parts if each is not part]) if latch else None
    return None


def is_latch(field: Field, situation: Situation) -> bool:
    if not (field.state and field.type is types.CONDITION and situation.vocabulary.knows("limited")):
        return False
    latch = _latch(field, situation.ruleset)
    return bool(latch and (latch.period is None or situation.vocabulary.has_text(latch.period, "once")))


@lru_cache(maxsize=32)
def _latch(field: Field, ruleset: Ruleset) -> _Latch | None:
    """It is one if a single rule tests it and then sets it, and at most one moment clears it."""
    rules = [(body, _guards(body, field)) for body in ruleset.blocks()]
    guarded = [guard for _, guards in rules for guard in guards]
    if len(guarded) != 1:
        return None
    resets = [(period, reset) for period, body in _moments(ruleset) for reset in _resets(body, field)]
    periods = {period for period, _ in resets}
    # The test, the setting, and each clearing: any other mention gives the flag a meaning of its own.
    if len(periods) > 1 or _mentions(field, ruleset) != 2 + len(resets):
        return None
    return _Latch(next(iter(periods), None))


def _guards(body: t.Block, field: Field) -> list[t.Expr]:
    found: list[t.Expr] = []
    for node in body.walk():
        statements = node.statements if isinstance(node, t.Block) else []
        for position, statement in enumerate(statements):
            if isinstance(statement, t.If) and not statement.otherwise.statements:
                condition, governed = statement.condition, statement.then.statements
            elif isinstance(statement, t.Require):
                condition, governed = statement.condition, statements[position + 1 :]
            else:
                continue
            for part in conjuncts(condition):
                match part:
                    case t.Not(operand=t.FieldOf(subject=t.Special(name="me" | "this")) as flag):
                        found += [part] if flag.field is field and _sets(governed, flag) else []
    return found


def _sets(statements: list[t.Statement], flag: t.FieldOf) -> bool:
    """Whether the flag is set just when something is done: an offer that is declined must not use it up."""
    match statements:
        case [t.May(body=body) | t.Try(body=body, otherwise=t.Block(statements=[]))]:
            return _sets(body.statements, flag)
    if any(isinstance(each, t.May | t.Try | t.If) for each in statements):
        return False
    return any(_assigns(each, flag.field, True) and same(each.children()[0], flag) for each in statements)


def _assigns(statement: t.Statement, field: Field, value: bool) -> bool:
    match statement:
        case t.Assign(target=t.FieldOf() as target, value=t.Literal() as given):
            return target.field is field and given.value is value
    return False


def _moments(ruleset: Ruleset) -> list[tuple[words.Word, t.Block]]:
    heard = [ability for event in ruleset.words_of(words.Event) for ability in event.abilities]
    moments = [(each.target, each.body) for each in heard if each.key == "after"]
    moments += [(verb, verb.body) for verb in ruleset.words_of(words.Verb)]
    return [(period, body) for period, body in moments if isinstance(body, t.Block)]


def _resets(body: t.Block, field: Field, each: t.Var | None = None) -> list[t.Statement]:
    found = []
    for statement in body.statements:
        match statement:
            case t.ForEach():
                found += _resets(statement.body, field, statement.var)
            case t.Assign(target=t.FieldOf(subject=subject)) if _assigns(statement, field, False):
                is_own = is_me(subject) or is_local(subject, each) or isinstance(subject, t.Special)
                found += [statement] if is_own else []
    return found


def _mentions(field: Field, ruleset: Ruleset) -> int:
    trees: list[t.Tree] = [*ruleset.blocks()]
    trees += [word.body for word in ruleset.words_of(words.Calculation)]
    trees += [kind.active for kind in ruleset.kinds.values() if kind.active]
    for component in ruleset.components():
        written = [*component.values.values(), *(ability.body for ability in component.abilities)]
        trees += [each for each in written if not isinstance(each, t.Block)]
    nodes = [node for tree in trees for node in tree.walk()]
    as_field = sum(isinstance(node, t.FieldOf) and node.field is field for node in nodes)
    return as_field + sum(isinstance(node, t.Selector) and field in node.adjectives for node in nodes)
