"""Telling whose a number is, and which way it points."""

from nucleum.analysis import meaning_of
from nucleum.analysis.constants import figure
from nucleum.analysis.effects import Context
from nucleum.backends.text.planning.trees import N, bottom_up, local, me, number, substituted, uses
from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.components import Field


def measure_of(expr: t.Expr, ruleset: Ruleset) -> tuple[t.Expr | None, t.Expr]:
    """The player whom a number names, if any, and the number as that player would write it: `my vp`."""
    match expr:
        case t.Builtin(name="for_player", args=[player, measure]):
            return player, measure
        case t.FieldOf() if resource := counted_by(expr.field, ruleset):
            return expr.subject, t.Use(expr.span, types.NUMBER, resource, {})
    return None, expr


def for_player(player: t.Expr, value: t.Expr) -> t.Builtin:
    return t.Builtin(value.span, value.type, "for_player", [player, value])


def said_of_me(tree: N, player: t.Var) -> N | None:
    """With `me` for that player. None if they are named where `me` is somebody else."""
    for node in tree.walk():
        match node:
            case t.Builtin(name="for_player", args=[_, theirs]) | t.As(body=theirs) if uses(player, theirs):
                return None
    return substituted(tree, {player: me(local(tree, player))})


def is_personal(expr: t.Expr, ruleset: Ruleset) -> bool:
    """Whether it may depend on who works it out."""

    def outer(node: t.Tree) -> t.Tree:
        return node.args[0] if isinstance(node, t.Builtin) and node.name == "for_player" else node

    return Context.ME in meaning_of(ruleset).effects(bottom_up(expr, outer)).reads


def unwrapped(expr: t.Expr) -> t.Expr:
    """A function as its definition has it, which may show whose number it is."""
    if isinstance(expr, t.Use) and isinstance(expr.word, words.Function):
        return substituted(expr.word.body, expr.arguments())
    return expr


def counted_by(field: Field, ruleset: Ruleset) -> words.Resource | None:
    """The resource whose counter this is."""
    return next((each for each in ruleset.words_of(words.Resource) if each.counter is field), None)


def without_minus(expr: t.Expr) -> t.Expr | None:
    """For a number that is written as a negative one, its size."""
    match expr:
        case t.Binary(operator="-", left=t.Literal(value=0)):
            return expr.right
        case _ if (value := figure(expr)) is not None:
            return number(expr, -value) if value < 0 else None
        case t.Binary(operator="*") if size := without_minus(expr.left):
            return expr.right if figure(size) == 1 else t.Binary(expr.span, expr.type, "*", size, expr.right)
        case t.Binary(operator="-") if size := without_minus(expr.left):
            return t.Binary(expr.span, expr.type, "+", size, expr.right)
        case t.Conditional() if figure(expr.otherwise) == 0 and (size := without_minus(expr.then)):
            return t.Conditional(expr.span, expr.type, expr.condition, size, expr.otherwise)
    return None
