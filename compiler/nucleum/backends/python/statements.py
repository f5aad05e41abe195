"""Python for statements.

A routine is cut wherever it may stop at a decision. What follows the cut becomes a function of its own,
which goes on the stack with the names that it still needs. So a statement that may stop is always the
last thing that its function does.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, assert_never

from nucleum.analysis.demands import lookahead
from nucleum.analysis.names import free_names
from nucleum.analysis.transfers import one_amount_each
from nucleum.analysis.weaving import Routine
from nucleum.backends.python.source import Function, Locals, call
from nucleum.backends.python.waiting import frame_function
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Field
from nucleum.model.playing import Question
from nucleum.model.types import Shape

if TYPE_CHECKING:
    from nucleum.backends.python.routines import Routines


@dataclass
class _Cut:
    """A further function of a routine, waiting for its statements."""

    writer: Statements
    at: Locals
    kept: list[t.Var]
    """What its frame holds from before the cut."""

    def frame(self, at: Locals, *more: str) -> str:
        values = [self.writer.out.name, at.me, *(at[var] for var in self.kept), *more]
        return f"({', '.join(values)})"


class Statements:
    """Writes one function of a routine."""

    def __init__(self, routines: Routines, routine: Routine, out: Function) -> None:
        self._routines, self._routine, self.out = routines, routine, out
        self._code, self._module, self._tracer = routines.code, routines.module, routines.guards.tracer
        self._meaning, self._weave = self._code.meaning, self._code.meaning.weave
        self._readings, self._waiting = routines.readings, routines.waiting

    def block(self, statements: Sequence[t.Statement], at: Locals) -> None:
        rest = list(statements)
        while rest:
            statement = rest.pop(0)
            self.out.at(statement.span)
            if probe := self._module.probe(statement):
                self.out.do(probe)
            if isinstance(statement, t.Transfer) and len(statement.amounts) > 1:
                rest = one_amount_each(statement) + rest
                continue
            if work := self._code.costs.charge(statement):
                self.out.do(f"g.charge({work})")
            if isinstance(statement, t.Choose):
                self._choose(statement, rest, at)
                return
            if isinstance(statement, t.Let) and (reading := self._readings.of_let(statement, rest, at)):
                at = self._bind(self._readings.name_for(statement.var), reading, at)
            if rest and self._meaning.effects(statement).suspends:
                cut = self._continuing(statement, rest, at, self._name_after(statement, rest[0]))
                self._later(cut.frame(at))
                rest = []
            with (
                self._tracer.around(statement, self._routine, self.out, at) if self._tracer else nullcontext()
            ):
                at = self._statement(statement, at)

    def _statement(self, statement: t.Statement, at: Locals) -> Locals:
        """Returns the names that the next statement sees."""
        code, out = self._code, self.out
        match statement:
            case t.Let():
                return self._bind(statement.var, code(statement.value, at), at)
            case t.Draw():
                return self._bind(statement.var, call("g.draw", code.sequence(statement.among, at)), at)
            case t.Transfer():
                [amount] = statement.amounts
                routine = self._weave.of_transfer[statement.verb, amount.resource]
                arguments = self._readings.arguments({amount.resource.params[0]: amount.total}, at)
                out.do(call(self._routines.name_of(routine), "g", at.me, *arguments))
            case t.Call():
                function = code.callee(self._weave.callee(statement), at, self._routines.name_of)
                out.do(call(function, "g", at.me, *self._readings.arguments(statement.arguments(), at)))
            case t.Resolve():
                subject = code(statement.effect.subject, at)
                table = self._routines.effects_in(statement.effect.field)
                out.do(call(f"{table}[{subject}]", "g", at.me, subject))
            case t.Record():
                what = self._routines.happening(statement.what)
                particulars = [code(each, at) for each in statement.particulars]
                out.assign("g.log", ", ".join(["None", what, at.me, *particulars]), "+=")
            case t.Fail():
                out.line("raise ", call("RuleFault", repr(statement.reason)))
            case t.Either():
                self._either(statement, statement.branches, at)
            case t.May():
                self._either(statement, {"yes": statement.body, "no": t.Block(statement.span, [])}, at)
            case t.Try():
                is_possible = self._possible(statement.body, at)
                if self._tracer:
                    is_possible = self._tracer.tried(statement, self._routine, is_possible, at)
                self._branch(is_possible, statement.body, statement.otherwise, at)
            case t.If():
                self._branch(code(statement.condition, at), statement.then, statement.otherwise, at)
            case t.ForEach():
                self._for_each(statement, at)
            case t.Repeat():
                self._repeat(statement, at)
            case t.While():
                self._while(statement, at)
            case t.As():
                self._as(statement, at)
            case t.Move() if statement.things.type.shape is Shape.THING:
                out.do(call("g.move", code(statement.things, at), code(statement.place, at)))
            case t.Move():
                out.do(call("g.move_all", code.set(statement.things, at), code(statement.place, at)))
            case t.Assign():
                self._assign(statement, at)
            case t.Require():
                pass  # It held when the guard let this be chosen.
            case t.Choose():
                raise AssertionError("a choice is written with all that follows it")
            case _:
                assert_never(statement)
        return at

    # Cutting

    def _cut(self, cause: t.Statement, needs: Sequence[t.Tree], at: Locals, name: str, *more: t.Var) -> _Cut:
        """Starts a further function, whose frame has the names that `needs` uses, and then `more`."""
        live = [var for var in free_names(*needs) if var not in more]
        kept = self._readings.beside(live, at)
        inner = Locals().binding(*kept, *more)
        function = self._module.reserve(f"do_{self._routine.title}_{name}")
        source = needs[0] if needs else self._routine.body
        out = frame_function(self._module, function, inner, source, self._routine.title)
        self._waiting.attribute(out, cause, self._routine)
        self._readings.describe(function, inner.names)
        return _Cut(Statements(self._routines, self._routine, out), inner, kept)

    def _continuing(
        self, cause: t.Statement, rest: Sequence[t.Statement], at: Locals, name: str, *more: t.Var
    ) -> _Cut:
        cut = self._cut(cause, rest, at, name, *more)
        self._note_demands(cut, rest)
        cut.writer.block(rest, cut.at)
        return cut

    def _note_demands(self, cut: _Cut, rest: Sequence[t.Statement]) -> None:
        if lookahead(rest):
            is_possible = self._possible(t.Block(rest[0].span, [*rest]), cut.at)
            self._waiting.demand(cut.writer.out, cut.at, is_possible, rest[0])

    def _name_after(self, last: t.Statement, following: t.Statement) -> str:
        """The step that a function starts, or else what it comes after."""
        step = self._routine.step_of(following)
        if step and step != self._routine.step_of(last):
            return step
        return f"after_{last.word.name if isinstance(last, t.Call) else last.span.text[:24]}"

    def _later(self, frame: str) -> None:
        """Leaves a call to be made once all that starts from here on is done."""
        self.out.do(call("g.stack.append", frame))

    # Decisions

    def _ask(self, asked: t.Choose | t.Either | t.May, at: Locals, cut: _Cut) -> None:
        read_off = frozenset(var for var in cut.kept if self._readings.has_one(var, at))
        question = self._routines.question(Question(asked, self._routine.word, (*cut.kept,), read_off))
        self.out.do(call("g.ask", question, at.me, "options", cut.frame(at)))

    def _possible(self, block: t.Block, at: Locals, label: str = "") -> str:
        title = f"{self._routine.title} {label or self._routine.step_of(block)}".strip()
        return self._routines.guards.possible(block.statements, at, title)

    def _choose(self, choose: t.Choose, rest: Sequence[t.Statement], at: Locals) -> None:
        inner, options = at.binding(choose.var), self._code.sequence(choose.among, at)
        if choose.among.type.shape in (Shape.LIST, Shape.NUMBERS):
            options = f"[*dict.fromkeys({options})]"
        if lookahead(rest):
            works = self._possible(t.Block(choose.span, [*rest]), inner, f"with {choose.var.name}")
            options = self._code.options(options, at, choose, rest)
            self.out.assign("options", "[]")
            with self.out.suite(f"for {inner[choose.var]} in", options), self.out.suite("if", works):
                self.out.do(call("options.append", inner[choose.var]))
        else:
            self.out.assign("options", options)
        is_noted = self._module.is_watched and choose.var.type.shape is Shape.THING
        if is_noted:
            self.out.do("OFFERED.update(options)")
        if (by := choose.priority) and isinstance(by.word, words.Priority):
            arguments = ["g", at.me, "options", *self._code.arguments(by, at)]
            with (
                self._tracer.weighing(choose, self._routine, self.out, at) if self._tracer else nullcontext()
            ):
                self.out.assign("options", call(self._routines.priority(by.word), *arguments))
        cut = self._cut(choose, rest, at, f"with_{choose.var.name}", choose.var)
        self._note_demands(cut, rest)
        if is_noted:
            cut.writer.out.do(call("TAKEN.add", cut.at[choose.var]))
        if self._tracer:
            self._tracer.chosen(choose, self._routine, cut.writer.out, cut.at)
        cut.writer.block(rest, cut.at)
        self._ask(choose, at, cut)

    def _either(self, asked: t.Either | t.May, branches: dict[str, t.Block], at: Locals) -> None:
        self.out.assign("options", "[]")
        for label, branch in branches.items():
            offer = call("options.append", repr(label))
            if lookahead(branch.statements):
                with self.out.suite("if", self._possible(branch, at, "" if label == "yes" else label)):
                    self.out.do(offer)
            else:
                self.out.do(offer)
        choice = t.Var("choice", types.UNKNOWN)
        cut = self._cut(asked, [*branches.values()], at, f"{self._routine.step_of(asked)}_as_chosen", choice)
        demands = [
            f"({cut.at[choice]} != {label!r} or {self._possible(branch, cut.at)})"
            for label, branch in branches.items()
            if lookahead(branch.statements)
        ]
        if demands:
            self._waiting.demand(cut.writer.out, cut.at, " and ".join(demands), asked)
        busy = [(label, branch) for label, branch in branches.items() if branch.statements]
        for position, (label, branch) in enumerate(busy):
            with cut.writer.out.suite("elif" if position else "if", f"{cut.at[choice]} == {label!r}"):
                cut.writer.block(branch.statements, cut.at)
        self._ask(asked, at, cut)

    def _branch(self, condition: str, then: t.Block, otherwise: t.Block, at: Locals) -> None:
        with self.out.suite("if", condition):
            self.block(then.statements, at)
        if otherwise.statements:
            with self.out.suite("else"):
                self.block(otherwise.statements, at)

    # Loops

    def _each(self, loop: t.ForEach | t.Repeat, var: t.Var, members: str, at: Locals) -> None:
        body = loop.body
        if self._meaning.effects(body).suspends:
            name = self._routine.step_of(body) or var.name
            cut = self._continuing(loop, body.statements, at, f"each_{name}", var)
            with self.out.suite("for value in", f"reversed({members})"):
                self._later(cut.frame(at, "value"))
        else:
            inner = at.binding(var)
            with self.out.suite(f"for {inner[var]} in", members):
                self.block(body.statements, inner)

    def _for_each(self, loop: t.ForEach, at: Locals) -> None:
        if rounds := self._code.inlining.unrolled(loop):
            for each in rounds:
                constant = self._code.tables.component(each, at.me)
                self.block(loop.body.statements, at.knowing(loop.var, each, constant))
            return
        if not self._tracer and (marking := self._code.inlining.marked_at_once(loop)):
            flag, value = marking
            self._mark(flag, self._code.set(loop.among, at), value, at)
            return
        is_by_seat = loop.among.type == types.several(self._code.ruleset.players)
        members = (self._code.clockwise if is_by_seat else self._code.sequence)(loop.among, at)
        if loop.order:
            inner = at.binding(loop.var)
            members = f"sorted({members}, key=lambda {inner[loop.var]}: {self._code(loop.order, inner)})"
            ordering = t.Where(loop.span, loop.among.type, loop.among, loop.var, loop.order)
            if self._code.is_constant(ordering) and not is_by_seat:
                members = self._module.constant(f"{loop.among.span.text} in order", members, loop.span)
        self._each(loop, loop.var, self._code.rounds(members, at, loop.among, loop.body), at)

    def _repeat(self, loop: t.Repeat, at: Locals) -> None:
        one = t.Literal(loop.span, types.NUMBER, 1)
        times = t.Binary(loop.times.span, types.NUMBERS, "to", one, loop.times)
        rounds = self._code.rounds(self._code.unhoisted(times, at), at, times, loop.body)
        self._each(loop, t.Var("time", types.NUMBER), rounds, at)

    def _while(self, loop: t.While, at: Locals) -> None:
        """Each round is a step of the driver's, which is what limits them."""
        cut = self._cut(loop, [loop], at, f"{self._routine.step_of(loop)}_again")
        again = cut.writer
        if work := self._code.costs.charge_a_repetition(loop):
            again.out.do(f"g.charge({work})")
        with again.out.suite("if", self._code(loop.condition, cut.at)):
            again._later("frame")
            again.block(loop.body.statements, cut.at)
        with self.out.suite("if", self._code(loop.condition, at)):
            self._later(cut.frame(at))

    # Changes

    def _as(self, acting: t.As, at: Locals) -> None:
        """As what is no player, nothing is done."""
        if isinstance(acting.player, t.Local) and self._meaning.extents.is_a_player(acting.player.var):
            self.block(acting.body.statements, at.acting(at[acting.player.var]))
            return
        player = t.Var("actor", acting.player.type)
        inner = self._bind(player, self._code(acting.player, at), at)
        with self.out.suite("if", f"0 < {inner[player]} <= {self._code.numbering.chairs}"):
            self.block(acting.body.statements, inner.acting(inner[player]))

    def _bind(self, var: t.Var, value: str, at: Locals) -> Locals:
        at = at.binding(var)
        self.out.assign(at[var], value)
        return at

    def _assign(self, change: t.Assign, at: Locals) -> None:
        code, target = self._code, change.target
        if isinstance(target, t.FieldOf) and target.type is types.CONDITION:
            self._mark(target.field, code.set(target.subject, at), change.value, at)
            return
        value, sign = code(change.value, at), "+=" if change.adds else "="
        if target.type is types.NUMBER and not code.is_constant(change.value):
            value = f"bounded({value})"
        if isinstance(target, t.Attribute):
            self.out.do(call("g.give", code(target.subject, at), value))
            return
        if isinstance(target, t.Use):
            value = f"bool({value})" if target.type is types.CONDITION else value
            self.out.assign(code.state(target.word), value, sign)
        elif _is_me(target.subject) and code.ruleset.players in target.field.kinds:
            self.out.assign(code.state(target.field, at.me), value, sign)
        else:
            slot = f"{code.tables.slot(target.field)}[{code(target.subject, at)}]"
            self.out.do(call("g.add" if change.adds else "g.put", slot, value))
        changed = target.word if isinstance(target, t.Use) else target.field
        code.memory.tell_readers(changed, self.out)

    def _mark(self, flag: Field, things: str, value: t.Expr, at: Locals) -> None:
        code = self._code
        if not isinstance(value, t.Literal) or self._module.probe(value):
            self.out.do(call("g.mark", code.tables.slot(flag), things, code(value, at)))
        elif value.value:
            self.out.assign(code.state(flag), things, "|=")
        else:
            self.out.assign(code.state(flag), f"~{things}", "&=")
        code.memory.tell_readers(flag, self.out)


def _is_me(expr: t.Expr) -> bool:
    """Statements run only as a player, so `me` always has a slot of its own."""
    return isinstance(expr, t.Special) and expr.name == "me"
