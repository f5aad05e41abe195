"""What an expression can really come to.

Its type will not do: a value fits a type that it merely overlaps, and abilities widen nouns.
"""

from collections import defaultdict
from collections.abc import Iterable

from nucleum.analysis.reach import values_of
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.components import Component, Field, Kind
from nucleum.model.written import all_trees

Things = Kind | Component | None
"""None is anything at all."""
Extent = frozenset[Things]

ANYTHING: Extent = frozenset([None])


class Extents:
    """To be asked only once every argument has been noted."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._sources: dict[t.Var, list[t.Tree]] = defaultdict(list)
        self._known: dict[t.Var | words.Word | Field, Extent] = {}
        for node in (node for _, tree in all_trees(ruleset) for node in tree.walk()):
            match node:
                case (
                    t.Let(var=var, value=source)
                    | t.Choose(var=var, among=source)
                    | t.Draw(var=var, among=source)
                    | t.ForEach(var=var, among=source)
                    | t.Where(it=var, things=source)
                    | t.Builtin(it=t.Var() as var, args=[source, _])
                ):
                    self.note(var, source)

    def note(self, var: t.Var, source: t.Expr) -> None:
        if not (isinstance(source, t.Local) and source.var is var):
            self._sources[var].append(source)

    def __call__(self, *exprs: t.Tree) -> Extent:
        return frozenset().union(*map(self._of, exprs))

    def _of(self, expr: t.Tree) -> Extent:
        match expr:
            case t.Special(name="nothing"):
                return frozenset()
            case t.Named():
                return frozenset([expr.component])
            case t.AllOf():
                return expr.type.kinds or ANYTHING
            case t.Enclosing():
                return frozenset([expr.kind, *expr.kind.varieties])
            case t.Binary(operator="union"):
                return self(expr.left, expr.right)
            case t.Selector(noun=wider) | t.Where(things=wider) | t.Binary(left=wider):
                return self(wider)
            case t.Builtin(name="first" | "last" | "item", args=[wider, *_]):
                return self(wider)
            case t.Builtin(name="gather" | "for_player", args=[_, each]):
                return self(each)
            case t.Conditional():
                return self(expr.then, expr.otherwise)
            case t.Listed():
                return self(*expr.members)
            case t.Local(var=var) if var in self._sources:
                return self._once(var, self._sources[var])
            case t.FieldOf(field=field) if not field.state:
                return self._once(field, values_of(field))
            case t.Use(word=words.Calculation() as word):
                return self._once(word, [word.body, *(ability.body for ability in word.abilities)])
        return ANYTHING

    def _once(self, key: t.Var | words.Word | Field, sources: Iterable[t.Tree]) -> Extent:
        if key not in self._known:
            self._known[key] = ANYTHING  # for what leads back to itself
            self._known[key] = self(*sources)
        return self._known[key]
