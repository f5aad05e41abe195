"""What a traced build adds to the code: reports to the kernel's recorder, which stands in `g.log`.

The trees are the same as for fast play, so both builds offer the same choices and come to the same position.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

from nucleum.analysis.names import THIS
from nucleum.analysis.weaving import Routine
from nucleum.backends.python.expressions import Expressions
from nucleum.backends.python.grounds import Grounds
from nucleum.backends.python.shares import shares_of
from nucleum.backends.python.source import Function, Locals, call
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.playing import Demand, Site, Transferred


class Tracer:
    def __init__(self, code: Expressions) -> None:
        self._code, self._sites = code, code.meaning.sites
        self.sites: dict[Site, int] = {}
        self.demands: dict[Demand, int] = {}
        self.grounds = Grounds(code)
        self._numbers = count(1)
        self._branch = 0
        """The innermost branch that is being written."""

    @contextmanager
    def around(self, statement: t.Statement, routine: Routine, out: Function, at: Locals) -> Iterator[None]:
        """The statement's own code is written inside."""
        if isinstance(statement, t.Call | t.Resolve | t.Transfer):
            with self._calling(statement, routine, out, at):
                yield
        elif sources := self._decided_by(statement, at):
            where, outer = self._where(self._sites.of(statement, routine), at), self._branch
            self._branch = next(self._numbers)
            out.do(call("g.log.branch", where, str(self._branch), sources))
            yield
            self._branch = outer
        else:
            if report := self._report(statement, at):
                method, *particulars = report
                out.do(
                    call(f"g.log.{method}", self._where(self._sites.of(statement, routine), at), *particulars)
                )
            yield

    @contextmanager
    def weighing(self, choose: t.Choose, routine: Routine, out: Function, at: Locals) -> Iterator[None]:
        """A priority may act before a preference, and does so on behalf of the choice."""
        assert choose.priority
        where, given = self._where(self._sites.of(choose, routine), at), choose.priority.arguments()
        weighed = self.grounds.of_all([choose.among, *given.values()], at)
        out.do(call("g.log.bind", where, self.grounds.name(choose.var), weighed))
        out.do(call("g.log.enter", where, "[]", self.grounds.of_each(given, at)))
        yield
        out.do("g.log.leave()")

    def chosen(self, choose: t.Choose, routine: Routine, out: Function, at: Locals) -> None:
        priority = choose.priority.word if choose.priority else None
        assert priority is None or isinstance(priority, words.Priority)
        where = self._where(replace(self._sites.of(choose, routine), priority=priority), at)
        is_thing = str(choose.var.type is not types.NUMBER)
        name, preferences = self.grounds.name(choose.var), self.grounds.of_preferences(priority)
        out.do(call("g.log.chose", where, name, at[choose.var], is_thing, preferences))

    def tried(self, attempt: t.Try, routine: Routine, is_possible: str, at: Locals) -> str:
        where = self._where(self._sites.of(attempt, routine), at)
        return call("g.log.tried", where, is_possible, self.grounds.of_guard(attempt.body.statements, at))

    def required(self, condition: t.Expr, at: Locals) -> str:
        if isinstance(condition, t.Binary) and condition.operator == "and":
            return f"{self.required(condition.left, at)} and {self.required(condition.right, at)}"
        return self.demanded(condition, self._code(condition, at), at)

    def demanded(self, asked: t.Expr | t.Choose | t.Transfer, test: str, at: Locals) -> str:
        return f"(({test}) or {self.unmet(asked, at)})"

    def unmet(self, asked: t.Expr | t.Choose | t.Transfer, at: Locals) -> str:
        """Code that notes it as the demand that has failed, and is false."""
        number = self.demands.setdefault(Demand(self._sites.of(asked), asked), len(self.demands))
        amounts = asked.amounts if isinstance(asked, t.Transfer) else []
        return call("g.log.unmet", str(number), *(self._code(amount.total, at) for amount in amounts))

    def _where(self, site: Site, at: Locals) -> str:
        return f"({self.sites.setdefault(site, len(self.sites))}, {at.me}, {self._branch})"

    @contextmanager
    def _calling(
        self, statement: t.Call | t.Resolve | t.Transfer, routine: Routine, out: Function, at: Locals
    ) -> Iterator[None]:
        where = self._where(self._sites.of_call(statement, routine), at)
        out.do(call("g.log.enter", where, *self._passed(statement, at)))
        if self._code.meaning.effects(statement).suspends:
            out.do("g.log.leave_later()")
            yield
        else:
            yield
            out.do("g.log.leave()")

    def _decided_by(self, statement: t.Statement, at: Locals) -> str:
        """The sources of a branch, if the way that it goes may be a secret.

        Whatever a `try` with no `else` does shows the way. That an ability acts is no secret either.
        """
        if isinstance(statement, t.If) and not self._code.meaning.weave.is_woven_in(statement.condition):
            is_settled = self._code.is_settled(statement.condition)
            return "" if is_settled else self.grounds.of(statement.condition, at)
        if isinstance(statement, t.Try) and statement.otherwise.statements:
            return self.grounds.of_guard(statement.body.statements, at)
        return ""

    def _report(self, statement: t.Statement, at: Locals) -> list[str]:
        """For a statement that calls no rule: the recorder's method, if any, and what more that takes."""
        match statement:
            case t.Record(what=Transferred(resource=resource)):
                return ["transfer", self.grounds.of(self._code.meaning.weave.held(resource), at)]
            case t.Move() | t.Assign() | t.Record():
                return ["reach"]
            case t.Let(value=source) | t.Draw(among=source) | t.ForEach(among=source):
                return ["bind", self.grounds.name(statement.var), self.grounds.of(source, at)]
        return []

    def _passed(self, statement: t.Call | t.Resolve | t.Transfer, at: Locals) -> list[str]:
        """Code for its arguments, their grounds, and the shares of the first that is a sum over things."""
        if isinstance(statement, t.Resolve):
            subject = statement.effect.subject
            return [f"[{self._code(subject, at)}]", self.grounds.of_each({THIS: subject}, at)]
        if isinstance(statement, t.Transfer):
            [amount] = statement.amounts
            given = written = {amount.resource.params[0]: amount.total}
        else:
            given, written = statement.arguments(), statement.args
        arguments = [self._code(value, at, param.type) for param, value in given.items()]
        shares = [code for each in written.values() if (code := shares_of(each, self._code, at))]
        return [f"[{', '.join(arguments)}]", self.grounds.of_each(given, at), *shares[:1]]
