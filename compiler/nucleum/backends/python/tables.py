"""The constants that name things and slots, and the tables by thing."""

from collections.abc import Iterable, Mapping

from nucleum.analysis.extents import Extent
from nucleum.backends.python.numbering import Numbering, set_literal
from nucleum.backends.python.source import Module
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Component, Field, Kind
from nucleum.model.types import Shape


class Tables:
    """Each method returns a constant's name, and defines it the first time."""

    def __init__(self, module: Module, numbering: Numbering) -> None:
        self._module, self._numbering, self._ruleset = module, numbering, numbering.ruleset
        self._kinds: dict[frozenset[Kind], str] = {}

    def kinds(self, kinds: Iterable[Kind]) -> str:
        """The set of all their things."""
        wanted = frozenset(kinds)
        if wanted not in self._kinds:
            self._kinds[wanted] = self._define_kinds(wanted)
        return self._kinds[wanted]

    def _define_kinds(self, wanted: frozenset[Kind]) -> str:
        ordered = [kind for kind in self._ruleset.kinds.values() if kind in wanted]
        varieties = {variety for kind in ordered for variety in kind.varieties}
        names = [kind.section for kind in ordered if kind not in varieties]
        name = "things" if len(ordered) == len(self._ruleset.kinds) else "_and_".join(names)
        return self._module.constant(f"all_{name}", set_literal(self._numbering.of_kinds(ordered)))

    def extent(self, extent: Extent, source: t.Expr) -> str:
        things = self._numbering.of_extent(extent)
        return self._module.constant(f"any {source.span.text}", set_literal(things))

    def members_of(self, kind: Kind) -> str:
        everything = self.kinds([kind, *kind.varieties])
        return self._module.constant(f"any_{kind.noun}", f"frozenset(members({everything}))")

    def copies(self, component: Component) -> str:
        return self._module.constant(f"all_{component.id}", set_literal(self._numbering.of(component)))

    def component(self, component: Component, me: str) -> str:
        """What its id means to that player: one thing, or a set if it has copies."""

        def meant_by(player: int) -> str:
            copies = self._numbering.of(component, player)
            return str(sum(copies)) if component.copies == 1 else set_literal(copies)

        if not component.per_player:
            return self._module.constant(component.id, meant_by(0))
        by_player = ", ".join(map(meant_by, range(self._numbering.chairs + 1)))
        return f"{self._module.constant(component.id, f'({by_player})')}[{me}]"

    def slot(self, holder: Field | words.Word) -> str:
        """The slot of a variable, option or flag; for other state, its slots by thing."""
        start = self._numbering.slot[holder]
        if isinstance(holder, Field) and holder.type.shape is not Shape.CONDITION:
            return self._module.constant(holder.name, f"slots(SIZE, {start}, {self.kinds(holder.kinds)})")
        return self._module.constant(holder.name, str(start))

    def positions(self) -> str:
        positions = {component: str(component.position) for component in self._ruleset.components()}
        return self._module.constant("position", self.column("0", positions))

    def graph(self) -> str:
        """The function `reach`."""
        joins = {}
        for component in self._ruleset.components():
            if ends := component.values.get("joins"):
                named = (node.component for node in ends.walk() if isinstance(node, t.Named))
                joins[component] = set_literal({thing for end in named for thing in self._numbering.of(end)})
        return self._module.constant("reach", f"graph({self.column('0', joins)})")

    def column(self, blank: str, values: Mapping[Component, str]) -> str:
        """Code for a table by thing."""
        rows = (f"{thing}: {code}" for each, code in values.items() for thing in self._numbering.of(each))
        return f"column(SIZE, {blank}, {{{', '.join(rows)}}})"
