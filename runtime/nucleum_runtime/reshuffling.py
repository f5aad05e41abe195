"""Dealing anew what a player cannot tell apart.

First the unseen things change places with others that have the same back. Then comes what else is known of
them: their state, and the variables and waiting steps that name them. Those roles are put in an order that
tells nothing of who played them, and cast again among whatever now lies in the same place. So two games that
look the same give the same game. If something on offer could not be done in it, all is dealt again.

Saves replay this, so the order of its draws must never change.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from . import waiting
from .chance import seeded
from .position import Position
from .rules import Rules
from .secrets import unseen_by
from .sets import members, set_of, union

Cast = Mapping[int, int]
"""For each thing, the one that takes over its role."""

_MOST_DEALS = 1000


def reshuffle(rules: Rules, g: Position, seed: int) -> None:
    """For the deciding player, who knows that what is on offer can be done. All future chance is new too."""
    g.chance = seeded(seed)
    unknown = _unknown(rules, g)
    for _ in range(_MOST_DEALS):
        _shuffle(rules, g, unknown)
        if waiting.can_go_on(rules, g):
            return


def _unknown(rules: Rules, g: Position) -> list[int]:
    """What the deciding player cannot see, but for things on offer, and those whose own text is under way."""
    question, viewer, options = g.asking or (0, 0, ())
    offered = options if options and rules.questions[question] == "thing" else ()
    unseen = [thing for thing in unseen_by(rules, g, viewer) if thing not in offered]
    if texts := waiting.texts_under_way(rules, g):
        in_sight = g.present & ~g.within(set_of(unseen))
        speaking = union(copies for copies in texts if not copies & in_sight)
        return [thing for thing in unseen if not g.inside[thing] & speaking]
    return unseen


def _shuffle(rules: Rules, g: Position, unseen: list[int]) -> None:
    mentions, states = _mentions(rules, g, set_of(unseen)), _states(rules, g, set_of(unseen))
    roles = sorted(
        (_spot(rules, g, t), mentions[t], states[t], t) for t in unseen if mentions[t] or states[t]
    )
    _deal(rules, g, unseen)
    if not roles:
        return
    understudies = defaultdict(list)
    for thing in unseen:
        understudies[_spot(rules, g, thing)].append(thing)
    cast: dict[int, int] = {}
    for spot, _, _, thing in roles:
        cast[thing] = g.draw(understudies[spot])
        understudies[spot].remove(cast[thing])
    _restate(rules, g, cast, states)
    for thing, understudy in list(cast.items()):  # What lies in it may be named too.
        cast.update(zip(_contents(g, thing), _contents(g, understudy), strict=False))
    for slot in _thing_slots(rules):
        g.state[slot] = cast.get(g.state[slot], g.state[slot])
    waiting.rename(rules, g, cast)
    g.forget()


def names_unseen(rules: Rules, g: Position) -> bool:
    viewer = g.asking[1] if g.asking else 0
    return any(_mentions(rules, g, set_of(unseen_by(rules, g, viewer))).values())


def _spot(rules: Rules, g: Position, thing: int) -> tuple[int, int, int, str]:
    """Where it lies, whose it is, and its kind's noun, which ends its back."""
    described = rules.things[thing]
    return g.at[thing], g.owner[thing], described.player, described.back.split()[-1]


def _deal(rules: Rules, g: Position, unseen: list[int]) -> None:
    alike = defaultdict(list)
    for thing in unseen:
        alike[rules.things[thing].back, rules.things[thing].player].append(thing)
    for things in alike.values():
        for place, owner in sorted((g.at[thing], g.owner[thing]) for thing in things):
            thing = g.draw(things)
            things.remove(thing)
            g.move(thing, place)
            g.give(thing, owner)


def _restate(rules: Rules, g: Position, cast: Cast, states: Mapping[int, list[tuple[int, int]]]) -> None:
    for thing in cast:
        for number, _ in states[thing]:
            rules.fields[number].put(g, thing, 0)
    for thing, understudy in cast.items():
        for number, value in states[thing]:
            rules.fields[number].put(g, understudy, value)


def _contents(g: Position, thing: int) -> tuple[int, ...]:
    return members(g.inside[thing] ^ 1 << thing)


def _thing_slots(rules: Rules) -> Iterator[int]:
    for field in rules.fields:
        if field.shape == "thing":
            yield from field.slots


def _states(rules: Rules, g: Position, unseen: int) -> dict[int, list[tuple[int, int]]]:
    """For each unseen thing, the number and value of each field of its state that is not blank."""
    states: dict[int, list[tuple[int, int]]] = {thing: [] for thing in members(unseen)}
    for number, field in enumerate(rules.fields):
        for thing in states.keys() & field.holders:
            if value := field.of(g, thing):
                states[thing].append((number, value))
    return states


def _mentions(rules: Rules, g: Position, unseen: int) -> dict[int, list[int]]:
    """For each unseen thing, which of all the values that name things name it, or something in it."""
    named = [1 << g.state[slot] for slot in _thing_slots(rules)]
    named += waiting.named(rules, g)
    mentions: dict[int, list[int]] = {thing: [] for thing in members(unseen)}
    within = g.within(unseen)
    for number, things in enumerate(named):
        if things & within:
            for thing in members(g.holding(unseen, things & within)):
                mentions[thing].append(number)
    return mentions
