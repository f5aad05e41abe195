"""Python for selectors: as far as can be, a few operations on whole sets rather than a loop."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from nucleum.backends.python.reads import LOOP
from nucleum.backends.python.source import Locals
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Field
from nucleum.model.types import Shape

if TYPE_CHECKING:
    from nucleum.backends.python.expressions import Expressions


class Selection:
    """Sorts the tests that a member must pass by how cheaply they can be made."""

    def __init__(self, code: Expressions, at: Locals) -> None:
        self.code, self.at, self.analysis = code, at, code.analysis
        self.constant: list[str] = []
        self.sets: list[str] = []
        self.gates: list[str] = []
        """Conditions that hold for all or for none."""
        self.each: list[tuple[t.Var, t.Expr]] = []

    def of(self, expr: t.Expr) -> str:
        return self._found(expr, "sum([BIT[{it}] for {it} in {among} if {tests}])")

    def any_of(self, expr: t.Expr) -> str:
        """It stops at the first."""
        return self._found(expr, "any({tests} for {it} in {among})")

    def candidates(self, expr: t.Expr, var: t.Var) -> tuple[str, list[str]]:
        """A set that holds them all, and the tests that `var` must then pass."""
        among = self._among(expr)
        return self._gated(among), self._tests(self.at.binding(var), var)

    def _found(self, expr: t.Expr, loop: str) -> str:
        found = self._among(expr)
        if self.each:
            inner = self.at.binding(member := t.Var("it", expr.type.element))
            rounds = self.code.rounds(f"members({found})", expr, *(test for _, test in self.each))
            found = loop.format(
                it=inner[member], among=rounds, tests=" and ".join(self._tests(inner, member))
            )
            self.at.reads.work += LOOP
        return self._gated(found)

    def _among(self, expr: t.Expr) -> str:
        self._narrow(expr)
        constant = [self.code.hoisted(" & ".join(self.constant))] if self.constant else []
        return " & ".join(constant + self.sets)

    def _gated(self, found: str) -> str:
        return f"{found} if {' and '.join(self.gates)} else 0" if self.gates else found

    def _tests(self, at: Locals, member: t.Var) -> list[str]:
        return [self.code(test, replace(at, names=at.names | {it: at[member]})) for it, test in self.each]

    def _narrow(self, expr: t.Expr) -> None:
        if isinstance(expr, t.Where):
            self._narrow(expr.things)
            self._test(expr.it, expr.condition)
        elif isinstance(expr, t.Selector):
            self._narrow(expr.noun)
            self._keep_in_play(expr)
            for adjective in expr.adjectives:
                self._describe(adjective, expr)
        else:
            (self.constant if self.analysis.is_constant(expr) else self.sets).append(
                self.code.set(expr, self.at)
            )

    def _keep_in_play(self, selector: t.Selector) -> None:
        limited = self.analysis.limited_kinds(selector)
        for place in dict.fromkeys(kind.in_play for kind in limited):
            kinds = [kind for kind in limited if kind.in_play is place]
            if place:
                self.at.reads.placing(selector, place)
                inside = f"g.inside[{self.code.component(place, self.at)}]"
                others = len(kinds) < len(selector.type.kinds)
                self.sets.append(f"({inside} | ~{self.code.kinds(kinds)})" if others else inside)
            elif "my" not in selector.adjectives:
                self.sets.append("g.present")

    def _describe(self, adjective: str | words.Adjective | Field | t.Tag, selector: t.Selector) -> None:
        span, it = selector.span, t.Var("it", selector.type.element)
        member = t.Local(span, it.type, it)
        if adjective in ("my", "rival"):
            self.at.reads.owning(selector)
        match adjective:
            case "my":
                self.sets.append(f"g.owned[{self.at.me}]")
            case "rival":
                self.sets.append(f"(union(g.owned) ^ g.owned[{self.at.me}])")
            case words.Adjective() if adjective.body.type is types.CONDITION:
                self.code.memory.extents.note(adjective.it, selector)
                self._test(adjective.it, adjective.body)
            case words.Adjective():
                self._narrow(adjective.body)
            case Field():
                self._test(it, t.FieldOf(span, types.CONDITION, member, adjective))
            case t.Tag(field, component):
                named = t.Named(span, types.one(component.kind), component)
                operator: t.Operator = "is" if field.type.shape is Shape.THING else "among"
                self._test(
                    it,
                    t.Binary(
                        span, types.CONDITION, operator, named, t.FieldOf(span, field.type, member, field)
                    ),
                )

    def _test(self, it: t.Var, test: t.Expr) -> None:
        free = self.analysis.free([test])
        if it not in free:
            self.gates.append(self.code(test, self.at))
        elif free == [it] and self.analysis.is_fixed(test):
            self.constant.append(self._passing(it, test))
        elif isinstance(test, t.Binary) and test.operator == "and":
            self._test(it, test.left)
            self._test(it, test.right)
        elif passing := self._as_set(it, test):
            self.sets.append(passing)
        else:
            self.each.append((it, test))

    def _passing(self, it: t.Var, test: t.Expr) -> str:
        inner = Locals().binding(it)
        return self.code.hoisted(
            f"set_of({inner[it]} for {inner[it]} in range(SIZE) if {self.code(test, inner)})"
        )

    def _as_set(self, it: t.Var, test: t.Expr) -> str | None:
        """All that pass the test, if that takes no loop."""
        match test:
            case t.FieldOf(subject=t.Local(var=subject)) if subject is it:
                return self.code.flag(test.field, self.at)
            case t.Not() if passing := self._as_set(it, test.operand):
                return f"~{passing}"
            case t.Binary(operator="is" | "among", left=t.Local(var=subject)) if subject is it:
                return None if it in self.analysis.free([test.right]) else self.code.set(test.right, self.at)
            case t.Binary(operator="and" | "or"):
                left, right = self._as_set(it, test.left), self._as_set(it, test.right)
                return (
                    f"({left} {'&' if test.operator == 'and' else '|'} {right})" if left and right else None
                )
        return (
            self._passing(it, test)
            if self.analysis.free([test]) == [it] and self.analysis.is_fixed(test)
            else None
        )
