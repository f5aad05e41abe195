"""Python that tells whether statements can be carried out, without carrying them out.

A guard threads `owed` through the payments that it looks past (see `payments`).
"""

from collections.abc import Sequence

from nucleum.analysis import Meaning
from nucleum.analysis.demands import lookahead, tested_by
from nucleum.analysis.names import free_names
from nucleum.analysis.weaving import Routine
from nucleum.backends.python.expressions import Expressions
from nucleum.backends.python.numbering import Numbering
from nucleum.backends.python.payments import Payments
from nucleum.backends.python.selectors import Selection
from nucleum.backends.python.source import LOOP, Function, Locals, Module, call
from nucleum.backends.python.tracing import Tracer
from nucleum.model import tree as t
from nucleum.model.components import Field
from nucleum.model.types import Shape


class Guards:
    def __init__(self, module: Module, numbering: Numbering, meaning: Meaning, traced: bool) -> None:
        self._module, self._meaning, self._weave = module, meaning, meaning.weave
        self.code = Expressions(module, numbering, meaning, self._can)
        self._payments = Payments(self.code)
        self.tracer = Tracer(self.code) if traced else None
        self._written: dict[t.Statement | Routine | Field, str] = {}

    def possible(self, statements: Sequence[t.Statement], at: Locals, title: str, owed: str = "") -> str:
        """A condition. If it takes a function of its own, that is named by the title."""
        ahead, owed = lookahead(statements), owed or self._payments.no_debt
        if not ahead:
            return "True"
        if len(ahead) == 1 and not isinstance(ahead[0], t.Let):
            return f"({self._demand(ahead[0], at, title, owed)})"
        live = free_names(*ahead)
        if ahead[0] not in self._written:
            self._write(ahead[0], live, ahead, title)
        return call(at.calling(self._written[ahead[0]]), "g", at.me, owed, *(at[var] for var in live))

    def _can(self, can: t.Can, at: Locals) -> str:
        return self.possible(can.body.statements, at, can.body.span.text)

    def _write(
        self, key: t.Statement | Routine, params: list[t.Var], statements: Sequence[t.Statement], title: str
    ) -> None:
        """Only a whole routine's guard is asked the same thing often enough to be remembered."""
        name = self._written[key] = self._module.reserve(f"can_{title}")
        at, span = Locals().binding(*params), key.body.span if isinstance(key, Routine) else key.span
        out = self._module.function(name, ["g", "me", "owed", *at.names.values()], span, title)
        self._answer(out, lookahead(statements), at)
        effects = None
        # A remembered answer would not tell a tracer which demand failed.
        if isinstance(key, Routine) and not self.tracer:
            effects = self._meaning.effects(*tested_by(statements, self._weave).all_read(self._weave))
        self.code.memory.consider(out, at.work, effects)

    def _answer(self, out: Function, ahead: Sequence[t.Statement], at: Locals) -> None:
        for position, statement in enumerate(ahead, 1):
            out.at(statement.span)
            if position == len(ahead):
                out.give(self._demand(statement, at, out.title, "owed"))
                return
            if isinstance(statement, t.Choose):
                self._search(out, statement, ahead[position:], at)
                return
            at = self._look_past(out, statement, at)
        out.give("True")

    def _look_past(self, out: Function, bill: t.Statement, at: Locals) -> Locals:
        """Writes tests that return False on failure, and gives the names that the next statement sees."""
        if isinstance(bill, t.Let):
            value, at = self.code(bill.value, at), at.binding(bill.var)
            out.assign(at[bill.var], value)
        elif isinstance(bill, t.If):
            with out.suite("if", self.code(bill.condition, at)):
                self._look_past_all(out, bill.then, at)
            if lookahead(bill.otherwise.statements):
                with out.suite("else"):
                    self._look_past_all(out, bill.otherwise, at)
        else:
            test = self._demand(bill, at, out.title, "owed")
            if isinstance(bill, t.Transfer):
                out.assign("owed", test)
                test = "owed"
            with out.suite("if", f"not ({test})"):
                out.give("False")
        return at

    def _look_past_all(self, out: Function, bills: t.Block, at: Locals) -> None:
        for bill in lookahead(bills.statements):
            at = self._look_past(out, bill, at)

    def _search(self, out: Function, choose: t.Choose, rest: Sequence[t.Statement], at: Locals) -> None:
        """One option that works is enough, so each is tested only when its turn comes."""
        inner, tests = at.binding(choose.var), list[str]()
        if choose.among.type.shape is Shape.SET and not self.code.is_settled(choose.among):
            among, tests = Selection(self.code, at, choose.among).candidates(choose.var)
            options = f"members({among})"
        else:
            options = self.code.sequence(choose.among, at)
        at.work.own += LOOP
        options = self.code.options(options, at, choose, rest)
        title = f"{out.title.partition(' with ')[0]} with {choose.var.name}"
        if self.tracer:
            out.do(self.tracer.unmet(choose, at))
        with out.suite(f"for {inner[choose.var]} in", options):
            works = " and ".join([*tests, self.possible(rest, inner, title, "owed")])
            with out.suite("if", works):
                out.give("True")
        out.give("False")

    def _demand(self, demand: t.Statement, at: Locals, title: str, owed: str) -> str:
        """The condition for one demand. For a payment, it is what is then owed, or else false."""
        tracer = self.tracer
        match demand:
            case t.Require():
                return tracer.required(demand.condition, at) if tracer else self.code(demand.condition, at)
            case t.Choose():
                test = self.code.any(demand.among, at)
                return tracer.demanded(demand, test, at) if tracer else test
            case t.Transfer():
                test = self._payments.afford(demand, at, owed)
                return tracer.demanded(demand, test, at) if tracer else test
            case t.Call():
                routine = self._weave.callee(demand)
                guard = self.code.callee(routine, at, lambda each: at.calling(self._of_routine(each)))
                return call(guard, "g", at.me, owed, *self.code.arguments(demand, at))
            case t.Resolve():
                subject = self.code(demand.effect.subject, at)
                table = at.calling(self._of_field(demand.effect.field))
                return call(f"{table}[{subject}]", "g", at.me, owed, subject)
            case t.Either():
                branches = [*demand.branches.values()]
                if not tracer:  # Any one will do, so the one with the least to work out goes first.
                    branches.sort(key=lambda each: len(tested_by(each.statements, self._weave).expressions))
                return " or ".join(self.possible(each.statements, at, title, owed) for each in branches)
            case t.If():
                then = self.possible(demand.then.statements, at, title, owed)
                otherwise = self.possible(demand.otherwise.statements, at, title, owed)
                return f"{then} if {self.code(demand.condition, at)} else {otherwise}"
        raise AssertionError(f"`is_demand` knows no {demand}")

    def _of_routine(self, routine: Routine) -> str:
        if routine not in self._written:
            self._write(routine, routine.params, routine.body.statements, routine.title)
        return self._written[routine]

    def _of_field(self, field: Field) -> str:
        if field not in self._written:
            # Named ahead of its guards, which may lead back to it.
            name = self._written[field] = self._module.reserve(f"CAN_{field.name.upper()}")
            guards = {
                component: self._of_routine(routine)
                for component, routine in self._weave.of_field[field].items()
                if lookahead(routine.body.statements)
            }
            self._module.define(name, self.code.tables.column("lambda *_: True", guards))
        return self._written[field]
