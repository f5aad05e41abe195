"""Where to meter work, so that no rule can run long unnoticed and cheap ones pay nothing."""

from collections.abc import Sequence

from nucleum.analysis import Meaning
from nucleum.analysis.constants import constant
from nucleum.analysis.demands import consulted_by, lookahead
from nucleum.analysis.uses import Part, leads_to
from nucleum.model import tree as t
from nucleum.model import types
from nucleum.model.components import Field
from nucleum.model.words import Resource
from nucleum_runtime.limits import STEPS, WORK
from nucleum_runtime.sets import LONGEST_RANGE

_MUCH = 300_000
_LOGGED = 300
"""The work of what adds to the log, which takes memory too."""
_DEEPEST = 150

Meterable = t.Call | t.Transfer | t.Resolve | t.Use | t.FieldOf


class Costs:
    """A part's cost is the most work that it can do unmetered. A node's own work is 1.

    A call is metered if its work is great, or if it closes a circle, which no bound would cover.
    """

    def __init__(self, meaning: Meaning) -> None:
        self._meaning = meaning
        self._work: dict[Part, int] = {}
        self._under_way: dict[Part, None] = {}
        self._looked: dict[t.Block, int] = {}
        self._closing: set[Part] = set()

    def charge(self, node: t.Tree) -> int:
        """What to meter each time that it runs; for most, nothing."""
        if not isinstance(node, Meterable):
            return 0
        self._cost(node)
        if node in self._closing:
            return self._measure(node)
        return self._work[node] if self._work[node] > _MUCH else 0

    def charge_a_round(self, things: t.Expr, *each: t.Tree) -> int:
        """The same for a loop."""
        work = 1 + sum(map(self._cost, each))
        return work if self._most(things) * work > _MUCH else 0

    def charge_an_option(self, choose: t.Choose, rest: Sequence[t.Statement]) -> int:
        """The same for the lookahead, as it tests a choice's options against what follows."""
        work = self._option(choose, lookahead(rest))
        return work if self._most(choose.among) * work > _MUCH else 0

    def charge_a_repetition(self, loop: t.While) -> int:
        """The same for a loop that only the limit on steps would stop."""
        work = self._cost(loop.condition) + self._cost(loop.body)
        return work if work * STEPS > WORK else 0

    def _cost(self, part: Part) -> int:
        if part not in self._work:
            if part in self._under_way or len(self._under_way) > _DEEPEST:
                self._close_circle()
                return 1
            self._under_way[part] = None
            self._work[part] = self._measure(part)
            del self._under_way[part]
        is_metered = part in self._closing or (isinstance(part, Meterable) and self._work[part] > _MUCH)
        return 1 if is_metered else self._work[part]

    def _close_circle(self) -> None:
        for part in reversed(self._under_way):
            if isinstance(part, Meterable):
                self._closing.add(part)
                return

    def _option(self, choose: t.Choose, ahead: Sequence[t.Statement]) -> int:
        """The choice's own tests may be put off until each option's turn."""
        tests = [choose.among.condition] if isinstance(choose.among, t.Where) else []
        return 1 + sum(map(self._cost, tests)) + self._looking(ahead)

    def _looking(self, ahead: Sequence[t.Statement]) -> int:
        """The cost of looking ahead through statements, as against carrying them out."""
        work = 0
        for position, statement in enumerate(ahead, 1):
            costs = [self._consulting(each) for each in consulted_by(statement, self._meaning.weave)]
            work += 1 + (max(costs) if isinstance(statement, t.Resolve) else sum(costs))
            if isinstance(statement, t.Choose) and position < len(ahead):
                search = self._most(statement.among) * self._option(statement, ahead[position:])
                return work + (search if search <= _MUCH else 1)
        return work

    def _consulting(self, what: t.Expr | t.Block | Resource) -> int:
        if not isinstance(what, t.Block):
            return self._cost(self._meaning.weave.held(what) if isinstance(what, Resource) else what)
        if what not in self._looked:
            self._looked[what] = _MUCH  # for a block that leads back to itself
            self._looked[what] = min(self._looking(lookahead(what.statements)), WORK)
        return self._looked[what]

    def _measure(self, part: Part) -> int:
        if isinstance(part, t.Can):
            return 1 + self._consulting(part.body)
        costs = [self._cost(inner) for inner in leads_to(part, self._meaning.weave)]
        work = 1 + sum(costs)
        match part:
            case Field():
                return max(costs, default=0)
            case t.Record():
                return work + _LOGGED
            case (
                t.ForEach(among=things, body=each)
                | t.Where(things=things, condition=each)
                | t.Builtin(it=t.Var(), args=[things, each])
            ) if not self.charge_a_round(things, each):
                return work + self._most(things) * self._cost(each)
            case t.Repeat() if self._cost(part.body) * LONGEST_RANGE <= _MUCH:
                return work + self._cost(part.body) * LONGEST_RANGE
        return work

    def _most(self, things: t.Expr) -> int:
        if things.type is not types.NUMBERS:
            return self._meaning.extents.most(things)
        known = constant(things)
        return len(known) if isinstance(known, tuple) else LONGEST_RANGE
