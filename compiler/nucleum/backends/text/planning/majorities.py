"""However a majority is worked out, it is told as one: who has the most, and whether a tie at 0 counts."""

from dataclasses import replace

from nucleum.backends.text.planning.measures import for_player, is_personal, measure_of, said_of_me
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.standings import is_everyone, lead_in, record_in, runner_up_in
from nucleum.backends.text.planning.trees import (
    bottom_up,
    conjunction,
    conjuncts,
    is_me,
    number,
    same,
)
from nucleum.model import Ruleset, types
from nucleum.model import tree as t


def state_majorities(tree: t.Tree, situation: Situation) -> t.Tree:
    def restated(node: t.Tree) -> t.Tree:
        match node:
            case t.Binary(operator="and"):
                return _with_minimum(node, situation.ruleset)
            case t.Binary(operator="<" | "<=" | ">" | ">=" | "is"):
                return _against_their_rivals(node, situation.ruleset)
        return node

    return bottom_up(tree, restated) if situation.vocabulary.knows("lead.most_of_some") else tree


def _against_their_rivals(test: t.Binary, ruleset: Ruleset) -> t.Expr:
    """To `p`, the players of `player except p` are the other players."""
    player, measure = measure_of(test.left, ruleset)
    record = record_in(test.right, ruleset)
    if not (isinstance(player, t.Local) and record and same(record.measure, measure)):
        return test
    theirs = None if is_personal(test.right, ruleset) else said_of_me(test.right, player.var)
    own = theirs and replace(test, left=measure, right=theirs)
    return for_player(player, own) if own and (lead_in(own, ruleset) or runner_up_in(own, ruleset)) else test


def _with_minimum(both: t.Binary, ruleset: Ruleset) -> t.Expr:
    parts = list(conjuncts(both))
    for claim in parts:
        for minimum in parts:
            if merged := _merged(claim, minimum, ruleset):
                return conjunction(
                    [merged if each is claim else each for each in parts if each is not minimum]
                )
    return both


def _merged(claim: t.Expr, minimum: t.Expr, ruleset: Ruleset) -> t.Expr | None:
    """One condition, for having the most and having any at all."""
    match minimum:
        case t.Builtin(
            name="any", args=[t.Where(things=players, condition=t.Builtin(name="for_player") as theirs)]
        ) if is_everyone(players):
            # If anybody has one, then whoever has the most does.
            player, test = measure_of(claim, ruleset)
            some = theirs.args[1]
        case _:
            (player, test), (holder, some) = measure_of(claim, ruleset), measure_of(minimum, ruleset)
            if not (player is holder or (player and holder and same(player, holder))):
                return None
    if not (isinstance(test, t.Binary) and _is_at_least_one(some, test.left)):
        return None
    lead = lead_in(test, ruleset)
    if not (lead and lead.record.is_highest) or lead.needs_one:
        return None
    if lead.is_alone:
        return claim if _is_a_count(test.left) else None
    raised = replace(test, right=t.Builtin(test.span, types.NUMBER, "max", [number(test, 1), test.right]))
    return for_player(player, raised) if player and not is_me(player) else raised


def _is_a_count(measure: t.Expr) -> bool:
    return isinstance(measure, t.Builtin) and measure.name == "count"


def _is_at_least_one(test: t.Expr, measure: t.Expr) -> bool:
    match test, measure:
        case t.Builtin(name="any", args=[things]), t.Builtin(name="count", args=[counted]):
            return same(things, counted)
        case t.Binary(operator=">=", left=left, right=t.Literal(value=1)), _:
            return same(left, measure)
    return False
