"""Python that splits a sum over things into what each thing adds, so that a player can check a score."""

from nucleum.backends.python.expressions import Expressions
from nucleum.backends.python.source import Locals
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.types import Shape

_DEEPEST = 4
"""How many functions, one inside another, are looked into."""


def shares_of(number: t.Expr, code: Expressions, at: Locals) -> str | None:
    """A list of things with their amounts. None unless it is a sum over things, or made up of such."""
    if number.type is not types.NUMBER:
        return None
    splitter = _Splitter(code)
    shares = splitter.split(number, at, None, 0)
    return shares if splitter.has_met_a_sum else None


class _Splitter:
    def __init__(self, code: Expressions) -> None:
        self._code = code
        self.has_met_a_sum = False

    def split(self, number: t.Expr, at: Locals, thing: str | None, depth: int) -> str | None:
        """`thing` is what it is all put down to, unless it proves to be printed on something else."""
        code = self._code
        match number:
            case t.Literal(value=0):
                return "[]"
            case t.Builtin(name="sum", args=[things, each], it=t.Var() as it) if it.type.shape is Shape.THING:
                self.has_met_a_sum, inner = True, at.binding(it)
                shares = self.split(each, inner, inner[it], depth)
                return f"[value for {inner[it]} in {code.sequence(things, at)} for value in {shares}]"
            case t.Binary(operator="+") if thing is None:
                left, right = (self.split(side, at, None, depth) for side in (number.left, number.right))
                return left and right and f"({left} + {right})"
            case t.Binary(operator="*") if thing:
                shares = self.split(number.left, at, thing, depth)
                return f"[(key, value * {code(number.right, at)}) for key, value in {shares}]"
            case t.Conditional():
                then, otherwise = (
                    self.split(side, at, thing, depth) for side in (number.then, number.otherwise)
                )
                return then and otherwise and f"({then} if {code(number.condition, at)} else {otherwise})"
            case t.Use(word=words.Function() as function) if depth < _DEEPEST:
                return self._within(number, function, at, thing, depth)
            case t.FieldOf() if thing and not number.field.state:
                thing = code(number.subject, at)
        return thing and f"[({thing}, {code(number, at)})]"

    def _within(
        self, use: t.Use, function: words.Function, at: Locals, thing: str | None, depth: int
    ) -> str | None:
        """A function of a thing is that thing's share."""
        inner = at.binding(*function.params)
        things = [inner[param] for param in function.params if param.type.shape is Shape.THING]
        shares = self.split(function.body, inner, thing or next(iter(things), None), depth + 1)
        if not (shares and function.params):
            return shares
        names = ", ".join(inner[param] for param in function.params)
        return f"(lambda {names}: {shares})({', '.join(self._code.arguments(use, at))})"
