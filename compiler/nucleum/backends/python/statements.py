"""Python for statements.

A routine is cut wherever it may stop at a decision. What follows the cut becomes a function of its own,
which goes on the stack with the names that it still needs. So a statement that may stop is always the
last thing that its function does.
"""

from collections.abc import Callable, Sequence

from nucleum.analysis.demands import lookahead
from nucleum.backends.python.guards import Guards
from nucleum.backends.python.routines import Record, Routine
from nucleum.backends.python.source import Function, Locals, tidy
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Field
from nucleum.model.playing import Happening, Question, Weighed
from nucleum.model.types import Shape


class Statements:
    def __init__(self, guards: Guards) -> None:
        self.guards, self.code, self.module, self.routines = (
            guards,
            guards.code,
            guards.module,
            guards.routines,
        )
        self.questions: list[Question] = []
        self.happenings: dict[Happening, int] = {}
        self._names: dict[Routine | Field | words.Word, str] = {}
        self._pending: list[Routine] = []

    def routine(self, routine: Routine, name: str = "") -> str:
        """The name of its function, which `finish` writes."""
        if routine not in self._names:
            role = "on" if isinstance(routine.word, words.Event) else "do"
            self._names[routine] = name or self.module.reserve(
                f"{role}_{routine.title.removeprefix('after ')}"
            )
            self._pending.append(routine)
        return self._names[routine]

    def finish(self) -> None:
        while self._pending:
            routine, name = self._pending[0], self._names[self._pending.pop(0)]
            at = Locals().binding(*routine.params)
            out = self.module.function(name, ["g", "me", *at.names.values()], routine.span, routine.title)
            _Writer(self, routine, out).block(routine.statements, at)

    def effects(self, field: Field) -> str:
        if field not in self._names:
            names = {
                component: self.routine(each) for component, each in self.routines.of_field[field].items()
            }
            self._names[field] = self.code.column(
                f"do_{field.name}", "lambda *_: None", self.code.by_thing(names)
            )
        return self._names[field]

    def happening(self, happening: Happening) -> str:
        return str(self.happenings.setdefault(happening, len(self.happenings)))

    def priority(self, priority: words.Priority) -> str:
        if priority not in self._names:
            self._names[priority] = self.module.reserve(f"prefer_{priority.name}")
            self._write_priority(priority)
        return self._names[priority]

    def _write_priority(self, priority: words.Priority) -> None:
        at, span = Locals().binding(*priority.params), priority.entry.span
        params = ["g", "me", "options", *at.names.values()]
        out = self.module.function(self._names[priority], params, span, priority.name)
        out.emit(f"g.weigh({self.happening(Weighed(priority, None))}, me, options)")
        inner = at.binding(priority.it)
        for name, preference in priority.preferences.items():
            out.at(preference.span)
            merit = self.code(preference, inner)
            merit = tidy(merit if preference.type is types.NUMBER else f"bool({merit})")
            with out.suite("if len(options) > 1"):
                if name in priority.before:
                    _Writer(self, Routine(priority.name, [], [], span), out).block(
                        priority.before[name].statements, at
                    )
                merits = f"[{merit} for {inner[priority.it]} in options]"
                out.emit(
                    f"options = g.keep_best({self.happening(Weighed(priority, name))}, me, options, {merits})"
                )
        out.emit("return options")


