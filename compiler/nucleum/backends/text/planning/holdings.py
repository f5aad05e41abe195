"""Another player's number is written as they would write it, so that it can be matched with the reader's.

`count(mine where it.owner is p)` becomes `for_player(p, count(my mine))`.
"""

from dataclasses import replace

from nucleum.analysis.names import free_names
from nucleum.backends.text.planning.measures import for_player, is_personal, measure_of, said_of_me
from nucleum.backends.text.planning.simplify import simplify
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import (
    bottom_up,
    conjunction,
    conjuncts,
    is_me,
    is_nothing,
    local,
    me,
    owner_tested,
    same,
    uses,
)
from nucleum.model import tree as t
from nucleum.model import types
from nucleum.model.types import Shape


def name_holders(tree: t.Tree, situation: Situation) -> t.Tree:
    def restated(node: t.Tree) -> t.Tree:
        match node:
            case t.Builtin(name="any" | "none"):
                return _by_owner(node, situation)
            case t.Builtin(name="highest" | "lowest", args=[players, each]):
                return replace(node, args=[players, _by_owner(each, situation)])
            case t.Binary(operator="<" | "<=" | ">" | ">=" | "is") if node.left.type is types.NUMBER:
                return _compared(node, situation)
        return node

    return bottom_up(tree, restated) if situation.vocabulary.knows("player_who") else tree


def _by_owner(count: t.Expr, situation: Situation) -> t.Expr:
    match count:
        case t.Builtin(name="count" | "any" | "none", args=[t.Where() as those]):
            parts = list(conjuncts(those.condition))
        case _:
            return count
    for part in parts:
        owner = owner_tested(part, those.it)
        if owner is None or is_me(owner) or is_nothing(owner) or uses(those.it, owner):
            continue
        assert isinstance(part, t.Binary)
        mine = [replace(part, right=me(owner)) if each is part else each for each in parts]
        if not is_personal(count, situation.ruleset):
            return for_player(owner, replace(count, args=[replace(those, condition=conjunction(mine))]))
    return count


def _compared(test: t.Binary, situation: Situation) -> t.Binary:
    """Any formula will do, if both sides work it out for different players."""
    left, right = _by_owner(test.left, situation), _by_owner(test.right, situation)
    (new_left, one), (new_right, other) = _as_own(left, situation), _as_own(right, situation)
    is_changed = new_left is not left or new_right is not right
    if is_changed and same(simplify(one, situation), simplify(other, situation)):
        return replace(test, left=new_left, right=new_right)
    return replace(test, left=left, right=right)


def _as_own(number: t.Expr, situation: Situation) -> tuple[t.Expr, t.Expr]:
    """The number with its player named, and what it is to that player."""
    if isinstance(number, t.Builtin) and number.name in ("highest", "lowest"):
        players, each = number.args
        restated, measure = _as_own(each, situation)
        return (number if restated is each else replace(number, args=[players, restated])), measure
    player, measure = measure_of(number, situation.ruleset)
    holder = None if player else _sole_player(number, situation)
    own = holder and said_of_me(number, holder)
    return (for_player(local(number, holder), own), own) if holder and own else (number, measure)


def _sole_player(number: t.Expr, situation: Situation) -> t.Var | None:
    """None if it is given to a word, whose phrase is made for a third person."""
    seats = {situation.ruleset.players}
    players = [
        each for each in free_names(number) if each.type.shape is Shape.THING and each.type.kinds == seats
    ]
    if len(players) != 1 or is_personal(number, situation.ruleset):
        return None
    is_given = any(isinstance(node, t.Use) and uses(players[0], node) for node in number.walk())
    return None if is_given else players[0]
