"""What a tree reads and changes, and whether it asks. Legality, caching and cutting all go by this.

Each node states its own facts here. A tree's effects are those of all that it leads to (`uses`).
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NamedTuple, assert_never

from nucleum.analysis.extents import ANYTHING, Extent, Extents, Things, overlap
from nucleum.analysis.names import free_names
from nucleum.analysis.uses import Part, leads_to, values_of
from nucleum.analysis.weaving import Weave
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Field

AspectName = Literal["place", "contents", "owner"]


class Aspect(NamedTuple):
    """Of some things: what they lie in, what lies in them, or who owns them."""

    name: AspectName
    things: Things


class Context(Enum):
    """What can be read, and no rule changes."""

    ME = auto()
    SETUP = auto()
    """The options, and who is seated."""
    ITSELF = auto()
    """A `can`, a field that says `this`, or what leads back to itself: it is worked out when wanted."""


State = Field | words.Word | Aspect | Context
"""A field of state, or a variable, counts as a whole."""


@dataclass(frozen=True)
class Effects:
    reads: frozenset[State]
    changes: frozenset[State]
    asks: bool
    """It may come to a decision."""
    loops: bool
    """It may go round a `while`."""
    draws: bool
    """It may use chance, so what follows may rest on a secret."""

    @property
    def suspends(self) -> bool:
        """It may return before its work is done, leaving the rest on the stack."""
        return self.asks or self.loops

    @property
    def is_fixed(self) -> bool:
        """Given its free names, it is the same for every player in every game."""
        return not self.reads

    @property
    def is_settled(self) -> bool:
        """Given its free names and the player, it is the same from setup to the end of a game."""
        return self.reads <= {Context.ME, Context.SETUP}


def disturbs(changes: Iterable[State], reads: frozenset[State]) -> bool:
    aspects = [read for read in reads if isinstance(read, Aspect)]
    for change in changes:
        if change in reads:
            return True
        if isinstance(change, Aspect):
            alike = (read for read in aspects if read.name == change.name)
            if any(overlap(change.things, read.things) for read in alike):
                return True
    return False


class _Trait(Enum):
    ASKS = auto()
    LOOPS = auto()
    DRAWS = auto()


_Fact = tuple[Literal["reads", "changes"], State] | _Trait


class EffectsTable:
    """Each fact has a bit, so the effects of a part are one number, and joining them is `|`."""

    def __init__(self, weave: Weave, extents: Extents) -> None:
        self._weave, self._facts = weave, _Facts(weave, extents)
        self._bits: dict[_Fact, int] = {}
        self._solved: dict[Part, int] = {}
        self._decoded: dict[int, Effects] = {}

    def of(self, parts: Iterable[Part]) -> Effects:
        facts = 0
        for part in parts:
            if part not in self._solved:
                self._solve(part)
            facts |= self._solved[part]
        return self._decode(facts)

    def own(self, node: t.Tree) -> Effects:
        return self._decode(self._encode(self._facts.of(node)))

    def _solve(self, root: Part) -> None:
        """Inner parts come first, so one round does it. With a circle, it goes round until nothing is new."""
        inner_first, circular = self._explore(root)
        solved = self._solved
        for part in inner_first:
            solved[part] = self._encode(self._facts.of(part))
        for part in circular:
            solved[part] |= self._encode([("reads", Context.ITSELF)])
        is_growing = True
        while is_growing:
            is_growing = False
            for part, inners in inner_first.items():
                facts = solved[part]
                for inner in inners:
                    facts |= solved[inner]
                if facts != solved[part]:
                    solved[part] = facts
                    is_growing = bool(circular)

    def _explore(self, root: Part) -> tuple[dict[Part, list[Part]], set[Part]]:
        """The unsolved parts, each with what it leads to; and one part at least of every circle."""
        finished: dict[Part, list[Part]] = {}
        under_way: dict[Part, list[Part]] = {}
        circular: set[Part] = set()
        pending = [(root, False)]
        while pending:
            part, is_leaving = pending.pop()
            if is_leaving:
                finished[part] = under_way.pop(part)
            elif part in under_way:
                circular.add(part)
            elif part not in finished and part not in self._solved:
                under_way[part] = leads_to(part, self._weave)
                pending.append((part, True))
                pending += [(inner, False) for inner in under_way[part]]
        return finished, circular

    def _encode(self, facts: Iterable[_Fact]) -> int:
        bits = 0
        for fact in facts:
            bits |= self._bits.setdefault(fact, 1 << len(self._bits))
        return bits

    def _decode(self, bits: int) -> Effects:
        if bits not in self._decoded:
            facts = {fact for fact, bit in self._bits.items() if bits & bit}
            about = [fact for fact in facts if not isinstance(fact, _Trait)]
            self._decoded[bits] = Effects(
                reads=frozenset(state for role, state in about if role == "reads"),
                changes=frozenset(state for role, state in about if role == "changes"),
                asks=_Trait.ASKS in facts,
                loops=_Trait.LOOPS in facts,
                draws=_Trait.DRAWS in facts,
            )
        return self._decoded[bits]


class _Facts:
    """What each part does itself."""

    def __init__(self, weave: Weave, extents: Extents) -> None:
        self._weave, self._extents = weave, extents

    def of(self, part: Part) -> Iterable[_Fact]:
        if isinstance(part, t.Expr):
            return [("reads", state) for state in self._read_by(part)]
        if isinstance(part, t.Statement):
            return self._done_by(part)
        if isinstance(part, Field) and part.state:
            return [("reads", part)]
        if isinstance(part, Field) and free_names(*values_of(part)):
            return [("reads", Context.ITSELF)]
        if isinstance(part, words.Calculation) and part.abilities:
            return [("reads", Context.ME)]
        return []

    def _read_by(self, expr: t.Expr) -> Iterable[State]:
        match expr:
            case t.Special(name="me" | "ability"):
                return [Context.ME]
            case t.Can():
                return [Context.ME, Context.ITSELF]
            case t.Special(name="players") | t.Use(word=words.Option()):
                return [Context.SETUP]
            case t.Use(word=words.Variable()):
                return [expr.word]
            case t.Named():
                return [Context.ME] if expr.component.per_player else []
            case t.Selector():
                return self._selecting(expr)
            case t.Attribute(name="owner"):
                return self._owning(expr.subject)
            case t.Attribute(name="place"):
                return self._lying(expr.subject, ANYTHING)
            case t.Enclosing():
                return self._lying(expr.subject, self._extents.of(expr))
            case t.Binary(operator="in"):
                return self._lying(expr.left, self._extents.of(expr.right))
            case t.Binary(operator="holding"):
                return self._lying(expr.right, self._extents.of(expr.left))
            case (
                t.Literal() | t.Special() | t.Local() | t.Use() | t.AllOf() | t.Copies() | t.Where()
                | t.FieldOf() | t.Attribute() | t.Binary() | t.Not() | t.Conditional() | t.Listed()
                | t.Builtin() | t.Faulty()
            ):  # fmt: skip
                return []
        assert_never(expr)

    def _done_by(self, statement: t.Statement) -> Iterable[_Fact]:
        match statement:
            case t.Choose() | t.Either() | t.May():
                return [_Trait.ASKS]
            case t.While():
                return [_Trait.LOOPS]
            case t.Draw():
                return [_Trait.DRAWS]
            case t.Move():
                moved = self._extents.with_contents(statement.things)
                return [("changes", aspect) for aspect in _aspects("place", moved)]
            case t.Assign():
                return [("changes", state) for state in self._assigned(statement.target)]
            case (
                t.Transfer() | t.Require() | t.Let() | t.Try() | t.If() | t.ForEach() | t.Repeat() | t.As()
                | t.Resolve() | t.Call() | t.Record() | t.Fail()
            ):  # fmt: skip
                return []
        assert_never(statement)

    def _assigned(self, target: t.FieldOf | t.Attribute | t.Use) -> Iterable[State]:
        if isinstance(target, t.Attribute):
            return _aspects("owner", self._extents.of(target.subject))
        return [target.word if isinstance(target, t.Use) else target.field]

    def _selecting(self, selector: t.Selector) -> Iterator[State]:
        for kind in self._weave.limited_kinds(selector):
            if kind.in_play:
                yield from self._lying(selector, frozenset([kind.in_play]))
            if kind.in_play and kind.in_play.per_player:
                yield Context.ME
            if not kind.in_play:
                yield Context.SETUP
        for adjective in selector.adjectives:
            if adjective in ("my", "rival"):
                yield Context.ME
                yield from self._owning(selector)
            elif isinstance(adjective, t.Tag) and adjective.component.per_player:
                yield Context.ME

    def _owning(self, things: t.Expr) -> list[State]:
        return _aspects("owner", self._extents.changing_hands(self._extents.of(things)))

    def _lying(self, things: t.Expr, holders: Extent) -> list[State]:
        """Whether the things lie in the holders."""
        return [*_aspects("place", self._extents.of(things)), *_aspects("contents", holders)]


def _aspects(name: AspectName, extent: Extent) -> list[State]:
    """Even of no things at all, it takes a game to ask."""
    return [Aspect(name, things) for things in extent] or [Context.SETUP]
