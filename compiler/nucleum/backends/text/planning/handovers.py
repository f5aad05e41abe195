"""Moving a thing and changing its owner are one deed to a player: taking it, or giving it back."""

from dataclasses import replace

from nucleum.analysis import meaning_of
from nucleum.backends.text.planning.clauses import (
    By,
    Clause,
    Each,
    Handover,
    Payment,
    Plain,
    all_trees,
    in_each_body,
)
from nucleum.backends.text.planning.measures import is_personal
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import is_local, is_me, is_nothing, same, uses
from nucleum.model import tree as t


def join_handovers(clauses: list[Clause], situation: Situation) -> list[Clause]:
    if not situation.vocabulary.knows("take"):
        return clauses

    def joined(body: list[Clause]) -> list[Clause]:
        kept: list[Clause] = []
        for clause in reversed([_as_handover(each) for each in body]):
            both = kept and (_together(clause, kept[0], situation) or _picked(clause, kept, situation))
            kept = [both, *kept[1:]] if both else [clause, *kept]
        return kept

    return in_each_body(clauses, joined)


def _as_handover(clause: Clause) -> Clause:
    match clause:
        case Plain(t.Move() as move):
            return Handover("put", move.things, move.place)
        case Plain(t.Assign(target=t.Attribute(name="owner", subject=things), value=owner)):
            if is_me(owner) or is_nothing(owner):
                return Handover("take" if is_me(owner) else "give_up", things)
            return Handover("give", things, recipient=owner)
        case Each(body=[Handover() as deed]) if is_local(deed.things, clause.var):
            if uses(clause.var, *all_trees([deed])) == 1:
                return replace(deed, things=clause.among)
    return clause


def _together(first: Clause, second: Clause, situation: Situation) -> Clause | None:
    match first, second:
        case (Handover(verb="put") as move, Handover(verb="take" | "give_up", place=None) as deed) | (
            Handover(verb="take" | "give_up", place=None) as deed,
            Handover(verb="put") as move,
        ):
            is_one_deed = same(move.things, deed.things) and (deed.verb != "take" or _is_own(move.place))
            return replace(deed, place=move.place) if is_one_deed else None
        case Plain(t.Transfer(verb="pay") as bill), By(body=[Plain(t.Transfer(verb="gain") as income)]):
            if same(replace(bill, verb="gain"), income) and _is_the_same_for_both(bill, situation):
                return Payment(bill.amounts, second.players)
    return None


def _is_own(place: t.Expr | None) -> bool:
    """Only then does taking a thing there say that it changes hands."""
    return place is not None and any(kind.per_player for kind in place.type.kinds)


def _is_the_same_for_both(bill: t.Transfer, situation: Situation) -> bool:
    """Whether its amounts are still what they were, when the recipient works them out."""
    meaning = meaning_of(situation.ruleset)
    totals = [each.total for each in bill.amounts if not isinstance(each.total, t.Literal)]
    return not any(
        is_personal(total, situation.ruleset) or meaning.may_change(bill, total) for total in totals
    )


def _picked(clause: Clause, rest: list[Clause], situation: Situation) -> Clause | None:
    """What is chosen only to be handed over needs no clause of its own: "take a tile from the offer"."""
    match clause, rest[0]:
        case Plain(t.Choose(priority=None) as choice), Handover() as deed if is_local(
            deed.things, choice.var
        ):
            if uses(choice.var, *all_trees(rest)) == 1 and choice.var not in situation.needed_later:
                return replace(deed, things=choice.among, any_one=True)
    return None
