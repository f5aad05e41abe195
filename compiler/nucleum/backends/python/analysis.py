"""What an expression depends on, which decides how early it can be worked out."""

from collections.abc import Iterable

from nucleum.analysis.reach import values_of
from nucleum.backends.python.routines import THIS, Active
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.components import Field, Kind


class Analysis:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self._free: dict[t.Tree, dict[t.Var, None]] = {}
        self._fixed: dict[object, bool] = {}
        self._personal = {part.kind for part in ruleset.components() if part.per_player} | {ruleset.players}

    def free(self, trees: Iterable[t.Tree]) -> list[t.Var]:
        """The names that a row of trees uses and does not bind, in order of use."""
        used, bound = dict[t.Var, None](), set[t.Var]()
        for tree in trees:
            used |= {var: None for var in self._free_in(tree) if var not in bound}
            if isinstance(tree, t.Let | t.Choose | t.Draw):
                bound.add(tree.var)
        return list(used)

    def _free_in(self, tree: t.Tree) -> dict[t.Var, None]:
        if tree not in self._free:
            used = dict.fromkeys(self.free(tree.children()))
            match tree:
                case t.Local():
                    used[tree.var] = None
                case t.Special(name="this"):
                    used[THIS] = None
                case t.Where(it=var) | t.Builtin(it=t.Var() as var) | t.ForEach(var=var):
                    used.pop(var, None)
            self._free[tree] = used
        return self._free[tree]

    def is_constant(self, tree: t.Tree) -> bool:
        return self.is_fixed(tree) and not self._free_in(tree)

    def is_fixed(self, subject: t.Tree | words.Word | Field) -> bool:
        """Whether it is the same for every player and all game long, given its free names."""
        if subject not in self._fixed:
            self._fixed[subject] = False  # for fields that lead back to themselves
            self._fixed[subject] = self._judge(subject)
        return self._fixed[subject]

    def _judge(self, subject: t.Tree | words.Word | Field) -> bool:
        match subject:
            case Field():
                return not subject.state and all(map(self.is_constant, values_of(subject)))
            case words.Calculation():
                floor = subject.floor if isinstance(subject, words.Value) else None
                parts = filter(None, [subject.body, floor, *(param.default for param in subject.params)])
                return not subject.abilities and all(map(self.is_fixed, parts))
            case words.Word():
                return False
        return self._is_fixed_itself(subject) and all(map(self.is_fixed, subject.children()))

    def _is_fixed_itself(self, tree: t.Tree) -> bool:
        match tree:
            case t.Special():
                return tree.name in ("this", "nothing")
            case t.Named():
                return not tree.component.per_player
            case t.Use():
                return self.is_fixed(tree.word)
            case t.FieldOf():
                return self.is_fixed(tree.field)
            case t.Attribute():
                return tree.name == "position"
            case t.Binary():
                return tree.operator not in ("in", "holding")
            case t.Selector():
                return not self.limited_kinds(tree) and all(map(self._is_fixed_adjective, tree.adjectives))
        return not isinstance(tree, t.Enclosing | t.Can | Active)

    def _is_fixed_adjective(self, adjective: str | words.Adjective | Field | t.Tag) -> bool:
        if isinstance(adjective, str):
            return adjective == "every"
        if isinstance(adjective, t.Tag):
            return self.is_fixed(adjective.field) and not adjective.component.per_player
        return self.is_fixed(adjective)

    def limited_kinds(self, selector: t.Selector) -> list[Kind]:
        """The kinds of which the selector means only some: those in play, or of a taken seat."""
        kinds = [
            kind for kind in self.ruleset.kinds.values() if kind in selector.type.kinds and selector.in_play
        ]
        return [kind for kind in kinds if kind.in_play or kind in self._personal]
