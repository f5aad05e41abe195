"""Python that tells whether statements can be carried out, without carrying them out.

A guard threads `owed` through the payments that it looks past: one amount for each resource.
"""

from collections.abc import Sequence

from nucleum.analysis.demands import lookahead
from nucleum.analysis.reach import conversions
from nucleum.backends.python.expressions import Expressions
from nucleum.backends.python.layout import Layout
from nucleum.backends.python.reads import LOOP
from nucleum.backends.python.routines import Routine, Routines
from nucleum.backends.python.selectors import Selection
from nucleum.backends.python.source import Function, Locals, Module, tidy
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Field
from nucleum.model.types import Shape


class Guards:
    def __init__(self, module: Module, layout: Layout, routines: Routines) -> None:
        self.module, self.layout, self.routines = module, layout, routines
        self.code = Expressions(module, layout, self._can)
        # Each resource comes before the one that its shortfall is paid in.
        resources = sorted(layout.ruleset.words_of(words.Resource), key=lambda r: -len([*conversions(r)]))
        self._debts = {resource: t.Var(resource.name, types.NUMBER) for resource in resources}
        self._debt_names = Locals().binding(*self._debts.values())
        self.no_debt = module.constant("no_debt", repr((0,) * (len(resources) or 1)))
        self._helpers: dict[t.Statement | Routine | Field, str] = {}
        self._write_afford()

    def _can(self, block: t.Block, at: Locals) -> str:
        return self.possible(block.statements, at, Routine("can", [], [], block.span))

    def possible(self, statements: Sequence[t.Statement], at: Locals, within: Routine, owed: str = "") -> str:
        """`True` if they always are."""
        ahead, owed = lookahead(statements), owed or self.no_debt
        if not ahead:
            return "True"
        if len(ahead) == 1 and (test := self._test(ahead[0], at, within, owed)):
            return f"({test})"
        live = self.code.analysis.free(ahead)
        name = self._helpers.get(ahead[0]) or self._write(ahead[0], live, ahead, within)
        return f"{at.reads.call(name)}({', '.join(['g', at.me, owed, *(at[var] for var in live)])})"

    def _write(
        self,
        key: t.Statement | Routine,
        params: list[t.Var],
        statements: Sequence[t.Statement],
        within: Routine,
    ) -> str:
        name = self._helpers[key] = self.module.reserve(f"can_{within.title}")
        at = Locals().binding(*params)
        function = self.module.function(name, ["g", "me", "owed", *at.names.values()], key.span, within.title)
        if not self._look(function, lookahead(statements), at, within, last=True):
            function.emit("return True")
        self.code.memory.consider(function, at.reads, isinstance(key, Routine))
        return name

    def _look(
        self, out: Function, ahead: Sequence[t.Statement], at: Locals, within: Routine, last: bool
    ) -> bool:
        """Writes tests that return False on failure. True if it has written the final answer too."""
        for position, statement in enumerate(ahead, 1):
            out.at(statement.span)
            if last and position == len(ahead) and (test := self._test(statement, at, within, "owed")):
                out.emit(f"return {tidy(test)}")
                return True
            match statement:
                case t.Let():
                    value, at = self.code(statement.value, at), at.binding(statement.var)
                    out.emit(f"{at[statement.var]} = {tidy(value)}")
                case t.Choose():
                    self._search(out, statement, ahead[position:], at, within)
                    return True
                case t.If():
                    with out.suite(f"if {tidy(self.code(statement.condition, at))}"):
                        self._look(out, statement.then.statements, at, within, last=False)
                    with out.suite("else"):
                        self._look(out, statement.otherwise.statements, at, within, last=False)
                case _:
                    test = self._test(statement, at, within, "owed")
                    passed = f"(owed := {test})" if isinstance(statement, t.Transfer) else f"({test})"
                    with out.suite(f"if {tidy(f'not {passed}')}"):
                        out.emit("return False")
        return False

    def _search(
        self, out: Function, choose: t.Choose, rest: Sequence[t.Statement], at: Locals, within: Routine
    ) -> None:
        """One option that works is enough, so each is tested only when its turn comes."""
        inner, tests = at.binding(choose.var), list[str]()
        if isinstance(choose.among, t.Selector | t.Where) and choose.among.type.shape is Shape.SET:
            among, tests = Selection(self.code, at).candidates(choose.among, choose.var)
            options = f"members({among})"
        else:
            options = self.code.sequence(choose.among, at)
        at.reads.work += LOOP
        options = self.code.rounds(options, choose.among, choose.among, *rest)
        with out.suite(f"for {inner[choose.var]} in {tidy(options)}"):
            works = " and ".join([*tests, self.possible(rest, inner, within, "owed")])
            with out.suite(f"if {tidy(works)}"):
                out.emit("return True")
        out.emit("return False")

    def _test(self, statement: t.Statement, at: Locals, within: Routine, owed: str) -> str | None:
        """One statement's own demand, if an expression can say it."""
        match statement:
            case t.Require():
                return self.code(statement.condition, at)
            case t.Choose():
                return self.code.any(statement.among, at)
            case t.Transfer():
                bill: dict[str, list[str]] = {}
                for amount in statement.amounts:
                    debt = self._debt_names[self._debts[amount.resource]]
                    bill.setdefault(debt, []).append(self.code(_at_least_0(amount.total), at))
                items = (f"{debt}={' + '.join(amounts)}" for debt, amounts in bill.items())
                return f"{at.reads.call('afford')}(g, {at.me}, {owed}, {', '.join(items)})"
            case t.Call():
                callee = self.routines.callee(statement, within)
                arguments = self.code.arguments(callee.params, statement.args, at)
                return (
                    f"{at.reads.call(self._of_routine(callee))}({', '.join(['g', at.me, owed, *arguments])})"
                )
            case t.Resolve():
                subject = self.code(statement.effect.subject, at)
                table = at.reads.call(self._of_field(statement.effect.field))
                return f"{table}[{subject}](g, {at.me}, {owed}, {subject})"
            case t.Either():
                return " or ".join(
                    self.possible(b.statements, at, within, owed) for b in statement.branches.values()
                )
            case t.If():
                then, otherwise = (
                    self.possible(b.statements, at, within, owed)
                    for b in (statement.then, statement.otherwise)
                )
                return f"{then} if {self.code(statement.condition, at)} else {otherwise}"
        return None

    def _of_routine(self, routine: Routine) -> str:
        return self._helpers.get(routine) or self._write(routine, routine.params, routine.statements, routine)

    def _of_field(self, field: Field) -> str:
        if field not in self._helpers:
            # Named ahead of its guards, which may lead back to it.
            name = self._helpers[field] = self.module.reserve(f"CAN_{field.name.upper()}")
            routines = self.routines.of_field[field].items()
            fallible = {
                c: self._of_routine(routine) for c, routine in routines if lookahead(routine.statements)
            }
            self.module.define(name, self.code.table("lambda *_: True", self.code.by_thing(fallible)))
            self.code.memory.table(name, [*fallible.values()])
        return self._helpers[field]

    def _write_afford(self) -> None:
        """`afford` adds a bill to what is owed. It returns the sum, or False if that cannot be paid."""
        names, span = self._debt_names, self.layout.ruleset.outline.start.span
        debts = [names[var] for var in self._debts.values()]
        out = self.module.function(
            "afford", ["g", "me", "owed", *(f"{debt}=0" for debt in debts)], span, "paying"
        )
        if debts:
            totals = ", ".join(f"owed[{index}] + {debt}" for index, debt in enumerate(debts))
            out.emit(f"owed = {', '.join(debts)}, = {totals},")
        for resource, var in self._debts.items():
            out.at(resource.entry.span)
            held = tidy(self.code(t.Use(span, types.NUMBER, resource, {}), names))
            with out.suite(f"if {names[var]} and {names[var]} > (value := {held})"):
                source = resource.converts_from
                out.emit(
                    f"{names[self._debts[source]]} += {names[var]} - greater(0, value)"
                    if source
                    else "return False"
                )
        out.emit("return owed")
        self.code.memory.consider(out, names.reads, remember=False)


def _at_least_0(number: t.Expr) -> t.Expr:
    return t.Builtin(number.span, types.NUMBER, "max", [t.Literal(number.span, types.NUMBER, 0), number])
