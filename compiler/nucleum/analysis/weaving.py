"""The trees that a game really runs: each word with the abilities that hear, replace or extend it.

An author's own nodes stand in them unchanged, so whatever is known of a node holds wherever it is woven in.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from nucleum.analysis.names import THIS, free_names
from nucleum.analysis.transfers import transfers_of
from nucleum.diagnostics import Span
from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.components import Ability, Component, Field, Kind


@dataclass(eq=False)
class Routine:
    """Something that can be carried out."""

    title: str
    params: list[t.Var]
    body: t.Block
    word: words.Word | None = None
    steps: dict[str, t.Block] = field(default_factory=dict)
    """The named parts of its body: a procedure's steps, a decision's options, or an event's listeners."""
    usual: Routine | None = None
    works: t.Expr | None = None
    """For an `instead`: it is just the usual routine, unless this condition holds."""

    def step_of(self, node: t.Tree) -> str:
        """The name of the part that holds it, if any does."""
        return self._steps_by_node.get(node, "")

    @cached_property
    def _steps_by_node(self) -> dict[t.Tree, str]:
        return {node: name for name, step in self.steps.items() for node in step.walk()}


class Weave:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.routines: list[Routine] = []
        self.of_word: dict[words.Word, Routine] = {}
        self.of_transfer: dict[tuple[t.TransferVerb, words.Resource], Routine] = {}
        self.of_field: dict[Field, dict[Component, Routine]] = {}
        """Only the components whose effect does something."""
        self._usual: dict[t.Tree, Routine] = {}
        self._active: dict[Component, t.Expr] = {}
        self._conditions: set[t.Expr] = set()
        self._held: dict[words.Resource, t.Expr] = {}
        for word in ruleset.words:
            if isinstance(word, words.Verb):
                self.of_word[word] = self._verb(word)
            elif isinstance(word, words.Event):
                self.of_word[word] = self._event(word)
            elif isinstance(word, words.Resource):
                self._resource(word)
        for printed in ruleset.fields:
            if printed.type in (types.EFFECT, types.ACTION):
                self.of_field[printed] = dict(self._effects_in(printed))

    def callee(self, call: t.Call) -> Routine:
        """Inside an `instead`, the verb that it replaces means what would have been done without it."""
        return self._usual.get(call) or self.of_word[call.word]

    def active(self, ability: Ability) -> t.Expr:
        """The copies of its component that work for me."""
        component, at = ability.component, ability.body.span
        if component not in self._active:
            assert component.kind.active
            several = types.several(component.kind)
            copies = t.Copies(at, several, component)
            self._active[component] = t.Binary(at, several, "intersection", copies, component.kind.active)
        return self._active[component]

    def is_woven_in(self, condition: t.Expr) -> bool:
        """Whether no author wrote it, and it only asks whether an ability works."""
        return condition in self._conditions

    def all_active(self) -> list[t.Expr]:
        """The sets that together are the built-in word `ability`."""
        return [kind.active for kind in self.ruleset.kinds.values() if kind.active]

    def held(self, resource: words.Resource) -> t.Expr:
        """How much of it I have."""
        if resource not in self._held:
            at = resource.entry.span
            if resource.amount:
                self._held[resource] = resource.amount
            else:
                assert resource.counter
                self._held[resource] = t.FieldOf(at, types.NUMBER, self._me(at), resource.counter)
        return self._held[resource]

    def limited_kinds(self, selector: t.Selector) -> list[Kind]:
        """The kinds of which the selector means only some: those in play, or those of a taken seat."""
        if not selector.in_play:
            return []
        return [kind for kind in self._limited if kind in selector.type.kinds]

    @cached_property
    def _limited(self) -> list[Kind]:
        personal = {each.kind for each in self.ruleset.components() if each.per_player}
        personal.add(self.ruleset.players)
        return [kind for kind in self.ruleset.kinds.values() if kind.in_play or kind in personal]

    def _add(self, routine: Routine) -> Routine:
        self.routines.append(routine)
        return routine

    def _effects_in(self, printed: Field) -> Iterator[tuple[Component, Routine]]:
        for kind in printed.kinds:
            for component in kind.components:
                body = component.values[printed.name]
                if isinstance(body, t.Block) and body.statements:
                    yield component, self._add(Routine(f"{component.id} {printed.name}", [THIS], body))

    def _resource(self, resource: words.Resource) -> None:
        for verb, body in transfers_of(resource, self._me(resource.entry.span)).items():
            routine = Routine(f"{verb} {resource.name}", resource.params, body, resource)
            self.of_transfer[verb, resource] = self._add(routine)

    def _verb(self, verb: words.Verb) -> Routine:
        at, statements = verb.entry.span, verb.body.statements
        steps = {step.name: step.body for step in verb.steps}
        if offers := [ability for ability in verb.abilities if ability.key == "offers"]:
            steps |= {offer.component.id: self._offered(offer) for offer in offers}
            statements = [t.Either(at, steps, verb)]
        routine = self._add(Routine(verb.name, verb.params, t.Block(at, statements), verb, steps))
        for ability in verb.abilities:
            if ability.key == "instead":
                routine = self._add(self._instead(ability, verb, routine))
        return routine

    def _offered(self, offer: Ability) -> t.Block:
        at = offer.body.span
        return t.Block(at, [t.Require(at, self._works(offer)), *self._as_this(offer)])

    def _instead(self, ability: Ability, verb: words.Verb, usual: Routine) -> Routine:
        at = ability.body.span
        as_usual = t.Call(at, verb, {param: t.Local(at, param.type, param) for param in verb.params})
        works = self._works(ability)
        choice = t.If(at, works, t.Block(at, self._as_this(ability)), t.Block(at, [as_usual]))
        self._usual.update((call, usual) for call in _calls_in(choice) if call.word is verb)
        title = f"{ability.component.id} instead of {verb.name}"
        return Routine(title, verb.params, t.Block(at, [choice]), verb, usual=usual, works=works)

    def _event(self, event: words.Event) -> Routine:
        at = event.entry.span
        particulars: list[t.Expr] = [t.Local(at, param.type, param) for param in event.params]
        statements: list[t.Statement] = [t.Record(at, event, particulars)]
        listeners = {}
        for ability in event.abilities:
            heard = self._heard(ability)
            listeners[ability.component.id] = t.Block(ability.body.span, heard)
            statements += heard
        return self._add(
            Routine(f"after {event.name}", event.params, t.Block(at, statements), event, listeners)
        )

    def _heard(self, ability: Ability) -> list[t.Statement]:
        """Once for each copy. With an actor it hears anyone, so it runs as each player in turn."""
        assert isinstance(ability.body, t.Block)
        at = ability.body.span
        each_copy = t.ForEach(at, THIS, self.active(ability), None, ability.body)
        heard = t.If(at, self._works(ability), t.Block(at, [each_copy]), t.Block(at, []))
        if not ability.actor:
            return [heard]
        everyone = types.several(self.ruleset.players)
        listener = t.Var("listener", everyone.element)
        seated = t.Selector(at, everyone, [], t.AllOf(at, everyone), in_play=True)
        as_listener = t.As(at, t.Local(at, listener.type, listener), t.Block(at, [heard]))
        return [
            t.Let(at, ability.actor, self._me(at)),
            t.ForEach(at, listener, seated, None, t.Block(at, [as_listener])),
        ]

    def _works(self, ability: Ability) -> t.Expr:
        works = t.Builtin(ability.body.span, types.CONDITION, "any", [self.active(ability)])
        self._conditions.add(works)
        return works

    def _as_this(self, ability: Ability) -> list[t.Statement]:
        assert isinstance(ability.body, t.Block)
        at = ability.body.span
        if THIS not in free_names(ability.body):
            return [*ability.body.statements]
        first = t.Builtin(at, types.ANY_THING, "first", [self.active(ability)])
        return [t.Let(at, THIS, first), *ability.body.statements]

    def _me(self, at: Span) -> t.Expr:
        return t.Special(at, types.one(self.ruleset.players), "me")


def _calls_in(node: t.Tree) -> Iterator[t.Call]:
    """Those that it carries out; `can { … }` only asks about its own."""
    if isinstance(node, t.Call):
        yield node
    for child in node.children():
        if not isinstance(child, t.Expr):
            yield from _calls_in(child)
