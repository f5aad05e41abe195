"""What a routine that waits at a decision may know of hidden things.

A reshuffle renames the things that waiting routines name. For that to leave no trace of the old ones, a value
that was read off their faces, such as `card.price + bonus`, must be read again off the new. So such a name
has a *reading* beside it: its formula, and what went into that. The reading goes where the value is passed.
"""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from nucleum.analysis import Meaning
from nucleum.analysis.names import THIS, free_names
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.types import Shape, Type
from nucleum_runtime.contract import Holding

_HOLDINGS: dict[Shape, Holding] = {Shape.THING: "thing", Shape.SET: "set", Shape.LIST: "list"}


def holding_of(type: Type) -> Holding:
    return _HOLDINGS.get(type.shape, "")


class Formula:
    """An expression with the state of the game taken out of it, so that it can be worked out again later."""

    def __init__(self, expr: t.Expr, meaning: Meaning) -> None:
        self._meaning = meaning
        self.taken_out: dict[t.Var, t.Expr] = {}
        self.body = self._fixed(expr)
        self.inputs = free_names(self.body)
        """The author's names, and one for each part taken out."""

    def is_read_off(self, others: Container[t.Var]) -> bool:
        """Whether it may tell of a thing's face, given other names that may. Picking a thing out does not."""
        if any(var in others for var in self.inputs):
            return True
        if not any(holding_of(var.type) for var in self.inputs):
            return False
        looks = (isinstance(node, t.FieldOf | t.Use | t.Selector) for node in self.body.walk())
        return not holding_of(self.body.type) or any(looks)

    def _fixed(self, expr: t.Expr) -> t.Expr:
        if self._meaning.effects(expr).is_fixed:
            return expr
        if free_names(expr) or any(map(self._reads_a_face, expr.walk())):
            opened = self._with_fixed_operands(expr)
            if self._meaning.effects(opened).is_fixed:
                return opened
        name = t.Var(expr.span.text, expr.type)
        self.taken_out[name] = expr
        return t.Local(expr.span, expr.type, name)

    def _reads_a_face(self, node: t.Tree) -> bool:
        if isinstance(node, t.Use) and isinstance(node.word, words.Calculation):
            return bool(node.args) and self._meaning.effects(node.word).is_fixed
        return isinstance(node, t.FieldOf) and self._meaning.effects(node.field).is_fixed

    def _with_fixed_operands(self, expr: t.Expr) -> t.Expr:
        """Only those that are surely worked out, as the same player: a reading must raise no new fault."""
        fixed = self._fixed
        match expr:
            case t.Binary(operator="and" | "or"):
                return replace(expr, left=fixed(expr.left))
            case t.Binary():
                return replace(expr, left=fixed(expr.left), right=fixed(expr.right))
            case t.Not():
                return replace(expr, operand=fixed(expr.operand))
            case t.Conditional():
                return replace(expr, condition=fixed(expr.condition))
            case t.FieldOf():
                return replace(expr, subject=fixed(expr.subject))
            case t.Where():
                return replace(expr, things=fixed(expr.things))
            case t.Use():
                return replace(expr, args={param: fixed(value) for param, value in expr.args.items()})
            case t.Builtin(it=t.Var()) | t.Builtin(name="for_player"):
                return replace(expr, args=[fixed(expr.args[0]), *expr.args[1:]])
            case t.Builtin():
                return replace(expr, args=[*map(fixed, expr.args)])
        return expr


class Secrets:
    def __init__(self, meaning: Meaning) -> None:
        self._meaning = meaning

    def formula(self, expr: t.Expr) -> Formula:
        return Formula(expr, self._meaning)

    def read_off(self, params: Sequence[t.Var]) -> list[t.Var]:
        """Those to which some call that may wait passes what was read off a thing."""
        return [param for param in params if param in self._read_off]

    def outlives_a_wait(self, var: t.Var, rest: Sequence[t.Statement]) -> bool:
        """Whether the statements after its `let` need it, or what they make of it, once they have waited."""
        made_of_it = {var}
        for position, statement in enumerate(rest):
            if self._meaning.effects(statement).suspends:
                return not made_of_it.isdisjoint(free_names(*rest[position:]))
            if isinstance(statement, t.Let) and not made_of_it.isdisjoint(free_names(statement)):
                made_of_it.add(statement.var)
        return False

    @cached_property
    def _read_off(self) -> set[t.Var]:
        flows = [(var, self.formula(value)) for var, value in self._flows()]
        found: set[t.Var] = set()
        while new := {var for var, formula in flows if var not in found and formula.is_read_off(found)}:
            found |= new
        return found

    def _flows(self) -> Iterator[tuple[t.Var, t.Expr]]:
        """Each `let`, and each argument of what may wait."""
        for node in self._meaning.extents.nodes:
            if isinstance(node, t.Let) and node.var is not THIS:
                yield node.var, node.value
            elif isinstance(node, t.Call) and self._meaning.effects(node).suspends:
                yield from node.arguments().items()
            elif isinstance(node, t.Transfer) and self._meaning.effects(node).suspends:
                yield from ((amount.resource.params[0], amount.total) for amount in node.amounts)