class _Writer:
    """Writes one function of a routine."""

    def __init__(self, statements: Statements, routine: Routine, out: Function) -> None:
        self.all, self.routine, self.out, self.code = statements, routine, out, statements.code

    def block(self, statements: Sequence[t.Statement], at: Locals) -> None:
        rest = list(statements)
        while rest:
            if probe := self.all.module.probe(rest[0]):
                self.out.emit(probe)
            if work := self.code.costs.charge(rest[0]):
                self.out.emit(f"METER.charge({work})")
            statement, *rest = _one_amount_each(rest[0]) + rest[1:]
            self.out.at(statement.span)
            if isinstance(statement, t.Choose):
                self._choose(statement, rest, at)
                return
            if rest and self.all.routines.suspends(statement, self.routine):
                self._then(*self._continuation(rest, at))
                self._statement(statement, at)
                return
            at = self._statement(statement, at)

    def _call(self, function: str, *arguments: str) -> None:
        self.out.emit(tidy(f"{function}({', '.join(arguments)})"))

    def _then(self, *frame: str) -> None:
        """Leaves a call to be made once all that starts from here on is done."""
        self._call("g.stack.append", f"({', '.join(frame)})")

    def _segment(
        self,
        needs: Sequence[t.Tree],
        at: Locals,
        extra: Sequence[t.Var],
        write: Callable[["_Writer", Locals, list[str]], None],
    ) -> list[str]:
        """Writes a further function, and returns a frame for it that lacks only the `extra` arguments."""
        live = [var for var in self.code.analysis.free(needs) if var not in extra]
        inner = Locals().binding(*live, *extra)
        name = self.all.module.reserve(self.all.routine(self.routine) + "_continued")
        span = needs[0].span if needs else self.routine.span
        out = self.all.module.function(name, ["g", "frame"], span, self.routine.title)
        out.emit(f"{', '.join(['_', 'me', *inner.names.values()])} = frame")
        write(_Writer(self.all, self.routine, out), inner, [name, "me", *(inner[var] for var in live)])
        return [name, at.me, *(at[var] for var in live)]

    def _continuation(self, rest: Sequence[t.Statement], at: Locals, *extra: t.Var) -> list[str]:
        return self._segment(rest, at, extra, lambda writer, inner, _: writer.block(rest, inner))

    def _ask(self, asked: t.Choose | t.Either | t.May, at: Locals, options: str, frame: list[str]) -> None:
        self.all.questions.append(Question(asked, self.routine.word))
        self._call("g.ask", str(len(self.all.questions) - 1), at.me, options, f"({', '.join(frame)})")

    def _possible(self, statements: Sequence[t.Statement], at: Locals) -> str:
        return self.all.guards.possible(statements, at, self.routine)

    def _choose(self, choose: t.Choose, rest: Sequence[t.Statement], at: Locals) -> None:
        inner, options = at.binding(choose.var), self.code.sequence(choose.among, at)
        if choose.among.type.shape in (Shape.LIST, Shape.NUMBERS):
            options = f"[*dict.fromkeys({options})]"
        if (possible := self._possible(rest, inner)) != "True":
            options = self.code.rounds(options, choose.among, *lookahead(rest))
            options = f"[{inner[choose.var]} for {inner[choose.var]} in {options} if {possible}]"
        self.out.emit(f"options = {tidy(options)}")
        if is_noted := self.all.module.is_watched and choose.var.type.shape is Shape.THING:
            self.out.emit("OFFERED.update(options)")
        if (by := choose.priority) and isinstance(by.word, words.Priority):
            arguments = ["g", at.me, "options", *self.code.arguments(by.word.params, by.args, at)]
            self.out.emit(f"options = {tidy(self.all.priority(by.word) + '(' + ', '.join(arguments) + ')')}")

        def write(writer: _Writer, inner: Locals, _: list[str]) -> None:
            if is_noted:
                writer._call("TAKEN.add", inner[choose.var])
            writer.block(rest, inner)

        self._ask(choose, at, "options", self._segment(rest, at, [choose.var], write))

    def _either(self, asked: t.Either | t.May, branches: dict[str, t.Block], at: Locals) -> None:
        choice = t.Var("choice", types.UNKNOWN)

        def write(writer: _Writer, inner: Locals, _: list[str]) -> None:
            busy = [(label, branch) for label, branch in branches.items() if branch.statements]
            for position, (label, branch) in enumerate(busy):
                with writer.out.suite(f"{'elif' if position else 'if'} {inner[choice]} == {label!r}"):
                    writer.block(branch.statements, inner)

        self.out.emit("options = []")
        for label, branch in branches.items():
            if (possible := self._possible(branch.statements, at)) == "True":
                self._call("options.append", repr(label))
            else:
                with self.out.suite(f"if {tidy(possible)}"):
                    self._call("options.append", repr(label))
        self._ask(asked, at, "options", self._segment([*branches.values()], at, [choice], write))

    def _branch(self, condition: str, then: t.Block, otherwise: t.Block, at: Locals) -> None:
        with self.out.suite(f"if {tidy(condition)}"):
            self.block(then.statements, at)
        if otherwise.statements:
            with self.out.suite("else"):
                self.block(otherwise.statements, at)

    def _each(self, var: t.Var, members: str, body: t.Block, at: Locals) -> None:
        if not self.all.routines.suspends(body, self.routine):
            inner = at.binding(var)
            with self.out.suite(f"for {inner[var]} in {tidy(members)}"):
                self.block(body.statements, inner)
            return
        frame = self._continuation(body.statements, at, var)
        with self.out.suite(f"for value in reversed({tidy(members)})"):
            self._then(*frame, "value")

    def _for_each(self, loop: t.ForEach, at: Locals) -> None:
        members = self.code.sequence(loop.among, at)
        if by_seat := loop.among.type == types.several(self.code.ruleset.players):
            members = f"clockwise({self.code(loop.among, at)}, {at.me})"
        if loop.order:
            inner = at.binding(loop.var)
            members = f"sorted({members}, key=lambda {inner[loop.var]}: {self.code(loop.order, inner)})"
            ordering = t.Where(loop.span, loop.among.type, loop.among, loop.var, loop.order)
            if self.code.analysis.is_constant(ordering) and not by_seat:
                members = self.code.hoisted(members)
        self._each(loop.var, self.code.rounds(members, loop.among, loop.body), loop.body, at)

    def _while(self, loop: t.While, at: Locals) -> None:
        def write(writer: _Writer, inner: Locals, again: list[str]) -> None:
            if work := self.code.costs.charge_a_repetition(loop):
                writer.out.emit(f"METER.charge({work})")
            with writer.out.suite(f"if {tidy(self.code(loop.condition, inner))}"):
                writer._then(*again)
                writer.block(loop.body.statements, inner)

        frame = self._segment([loop], at, [], write)
        with self.out.suite(f"if {tidy(self.code(loop.condition, at))}"):
            self._then(*frame)

    def _bind(self, var: t.Var, value: str, at: Locals) -> Locals:
        at = at.binding(var)
        self.out.emit(f"{at[var]} = {tidy(value)}")
        return at

    def _assign(self, change: t.Assign, at: Locals) -> None:
        target, value, sign = change.target, self.code(change.value, at), "+=" if change.adds else "="
        if target.type is types.NUMBER and not self.code.analysis.is_constant(change.value):
            value = f"bounded({value})"
        if isinstance(target, t.Attribute):
            self._call("g.give", self.code(target.subject, at), value)
            return
        if isinstance(target, t.Use):
            value = f"bool({value})" if target.type is types.CONDITION else value
            self.out.emit(f"g.state[{self.code.slot(target.word)}] {sign} {tidy(value)}")
        elif target.type is types.CONDITION:
            self._call("g.mark", self.code.slot(target.field), self.code.set(target.subject, at), value)
        elif (
            subject := tidy(self.code(target.subject, at))
        ) == "me" and self.code.ruleset.players in target.field.kinds:
            self.out.emit(f"g.state[{self.code.slot(target.field)}[me]] {sign} {tidy(value)}")
        else:
            self._call(
                "g.add" if change.adds else "g.put", f"{self.code.slot(target.field)}[{subject}]", value
            )
        changed = target.word if isinstance(target, t.Use) else target.field
        self.out.emit(f"g.stale |= {self.code.memory.readers_of(changed)}")

    def _statement(self, statement: t.Statement, at: Locals) -> Locals:
        """Returns the names that the next statement sees."""
        code, routines = self.code, self.all.routines
        match statement:
            case t.Let():
                return self._bind(statement.var, code(statement.value, at), at)
            case t.Draw():
                return self._bind(statement.var, f"g.draw({code.sequence(statement.among, at)})", at)
            case t.Transfer(amounts=[amount]):
                routine = self.all.routine(routines.of_transfer[statement.verb, amount.resource])
                self._call(routine, "g", at.me, code(amount.total, at))
            case t.Call():
                callee = routines.callee(statement, self.routine)
                self._call(
                    self.all.routine(callee), "g", at.me, *code.arguments(callee.params, statement.args, at)
                )
            case t.Resolve(effect=effect):
                subject = code(effect.subject, at)
                self._call(f"{self.all.effects(effect.field)}[{subject}]", "g", at.me, subject)
            case Record():
                what = self.all.happening(statement.what)
                particulars = "".join(f"{code(each, at)}, " for each in statement.particulars)
                self.out.emit(f"g.log += {tidy(f'None, {what}, {at.me}, {particulars}')}")
            case t.Either():
                self._either(statement, statement.branches, at)
            case t.May():
                self._either(statement, {"yes": statement.body, "no": t.Block(statement.span, [])}, at)
            case t.Try():
                self._branch(
                    self._possible(statement.body.statements, at), statement.body, statement.otherwise, at
                )
            case t.If():
                self._branch(code(statement.condition, at), statement.then, statement.otherwise, at)
            case t.ForEach():
                self._for_each(statement, at)
            case t.Repeat():
                times = t.Binary(
                    statement.span,
                    types.NUMBERS,
                    "to",
                    t.Literal(statement.span, types.NUMBER, 1),
                    statement.times,
                )
                rounds = code.rounds(code(times, at), times, statement.body)
                self._each(t.Var("time", types.NUMBER), rounds, statement.body, at)
            case t.While():
                self._while(statement, at)
            case t.As():
                player = t.Var("actor", statement.player.type)
                inner = self._bind(player, code(statement.player, at), at)
                with self.out.suite(f"if 0 < {inner[player]} <= {code.layout.chairs}"):
                    self.block(statement.body.statements, inner.acting(inner[player]))
            case t.Move() if statement.things.type.shape is Shape.THING:
                self._call("g.move", code(statement.things, at), code(statement.place, at))
            case t.Move():
                self._call("g.move_all", code.set(statement.things, at), code(statement.place, at))
            case t.Assign():
                self._assign(statement, at)
        return at


def _one_amount_each(statement: t.Statement) -> list[t.Statement]:
    if not isinstance(statement, t.Transfer) or len(statement.amounts) == 1:
        return [statement]
    # All are worked out before any changes hands, as the lookahead does.
    at, lets, transfers = statement.span, list[t.Statement](), list[t.Statement]()
    for amount in statement.amounts:
        count = amount.total
        if not isinstance(count, t.Literal):
            lets.append(let := t.Let(at, t.Var("amount", types.NUMBER), count))
            count = t.Local(at, types.NUMBER, let.var)
        transfers.append(t.Transfer(at, statement.verb, [t.Amount(at, count, amount.resource, None)]))
    return lets + transfers
