"""How an expression can come to rest on a secret, other than through its names.

Faces are printed, and a seat knows by elimination which things it cannot see. What it does not know of them
is where each lies, whose it is, its state, and what names it. Only a read of one of those finds a secret out.
"""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from nucleum.analysis import Meaning
from nucleum.analysis.effects import Aspect
from nucleum.analysis.extents import Extent, Things
from nucleum.analysis.names import binding_of
from nucleum.analysis.uses import Part, leads_to, used_by
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Component, Field, Kind
from nucleum.model.types import Shape


@dataclass(frozen=True)
class Placement:
    """Which of these things lie in those holders."""

    things: Extent
    holders: Extent
    is_mine: bool
    """It asks only of the player's own copies of the holders."""


@dataclass(frozen=True)
class Ownership:
    """Whose these things are."""

    things: Extent
    is_mine: bool
    """It asks only which are the player's own."""


Peek = Placement | Ownership | Field | words.Variable


class Peeks:
    def __init__(self, meaning: Meaning) -> None:
        self._meaning = meaning
        self._of_definitions: dict[Part, frozenset[Peek]] = {}

    def of(self, exprs: Iterable[t.Expr], named: Container[t.Var] = ()) -> frozenset[Peek]:
        """Of working them out. The caller answers for whether the things in the `named` can be seen."""
        return frozenset(peek for expr in exprs for peek in self._written_in(expr, named))

    def _written_in(self, node: t.Tree, named: Container[t.Var]) -> Iterator[Peek]:
        if _is_for_another(node) or isinstance(node, t.Can):
            yield from self._reached_from(node)
            return
        if not _asks_of_a_name(node, named):
            yield from self._own(node, is_for_me=True)
            for definition in used_by(node, self._meaning.weave):
                yield from self._reached_from(definition)
        for child in (_counted_by_backs(node) or node).children():
            yield from self._written_in(child, named)

    def _reached_from(self, root: Part) -> frozenset[Peek]:
        """In it and all that it leads to, whatever their names stand for."""
        if root not in self._of_definitions:
            self._of_definitions[root] = frozenset(self._gather(root))
        return self._of_definitions[root]

    def _gather(self, root: Part) -> Iterator[Peek]:
        seen: set[tuple[Part, bool]] = set()
        pending = [(root, True)]
        while pending:
            part, is_for_me = pending.pop()
            if (part, is_for_me) in seen or self._meaning.effects(part).is_settled:
                continue
            seen.add((part, is_for_me))
            yield from self._own(part, is_for_me)
            counted = _counted_by_backs(part)
            inner = counted.children() if counted else leads_to(part, self._meaning.weave)
            pending += [(each, is_for_me and not _is_for_another(part)) for each in inner]

    def _own(self, part: Part, is_for_me: bool) -> Iterator[Peek]:
        if isinstance(part, Field) and part.state:
            yield part
        if not isinstance(part, t.Expr) or _asks_of_a_name(part, self._found_in_places):
            return
        reads = self._meaning.own_effects(part).reads
        yield from (read for read in reads if isinstance(read, words.Variable))
        aspects = [read for read in reads if isinstance(read, Aspect)]
        if placed := frozenset(_kind_of(read.things) for read in aspects if read.name == "place"):
            holders = frozenset(read.things for read in aspects if read.name == "contents")
            yield Placement(placed, holders, is_for_me and _names_my_place(part))
        owned = frozenset(_kind_of(read.things) for read in aspects if read.name == "owner")
        if owned and part not in self._confined:
            says_my = isinstance(part, t.Selector) and "rival" not in part.adjectives
            yield Ownership(owned, is_for_me and says_my)

    @cached_property
    def _confined(self) -> set[t.Expr]:
        """As `my fruit` in `my fruit in basket`, which asks nothing of fruit that lies elsewhere."""
        relations = (node for node in self._meaning.extents.nodes if isinstance(node, t.Binary))
        return {
            each.left for each in relations if each.operator == "in" and isinstance(each.left, t.Selector)
        }

    @cached_property
    def _found_in_places(self) -> set[t.Var]:
        """As `it` in `gather(fruit in basket, it.place)`, where the `in` has already done the peeking."""
        bindings = filter(None, map(binding_of, self._meaning.extents.nodes))
        return {name for name, among in bindings if isinstance(among, t.Binary) and among.operator == "in"}


def is_passed_on(expr: t.Expr) -> bool:
    """Whether it just hands values on, or picks things out by their backs, as a dealer does."""
    match expr:
        case t.Local() | t.Special() | t.Named() | t.Use(word=words.Variable()):
            return True
        case t.Listed():
            return all(map(is_passed_on, expr.members))
        case t.Builtin(name="first" | "last", args=[things]):
            return is_passed_on(things)
        case t.Binary(operator="except", right=t.Local()):
            return is_passed_on(expr.left)
        case t.Binary(operator="in"):
            return _is_told_by_backs(expr.left) and is_passed_on(expr.right)
    return False


def _asks_of_a_name(node: t.Tree, names: Container[t.Var]) -> bool:
    """Whether it asks only what shows of the things that one of those names stands for, if they are seen."""
    match node:
        case t.FieldOf(subject=t.Local(var=name)) if node.field.state:
            return name in names and node.type.shape is not Shape.THING
        case t.Attribute(subject=t.Local(var=name)) | t.Enclosing(subject=t.Local(var=name)):
            return name in names
        case t.Binary(operator="in", left=t.Local(var=name)):
            return name in names
    return False


def _is_for_another(part: Part) -> bool:
    return isinstance(part, t.Builtin) and part.name == "for_player"


def _kind_of(things: Things) -> Kind | None:
    """To learn that one thing is not in a place is to learn something of those that are."""
    return things.kind if isinstance(things, Component) else things


def _names_my_place(relation: t.Expr) -> bool:
    match relation:
        case t.Binary(operator="in", right=t.Named() as place):
            return place.component.per_player
    return False


def _counted_by_backs(part: Part) -> t.Binary | None:
    """The relation, if this only counts what lies somewhere, as anyone can who sees the backs."""
    match part:
        case t.Builtin(name="count" | "any" | "none", args=[t.Binary(operator="in") as relation], it=None):
            return relation if _is_told_by_backs(relation.left) else None
    return None


def _is_told_by_backs(things: t.Expr) -> bool:
    if not isinstance(things, t.Selector):
        return isinstance(things, t.AllOf)
    fields = (each.field if isinstance(each, t.Tag) else each for each in things.adjectives)
    is_on_the_back = all(field in kind.back for field in fields for kind in things.type.kinds)
    return is_on_the_back and _is_told_by_backs(things.noun)
