"""What one player loses and the reader gains, as far as that player has it, is taken from them."""

from dataclasses import replace

from nucleum.backends.text.planning.arithmetic import limit_of
from nucleum.backends.text.planning.clauses import By, Clause, Plain, Theft, all_trees, in_each_body
from nucleum.backends.text.planning.measures import measure_of
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import is_local, same, uses
from nucleum.model import tree as t


def join_thefts(clauses: list[Clause], situation: Situation) -> list[Clause]:
    def joined(body: list[Clause]) -> list[Clause]:
        kept: list[Clause] = []
        for clause in reversed(body):
            theft = _theft(clause, kept, situation)
            kept = [theft, *kept[2:]] if theft else [clause, *kept]
        return kept

    return in_each_body(clauses, joined) if situation.vocabulary.knows("take_from") else clauses


def _theft(first: Clause, rest: list[Clause], situation: Situation) -> Theft | None:
    """As in `let loot = min(3, victim.thaler); as victim do lose loot thaler; gain loot thaler`."""
    match first, rest:
        case Plain(t.Let(var=loot, value=t.Builtin(name="min") as least)), (
            [By(each=None, body=[Plain(t.Transfer() as loss)]) as victim, Plain(t.Transfer() as gain), *later]
            | [
                Plain(t.Transfer() as gain),
                By(each=None, body=[Plain(t.Transfer() as loss)]) as victim,
                *later,
            ]
        ):
            if loot in situation.needed_later or uses(loot, *all_trees(later)):
                return None
        case _:
            return None
    amount, *others = gain.amounts
    if others or loss.verb != "lose" or not same(replace(loss, verb="gain"), gain):
        return None
    if not (is_local(amount.total, loot) and (split := limit_of(least))):
        return None
    owner, stock = measure_of(split[0], situation.ruleset)
    is_theirs = (
        owner and same(owner, victim.players) and isinstance(stock, t.Use) and stock.word is amount.resource
    )
    return Theft(replace(amount, number=split[1]), victim.players) if is_theirs else None
