"""Expressions made of names: a lone name, adjectives with a noun, and a field after a dot."""

from typing import cast

from lark import Token

from nucleum.diagnostics import Problems, Span, one_of
from nucleum.front.check import hooks
from nucleum.front.check.names import BUILT_IN, Meaning
from nucleum.front.check.scope import Scope
from nucleum.front.check.typing import THINGS, expect
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Component, Field, Kind
from nucleum.model.types import Shape, Type

_OWNERSHIP = ("my", "rival", "every")
_VALUED = (words.Calculation, words.Option, words.Variable, Kind)


def name(token: Token, scope: Scope, wanted: Type) -> t.Expr:
    """A local name hides a built-in one, that a word, a word a component, and a component a flag.
    Last come what a hook sees, and parts.

    `wanted` only picks among components of one id.
    """
    span = scope.span(token)
    if token in scope.vars:
        return t.Local(span, scope.vars[token].type, scope.vars[token])
    if found := _built_in(token, span, scope):
        return found
    meanings = scope.find(token, _can_stand_alone)
    if word := next((meaning for meaning in meanings if isinstance(meaning, _VALUED)), None):
        return _word(word, token, scope)
    if components := [meaning for meaning in meanings if isinstance(meaning, Component)]:
        return _one_component(components, span, scope, wanted)
    if flags := [meaning for meaning in meanings if isinstance(meaning, Field)]:
        return _unspoken_noun(flags[0], Type(Shape.SET, frozenset(flags[0].kinds)), span)
    if var := scope.seen.get(token.removeprefix("the_")):
        return t.Local(span, var.type, var)
    if parts := scope.world.names.parts(token, scope.text.origin, lambda _: True):
        return part(
            [each for each in parts if each.kind in wanted.kinds] or parts, span, scope.world.problems
        )
    if scope.find(token, lambda meaning: isinstance(meaning, words.Resource)):
        return scope.fault("E0301", f"whose {token} is meant?", span, f'write "my {token}"')
    return scope.unknown(token, span, "word", lambda meaning: isinstance(meaning, (*_VALUED, Component)))


def has_meaning(name: str, scope: Scope) -> bool:
    """Standing alone, and apart from any local name."""
    return name in BUILT_IN or bool(scope.find(name, _can_stand_alone))


def _can_stand_alone(meaning: Meaning) -> bool:
    return isinstance(meaning, (*_VALUED, Component)) or _is_flag(meaning)


def as_one(expr: t.Expr, scope: Scope) -> t.Expr:
    """Where one thing is needed, a bare noun that the hook also sees means the one that it sees."""
    if isinstance(expr, t.Selector) and not expr.adjectives:
        var = scope.seen.get(expr.span.text)
        if var and var.type.shape is Shape.THING and var.type.overlaps(expr.type):
            return t.Local(expr.span, var.type, var)
    return expr


def part(namesakes: list[Component], span: Span, problems: Problems) -> t.Expr:
    """Of several with one id, such as one on each side of a board, that which is in play."""
    first = namesakes[0]
    if len(namesakes) == 1:
        return named(first, span)
    if any(each.kind is not first.kind for each in namesakes):
        hint = "write " + " or ".join(sorted({f'"{each.kind.section}.{each.id}"' for each in namesakes}))
    elif "in_play" not in first.kind.entry.written:
        hint = f'rename one, or give {first.kind.section} an "in_play"'
    else:
        several = types.several(first.kind)
        listed = t.Listed(span, several, [named(each, span) for each in namesakes])
        in_play = t.Selector(span, several, [], t.AllOf(span, several), in_play=True)
        candidates = t.Binary(span, several, "intersection", listed, in_play)
        return t.Builtin(span, types.one(first.kind), "first", [candidates])
    problems.error("E0207", f'several parts are called "{first.id}"', span, hint)
    return t.Faulty(span, types.UNKNOWN)


def _built_in(name: str, span: Span, scope: Scope) -> t.Expr | None:
    kinds = scope.world.ruleset.kinds.values()
    match name:
        case "true" | "false":
            return t.Literal(span, types.CONDITION, name == "true")
        case "me":
            return t.Special(span, types.one(scope.world.ruleset.players), "me")
        case "players":
            return t.Special(span, types.NUMBER, "players")
        case "nothing":
            return t.Special(span, types.ANY_THING, "nothing")
        case "thing":
            return t.AllOf(span, types.ANY_SET)
        case "ability":
            able = frozenset(kind for kind in kinds if "active" in kind.entry.written)
            return t.Special(span, Type(Shape.SET, able), "ability")
        case "this" if scope.this:
            return t.Special(span, types.one(scope.this), "this")
        case "this":
            return scope.fault("E0202", '"this" has a meaning only on a component', span)
        case "it":
            return scope.fault("E0202", '"it" means nothing here', span, 'it follows "where" or "for each"')
    return None


def _word(word: words.Word | Kind, token: Token, scope: Scope) -> t.Expr:
    span = scope.span(token)
    if isinstance(word, Kind | words.Noun):
        return selector([token], scope, span)
    scope.world.prepare(word, span)
    if isinstance(word, words.Adjective):
        return _unspoken_noun(word, word.type, span)
    if missing := [param.name for param in word.params if param.default is None]:
        return scope.fault(
            "E0302", f'{token} needs "{missing[0]}"', span, f"write {token}({', '.join(missing)})"
        )
    return t.Use(span, word.type, word, hooks.passed_on(word, {}, scope, span))


def _unspoken_noun(adjective: words.Adjective | Field, type: Type, span: Span) -> t.Expr:
    return t.Selector(span, type, [adjective], t.AllOf(span, type), in_play=False)


