"""Working out an expression with no game at hand. `constants` is its public face."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar, assert_never

from nucleum.analysis.extents import copies_of
from nucleum.analysis.names import THIS
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Component, Field, Kind
from nucleum.model.types import Shape
from nucleum_runtime import sets
from nucleum_runtime.limits import LARGEST

T = TypeVar("T")
Things = frozenset[Component]
"""One thing is a set of one, and `nothing` is empty."""
Constant = int | tuple[int, ...] | Things
Names = Mapping[t.Var, Constant]

_MOST_STEPS, _DEEPEST = 20_000, 100
_OPERATORS: dict[t.Operator, Callable[[Any, Any], Constant]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": sets.divide,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "is": operator.eq,
    "union": operator.or_,
    "intersection": operator.and_,
    "except": operator.sub,
}
_COMBINERS: dict[str, Callable[[Any, Any], Constant]] = {
    "sum": operator.add,
    "product": operator.mul,
    "max": max,
    "min": min,
    "any": operator.or_,
    "union": operator.or_,
}


class Varies(Exception):
    """It depends on the game, or takes too long to tell. Saying so is always safe."""


@dataclass(frozen=True)
class Seating:
    """What is known of the table."""

    people: int | None = None
    seats: int | None = None
    me: int | None = None
    """Counting from 1."""


class Evaluation:
    """With `unearned`, a modifier that may or may not be at work is left out."""

    def __init__(self, seating: Seating | None = None, unearned: bool = False) -> None:
        self._seating, self._unearned = seating or Seating(), unearned
        self._steps = self._depth = 0
        self.players: Kind | None = None
        """Their kind, once it has been asked who I am."""

    def of(self, expr: t.Tree, names: Names) -> Constant:
        self._steps += 1
        if self._steps > _MOST_STEPS or self._depth > _DEEPEST or not isinstance(expr, t.Expr):
            raise Varies
        self._depth += 1
        try:
            return _bounded(self._value(expr, names))
        finally:
            self._depth -= 1

    def number(self, expr: t.Expr, names: Names) -> int:
        value = self.of(expr, names)
        assert isinstance(value, int)
        return value

    def _things(self, expr: t.Expr, names: Names) -> Things:
        value = self.of(expr, names)
        assert isinstance(value, frozenset)
        return value

    def _numbers(self, expr: t.Expr, names: Names) -> tuple[int, ...]:
        value = self.of(expr, names)
        if not isinstance(value, tuple):
            raise Varies  # The order of things is the runtime's affair.
        return value

    def _value(self, expr: t.Expr, names: Names) -> Constant:
        match expr:
            case t.Literal():
                return expr.value
            case t.Local():
                return _known(names.get(expr.var))
            case t.Special():
                return self._special(expr, names)
            case t.Named() | t.Copies():
                return _single([expr.component])
            case t.AllOf():
                return _single([each for kind in _known(expr.type.kinds or None) for each in kind.components])
            case t.Use():
                return self._use(expr, names)
            case t.Selector():
                return self._select(expr, names)
            case t.Where() if expr.type.shape is Shape.NUMBERS:
                numbers = self._numbers(expr.things, names)
                return tuple(n for n in numbers if self.of(expr.condition, {**names, expr.it: n}))
            case t.Where():
                return self._passing(self._things(expr.things, names), expr.it, expr.condition, names)
            case t.FieldOf():
                return self._field(self._things(expr.subject, names), expr.field)
            case t.Attribute(name="position"):
                return sum(each.position for each in self._things(expr.subject, names))
            case t.Binary():
                return self._binary(expr, names)
            case t.Not():
                return not self.of(expr.operand, names)
            case t.Conditional():
                return self.of(expr.then if self.of(expr.condition, names) else expr.otherwise, names)
            case t.Listed() if expr.type.shape is Shape.NUMBERS:
                return tuple(self.number(member, names) for member in expr.members)
            case t.Listed():
                return frozenset(each for member in expr.members for each in self._things(member, names))
            case t.Builtin():
                return self._builtin(expr, names)
            case t.Attribute() | t.Enclosing() | t.Can() | t.Faulty():
                raise Varies
        assert_never(expr)

    def _special(self, special: t.Special, names: Names) -> Constant:
        match special.name:
            case "nothing":
                return frozenset()
            case "this":
                return _known(names.get(THIS))
            case "players":
                return _known(self._seating.people)
            case "me":
                self.players = next(kind for kind in special.type.kinds if kind.section == "players")
                return frozenset([self.players.components[_known(self._seating.me) - 1]])
            case "ability":
                raise Varies
        assert_never(special.name)

    def _use(self, use: t.Use, names: Names) -> Constant:
        word = use.word
        if not isinstance(word, words.Calculation):
            raise Varies
        given = {param: self.of(argument, names) for param, argument in use.arguments().items()}
        value = self.of(word.body, given)
        combine = _COMBINERS[word.combine if isinstance(word, words.Value) else "union"]
        for amount in self._modifiers(word, given):
            value = _bounded(combine(value, amount))
        if isinstance(word, words.Value) and word.floor:
            assert isinstance(value, int)
            return max(value, self.number(word.floor, given))
        return value

    def _modifiers(self, word: words.Calculation, given: Names) -> Iterator[Constant]:
        for ability in word.abilities:
            try:
                works = ability.component in self._things(_known(ability.component.kind.active), {})
            except Varies:
                if not self._unearned:
                    raise
                works = False
            if works:
                yield self.of(ability.body, {**given, THIS: frozenset([ability.component])})

    def _select(self, selector: t.Selector, names: Names) -> Things:
        things = self._things(selector.noun, names)
        if selector.in_play:
            things = frozenset(filter(self._is_in_play, things))
        for adjective in selector.adjectives:
            things = self._described(things, adjective)
        return things

    def _is_in_play(self, component: Component) -> bool:
        if component.kind.in_play:
            raise Varies
        if component.kind.section != "players":
            return True
        at_least = max(self._seating.people or 0, self._seating.me or 0)
        return component.position <= at_least or component.position <= _known(self._seating.seats)

    def _described(self, things: Things, adjective: str | words.Adjective | Field | t.Tag) -> Things:
        match adjective:
            case "every":
                return things
            case words.Adjective() if adjective.body.type.shape is Shape.CONDITION:
                return self._passing(things, adjective.it, adjective.body, {})
            case words.Adjective():
                return things & self._things(adjective.body, {})
            case Field():
                return frozenset(each for each in things if self._field(frozenset([each]), adjective))
        raise Varies

    def _passing(self, things: Things, it: t.Var, test: t.Expr, names: Names) -> Things:
        return frozenset(each for each in things if self.of(test, {**names, it: frozenset([each])}))

    def _field(self, subject: Things, field: Field) -> Constant:
        component = _known(next(iter(subject), None))
        if field.state or component.kind not in field.kinds:
            raise Varies
        return self.of(component.values[field.name], {THIS: subject})

    def _binary(self, binary: t.Binary, names: Names) -> Constant:
        match binary.operator:
            case "and" | "or":
                return self._logic(binary, names)
            case "to":
                least, most = self.number(binary.left, names), self.number(binary.right, names)
                if most - least >= sets.LONGEST_RANGE:
                    raise Varies
                return tuple(range(least, most + 1))
            case "among" if binary.left.type.shape is Shape.NUMBER:
                return self.number(binary.left, names) in self._numbers(binary.right, names)
            case "among":
                return self._is_among(self._things(binary.left, names), binary.right, names)
            case "is" if binary.left.type.shape is Shape.LIST:
                raise Varies
            case "in" | "holding":
                raise Varies
        return _OPERATORS[binary.operator](self.of(binary.left, names), self.of(binary.right, names))

    def _is_among(self, thing: Things, among: t.Expr, names: Names) -> bool:
        """Only this one is tested, since less may be known of the others."""
        if isinstance(among, t.Selector):
            found = thing & self._things(among.noun, names)
            for adjective in among.adjectives:
                found = self._described(found, adjective)
            return any(not among.in_play or self._is_in_play(each) for each in found)
        return bool(thing & self._things(among, names))

    def _logic(self, binary: t.Binary, names: Names) -> bool:
        """One side may decide it, though the other varies."""
        deciding = binary.operator == "or"
        try:
            if bool(self.of(binary.left, names)) == deciding:
                return deciding
        except Varies:
            if bool(self.of(binary.right, names)) == deciding:
                return deciding
            raise
        return bool(self.of(binary.right, names))

    def _builtin(self, call: t.Builtin, names: Names) -> Constant:
        subject, last = call.args[0], call.args[-1]
        match call.name:
            case "count":
                return len(self._members(subject, names))
            case "any":
                return bool(self._members(subject, names))
            case "none":
                return not self._members(subject, names)
            case "all":
                return all(self._each(call, names))
            case "sum":
                return sum(self._each(call, names))
            case "highest":
                return max(self._each(call, names), default=0)
            case "lowest":
                return min(self._each(call, names), default=0)
            case "first":
                return sets.item(self._numbers(subject, names), 1)
            case "last":
                return sets.item(self._numbers(subject, names)[-1:], 1)
            case "item":
                return sets.item(self._numbers(subject, names), self.number(last, names))
            case "min":
                return min(self.number(each, names) for each in call.args)
            case "max":
                return max(self.number(each, names) for each in call.args)
            case "tiers":
                thresholds, prizes = self._numbers(call.args[1], names), self._numbers(last, names)
                return sets.tiers(self.number(subject, names), thresholds, prizes)
            case "gather" | "reach" | "for_player":
                raise Varies
        assert_never(call.name)

    def _members(self, expr: t.Expr, names: Names) -> list[Constant]:
        if expr.type.shape is Shape.NUMBERS:
            return [*self._numbers(expr, names)]
        if expr.type.shape is Shape.LIST:
            raise Varies  # It may name a thing twice.
        return [frozenset([each]) for each in self._things(expr, names)]

    def _each(self, fold: t.Builtin, names: Names) -> list[int]:
        assert fold.it
        members = self._members(fold.args[0], names)
        return [self.number(fold.args[1], {**names, fold.it: member}) for member in members]


def _known(value: T | None) -> T:
    if value is None:
        raise Varies
    return value


def _single(components: list[Component]) -> Things:
    """A component stands for a thing only where the box has just one of it."""
    if any(each.per_player or copies_of(each) != 1 for each in components):
        raise Varies
    return frozenset(components)


def _bounded(value: Constant) -> Constant:
    if isinstance(value, int) and abs(value) > LARGEST:
        raise Varies
    return value
