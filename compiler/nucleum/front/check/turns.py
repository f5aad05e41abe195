"""`in turn order`: clockwise from the player whom a pack's variable names, or else from the first seat."""

from lark import ParseTree

from nucleum.diagnostics import Span
from nucleum.front.check.scope import Scope
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.types import CONDITION, NUMBER

_DIRECTIONS: dict[str, t.Direction] = {"in turn order": "forwards", "in reverse turn order": "backwards"}


def direction_of(syntax: ParseTree, scope: Scope) -> t.Direction:
    written = scope.written(syntax)
    if written not in _DIRECTIONS:
        hint = "write " + " or ".join(f'"{each}"' for each in _DIRECTIONS)
        scope.fault("E0201", f'"{written}" is no order of play', scope.span(syntax), hint)
    return _DIRECTIONS.get(written, "forwards")


def rank_in_turn(player: t.Var, direction: t.Direction, span: Span, scope: Scope) -> t.Expr:
    """A number that is lower for whoever goes earlier."""
    ruleset = scope.world.ruleset

    def seat(of: t.Expr) -> t.Expr:
        return t.Attribute(span, NUMBER, of, "position")

    def number(value: int) -> t.Expr:
        return t.Literal(span, NUMBER, value)

    rank = seat(t.Local(span, player.type, player))
    if leaders := [each for each in ruleset.words_of(words.Variable) if each.starts_turn_order]:
        scope.world.prepare(leaders[-1], span)
        first = t.Use(span, leaders[-1].type, leaders[-1], {})
        sits_before = t.Binary(span, CONDITION, "<", rank, seat(first))
        lap = t.Conditional(span, NUMBER, sits_before, number(len(ruleset.players.components)), number(0))
        rank = t.Binary(span, NUMBER, "+", rank, lap)
    return rank if direction == "forwards" else t.Binary(span, NUMBER, "-", number(0), rank)