def _one_component(found: list[Component], span: Span, scope: Scope, wanted: Type) -> t.Expr:
    found = [component for component in found if component.kind in wanted.kinds] or found
    if len(found) > 1:
        hint = "write " + " or ".join(f'"{component.path}"' for component in found)
        return scope.fault("E0207", f'several things are called "{found[0].id}"', span, hint)
    return named(found[0], span)


def named(component: Component, span: Span) -> t.Named:
    type = types.one(component.kind) if component.copies == 1 else types.several(component.kind)
    return t.Named(span, type, component)


def selector(tokens: list[Token], scope: Scope, span: Span) -> t.Expr:
    *before, last = tokens
    if before == ["my"] and (resource := scope.world.names.first(last, scope.text.origin, words.Resource)):
        return t.Use(span, types.NUMBER, resource, {})
    noun = _noun(last, scope)
    if isinstance(noun, t.Use) and isinstance(noun.word, words.Noun) and noun.word.personal:
        before = [token for token in before if token != "my"]
    adjectives = [_adjective(token, noun.type, scope) for token in before]
    if noun.type is types.UNKNOWN or None in adjectives:
        return t.Faulty(span, types.UNKNOWN)
    anywhere = "every" in before or any(isinstance(a, words.Adjective) and a.anywhere for a in adjectives)
    return t.Selector(span, noun.type, [a for a in adjectives if a], noun, in_play=not anywhere)


def _noun(token: Token, scope: Scope) -> t.Expr:
    def is_noun(meaning: Meaning) -> bool:
        return isinstance(meaning, Kind | words.Noun)

    span = scope.span(token)
    match scope.find(token, is_noun):
        case [Kind() as kind, *_]:
            return t.AllOf(span, types.several(kind))
        case [words.Noun() as noun, *_]:
            scope.world.prepare(noun, span)
            return t.Use(span, noun.type, noun, {})
    if token == "thing":
        return t.AllOf(span, types.ANY_SET)
    return scope.unknown(token, span, "noun", lambda m: is_noun(m) or isinstance(m, words.Resource))


def _adjective(token: Token, noun: Type, scope: Scope) -> str | words.Adjective | Field | t.Tag | None:
    def describes(meaning: Meaning) -> bool:
        if isinstance(meaning, words.Adjective):
            scope.world.prepare(meaning, span)
            return noun.overlaps(meaning.type)
        if isinstance(meaning, Component):
            return bool(_naming_fields(noun, meaning))
        return isinstance(meaning, Field) and _is_flag(meaning) and _has(noun, meaning)

    def is_adjective(meaning: Meaning) -> bool:
        return isinstance(meaning, words.Adjective | Component) or _is_flag(meaning)

    span = scope.span(token)
    if token in _OWNERSHIP:
        return str(token)
    match scope.find(token, describes):
        case [words.Adjective() | Field() as adjective, *_]:
            return adjective
        case [Component() as component, *_]:
            return t.Tag(_naming_fields(noun, component)[0], component)
    if not scope.find(token, is_adjective):
        scope.unknown(token, span, "adjective", is_adjective)
    elif noun is not types.UNKNOWN:
        scope.fault("E0301", f'"{token}" cannot describe {noun.element}', span)
    return None


def _is_flag(meaning: Meaning) -> bool:
    return isinstance(meaning, Field) and meaning.type is types.CONDITION


def _has(subject: Type, field: Field) -> bool:
    return not subject.kinds or not subject.kinds.isdisjoint(field.kinds)


def _naming_fields(noun: Type, component: Component) -> list[Field]:
    kinds = sorted(noun.kinds, key=lambda kind: kind.section)
    return [field for kind in kinds for field in kind.fields.values() if component.kind in field.type.kinds]


def qualified(section: Token, id: str, span: Span, scope: Scope) -> t.Expr | None:
    """`contracts.C08`; None if the name before the dot is no section."""

    def in_section(meaning: Meaning) -> bool:
        return isinstance(meaning, Component) and meaning.kind.section == section

    if section in scope.vars or section not in scope.world.ruleset.kinds:
        return None
    match scope.find(id, in_section):
        case [Component() as component, *_]:
            return named(component, span)
    if parts := scope.world.names.parts(id, scope.text.origin, in_section):
        return part(parts, span, scope.world.problems)
    return scope.unknown(id, span, scope.world.ruleset.kinds[section].noun, in_section)


def field(subject: t.Expr, token: Token, span: Span, scope: Scope) -> t.Expr:
    def belongs(meaning: Meaning) -> bool:
        return isinstance(meaning, Field) and _has(subject.type, meaning)

    name, subject = token[1:], expect(as_one(subject, scope), types.ANY_THING, scope.world.problems)
    if subject.type.shape not in THINGS:
        return t.Faulty(span, types.UNKNOWN)
    player = types.one(scope.world.ruleset.players)
    if type := {"owner": player, "place": types.ANY_THING, "position": types.NUMBER}.get(name):
        return t.Attribute(span, type, subject, cast("t.AttributeName", name))
    match scope.find(name, belongs):
        case [Field() as found]:
            return t.FieldOf(span, found.type, subject, found)
        case [_, _, *_]:
            return scope.fault(
                "E0207", f'"{name}" means different things for {subject.type}', scope.span(token)
            )
    if kind := scope.world.names.first(name, scope.text.origin, Kind):
        return t.Enclosing(span, types.one(kind), subject, kind)
    known = [*scope.world.names.visible(scope.text.origin, belongs), "owner", "place", "position"]
    hint = one_of(name, known, most=20)
    if any(not scope.world.merged.written(kind.entry).sound for kind in subject.type.kinds):
        return t.Faulty(span, types.UNKNOWN)
    return scope.fault("E0202", f'{subject.type} has no field "{name}"', scope.span(token), hint)
