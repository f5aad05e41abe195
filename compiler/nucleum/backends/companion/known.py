"""What the page can work out by itself.

It knows the rules' numbers, the options, the seats, what is printed on the components, an automatic seat's
own state, and the state that packs tell it to remember. It never knows where a thing lies or whose it is. Nor
does it know a stand-in, since the player has the real component.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from itertools import count
from typing import assert_never

from nucleum.analysis.names import THIS
from nucleum.analysis.weaving import Weave
from nucleum.backends.companion import formulas as f
from nucleum.backends.companion.formulas import Maybe
from nucleum.backends.companion.scope import Scope
from nucleum.backends.companion.script import EMPTY, ME, NOTHING, Formula
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Ability, Component, Field, Kind
from nucleum.model.types import Shape

_COMBINED = {"sum": "+", "product": "*", "max": "max", "min": "min", "any": "or", "union": "union"}
_IS_AUTOMATIC = (">", ("position", ME), ("players",))

Lower = Callable[[t.Expr, Scope], Maybe]


class Known:
    """Gives an expression's formula, or None if it takes a look at the table."""

    def __init__(self, weave: Weave) -> None:
        self.weave, self.ruleset = weave, weave.ruleset
        self.remembered = {state for page in self.ruleset.companion for state in page.remembers}
        self.components = {component.path: component for component in self.ruleset.components()}
        self._numbers = count(1)

    def fresh(self, var: t.Var) -> str:
        """A name that no other in the script has."""
        return f"{var.name}{next(self._numbers)}"

    def keeps(self, state: Field | words.Word, holder: Maybe, at: Scope) -> bool:
        if isinstance(state, Field) and self.ruleset.players in state.kinds:
            is_automatic = at.is_automatic if holder == ME else holder in at.automatic
            return is_automatic and state.type.shape is not Shape.THING
        return state in self.remembered and holder is not None

    def __call__(self, expr: t.Expr, at: Scope) -> Maybe:
        match expr:
            case t.Literal():
                return expr.value
            case t.Special():
                return self._special(expr, at)
            case t.Local():
                return at.names.get(expr.var)
            case t.Named(component=component) | t.Copies(component=component):
                return None if component.parent or component.copies > 1 else f.thing(component)
            case t.Use():
                return self._use(expr, at)
            case t.AllOf():
                return self._all_of(expr.type.kinds)
            case t.Selector():
                return self._selector(expr, at)
            case t.Where():
                return self.fold("where", expr.things, expr.it, expr.condition, at, self)
            case t.FieldOf():
                return self._field(expr, at)
            case t.Attribute():
                return f.apply("position", self(expr.subject, at)) if expr.name == "position" else None
            case t.Binary():
                return self._binary(expr, at)
            case t.Not():
                return f.negated(self(expr.operand, at))
            case t.Conditional():
                return f.conditional(self(expr.condition, at), self(expr.then, at), self(expr.otherwise, at))
            case t.Listed():
                return f.apply("list", *(self(member, at) for member in expr.members))
            case t.Builtin():
                return self.builtin(expr, at, self)
            case t.Enclosing() | t.Can() | t.Faulty():
                return None
            case _:
                assert_never(expr)

    def _special(self, special: t.Special, at: Scope) -> Maybe:
        meanings = {"me": ME, "nothing": NOTHING, "players": ("players",), "this": at.names.get(THIS)}
        return meanings.get(special.name)

    # Words

    def _use(self, use: t.Use, at: Scope) -> Maybe:
        match word := use.word:
            case words.Option():
                return ("option", word.name)
            case words.Variable() if word.type.shape is not Shape.THING:
                return self._kept(word, NOTHING, at)
            case words.Resource():
                return self(self.weave.held(word), at)
            case words.Calculation():
                return self.written_out(use, word, at, self)
        return None

    def written_out(self, use: t.Use, word: words.Calculation, at: Scope, lower: Lower) -> Maybe:
        """Its definition in its place. `lower` is given the arguments, the body and the modifiers."""
        is_stand_in = isinstance(word, words.Setting) and word.definition and word.definition.is_stand_in
        if is_stand_in or any(outer.word is word for outer in at.trail):
            return None
        inner = replace(at, names={}, asked=frozenset(), trail=(*at.trail, use))
        bindings = []
        for param in word.params:
            given = use.args.get(param) or param.default
            value = lower(given, at) if given else None
            if isinstance(value, tuple) and not f.starts_with(value, "me", "thing", "local", "nothing"):
                bindings.append((name := self.fresh(param), value))
                value = ("local", name)
            inner = inner.naming(param, value, is_asked=given is not None and self(given, at) is None)
        formula = self._modified(word, inner, lower)
        for name, value in bindings:
            formula = f.binding(name, value, formula)
        return formula

    def _modified(self, word: words.Calculation, at: Scope, lower: Lower) -> Maybe:
        formula = lower(word.body, at)
        combine = _COMBINED[word.combine] if isinstance(word, words.Value) else "union"
        for ability in word.abilities:
            assert not isinstance(ability.body, t.Block)
            if works := self.works(ability, at):
                amount = lower(ability.body, at.naming(THIS, f.thing(ability.component)))
                formula = f.conditional(works, f.apply(combine, formula, amount), formula)
        if isinstance(word, words.Value) and word.floor:
            return f.apply("max", formula, self(word.floor, at))
        return formula

    def works(self, ability: Ability, at: Scope) -> Maybe:
        assert ability.component.kind.active
        return self._is_in(f.thing(ability.component), ability.component.kind.active, at)

    # Things

    def _all_of(self, kinds: frozenset[Kind]) -> Maybe:
        if kinds == {self.ruleset.players}:
            return ("seats",)
        listed = [each for kind in self.ruleset.kinds.values() if kind in kinds for each in kind.components]
        if not kinds or any(each.parent or each.copies > 1 or each.provenance.is_stand_in for each in listed):
            return None
        return ("list", *map(f.thing, listed))

    def _selector(self, selector: t.Selector, at: Scope) -> Maybe:
        name = self.fresh(t.Var("it", selector.type.element))
        things, test = self(selector.noun, at), self._fits(("local", name), selector, at)
        return things if test is True else f.apply("where", name, things, test)

    def _fits(self, member: Formula, selector: t.Selector, at: Scope) -> Maybe:
        """Whether one of the noun's things meets the adjectives. Of each player's copies, it is my own."""
        kinds = selector.type.kinds
        is_placed = selector.in_play and any(kind.in_play for kind in kinds)
        is_anyones = "my" not in selector.adjectives and any(kind.per_player for kind in kinds)
        tests: list[Maybe] = [None if is_placed or is_anyones else True]
        for adjective in selector.adjectives:
            match adjective:
                case "my":
                    tests.append(True if kinds and all(kind.per_player for kind in kinds) else None)
                case str():
                    tests.append(True if adjective == "every" else None)
                case words.Adjective() if adjective.body.type is types.CONDITION:
                    tests.append(self(adjective.body, at.naming(adjective.it, member)))
                case words.Adjective():
                    tests.append(self._is_in(member, adjective.body, at))
                case Field():
                    tests.append(self.field_of(member, adjective, kinds, at, self))
                case t.Tag():
                    named = self.field_of(member, adjective.field, kinds, at, self)
                    tests.append(f.apply("among", f.thing(adjective.component), named))
        return reduce(f.both, tests)

    def _is_in(self, member: Formula, things: t.Expr, at: Scope) -> Maybe:
        """This can often be told of one thing where the whole set cannot be listed."""
        match things:
            case t.Selector():
                return f.both(self._is_in(member, things.noun, at), self._fits(member, things, at))
            case t.Where():
                test = self(things.condition, at.naming(things.it, member))
                return f.both(self._is_in(member, things.things, at), test)
            case t.Use(word=words.Noun(abilities=[]) as noun):
                return self._is_in(member, noun.body, at)
            case t.AllOf() if kind := self._kind_of(member):
                return not things.type.kinds or kind in things.type.kinds
        return f.apply("among", member, self(things, at))

    def _kind_of(self, formula: Formula) -> Kind | None:
        if formula == ME:
            return self.ruleset.players
        component = self.component(formula)
        return component.kind if component else None

    def component(self, formula: Maybe) -> Component | None:
        """The one that a formula always means, if there is one."""
        return self.components[formula[1]] if isinstance(formula, tuple) and formula[0] == "thing" else None

    def _field(self, expr: t.FieldOf, at: Scope) -> Maybe:
        return self.field_of(self(expr.subject, at), expr.field, expr.subject.type.kinds, at, self)

    def field_of(
        self, subject: Maybe, field: Field, kinds: frozenset[Kind], at: Scope, lower: Lower
    ) -> Maybe:
        if subject is None:
            return None
        if field.state:
            return None if field.type.shape is Shape.THING else self._kept(field, subject, at)

        def printed(component: Component) -> Maybe:
            value, written = component.values.get(field.name), component.written.get(field.name)
            if value is None or isinstance(value, t.Block):
                return f.blank_of(field.type)
            if written and written.is_stand_in:
                return None
            return lower(value, replace(at, names={THIS: f.thing(component)}))

        if component := self.component(subject):
            return printed(component)
        holders = components_with(field, kinds)
        if any(each.parent for each in holders):
            return None  # A part is only ever known by its face.
        return f.cases(subject, {each.path: printed(each) for each in holders}, field.type)

    def _kept(self, state: Field | words.Word, holder: Formula, at: Scope) -> Maybe:
        if self.keeps(state, holder, at):
            return ("kept", state.name, holder, f.blank_of(state.type))
        if at.holds_counters and holder == ME and state.type is types.NUMBER:
            return ("held", state.name)
        return None

    # Operators

    def _binary(self, expr: t.Binary, at: Scope) -> Maybe:
        left = self(expr.left, at)
        match expr:
            case t.Binary(operator="in" | "holding"):
                return None
            case t.Binary(operator="and"):
                return f.both(left, self(expr.right, at))
            case t.Binary(operator="or"):
                return f.either(left, self(expr.right, at))
            case t.Binary(operator="intersection", left=t.Copies(component=component)):
                # An ability that has to be earned is printed on something that lies before the player.
                works = self._is_in(f.thing(component), expr.right, at)
                return f.conditional(works or False, f.thing(component), EMPTY)
            case t.Binary(operator="among", right=t.Special(name="ability")) if left is not None:
                active = [kind.active for kind in expr.left.type.kinds if kind.active]
                return self._is_in(left, active[0], at) if len(active) == 1 else None
            case t.Binary(operator="among") if left is not None:
                return self._is_in(left, expr.right, at)
            case t.Binary(operator="is", left=t.Use(word=word), right=t.Special(name="nothing")) if (
                word in self.remembered
            ):
                return ("not", ("kept", word.name, NOTHING, False))
        formula = f.apply(expr.operator, left, self(expr.right, at))
        return at.is_automatic if formula == _IS_AUTOMATIC else formula

    def fold(self, name: str, things: t.Expr, it: t.Var, body: t.Expr, at: Scope, lower: Lower) -> Maybe:
        local = self.fresh(it)
        inner = at.naming(it, ("local", local))
        if self._holds_no_person(things, at):
            inner = replace(inner, automatic=at.automatic | {("local", local)})
        members, each = self(things, at), lower(body, inner)
        if name == "where" and isinstance(each, bool):
            return members if each else EMPTY
        return f.apply(name, local, members, each)

    def _holds_no_person(self, things: t.Expr, at: Scope) -> bool:
        """Whether it is a set of seats that no person can be in, whatever the state."""
        if things.type.kinds != {self.ruleset.players}:
            return False
        return self._is_in(ME, things, Scope(at.role, is_automatic=False)) is False

    def builtin(self, call: t.Builtin, at: Scope, lower: Lower) -> Maybe:
        """`lower` is given the arguments, other than the set of a fold."""
        match call.name:
            case "all" | "sum" | "highest" | "lowest" | "gather":
                assert call.it
                return self.fold(call.name, call.args[0], call.it, call.args[1], at, lower)
            case "for_player":
                return self._for_player(call.args[0], call.args[1], at, lower)
            case "reach":
                return None
        args = [lower(arg, at) for arg in call.args]
        match call.name:
            case "none":
                return f.negated(f.apply("any", *args))
            case "first" if self.component(args[0]):
                return args[0]
            case "first":
                return f.apply("item", *args, 1, f.blank_of(call.type))
            case "last" | "item":
                return f.apply(call.name, *args, f.blank_of(call.type))
            case "count" | "any" | "min" | "max" | "tiers":
                return f.apply(call.name, *args)
            case _:
                assert_never(call.name)

    def _for_player(self, player: t.Expr, body: t.Expr, at: Scope, lower: Lower) -> Maybe:
        formerly = self.fresh(t.Var("me", player.type))
        names = {var: ("local", formerly) if value == ME else value for var, value in at.names.items()}
        views = [lower(body, replace(at, names=names, is_automatic=sort)) for sort in (True, False)]
        return f.binding(formerly, ME, f.apply("as", self(player, at), *views))


def components_with(field: Field, kinds: frozenset[Kind]) -> list[Component]:
    """Of those kinds; of any, if none is given."""
    return [each for kind in field.kinds if kind in kinds or not kinds for each in kind.components]
