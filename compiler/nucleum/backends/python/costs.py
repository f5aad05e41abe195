"""Where to meter work, so that no rule can run long unnoticed and cheap ones pay nothing."""

from nucleum.analysis.reach import used_by
from nucleum.backends.python.layout import Layout
from nucleum.model import tree as t
from nucleum.model import types
from nucleum_runtime.limits import STEPS, WORK
from nucleum_runtime.sets import LONGEST_RANGE

_MUCH = 50_000
_LOGGED = 300
"""The work of what adds to the log, which takes memory too."""
_UNKNOWN, _DEEPEST = 100, 150


class Costs:
    """A tree's cost is the most work that it can do unmetered. A node's work is 1."""

    def __init__(self, layout: Layout) -> None:
        self.ruleset = layout.ruleset
        self._things = {kind: len(layout.of_kinds([kind])) for kind in self.ruleset.kinds.values()}
        self._work: dict[t.Tree, int] = {}
        self._under_way: set[t.Tree] = set()
        self._circular: set[t.Tree] = set()

    def charge(self, tree: t.Tree) -> int:
        """What to meter each time that it runs; for most, nothing."""
        self._of(tree)
        return self._work[tree] if self._is_metered(tree) else 0

    def charge_a_round(self, things: t.Expr, *each: t.Tree) -> int:
        """The same for a loop."""
        work = 1 + sum(map(self._of, each))
        return work if self._most(things) * work > _MUCH else 0

    def charge_a_repetition(self, loop: t.While) -> int:
        """The same for a loop that only the limit on steps would stop."""
        work = self._of(loop.condition) + self._of(loop.body)
        return work if work * STEPS > WORK else 0

    def _is_metered(self, tree: t.Tree) -> bool:
        can_be = isinstance(tree, t.Call | t.Transfer | t.Resolve | t.Use | t.FieldOf)
        return can_be and (self._work[tree] > _MUCH or tree in self._circular)

    def _of(self, tree: t.Tree) -> int:
        if tree in self._under_way or (tree not in self._work and len(self._under_way) > _DEEPEST):
            self._circular |= self._under_way
            return _UNKNOWN
        if tree not in self._work:
            self._under_way.add(tree)
            self._work[tree] = self._measure(tree)
            self._under_way.remove(tree)
        return 1 if self._is_metered(tree) else self._work[tree]

    def _measure(self, tree: t.Tree) -> int:
        own = 1 + sum(map(self._of, tree.children()))
        used = [self._of(each) for each in used_by(tree, self.ruleset) if each]
        match tree:
            case t.FieldOf():
                return own + max(used, default=0)
            case t.Call() | t.Transfer():
                return own + sum(used) + _LOGGED
            case (
                t.ForEach(among=things, body=each)
                | t.Where(things=things, condition=each)
                | t.Builtin(it=t.Var(), args=[things, each])
            ) if not self.charge_a_round(things, each):
                return own + self._most(things) * self._of(each)
            case t.Repeat() if (work := self._of(tree.body) * LONGEST_RANGE) <= _MUCH:
                return own + work
        return own + sum(used)

    def _most(self, things: t.Expr) -> int:
        if things.type is types.NUMBERS:
            return LONGEST_RANGE
        return sum(self._things[kind] for kind in things.type.kinds or self._things)
