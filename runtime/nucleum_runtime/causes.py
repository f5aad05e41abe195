"""The record of a game: every change, each with the chain of rules that led to it.

Things are numbers, as in `Rules.things`; 0 is nothing, and the players are the things from 1. Rules are named
by their paths, such as `procedures.energize` or `technologies.A1`. The record holds every secret.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple


class Share(NamedTuple):
    """One thing's part of a sum."""

    thing: int
    amount: int


class Veil(NamedTuple):
    """A statement that goes one way or another by a secret: a branch, or a hidden component's own text."""

    grounds: int
    statement: Cause


@dataclass(eq=False, slots=True)
class Cause:
    """One statement, as it ran once. All that one call of a rule does has the same object as `within`."""

    rule: str
    """The word or component in whose text it stands. Empty for the start of the game."""
    step: str
    """A word's step or option; a component's effect, or its sort of ability, such as `reward` or `after`."""
    thing: int
    """The component, if it is a component's text."""
    player: int
    """Who carried it out."""
    turn: int
    """From 1. It is 0 outside any turn, as in setup."""
    within: Cause | None
    """The statement that called its rule."""
    site: int
    """Its number in `Rules.sites`."""
    veils: tuple[Veil, ...] = ()
    """Those that it lies under, outermost first."""
    arguments: tuple[Any, ...] = ()
    """If it calls a rule: what it passes."""
    shares: tuple[Share, ...] = ()
    """If it passes a sum over things: what each of them adds."""
    grounds: tuple[int, ...] = ()
    """For each argument, the set of hidden things that it rests on."""

    def chain(self) -> Iterator[Cause]:
        """Itself, and then each that it lies within."""
        cause: Cause | None = self
        while cause:
            yield cause
            cause = cause.within

    def is_within(self, call: Cause | None) -> bool:
        return call is None or any(each.within is call for each in self.chain())


@dataclass(frozen=True, slots=True)
class Moved:
    thing: int
    source: int
    place: int


@dataclass(frozen=True, slots=True)
class Given:
    thing: int
    owner: int
    """0 if it is now nobody's."""


@dataclass(frozen=True, slots=True)
class Changed:
    """A thing's state; or with no thing, a variable. A resource's count has this beside its `Transferred`."""

    thing: int
    field: str
    before: int
    after: int
    number: int
    """Of the field, in `Rules.fields`."""


@dataclass(frozen=True, slots=True)
class Transferred:
    verb: str
    """`gain`, `pay` or `lose`."""
    resource: str
    amount: int
    """What really changed hands. A shortfall that is paid in another resource has an entry of its own."""
    number: int
    """In `Rules.happenings`, as for the next two."""


@dataclass(frozen=True, slots=True)
class Announced:
    event: str
    particulars: tuple[Any, ...]
    number: int


@dataclass(frozen=True, slots=True)
class Weighed:
    """What one preference of a priority left of the candidates."""

    priority: str
    preference: str
    """Empty for the candidates themselves."""
    kept: tuple[int, ...]
    dropped: tuple[int, ...]
    number: int


@dataclass(frozen=True, slots=True)
class Chosen:
    """The thing or number that a `choose` has come to."""

    value: int
    holders: tuple[int, ...]
    """For a thing: itself, then all that it lay in. Empty for a number."""
    reasons: tuple[Weighed, ...]
    """Only an automatic seat has any."""


@dataclass(frozen=True, slots=True)
class Skipped:
    """A `try` that could not be done, with the demand that failed."""

    rule: str
    step: str
    demand: str
    """As it is written."""
    amounts: tuple[int, ...]
    """Of a payment."""
    number: int
    """In `Rules.demands`."""


Change = Moved | Given | Changed
Deed = Change | Transferred | Announced | Chosen | Skipped


class Whereabouts(NamedTuple):
    place: int
    source: int
    """Where it lay before that."""
    owner: int


@dataclass(frozen=True, slots=True)
class Entry:
    deed: Deed
    cause: Cause
    move: int
    """How many moves had been made, counting the one that led to it."""
    seen: tuple[int, ...]
    """For each seat, the set of things that it could tell apart just afterwards."""
    whereabouts: Mapping[int, Whereabouts]
    """Of the things that the deed is about, just afterwards."""
    grounds: int = 0
    """The hidden things that a transfer's amount, a choice's reasons or a skip rests on."""
