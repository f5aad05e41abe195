"""`take` and `return`, written out as the move and the change of owner that each stands for."""

from collections.abc import Callable

from nucleum.diagnostics import Span
from nucleum.front.check.references import named
from nucleum.front.check.scope import Scope
from nucleum.model import tree as t
from nucleum.model import types
from nucleum.model.components import Component, Kind
from nucleum.model.types import Shape

Deed = Callable[[t.Expr], list[t.Statement]]
"""What is done with one thing."""


def taking(things: t.Expr, place: t.Expr, span: Span, scope: Scope) -> list[t.Statement]:
    me = t.Special(span, types.one(scope.world.ruleset.players), "me")
    return _with_each(things, span, lambda thing: [t.Move(span, thing, place), _give(thing, me, scope)])


def returning(things: t.Expr, place: t.Expr | None, span: Span, scope: Scope) -> list[t.Statement]:
    """With no place, each goes to where its kind starts. A player's own copy stays that player's."""
    kinds = sorted(things.type.kinds, key=lambda kind: kind.section)
    if not kinds:
        scope.fault("E0301", "this could be anything, and so has no place to return to", things.span)
        return []
    alike: dict[tuple[Component | None, bool], list[Kind]] = {}
    for kind in kinds:
        # A variety that starts nowhere goes as the kind that it is a variety of.
        model = next((each for each in kinds if kind in each.varieties and not kind.starts_in), kind)
        if place is None and model.starts_in is None:
            hint = f'write "return … to PLACE", or give {kind.section} a "starts_in"'
            scope.fault("E0301", f"a {kind.noun} starts nowhere, so it cannot return", things.span, hint)
            return []
        way = (None, kind.per_player) if place else (model.starts_in, model.per_player)
        alike.setdefault(way, []).append(kind)

    def put_back(thing: t.Expr, home: Component | None, stays_owned: bool) -> list[t.Statement]:
        destination = place or (named(home, span) if home else None)
        assert destination
        move = t.Move(span, thing, destination)
        if not stays_owned:
            return [move, _give(thing, t.Special(span, types.ANY_THING, "nothing"), scope)]
        if home and home.per_player and not _are_mine(things):
            return [t.As(span, _owner(thing, scope), t.Block(span, [move]))]
        return [move]

    def by_kind(thing: t.Expr) -> list[t.Statement]:
        *others, last = alike
        statements = put_back(thing, *last)
        for group in others:
            members = t.AllOf(span, types.Type(Shape.SET, frozenset(alike[group])))
            is_member = t.Binary(span, types.CONDITION, "among", thing, members)
            then = t.Block(span, put_back(thing, *group))
            statements = [t.If(span, is_member, then, t.Block(span, statements))]
        return statements

    return _with_each(things, span, by_kind)


def _with_each(things: t.Expr, span: Span, deed: Deed) -> list[t.Statement]:
    """The things are picked out once, since the same words may describe others after the first change."""
    if isinstance(things, t.Local | t.Named) and things.type.shape is Shape.THING:
        return deed(things)
    each = t.Var("it", things.type.element)
    body = deed(t.Local(things.span, each.type, each))
    if things.type.shape is Shape.THING:
        return [t.Let(span, each, things), *body]
    return [t.ForEach(span, each, things, None, t.Block(span, body))]


def _are_mine(things: t.Expr) -> bool:
    match things:
        case t.Selector():
            return "my" in things.adjectives
        case t.Where(things=head) | t.Binary(operator="in" | "holding" | "except", left=head):
            return _are_mine(head)
    return False


def _owner(thing: t.Expr, scope: Scope) -> t.Attribute:
    return t.Attribute(thing.span, types.one(scope.world.ruleset.players), thing, "owner")


def _give(thing: t.Expr, player: t.Expr, scope: Scope) -> t.Statement:
    return t.Assign(player.span, _owner(thing, scope), player, adds=False)
