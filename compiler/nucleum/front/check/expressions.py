"""Checking expressions."""

from collections.abc import Callable
from typing import Any, cast

from lark import ParseTree, Token

from nucleum.diagnostics import Span, did_you_mean, one_of
from nucleum.front.check import hooks, references, superlatives, typing
from nucleum.front.check.bindings import handed_on
from nucleum.front.check.scope import Scope
from nucleum.front.check.superlatives import Superlative, superlative_in
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Kind
from nucleum.model.types import CONDITION, NUMBER, UNKNOWN, Shape, Type
from nucleum_runtime.limits import LARGEST


class Expressions:
    """Each public method checks the grammar rule of its name, given that rule's children."""

    def __init__(self, check_block: Callable[[ParseTree, Scope], t.Block]) -> None:
        self._block = check_block

    def __call__(self, syntax: ParseTree, scope: Scope, wanted: Type = UNKNOWN) -> t.Expr:
        expr = self._freely(syntax, scope, wanted)
        if wanted.shape is Shape.THING:
            expr = references.as_one(expr, scope)
        return typing.expect(expr, wanted, scope.world.problems)

    def _freely(self, syntax: ParseTree, scope: Scope, likely: Type) -> t.Expr:
        children: list[Any] = syntax.children
        if syntax.data == "name":
            return references.name(children[0], scope, likely)
        rule: Callable[..., t.Expr] = getattr(self, syntax.data)
        return rule(scope, scope.span(syntax), *children)

    def each_of(self, syntax: ParseTree, scope: Scope, name: str = "it") -> tuple[t.Expr, t.Var]:
        """A collection, and a name for its members."""
        among = typing.collection(self(syntax, scope), scope.world.problems)
        return among, t.Var(str(name), among.type.element)

    def preference(self, syntax: ParseTree, scope: Scope) -> t.Expr:
        """A condition, or a number of which the highest is best."""
        if best := superlative_in(syntax, scope):
            span, measure = scope.span(syntax), self._measure(best, scope)
            if best.fold == "highest":
                return measure
            return t.Binary(span, NUMBER, "-", t.Literal(span, NUMBER, 0), measure)
        merit = self(syntax, scope)
        return merit if merit.type is NUMBER else typing.expect(merit, CONDITION, scope.world.problems)

    def _measure(self, best: Superlative, scope: Scope) -> t.Expr:
        """Of a player, one that does not name `it` is taken as it is for that player: `most(my mine)`."""
        if best.counts:
            counted = self.each_of(best.measured, scope)[0]
            measure: t.Expr = t.Builtin(counted.span, NUMBER, "count", [counted])
        else:
            measure = self(best.measured, scope, NUMBER)
        it = scope.vars.get("it")
        if it is None or it.type != types.one(scope.world.ruleset.players):
            return measure
        if any(isinstance(node, t.Local) and node.var is it for node in measure.walk()):
            return measure
        return t.Builtin(measure.span, NUMBER, "for_player", [t.Local(measure.span, it.type, it), measure])

    def _is_best(self, best: Superlative, things: ParseTree, it: t.Var, scope: Scope, span: Span) -> t.Expr:
        """Whether `it` measures as the best of the things does. Those have been checked, and are sound."""
        errors_before = scope.world.problems.errors
        own = self._measure(best, scope.binding(it))
        if scope.world.problems.errors > errors_before:
            return t.Faulty(span, UNKNOWN)
        rivals, each = self.each_of(things, scope)
        record = t.Builtin(span, NUMBER, best.fold, [rivals, self._measure(best, scope.binding(each))], each)
        return t.Binary(span, CONDITION, "is", own, record)

    def number(self, scope: Scope, span: Span, digits: Token) -> t.Expr:
        figures = digits.lstrip("0") or "0"
        if len(figures) > len(str(LARGEST)) or int(figures) > LARGEST:  # Python refuses very long numbers.
            return scope.fault("E0301", f"this number is too large: the limit is {LARGEST:,}", span)
        return t.Literal(span, NUMBER, int(figures))

    def bracketed(self, scope: Scope, span: Span, inner: ParseTree) -> t.Expr:
        return self(inner, scope)

    def selector(self, scope: Scope, span: Span, *tokens: Token) -> t.Expr:
        return references.selector(list(tokens), scope, span)

    def field(self, scope: Scope, span: Span, subject: Any, name: Token) -> t.Expr:
        if subject.data == "name":
            component = references.qualified(subject.children[0], name[1:], span, scope)
            if component:
                return component
        return references.field(self(subject, scope), name, span, scope)

    def minus(self, scope: Scope, span: Span, sign: Token, operand: ParseTree) -> t.Expr:
        number = self(operand, scope, NUMBER)
        if isinstance(number, t.Literal):
            return t.Literal(span, NUMBER, -number.value)
        return t.Binary(span, NUMBER, "-", t.Literal(span, NUMBER, 0), number)

    def negate(self, scope: Scope, span: Span, operand: ParseTree) -> t.Expr:
        return t.Not(span, CONDITION, self(operand, scope, CONDITION))

    def binary(self, scope: Scope, span: Span, left: ParseTree, operator: str, right: ParseTree) -> t.Expr:
        if operator == "!=":
            return self.unlike(scope, span, left, "is", right)
        operator = "is" if operator == "==" else str(operator)
        first = self(left, scope)
        if operator == "is":
            first = references.as_one(first, scope)
        second = self._freely(right, scope, first.type if operator == "is" else UNKNOWN)
        return typing.binary(operator, first, second, span, scope.world.problems)

    def unlike(self, scope: Scope, span: Span, left: ParseTree, operator: str, right: ParseTree) -> t.Expr:
        return t.Not(span, CONDITION, self.binary(scope, span, left, operator, right))

    def where(self, scope: Scope, span: Span, things: ParseTree, condition: ParseTree) -> t.Expr:
        best = superlative_in(condition, scope)
        if best and superlatives.count_in([things, condition], scope) > superlatives.MOST_NESTED:
            message = f"more than {superlatives.MOST_NESTED} comparisons stand inside one another here"
            return scope.fault("E0208", message, scope.span(condition), 'name a part with "let"')
        errors_before = scope.world.problems.errors
        among, it = self.each_of(things, scope)
        type = among.type.shaped(Shape.SET) if among.type.shape in typing.THINGS else among.type
        if best is None:
            return t.Where(span, type, among, it, self(condition, scope.binding(it), CONDITION))
        if scope.world.problems.errors > errors_before:
            return among
        return t.Where(span, type, among, it, self._is_best(best, things, it, scope, scope.span(condition)))

    def conditional(self, scope: Scope, span: Span, condition: ParseTree, *branches: ParseTree) -> t.Expr:
        then, otherwise = (self(branch, scope) for branch in branches)
        type = typing.joined(then, otherwise, scope.world.problems)
        return t.Conditional(span, type, self(condition, scope, CONDITION), then, otherwise)

    def listed(self, scope: Scope, span: Span, *items: ParseTree) -> t.Expr:
        members = [self(item, scope) for item in items]
        numbers = members[0].type.shape is not Shape.THING
        members = [
            typing.expect(m, NUMBER if numbers else types.ANY_THING, scope.world.problems) for m in members
        ]
        if any(member.type is UNKNOWN for member in members):
            return t.Faulty(span, UNKNOWN)
        kinds = frozenset(kind for member in members for kind in member.type.kinds)
        return t.Listed(span, types.NUMBERS if numbers else Type(Shape.LIST, kinds), members)

    def can(self, scope: Scope, span: Span, body: ParseTree) -> t.Expr:
        return t.Can(span, CONDITION, self._block(body, scope))

    def call(self, scope: Scope, span: Span, name: Token, *arguments: ParseTree) -> t.Expr:
        def is_callable(meaning: object) -> bool:
            return isinstance(meaning, words.Function | words.Value)

        match scope.find(name, is_callable):
            case [words.Word() as word, *_]:
                scope.world.prepare(word, scope.span(name))
                return t.Use(span, word.type, word, self.arguments(word, arguments, scope, span))
        if name in superlatives.NAMES and len(arguments) == 1:
            hint = f'let it stand alone, as in "(THINGS where …) where {name}(…)", or as a whole preference'
            return scope.fault("E0302", f"{name} has no others to compare with here", span, hint)
        if name == "shown":
            return self._shown(arguments, scope, span)
        if name == "progress":
            return self._progress(arguments, scope, span)
        if name in ("shows", "printed"):
            return self._inspection(str(name), arguments, scope, span)
        if name in typing.BUILTINS:
            return self._builtin(str(name), arguments, scope, span)
        self.arguments(None, arguments, scope.binding(t.Var("it", UNKNOWN)), span)
        return scope.unknown(
            name, scope.span(name), "function", is_callable, hint=did_you_mean(name, typing.BUILTINS)
        )

    def arguments(
        self, word: words.Word | None, arguments: tuple[Any, ...], scope: Scope, span: Span
    ) -> dict[t.Var, t.Expr]:
        """Those of a word that is unknown or faulty are only searched for faults of their own."""
        if word is None or not scope.world.merged.written(word.entry).sound:
            for argument in arguments:
                self(argument.children[1], scope)
            return {}
        taken = [param for param in word.params if param not in word.sees]
        by_name = {param.name: param for param in [*taken, *word.sees]}
        given: dict[t.Var, t.Expr] = {}
        errors_before = scope.world.problems.errors
        for position, argument in enumerate(arguments):
            name, value = argument.children
            param = by_name.get(name) if name else next(iter(taken[position:]), None)
            if param is None and name:
                scope.fault(
                    "E0302", f'{word.name} takes no "{name}"', scope.span(name), one_of(name, by_name)
                )
            elif param is None:
                takes = ", ".join(param.name for param in taken) or "nothing"
                scope.fault("E0302", f"this is one too many: {word.name} takes {takes}", scope.span(argument))
            elif param in given:
                scope.fault("E0302", f'"{param.name}" is given twice', scope.span(argument))
            else:
                given[param] = self(value, scope, param.type)
        missing = [param for param in word.params if param not in given and param.default is None]
        if missing and scope.world.problems.errors == errors_before:
            scope.fault("E0302", f'{word.name} needs "{missing[0].name}", which is {missing[0].type}', span)
        given |= {param: t.Local(span, param.type, param) for param in handed_on(word, given, scope)}
        return hooks.passed_on(word, given, scope, span)

    def _shown(self, arguments: tuple[Any, ...], scope: Scope, span: Span) -> t.Expr:
        written = [argument.children[1] for argument in arguments]
        if len(written) == 2 and written[1].data == "name":
            effect, noun = self(written[0], scope), written[1].children[0]
            kind = scope.world.names.first(noun, scope.text.origin, Kind)
            if kind is None:
                return scope.unknown(
                    noun, scope.span(noun), "kind", lambda meaning: isinstance(meaning, Kind)
                )
            if isinstance(effect, t.FieldOf) and effect.type in (types.EFFECT, types.ACTION):
                field = scope.world.inspections.namesakes(effect.field, kind)
                return t.FieldOf(span, field.type, effect.subject, field)
            if effect.type is UNKNOWN:
                return effect
        return scope.fault("E0302", "shown takes a field with an effect, then a kind's noun", span)

    def _progress(self, arguments: tuple[Any, ...], scope: Scope, span: Span) -> t.Expr:
        if len(arguments) == 1:
            goal = self(arguments[0].children[1], scope)
            if isinstance(goal, t.FieldOf) and goal.type is CONDITION and not goal.field.state:
                return t.FieldOf(span, NUMBER, goal.subject, scope.world.inspections.progress(goal.field))
            if goal.type is UNKNOWN:
                return goal
        return scope.fault("E0302", "progress takes a field with a condition, such as it.needs", span)

    def _inspection(self, name: str, arguments: tuple[Any, ...], scope: Scope, span: Span) -> t.Expr:
        def is_sought(meaning: object) -> bool:
            return isinstance(meaning, words.Verb | words.Resource)

        written = [argument.children[1] for argument in arguments]
        if len(written) == 2 and written[1].data == "name":
            effect, token = self(written[0], scope), written[1].children[0]
            sought = next(iter(scope.find(token, is_sought)), None)
            if not isinstance(sought, words.Verb | words.Resource):
                return scope.unknown(token, scope.span(token), "verb or resource", is_sought)
            if isinstance(effect, t.FieldOf) and effect.type in (types.EFFECT, types.ACTION):
                field = scope.world.inspections.field(name, effect.field, sought)
                return t.FieldOf(span, field.type, effect.subject, field)
            if effect.type is UNKNOWN:
                return effect
        return scope.fault("E0302", f"{name} takes a field with an effect, then a verb or a resource", span)

    def _builtin(self, name: str, arguments: tuple[Any, ...], scope: Scope, span: Span) -> t.Expr:
        builtin = typing.BUILTINS[name]
        params = list(builtin.params)
        while builtin.repeats and len(params) < len(arguments):
            params.append(params[-1])
        if len(arguments) != len(params) or any(argument.children[0] for argument in arguments):
            takes = ", then ".join(str(param or "things or numbers") for param in builtin.params)
            return scope.fault("E0302", f"{name} takes {takes}", span)
        args, it = [], None
        for param, argument in zip(params, arguments, strict=True):
            if param:
                args.append(self(argument.children[1], scope.binding(it) if it else scope, param))
            else:
                among, member = self.each_of(argument.children[1], scope)
                args.append(among)
                it = member if builtin.for_each else None
        if any(arg.type is UNKNOWN for arg in args):
            return t.Faulty(span, UNKNOWN)
        if fault := _unfit(name, args):
            return scope.fault("E0301", fault, args[-1].span)
        return t.Builtin(span, typing.result_of(name, args), cast("t.BuiltinName", name), args, it)


def _unfit(builtin: str, args: list[t.Expr]) -> str:
    """What is wrong with arguments of the right types, if anything."""
    match builtin, args:
        case "tiers", [_, t.Listed() as steps, t.Listed() as prizes]:
            if len(steps.members) != len(prizes.members):
                return f"there are {len(steps.members)} thresholds and {len(prizes.members)} prizes"
        case "reach", [_, links] if any("joins" not in kind.fields for kind in links.type.kinds):
            return 'each link needs a field "joins"'
    return ""
