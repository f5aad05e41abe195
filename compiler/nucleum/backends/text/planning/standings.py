"""Recognizing how a player's number stands against the same number of the others."""

from dataclasses import dataclass, replace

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
    """That nobody beats the player."""

    record: Record
    is_alone: bool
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
    beats, equals = (">", ">=") if record.is_highest else ("<", "<=")
    if is_everyone(record.players) and test.operator in (equals, "is"):
        return Lead(record, False, needs_one)
    if are_the_others(record.players) and (
        test.operator == equals or (test.operator == beats and not needs_one)
    ):
        return Lead(record, test.operator == beats, needs_one)
    return None


def runner_up_in(test: t.Expr, ruleset: Ruleset) -> t.Expr | None:
    """The player's number, if it is to be the highest of those that are below the highest of all."""
    if not (isinstance(test, t.Binary) and test.operator == "is"):
        return None
    match record_in(test.right, ruleset):
        case Record(
            measure,
            t.Where(
                things=players,
                condition=t.Builtin(name="for_player", args=[_, t.Binary(operator="<") as less]),
            ),
            is_highest=True,
        ) if is_everyone(players) and same(measure, test.left):
            return (
                measure
                if lead_in(replace(less, operator=">="), ruleset) and same(less.left, measure)
                else None
            )
    return None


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
