"""What is quicker written out where it is used than called. Nothing here changes what a rule does."""

from collections.abc import Callable

from nucleum.analysis import Meaning
from nucleum.analysis.constants import rounds_of
from nucleum.analysis.effects import Context
from nucleum.analysis.names import free_names
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Component, Field
from nucleum.model.types import Shape

_TRIFLE = 16
"""Nodes. So many take about as long as a call."""
_A_LOOP = 64
"""What a loop counts as. Anything smaller is surely no loop."""
_MOST_ROUNDS, _LARGEST_ROUND = 8, 24


class Inlining:
    def __init__(self, meaning: Meaning, is_settled: Callable[[t.Expr], bool], is_allowed: bool) -> None:
        self._meaning, self._is_settled, self._is_allowed = meaning, is_settled, is_allowed
        self._sizes: dict[words.Word, int] = {}

    def is_trifling(self, word: words.Calculation) -> bool:
        if word.abilities or (isinstance(word, words.Value) and word.floor):
            return False
        return not self._meaning.effects(word).is_fixed and self.is_small(word.body)

    def is_small(self, expr: t.Expr) -> bool:
        is_circular = Context.ITSELF in self._meaning.effects(expr).reads
        return self._is_allowed and not is_circular and self._size(expr) <= _TRIFLE

    def is_worth_tabling(self, it: t.Var, test: t.Expr) -> bool:
        """Whether it just compares two things' faces, and so can be made for all of them at once."""
        others = [var.type.shape for var in free_names(test) if var is not it]
        if not self._is_allowed or others != [Shape.THING]:
            return False
        return self._meaning.effects(test).is_fixed and self._size(test) < _A_LOOP

    def unrolled(self, loop: t.ForEach) -> list[Component]:
        """What a short loop over fixed things goes through, if it reads their fields; otherwise nothing."""
        nodes = list(loop.body.walk())
        if not self._is_allowed or len(nodes) > _LARGEST_ROUND or self._meaning.effects(loop.body).suspends:
            return []
        subjects = (node.subject for node in nodes if isinstance(node, t.FieldOf) and not node.field.state)
        if not any(isinstance(each, t.Local) and each.var is loop.var for each in subjects):
            return []
        rounds = rounds_of(loop) or []
        return rounds if len(rounds) <= _MOST_ROUNDS else []

    def marked_at_once(self, loop: t.ForEach) -> tuple[Field, t.Literal] | None:
        """The flag and its value, if the loop does no more than set that for each member of a set."""
        if not self._is_allowed or loop.among.type.shape is not Shape.SET:
            return None
        match loop.body.statements:
            case [t.Assign(target=t.FieldOf() as flag, value=t.Literal() as value)]:
                is_of_member = isinstance(flag.subject, t.Local) and flag.subject.var is loop.var
                if is_of_member and flag.type.shape is Shape.CONDITION:
                    return flag.field, value
        return None

    def _size(self, expr: t.Tree) -> int:
        """Its nodes, with those of the words that it uses. What takes a loop counts as many."""
        if isinstance(expr, t.Expr) and self._is_settled(expr):
            return 1
        inner = sum(map(self._size, expr.children()))
        match expr:
            case t.Binary(operator="in") if expr.right.type.shape is Shape.THING:
                return 1 + inner
            case t.Builtin(it=t.Var()) | t.Builtin(name="reach") | t.Where() | t.Can():
                return _A_LOOP
            case t.Binary(operator="in" | "holding") | t.Enclosing():
                return _A_LOOP
            case t.Use(word=words.Calculation() as word) if not word.abilities:
                if word not in self._sizes:
                    self._sizes[word] = self._size(word.body)
                return self._sizes[word] + inner
        return 1 + inner
