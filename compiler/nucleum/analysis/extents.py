"""Which things an expression can really come to.

Its type will not do: a value fits a type that it merely overlaps, and abilities widen nouns. So values are
followed back, through names, arguments and state, to where they come from.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import assert_never

from nucleum.analysis.names import binding_of
from nucleum.analysis.uses import Part, reachable, values_of
from nucleum.analysis.weaving import Weave
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Component, Field, Kind
from nucleum.model.types import Shape

Things = Kind | Component | None
"""None is anything at all."""
Extent = frozenset[Things]
Holder = t.Var | Field | words.Word
"""What can hold a value."""

ANYTHING: Extent = frozenset([None])


def overlap(one: Things, other: Things) -> bool:
    if one is None or other is None or one is other:
        return True
    if isinstance(one, Component):
        return one.kind is other
    return isinstance(other, Component) and other.kind is one


class Extents:
    def __init__(self, weave: Weave, others: Iterable[t.Tree]) -> None:
        self._weave, self._ruleset, self._others = weave, weave.ruleset, list(others)
        self._known: dict[t.Tree | Holder, Extent] = {}

    def of(self, expr: t.Expr) -> Extent:
        if expr not in self._known:
            self._known[expr] = self._follow(expr)
        return self._known[expr]

    def are_all(self, expr: t.Expr, kind: Kind) -> bool:
        """Whether it can come to nothing but things of that kind."""
        return all(things and overlap(things, kind) for things in self.of(expr))

    def is_a_player(self, var: t.Var) -> bool:
        """Whether it names the members of a set of players, and so is never nothing."""
        among = self._loops.get(var)
        return bool(among and among.type.shape is Shape.SET and self.are_all(among, self._ruleset.players))

    def most(self, expr: t.Expr) -> int:
        """How many things it can have among its members."""
        extent = self.of(expr)
        if None in extent:
            return sum(self._counts[kind] for kind in expr.type.kinds or self._ruleset.kinds.values())
        return sum(self._counts[things] for things in extent if things)

    def changing_hands(self, extent: Extent) -> Extent:
        """Those of them whose owner some rule may set."""
        return frozenset(each for each in extent if any(overlap(each, given) for given in self._given_away))

    def with_contents(self, expr: t.Expr) -> Extent:
        """What moves when it does."""
        extent = self.of(expr)
        holds_things = any(overlap(moved, holder) for moved in extent for holder in self._holders)
        return ANYTHING if holds_things else extent

    def can_hold(self, kind: Kind) -> bool:
        """Whether anything ever lies in one of that kind."""
        return any(overlap(kind, holder) for holder in self._holders)

    def _follow(self, start: t.Expr) -> Extent:
        found: set[Things] = set()
        seen: set[t.Tree | Holder] = set()
        pending: list[t.Expr | Holder | Things] = [start]
        while pending:
            source = pending.pop()
            if source is None:
                return ANYTHING
            if isinstance(source, Kind | Component):
                found.add(source)
            elif source in self._known:
                pending += self._known[source]
            elif source not in seen:
                seen.add(source)
                pending += self._held_by(source) if isinstance(source, Holder) else self._sources(source)
        return frozenset(found)

    def _sources(self, expr: t.Expr) -> Iterable[t.Expr | Holder | Things]:
        """Where its things come from."""
        match expr:
            case t.Named() | t.Copies():
                return [expr.component]
            case t.Special(name="nothing" | "players"):
                return []
            case t.AllOf() if expr in self._described:
                return [self._described[expr].it]
            case t.Special() | t.AllOf():
                return expr.type.kinds or ANYTHING
            case t.Attribute():
                return [self._ruleset.players] if expr.name == "owner" else ANYTHING
            case t.Enclosing():
                return [expr.kind, *expr.kind.varieties]
            case t.Local():
                return [expr.var]
            case t.FieldOf():
                return [expr.field]
            case t.Use():
                return [expr.word]
            case t.Binary(operator="union"):
                return [expr.left, expr.right]
            case t.Selector(noun=wider) | t.Where(things=wider) | t.Binary(left=wider):
                return [wider]
            case t.Conditional():
                return [expr.then, expr.otherwise]
            case t.Listed():
                return expr.members
            case t.Builtin(name="gather" | "for_player"):
                return expr.args[1:]
            case t.Builtin(name="reach"):
                return [expr.args[0], *(field for field in self._ruleset.fields if field.name == "joins")]
            case t.Builtin():
                return expr.args[:1]
            case t.Literal() | t.Not() | t.Can() | t.Faulty():
                return []
        assert_never(expr)

    @cached_property
    def _parameters(self) -> set[t.Var]:
        """They hold only what a use gives them. Any other name without a source is given from outside."""
        return {param for word in self._ruleset.words for param in word.params}

    @cached_property
    def _given_away(self) -> set[Things]:
        targets = (node.target for node in self.nodes if isinstance(node, t.Assign))
        return {
            things for each in targets if isinstance(each, t.Attribute) for things in self.of(each.subject)
        }

    def _held_by(self, holder: Holder) -> Iterable[t.Expr | Things]:
        if isinstance(holder, t.Var):
            return self._given.get(holder) or ([] if holder in self._parameters else ANYTHING)
        if isinstance(holder, words.Calculation):
            written = [holder.body, *(ability.body for ability in holder.abilities)]
        else:
            written = values_of(holder) if isinstance(holder, Field) else []
        return [*self._given.get(holder, []), *(each for each in written if not isinstance(each, t.Block))]

    @cached_property
    def nodes(self) -> list[t.Tree]:
        """Every node that a game can run."""
        roots: list[Part] = [routine.body for routine in self._weave.routines]
        roots += [*self._ruleset.blocks(), *self._ruleset.fields, *self._others]
        roots += self._ruleset.words_of(words.Calculation)
        nodes = [part for part in reachable(roots, self._weave) if isinstance(part, t.Tree)]
        return nodes + [inner for node in nodes if isinstance(node, t.Can) for inner in node.body.walk()]

    @cached_property
    def _given(self) -> dict[Holder, list[t.Expr]]:
        given: dict[Holder, list[t.Expr]] = defaultdict(list)
        for node in self.nodes:
            for holder, value in _flows(node):
                given[holder].append(value)
        return given

    @cached_property
    def _loops(self) -> dict[t.Var, t.Expr]:
        return {node.var: node.among for node in self.nodes if isinstance(node, t.ForEach)}

    @cached_property
    def _described(self) -> dict[t.Expr, words.Adjective]:
        """Where an adjective says `thing`, all that matters is the things that it is ever put before."""
        adjectives = self._ruleset.words_of(words.Adjective)
        return {noun: each for each in adjectives for noun in _nouns(each.body) if not noun.type.kinds}

    @cached_property
    def _holders(self) -> set[Things]:
        """What has parts, or is ever given something to hold. `x.place` is one of these already."""
        holders: set[Things] = {each for each in self._ruleset.components() if each.parts}
        holders.update(kind.starts_in for kind in self._ruleset.kinds.values())
        for node in self.nodes:
            if isinstance(node, t.Move):
                holders.update(self.of(node.place), node.place.type.kinds)
        return holders - ANYTHING

    @cached_property
    def _counts(self) -> dict[Kind | Component, int]:
        chairs = len(self._ruleset.players.components)
        counts: dict[Kind | Component, int] = defaultdict(int)
        for component in self._ruleset.components():
            counts[component] = copies_of(component) * (chairs if component.per_player else 1)
            counts[component.kind] += counts[component]
        return counts


def copies_of(component: Component) -> int:
    """In the box, or in each player's share of it. A part has one for each copy of its whole."""
    return component.copies * (copies_of(component.parent) if component.parent else 1)


def _nouns(things: t.Expr) -> Iterator[t.AllOf]:
    """The kinds' nouns from which a set is made, member by member."""
    match things:
        case t.AllOf():
            yield things
        case t.Binary(operator="union" | "intersection" | "except"):
            yield from _nouns(things.left)
            yield from _nouns(things.right)
        case t.Selector(noun=wider) | t.Where(things=wider) | t.Binary(operator="in" | "holding", left=wider):
            yield from _nouns(wider)


def _flows(node: t.Tree) -> Iterator[tuple[Holder, t.Expr]]:
    """Each holder to which this node gives a value, or each member of one."""
    if binding := binding_of(node):
        yield binding
    if isinstance(node, t.Use | t.Call):
        yield from node.arguments().items()
    elif isinstance(node, t.Selector):
        yield from ((each.it, node.noun) for each in node.adjectives if isinstance(each, words.Adjective))
    elif isinstance(node, t.Choose) and node.priority and isinstance(node.priority.word, words.Priority):
        yield node.priority.word.it, node.among
    elif isinstance(node, t.Assign) and isinstance(node.target, t.FieldOf):
        yield node.target.field, node.value
    elif isinstance(node, t.Assign) and isinstance(node.target, t.Use):
        yield node.target.word, node.value
