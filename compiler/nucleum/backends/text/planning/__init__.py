"""From a checked tree to a plan of clauses: what a rulebook would say, before any language says it.

A plan is made for telling, and is never run. Each rewrite keeps what a player would do, and gives up only
what the game needs to keep track of it.
"""

from collections.abc import Callable
from typing import TypeVar

from nucleum.backends.text.planning.adjustments import restate_adjustments
from nucleum.backends.text.planning.amounts import part_amounts
from nucleum.backends.text.planning.arguments import drop_passed_arguments
from nucleum.backends.text.planning.arithmetic import restate_arithmetic
from nucleum.backends.text.planning.bookkeeping import drop_bookkeeping
from nucleum.backends.text.planning.clauses import Clause, Plan, outlined
from nucleum.backends.text.planning.conditions import place_conditions
from nucleum.backends.text.planning.guards import drop_implied_guards
from nucleum.backends.text.planning.handovers import join_handovers
from nucleum.backends.text.planning.holdings import name_holders
from nucleum.backends.text.planning.labels import treat_as_fields
from nucleum.backends.text.planning.latches import state_limits
from nucleum.backends.text.planning.lets import inline_lets
from nucleum.backends.text.planning.loops import fold_loops
from nucleum.backends.text.planning.majorities import state_majorities
from nucleum.backends.text.planning.owners import know_actors, know_owners
from nucleum.backends.text.planning.persons import name_subjects
from nucleum.backends.text.planning.references import choose_references
from nucleum.backends.text.planning.repeats import fold_repeats
from nucleum.backends.text.planning.simplify import simplify
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.spell_out import spell_out
from nucleum.backends.text.planning.thefts import join_thefts
from nucleum.model import tree as t

T = TypeVar("T", t.Block, t.Expr)

TREE_REWRITES: tuple[Callable[[t.Tree, Situation], t.Tree], ...] = (
    spell_out,
    drop_bookkeeping,
    inline_lets,
    drop_passed_arguments,
    know_actors,
    name_holders,
    simplify,
    state_majorities,
    restate_arithmetic,
    restate_adjustments,
    know_owners,
    drop_implied_guards,
    place_conditions,
    fold_loops,
    fold_repeats,
    part_amounts,
    treat_as_fields,
)
CLAUSE_REWRITES: tuple[Callable[[list[Clause], Situation], list[Clause]], ...] = (
    state_limits,
    join_handovers,
    join_thefts,
    name_subjects,
)


def edited(tree: T, situation: Situation) -> T:
    """A copy of the tree, as an editor would have written it."""
    if isinstance(tree, t.Literal):
        return tree
    result: t.Tree = tree
    for rewrite in TREE_REWRITES:
        result = rewrite(result, situation)
    return result  # type: ignore[return-value]  # a block stays a block, and an expression an expression


def plan(block: t.Block, situation: Situation, topic: t.Var | None = None) -> Plan:
    """The block has been `edited`. The `topic` is what the reader has just been told of."""
    clauses = outlined(block)
    for rewrite in CLAUSE_REWRITES:
        clauses = rewrite(clauses, situation)
    return Plan(clauses, choose_references(clauses, topic))
