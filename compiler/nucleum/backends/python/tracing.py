"""What a traced build adds to the code: reports to the kernel's recorder, which stands in `g.log`.

The trees are the same as for fast play, so both builds offer the same choices and come to the same position.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from nucleum.analysis.weaving import Routine
from nucleum.backends.python.expressions import Expressions
from nucleum.backends.python.shares import shares_of
from nucleum.backends.python.source import Function, Locals, call
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.playing import Demand, Site


class Tracer:
    def __init__(self, code: Expressions) -> None:
        self._code, self._sites = code, code.meaning.sites
        self.sites: dict[Site, int] = {}
        self.demands: dict[Demand, int] = {}

    @contextmanager
    def around(self, statement: t.Statement, routine: Routine, out: Function, at: Locals) -> Iterator[None]:
        """The statement's own code is written inside."""
        if isinstance(statement, t.Move | t.Assign | t.Record):
            out.do(call("g.log.reach", self._number(self._sites.of(statement, routine)), at.me))
        if not isinstance(statement, t.Call | t.Resolve | t.Transfer):
            yield
            return
        site = self._number(self._sites.of_call(statement, routine))
        out.do(call("g.log.enter", site, at.me, *self._passed(statement, at)))
        if self._code.meaning.effects(statement).suspends:
            out.do("g.log.leave_later()")
            yield
        else:
            yield
            out.do("g.log.leave()")

    @contextmanager
    def weighing(self, choose: t.Choose, routine: Routine, out: Function, at: Locals) -> Iterator[None]:
        """A priority may act before a preference, and does so on behalf of the choice."""
        out.do(call("g.log.enter", self._number(self._sites.of(choose, routine)), at.me, "[]"))
        yield
        out.do("g.log.leave()")

    def chosen(self, choose: t.Choose, routine: Routine, out: Function, at: Locals) -> None:
        priority = choose.priority.word if choose.priority else None
        assert priority is None or isinstance(priority, words.Priority)
        site = self._number(replace(self._sites.of(choose, routine), priority=priority))
        out.do(call("g.log.chose", site, at.me, at[choose.var], str(choose.var.type is not types.NUMBER)))

    def tried(self, attempt: t.Try, routine: Routine, is_possible: str, at: Locals) -> str:
        return call("g.log.tried", self._number(self._sites.of(attempt, routine)), at.me, is_possible)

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

    def _number(self, site: Site) -> str:
        return str(self.sites.setdefault(site, len(self.sites)))

    def _passed(self, statement: t.Call | t.Resolve | t.Transfer, at: Locals) -> list[str]:
        """Code for its arguments, and then for the shares of the first that is a sum over things."""
        if isinstance(statement, t.Resolve):
            return [f"[{self._code(statement.effect.subject, at)}]"]
        if isinstance(statement, t.Transfer):
            given = [statement.amounts[0].total]
            arguments = [self._code(given[0], at)]
        else:
            given, arguments = [*statement.args.values()], [*self._code.arguments(statement, at)]
        shares = [code for each in given if (code := shares_of(each, self._code, at))]
        return [f"[{', '.join(arguments)}]", *shares[:1]]
