"""Everything that can be carried out, as routines with abilities and resources woven in."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from nucleum.diagnostics import Span
from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.components import Ability, Component, Field
from nucleum.model.playing import Transferred

THIS = t.Var("this", types.ANY_THING)


Active, Record = t.Copies, t.Record


@dataclass(eq=False)
class Routine:
    title: str
    params: list[t.Var]
    statements: Sequence[t.Statement]
    span: Span
    word: words.Word | None = None
    usual: Routine | None = None
    """What a call of its own word means in here, if this routine is an `instead`."""
    suspends: bool = field(default=False, init=False)
    """May stop at a decision, leaving the rest of its work on the stack."""


class Routines:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.all: list[Routine] = []
        self.of_word: dict[words.Word, Routine] = {}
        self.of_transfer: dict[tuple[str, words.Resource], Routine] = {}
        self.of_field: dict[Field, dict[Component, Routine]] = {}
        for word in ruleset.words:
            if isinstance(word, words.Verb):
                self._verb(word)
            elif isinstance(word, words.Event):
                self._event(word)
            elif isinstance(word, words.Resource):
                self._resource(word)
        for printed in ruleset.fields:
            if printed.type in (types.EFFECT, types.ACTION):
                self.of_field[printed] = dict(self._printed(printed))
        while found := [
            r for r in self.all if not r.suspends and any(self.suspends(s, r) for s in r.statements)
        ]:
            for routine in found:
                routine.suspends = True

    def callee(self, call: t.Call, caller: Routine) -> Routine:
        return caller.usual if caller.usual and call.word is caller.word else self.of_word[call.word]

    def suspends(self, statement: t.Tree, within: Routine) -> bool:
        match statement:
            case t.Choose() | t.Either() | t.May() | t.While():
                return True
            case t.Call():
                return self.callee(statement, within).suspends
            case t.Transfer():
                return any(
                    self.of_transfer[statement.verb, each.resource].suspends for each in statement.amounts
                )
            case t.Resolve():
                return any(routine.suspends for routine in self.of_field[statement.effect.field].values())
        inner = (child for child in statement.children() if not isinstance(child, t.Expr))
        return any(self.suspends(child, within) for child in inner)

    def _add(self, routine: Routine) -> Routine:
        self.all.append(routine)
        return routine

    def _printed(self, printed: Field) -> Iterator[tuple[Component, Routine]]:
        for component in (component for kind in printed.kinds for component in kind.components):
            body = component.values[printed.name]
            if isinstance(body, t.Block) and body.statements:
                yield (
                    component,
                    self._add(Routine(f"{component.id} {printed.name}", [THIS], body.statements, body.span)),
                )

    def _verb(self, verb: words.Verb) -> None:
        statements, span = verb.body.statements, verb.entry.span
        if offers := [ability for ability in verb.abilities if ability.key == "offers"]:
            branches = {option.name: option.body for option in verb.steps}
            for offer in offers:
                at = offer.body.span
                branches[offer.component.id] = t.Block(
                    at, [t.Require(at, _is_active(offer)), *_as_this(offer)]
                )
            statements = [t.Either(span, branches, verb)]
        routine = self._add(Routine(verb.name, verb.params, statements, span, verb))
        for ability in verb.abilities:
            if ability.key == "instead":
                at = ability.body.span
                usual = t.Call(at, verb, {param: _local(param, at) for param in verb.params})
                choice = t.If(at, _is_active(ability), t.Block(at, _as_this(ability)), t.Block(at, [usual]))
                title = f"{ability.component.id} instead of {verb.name}"
                routine = self._add(Routine(title, verb.params, [choice], at, verb, usual=routine))
        self.of_word[verb] = routine

    def _event(self, event: words.Event) -> None:
        span = event.entry.span
        statements: list[t.Statement] = [Record(span, event, [_local(param, span) for param in event.params])]
        for ability in event.abilities:
            at = ability.body.span
            assert isinstance(ability.body, t.Block)
            heard: t.Statement = t.ForEach(at, THIS, _active(ability), None, ability.body)
            heard = t.If(at, _is_active(ability), t.Block(at, [heard]), t.Block(at, []))
            if ability.actor:
                statements.append(t.Let(at, ability.actor, self._me(at)))
                heard = self._for_everyone(heard)
            statements.append(heard)
        self.of_word[event] = self._add(Routine(f"after {event.name}", event.params, statements, span, event))

    def _me(self, at: Span) -> t.Expr:
        return t.Special(at, types.one(self.ruleset.players), "me")

    def _for_everyone(self, statement: t.Statement) -> t.Statement:
        at, everyone = statement.span, types.several(self.ruleset.players)
        player = t.Var("listener", everyone.element)
        acting = t.As(at, _local(player, at), t.Block(at, [statement]))
        seated = t.Selector(at, everyone, [], t.AllOf(at, everyone), in_play=True)
        return t.ForEach(at, player, seated, None, t.Block(at, [acting]))

    def _resource(self, resource: words.Resource) -> None:
        at, number = resource.entry.span, types.NUMBER
        amount, held = _local(resource.params[0], at), t.Use(at, number, resource, {})
        before, own = t.Var("before", number), t.Var("own", number)

        def minus(left: t.Expr, right: t.Expr) -> t.Expr:
            return t.Binary(at, number, "-", left, right)

        def if_any(count: t.Expr, *then: t.Statement) -> t.Statement:
            positive = t.Binary(at, types.CONDITION, ">", count, t.Literal(at, number, 0))
            return t.If(at, positive, t.Block(at, list(then)), t.Block(at, []))

        def change(custom: t.Block | None, by: t.Expr) -> list[t.Statement]:
            if custom or not resource.counter:
                return custom.statements if custom else []
            return [t.Assign(at, t.FieldOf(at, number, self._me(at), resource.counter), by, adds=True)]

        def transfer(verb: t.TransferVerb, count: t.Expr, of: words.Resource | None) -> list[t.Statement]:
            return [t.Transfer(at, verb, [t.Amount(at, count, of, None)])] if of else []

        def give_up(verb: str) -> list[t.Statement]:
            noted = Record(at, Transferred(verb, resource), [_local(own, at)])
            return [
                t.Let(at, own, t.Builtin(at, number, "min", [amount, held])),
                if_any(_local(own, at), noted, *transfer("spend", _local(own, at), resource)),
            ]

        # A resource with a `gain` of its own may take less than it is given.
        gained = minus(held, _local(before, at))
        noted = if_any(gained, Record(at, Transferred("gain", resource), [gained]))
        shortfall = transfer("pay", minus(amount, _local(own, at)), resource.converts_from)
        bodies = {
            "gain": [if_any(amount, t.Let(at, before, held), *change(resource.gain, amount), noted)],
            "spend": change(resource.spend, minus(t.Literal(at, number, 0), amount)),
            "lose": give_up("lose"),
            "pay": [if_any(amount, *give_up("pay"), *shortfall)],
        }
        for verb, body in bodies.items():
            routine = Routine(f"{verb} {resource.name}", resource.params, body, at, resource)
            self.of_transfer[verb, resource] = self._add(routine)


def _local(var: t.Var, at: Span) -> t.Expr:
    return t.Local(at, var.type, var)


def _active(ability: Ability) -> t.Expr:
    return Active(ability.body.span, types.several(ability.component.kind), ability.component)


def _is_active(ability: Ability) -> t.Expr:
    return t.Builtin(ability.body.span, types.CONDITION, "any", [_active(ability)])


def _as_this(ability: Ability) -> list[t.Statement]:
    assert isinstance(ability.body, t.Block)
    at = ability.body.span
    return [
        t.Let(at, THIS, t.Builtin(at, types.ANY_THING, "first", [_active(ability)])),
        *ability.body.statements,
    ]
