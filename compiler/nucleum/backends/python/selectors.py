"""Python for selectors: as far as can be, a few operations on whole sets rather than a loop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nucleum.analysis.names import free_names
from nucleum.backends.python.loops import Purpose, Term
from nucleum.backends.python.source import Locals
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Field
from nucleum.model.types import Shape

if TYPE_CHECKING:
    from nucleum.backends.python.expressions import Expressions


class Selection:
    """A set, taken apart into the tests that a member must pass, sorted by how cheaply they can be made."""

    def __init__(self, code: Expressions, at: Locals, expr: t.Expr) -> None:
        self._code, self._at, self._expr = code, at, expr
        self._constants: list[str] = []
        self._sets: list[str] = []
        self._gates: list[str] = []
        """Conditions that hold for all or for none."""
        self._each: list[Term] = []
        self._take_apart(expr)

    def all(self) -> str:
        return self._found("those")

    def any(self) -> str:
        """It stops at the first."""
        return self._found("any")

    def has(self, thing: t.Expr) -> str:
        """Only that one is tested."""
        code = self._code.set(thing, self._at)
        if not (self._each and isinstance(thing, t.Local)):
            return f"{code} & ({self.all()})"
        return " and ".join([f"{code} & ({self._gated(self._among())})", *self._tests(self._at, thing.var)])

    def candidates(self, var: t.Var) -> tuple[str, list[str]]:
        """A set that holds them all, and the tests that `var` must then pass."""
        return self._gated(self._among()), self._tests(self._at.binding(var), var)

    def _found(self, purpose: Purpose) -> str:
        found = self._among()
        if self._each:
            found = self._code.loops.call(purpose, self._expr, found, self._each, self._at)
        return self._gated(found)

    def _among(self) -> str:
        constants = list(dict.fromkeys(self._constants))
        if len(constants) > 1:
            constants = [self._code.hoisted(" & ".join(constants), self._expr)]
        return " & ".join(dict.fromkeys([*constants, *self._sets]))

    def _gated(self, found: str) -> str:
        return f"{found} if {' and '.join(self._gates)} else 0" if self._gates else found

    def _tests(self, at: Locals, member: t.Var) -> list[str]:
        return [self._code(test, at.aliasing(it, member)) for it, test in self._each]

    def _narrow(self, expr: t.Expr) -> None:
        """A part that can be worked out early, or that is watched, stays whole."""
        if self._code.is_settled(expr) or self._code.module.probe(expr):
            self._keep(expr)
        else:
            self._take_apart(expr)

    def _keep(self, expr: t.Expr, sign: str = "") -> None:
        parts = self._constants if self._code.is_constant(expr) else self._sets
        parts.append(sign + self._code.set(expr, self._at))

    def _take_apart(self, expr: t.Expr) -> None:
        match expr:
            case t.Where():
                self._narrow(expr.things)
                self._test(expr.it, expr.condition)
            case t.Selector():
                self._narrow(expr.noun)
                self._keep_in_play(expr)
                for adjective in expr.adjectives:
                    self._describe(adjective, expr)
            case t.Binary(operator="intersection"):
                self._narrow(expr.left)
                self._narrow(expr.right)
            case t.Binary(operator="except"):
                self._narrow(expr.left)
                self._keep(expr.right, "~")
            case t.Binary(operator="in") if expr.right.type.shape is Shape.THING:
                self._narrow(expr.left)
                self._sets.append(f"g.inside[{self._code(expr.right, self._at)}]")
            case t.Binary(operator="in"):
                self._narrow(expr.left)
                self._sets.append(self._code.loops.inside(expr, self._at))
            case _:
                self._keep(expr)

    def _keep_in_play(self, selector: t.Selector) -> None:
        limited = self._code.meaning.weave.limited_kinds(selector)
        for place in dict.fromkeys(kind.in_play for kind in limited):
            kinds = [kind for kind in limited if kind.in_play is place]
            if place:
                inside = f"g.inside[{self._code.tables.component(place, self._at.me)}]"
                has_others = len(kinds) < len(selector.type.kinds)
                self._sets.append(f"({inside} | ~{self._code.tables.kinds(kinds)})" if has_others else inside)
            elif "my" not in selector.adjectives:
                self._sets.append("g.present")

    def _describe(self, adjective: str | words.Adjective | Field | t.Tag, selector: t.Selector) -> None:
        at, it = selector.span, t.Var("it", selector.type.element)
        member = t.Local(at, it.type, it)
        match adjective:
            case "my":
                self._sets.append(f"g.owned[{self._at.me}]")
            case "rival":
                self._sets.append(f"(union(g.owned) ^ g.owned[{self._at.me}])")
            case words.Adjective() if adjective.body.type is types.CONDITION:
                self._test(adjective.it, adjective.body)
            case words.Adjective():
                self._narrow(adjective.body)
            case Field():
                self._test(it, t.FieldOf(at, types.CONDITION, member, adjective))
            case t.Tag(field, component):
                named = t.Named(at, types.one(component.kind), component)
                operator: t.Operator = "is" if field.type.shape is Shape.THING else "among"
                printed = t.FieldOf(at, field.type, member, field)
                self._test(it, t.Binary(at, types.CONDITION, operator, named, printed))

    def _test(self, it: t.Var, test: t.Expr) -> None:
        if it not in free_names(test):
            self._gates.append(self._code(test, self._at))
        elif self._is_fixed(it, test):
            self._constants.append(self._passing(it, test))
        elif isinstance(test, t.Binary) and test.operator == "and":
            self._test(it, test.left)
            self._test(it, test.right)
        elif passing := self._as_set(it, test):
            self._sets.append(passing)
        elif self._code.inlining.is_worth_tabling(it, test):
            self._sets.append(self._code.loops.tabled(self._expr, Term(it, test), self._at))
        else:
            self._each.append(Term(it, test))

    def _is_fixed(self, it: t.Var, test: t.Expr) -> bool:
        return free_names(test) == [it] and self._code.meaning.effects(test).is_fixed

    def _passing(self, it: t.Var, test: t.Expr) -> str:
        inner = Locals.outside_games().binding(it)
        everything = f"{inner[it]} for {inner[it]} in range(SIZE)"
        return self._code.hoisted(f"set_of({everything} if {self._code(test, inner)})", test)

    def _as_set(self, it: t.Var, test: t.Expr) -> str | None:
        """All that pass the test, if that takes no loop."""
        match test:
            case t.FieldOf(subject=t.Local(var=subject)) if subject is it:
                return self._code.flag(test.field)
            case t.Not() if passing := self._as_set(it, test.operand):
                return f"~{passing}"
            case t.Binary(operator="is" | "among", left=t.Local(var=subject)) if subject is it:
                return None if it in free_names(test.right) else self._code.set(test.right, self._at)
            case t.Binary(operator="and" | "or"):
                left, right = self._as_set(it, test.left), self._as_set(it, test.right)
                return (
                    f"({left} {'&' if test.operator == 'and' else '|'} {right})" if left and right else None
                )
        return self._passing(it, test) if self._is_fixed(it, test) else None
