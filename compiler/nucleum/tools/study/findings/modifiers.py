"""Modifiers that dwarf all others of their value. What they save is not recorded, so their text is read."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from nucleum.analysis.constants import figure
from nucleum.model import Ruleset, words
from nucleum.tools.study.reading import whole_of

_TIMES = 4
_FEWEST_PEERS = 2


class Outsized(NamedTuple):
    component: str
    value: words.Value
    amount: int
    peers: dict[str, int]


def outsized(ruleset: Ruleset, own: Collection[str]) -> Iterator[Outsized]:
    """Of the `own` components. What all the others add or take away is taken to be a benefit."""
    for value in ruleset.words_of(words.Value):
        amounts = {
            whole_of(ability.component).path: amount
            for ability in value.abilities
            if value.combine == "sum" and (amount := figure(ability.body))
        }
        peers = {path: amount for path, amount in amounts.items() if path not in own}
        for path, amount in amounts.items():
            is_larger = all(amount / each >= _TIMES for each in peers.values())
            if path in own and is_larger and len(peers) >= _FEWEST_PEERS:
                yield Outsized(path, value, amount, peers)
