"""Recognizing how a player's number stands against the same number of the others."""

from dataclasses import dataclass

from nucleum.backends.text.planning.measures import measure_of
from nucleum.backends.text.planning.trees import is_local, is_me, same
from nucleum.model import Ruleset
from nucleum.model import tree as t


@dataclass(frozen=True)
class Record:
    """The highest or the lowest of a number among some players."""

    measure: t.Expr
    """As the player would write it: `count(my mine)`."""
    players: t.Expr
    is_highest: bool


@dataclass(frozen=True)
class Lead:
    """That nobody beats the player, though others may tie."""

    record: Record
    needs_one: bool
    """A tie at 0 does not count."""


def record_in(number: t.Expr, ruleset: Ruleset) -> Record | None:
    match number:
        case t.Builtin(name="highest" | "lowest", args=[players, each]):
            player, measure = measure_of(each, ruleset)
            if player and is_local(player, number.it):
                return Record(measure, players, number.name == "highest")
    return None


def lead_in(test: t.Expr, ruleset: Ruleset) -> Lead | None:
    if not isinstance(test, t.Binary):
        return None
    match test.right:
        case t.Builtin(name="max", args=[t.Literal(value=1), bound] | [bound, t.Literal(value=1)]):
            needs_one = True
        case bound:
            needs_one = False
    record = record_in(bound, ruleset)
    if not record or not same(record.measure, test.left) or (needs_one and not record.is_highest):
        return None
    is_unbeaten = test.operator == (">=" if record.is_highest else "<=")
    if is_everyone(record.players):
        return Lead(record, needs_one) if is_unbeaten or test.operator == "is" else None
    return Lead(record, needs_one) if is_unbeaten and are_the_others(record.players) else None


def arrears_in(number: t.Expr, ruleset: Ruleset) -> t.Expr | None:
    """The `my vp` of `highest(player, it.vp) - my vp`."""
    if not (isinstance(number, t.Binary) and number.operator == "-"):
        return None
    record = record_in(number.left, ruleset)
    is_behind = record and record.is_highest and is_everyone(record.players)
    return number.right if record and is_behind and same(record.measure, number.right) else None


def is_everyone(players: t.Expr) -> bool:
    return isinstance(players, t.Selector) and isinstance(players.noun, t.AllOf) and not players.adjectives


def are_the_others(players: t.Expr) -> bool:
    match players:
        case t.Binary(operator="except"):
            return is_everyone(players.left) and is_me(players.right)
    return False
