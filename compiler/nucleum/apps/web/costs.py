"""What each choice would cost, found by trying it on copies of the game.

Two copies have their secrets drawn anew, and only what both pay counts. So a cost tells no secret.
"""

from collections import Counter
from functools import reduce
from itertools import takewhile
from operator import and_
from typing import NamedTuple

from nucleum.backends.python import Program
from nucleum.model import words
from nucleum.model.playing import Transferred
from nucleum_runtime.errors import RuleFault
from nucleum_runtime.game import Game
from nucleum_runtime.probe import Probe

_MOST_TRIES = 600
"""Beyond this, the decision after the choice is not looked into."""

Amounts = Counter[words.Resource]


class Cost(NamedTuple):
    amounts: Amounts
    is_least: bool
    """It may be more, depending on the next decision or on chance."""


def costs(game: Game, program: Program) -> dict[str, Cost]:
    twins, found = [game.clone(reshuffle=seed) for seed in (1, 2)], {}
    for choice in game.choices():
        ways = [
            way for twin in twins for way in _ways(twin, choice, program, _MOST_TRIES // len(game.choices()))
        ]
        if least := reduce(and_, ways):
            found[choice] = Cost(least, any(way != least for way in ways))
    return found


def _ways(game: Game, choice: str, program: Program, tries: int) -> list[Amounts]:
    """What is paid for the choice, together with each answer to the decision that follows."""
    after, paid = game.clone(), Amounts()
    try:
        after.play(choice)
    except RuleFault:
        return [paid]
    turn, player = program.number_of(program.ruleset.study.turn), (game.player or 0) + 1
    records = Probe(after).happened_since_cloned()
    this_turn = [*takewhile(lambda record: record.what != turn, records)]
    for what, who, particulars in this_turn:
        happening = program.happenings[what]
        if who == player and isinstance(happening, Transferred) and happening.verb == "pay":
            paid[happening.resource] += particulars[0]
    if this_turn == records and after.player == game.player and len(after.choices()) <= tries:
        return [paid + more for each in after.choices() for more in _ways(after, each, program, 0)]
    return [paid]
