"""However a majority is worked out, it is told as one: who has the most, and whether a tie at 0 counts."""

from dataclasses import replace

from nucleum.backends.text.planning.measures import for_player, is_personal, measure_of
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.standings import are_the_others, is_everyone, lead_in, record_in
from nucleum.backends.text.planning.trees import (
    bottom_up,
    conjunction,
    conjuncts,
    is_me,
    me,
    number,
    same,
    substituted,
    uses,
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
    if is_personal(test.right, ruleset) or uses(player.var, measure):
        return test
    return for_player(
        player, replace(test, left=measure, right=substituted(test.right, {player.var: me(player)}))
    )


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
    record, lead = record_in(test.right, ruleset), lead_in(test, ruleset)
    if not (record and record.is_highest and same(record.measure, test.left)):
        return None
    if test.operator == ">" and are_the_others(record.players) and _is_a_count(test.left):
        return claim
    if not lead:
        return None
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
