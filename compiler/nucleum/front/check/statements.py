"""Checking statements."""

from collections.abc import Callable
from typing import Any, cast

from lark import ParseTree, Token

from nucleum.diagnostics import Span
from nucleum.front.check import handovers, references, turns, typing
from nucleum.front.check.expressions import Expressions
from nucleum.front.check.scope import Scope
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.types import CONDITION, NUMBER, UNKNOWN, Shape


class Statements:
    """Each public method checks the grammar rule of its name. None stands for a faulty statement.

    A list is what a shorthand stands for, and gives no name to what follows.
    """

    def __init__(self) -> None:
        self.expr = Expressions(self)

    def __call__(self, syntax: ParseTree, scope: Scope) -> t.Block:
        return self.leaving_scope(syntax, scope)[0]

    def leaving_scope(self, syntax: ParseTree, scope: Scope) -> tuple[t.Block, Scope]:
        """The block, and the scope at its end."""
        statements: list[t.Statement] = []
        parts: list[Any] = syntax.children if syntax.data == "block" else [syntax]
        for part in parts:
            if part.data == "block":
                statements += self(part, scope).statements
                continue
            rule: Callable[..., t.Statement | list[t.Statement] | None] = getattr(self, part.data)
            statement = rule(scope, scope.span(part), *part.children)
            if isinstance(statement, list):
                statements += statement
            elif statement:
                statements.append(statement)
                if isinstance(statement, t.Let | t.Choose | t.Draw):
                    scope = scope.binding(statement.var)
        return t.Block(scope.span(syntax), statements), scope

    def _optional(self, syntax: ParseTree | None, scope: Scope, span: Span) -> t.Block:
        return self(syntax, scope) if syntax else t.Block(span, [])

    def transfer(self, scope: Scope, span: Span, verb: Token, *written: Any) -> t.Statement | None:
        amounts = []
        for amount in written:
            number, name, per = amount.children
            count = self.expr(number, scope, NUMBER)
            things = self.expr.each_of(per, scope)[0] if per else None
            if resource := scope.word(name, words.Resource, "resource", "E0203"):
                amounts.append(t.Amount(scope.span(amount), count, resource, things))
        return t.Transfer(span, cast("t.TransferVerb", str(verb)), amounts) if amounts else None

    def require(self, scope: Scope, span: Span, condition: ParseTree) -> t.Statement:
        return t.Require(span, self.expr(condition, scope, CONDITION))

    def let(self, scope: Scope, span: Span, name: Token, written: ParseTree) -> t.Statement:
        return self.naming(name, written, scope, span)

    def naming(self, name: str, written: ParseTree | None, scope: Scope, span: Span) -> t.Let:
        """Of a value that has been parsed, or has failed to be."""
        value = self.expr(written, scope) if written else t.Faulty(span, UNKNOWN)
        if value.type.shape in (Shape.EFFECT, Shape.ACTION):
            value = scope.fault("E0301", "an effect cannot be named", value.span, 'write "resolve …"')
        return t.Let(span, t.Var(str(name), value.type), value)

    def choose(self, scope: Scope, span: Span, name: Token, things: ParseTree, by: Any) -> t.Statement:
        among, var = self.expr.each_of(things, scope, name)
        use = None
        if by:
            priority, at = scope.word(by.children[0], words.Priority, "priority"), scope.span(by)
            args = self.expr.arguments(priority, by.children[1:], scope, at)
            if priority and typing.fits(var.type, priority.type):
                use = t.Use(at, priority.type, priority, args)
            elif priority:
                scope.fault("E0301", f"{priority.name} picks {priority.type}, and this is {var.type}", at)
        return t.Choose(span, var, among, use)

    def draw(self, scope: Scope, span: Span, name: Token, things: ParseTree) -> t.Statement:
        among, var = self.expr.each_of(things, scope, name)
        return t.Draw(span, var, among)

    def either(self, scope: Scope, span: Span, *written: Any) -> t.Statement:
        branches: dict[str, t.Block] = {}
        for position, branch in enumerate(written, 1):
            first = branch
            while first.data == "block" and first.children:
                first = first.children[0]
            label = scope.written(first).strip("{ }")
            branches[f"{label} ({position})" if label in branches else label] = self(branch, scope)
        return t.Either(span, branches)

    def may(self, scope: Scope, span: Span, body: ParseTree) -> t.Statement:
        return t.May(span, self(body, scope))

    def attempt(self, scope: Scope, span: Span, body: ParseTree, otherwise: ParseTree | None) -> t.Statement:
        return t.Try(span, self(body, scope), self._optional(otherwise, scope, span))

    def branch(
        self, scope: Scope, span: Span, condition: ParseTree, then: ParseTree, otherwise: ParseTree | None
    ) -> t.Statement:
        test = self.expr(condition, scope, CONDITION)
        return t.If(span, test, self(then, scope), self._optional(otherwise, scope, span))

    def for_each(
        self,
        scope: Scope,
        span: Span,
        name: Token | None,
        things: ParseTree,
        by: ParseTree | None,
        body: ParseTree,
    ) -> t.Statement:
        among, var = self.expr.each_of(things, scope, name or "it")
        inner = scope.binding(var)
        return t.ForEach(span, var, among, self.expr(by, inner, NUMBER) if by else None, self(body, inner))

    def each_player(
        self,
        scope: Scope,
        span: Span,
        turn_order: ParseTree | None,
        players: ParseTree,
        by: ParseTree | None,
        body: ParseTree,
    ) -> t.Statement:
        everyone = types.several(scope.world.ruleset.players)
        among, var = self.expr(players, scope), t.Var("it", everyone.element)
        if not typing.fits(among.type, everyone):
            hint = 'for things, write "for each"'
            among = scope.fault("E0301", f"only players can act, and this is {among.type}", among.span, hint)
        order = self.expr(by, scope.binding(var), NUMBER) if by else None
        direction = turns.direction_of(turn_order, scope) if turn_order else None
        if direction and order:
            scope.fault("E0301", "this is a second order", order.span, 'keep either "by" or the turn order')
        elif direction:
            order = turns.rank_in_turn(var, direction, span, scope)
        turn = t.As(span, t.Local(among.span, var.type, var), self(body, scope))
        return t.ForEach(span, var, among, order, t.Block(span, [turn]), direction)

    def repeat(self, scope: Scope, span: Span, times: ParseTree, body: ParseTree) -> t.Statement:
        return t.Repeat(span, self.expr(times, scope, NUMBER), self(body, scope))

    def loop(self, scope: Scope, span: Span, condition: ParseTree, body: ParseTree) -> t.Statement:
        return t.While(span, self.expr(condition, scope, CONDITION), self(body, scope))

    def act_as(self, scope: Scope, span: Span, player: ParseTree, body: ParseTree) -> t.Statement:
        return t.As(span, self.expr(player, scope, types.one(scope.world.ruleset.players)), self(body, scope))

    def move(self, scope: Scope, span: Span, things: ParseTree, place: ParseTree) -> t.Statement:
        return t.Move(span, self.expr(things, scope, types.ANY_SET), self.expr(place, scope, types.ANY_THING))

    def take(self, scope: Scope, span: Span, _: Token, things: ParseTree, to: ParseTree) -> list[t.Statement]:
        taken, place = self.expr(things, scope, types.ANY_SET), self.expr(to, scope, types.ANY_THING)
        return handovers.taking(references.as_one(taken, scope), place, span, scope)

    def put_back(
        self, scope: Scope, span: Span, _: Token, things: ParseTree, to: ParseTree | None
    ) -> list[t.Statement]:
        returned = self.expr(things, scope, types.ANY_SET)
        place = self.expr(to, scope, types.ANY_THING) if to else None
        if returned.type is UNKNOWN:
            return []
        return handovers.returning(references.as_one(returned, scope), place, span, scope)

    def assign(self, scope: Scope, span: Span, target: ParseTree, value: ParseTree) -> t.Statement | None:
        changed = self.expr(target, scope)
        return _change(scope, span, changed, self.expr(value, scope, changed.type), adds=False)

    def increase(self, scope: Scope, span: Span, value: ParseTree, target: ParseTree) -> t.Statement | None:
        return _change(
            scope, span, self.expr(target, scope, NUMBER), self.expr(value, scope, NUMBER), adds=True
        )

    def resolve(self, scope: Scope, span: Span, written: ParseTree) -> t.Statement | None:
        effect = self.expr(written, scope)
        if isinstance(effect, t.FieldOf) and effect.type.shape in (Shape.EFFECT, Shape.ACTION):
            return t.Resolve(span, effect)
        if effect.type is not UNKNOWN:
            scope.fault(
                "E0301", f"a field with an effect is needed here, and this is {effect.type}", effect.span
            )
        return None

    def perform(self, scope: Scope, span: Span, call: Any) -> t.Statement | None:
        return self._call(scope.word(call.children[0], words.Verb, "verb"), call, scope, span)

    def announce(self, scope: Scope, span: Span, call: Any) -> t.Statement | None:
        return self._call(scope.word(call.children[0], words.Event, "event"), call, scope, span)

    def _call(
        self, word: words.Verb | words.Event | None, call: Any, scope: Scope, span: Span
    ) -> t.Call | None:
        args = self.expr.arguments(word, call.children[1:], scope, span)
        return t.Call(span, word, args) if word else None


def _change(scope: Scope, span: Span, target: t.Expr, value: t.Expr, adds: bool) -> t.Statement | None:
    match target:
        case t.FieldOf() if target.field.state:
            return t.Assign(span, target, value, adds)
        case t.Attribute(name="owner") | t.Use(word=words.Variable()):
            return t.Assign(span, target, value, adds)
    if target.type is not UNKNOWN:
        scope.fault("E0303", "this cannot change during a game", target.span, "only state and variables can")
    return None
