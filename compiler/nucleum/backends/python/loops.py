"""Python for the loops inside expressions.

Each is a function of its own, and is given the things that it goes through. So it is remembered by those, and
goes stale only with what it reads of each. That is quicker than a comprehension even when nothing is known.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, assert_never

from nucleum.analysis.effects import Effects
from nucleum.analysis.names import free_names
from nucleum.backends.python.source import LOOP, Function, Locals, Work, call
from nucleum.model import tree as t
from nucleum.model.types import Shape

if TYPE_CHECKING:
    from nucleum.backends.python.expressions import Expressions

Purpose = t.Fold | Literal["those", "any"]
"""`those` keeps the members that pass."""

_MOST_NAMES = 1
"""With more free names than this, a loop is seldom asked the same thing twice."""


class Term(NamedTuple):
    """An expression about each member, and its name for the member."""

    it: t.Var
    expr: t.Expr


class Loops:
    def __init__(self, code: Expressions) -> None:
        self._code = code
        self._written: dict[tuple[Purpose, tuple[Term, ...], Shape], str] = {}
        self._relations: dict[tuple[str, Effects], str] = {}

    def call(self, purpose: Purpose, things: t.Expr, among: str, terms: Sequence[Term], at: Locals) -> str:
        """`among` is the code for `things`, or for some of them. Several terms are joined by `and`."""
        names = [var for var in free_names(*(term.expr for term in terms)) if var not in dict(terms)]
        is_fixed = self._code.meaning.effects(*(term.expr for term in terms)).is_fixed
        key = purpose, tuple(terms), things.type.shape
        if key not in self._written:
            self._written[key] = self._code.module.reserve(f"get_{purpose}_{terms[0].expr.span.text}")
            self._write(self._written[key], purpose, things, terms, names)
        game = [] if is_fixed else ["g", at.me]
        return call(at.calling(self._written[key]), *game, among, *(at[var] for var in names))

    def tabled(self, things: t.Expr, term: Term, at: Locals) -> str:
        """Of all that `things` can ever be, those that pass. So it is worked out once for each other name."""
        return self.call("those", things, self._all_it_can_be(things), [term], at)

    def inside(self, relation: t.Binary, at: Locals) -> str:
        """Of all that the left side can ever be, what lies in the places on the right."""
        concerned = self._all_it_can_be(relation.left)
        return self._relation(relation, f"{concerned} & g.within(places)", {"places": relation.right}, at)

    def holding(self, relation: t.Binary, at: Locals) -> str:
        sets = {"places": relation.left, "held": relation.right}
        return self._relation(relation, "g.holding(places, held)", sets, at)

    def _all_it_can_be(self, things: t.Expr) -> str:
        return self._code.tables.extent(self._code.meaning.extents.of(things), things)

    def _relation(self, relation: t.Binary, body: str, sets: dict[str, t.Expr], at: Locals) -> str:
        """The kernel does the loop. One function serves all relations that read the same."""
        code, effects = self._code, self._code.meaning.own_effects(relation)
        key = relation.operator, effects
        if key not in self._relations:
            name = self._relations[key] = code.module.reserve(f"get_{relation.span.text}")
            out = code.module.function(name, ["g", "me", *sets], relation.span, "a loop")
            out.give(body)
            code.memory.consider(out, Work(LOOP), effects)
        arguments = (code.set(each, at) for each in sets.values())
        return call(at.calling(self._relations[key]), "g", at.me, *arguments)

    def _write(
        self, name: str, purpose: Purpose, things: t.Expr, terms: Sequence[Term], names: list[t.Var]
    ) -> None:
        code, exprs = self._code, [term.expr for term in terms]
        effects = code.meaning.effects(*exprs)
        at = (Locals.outside_games() if effects.is_fixed else Locals()).binding(*names)
        params = [*([] if effects.is_fixed else ["g", "me"]), "among", *at.names.values()]
        out = code.module.function(name, params, exprs[0].span, "a loop")
        at.work.own += LOOP
        if effects.is_fixed:
            out.decorators.append("lru_cache(maxsize=1024)")
        else:
            code.memory.consider(out, at.work, effects if len(names) <= _MOST_NAMES else None)
        member = t.Var(terms[0].it.name, terms[0].it.type)
        at = at.binding(member)
        wanted = exprs[0].type.shaped(Shape.SET) if purpose == "gather" else None
        each = " and ".join(code(term.expr, at.aliasing(term.it, member), wanted) for term in terms)
        is_list = things.type.shape in (Shape.LIST, Shape.NUMBERS)
        rounds = code.rounds("among" if is_list else "members(among)", at, things, *exprs)
        _write_loop(out, purpose, at[member], rounds, each, things.type.shape is Shape.NUMBERS)


def _write_loop(out: Function, purpose: Purpose, it: str, rounds: str, each: str, of_numbers: bool) -> None:
    match purpose:
        case "any" | "all":
            with (
                out.suite(f"for {it} in", rounds),
                out.suite("if", each if purpose == "any" else f"not {each}"),
            ):
                out.give(str(purpose == "any"))
            out.give(str(purpose == "all"))
        case "those" if of_numbers:
            out.give(f"tuple([{it} for {it} in {rounds} if {each}])")
        case "those":
            out.assign("value", "0")
            with out.suite(f"for {it} in", rounds), out.suite("if", each):
                out.assign("value", f"BIT[{it}]", "|=")
            out.give("value")
        case "sum" | "gather":
            out.assign("value", "0")
            with out.suite(f"for {it} in", rounds):
                out.assign("value", each, "+=" if purpose == "sum" else "|=")
            out.give("value")
        case "highest" | "lowest":
            out.assign("value", "[]")
            with out.suite(f"for {it} in", rounds):
                out.do(call("value.append", each))
            out.give(f"{'max' if purpose == 'highest' else 'min'}(value) if value else 0")
        case _:
            assert_never(purpose)
