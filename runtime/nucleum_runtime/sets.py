"""What generated code calculates with.

A thing is a number from 1, and 0 is nothing. A set of things is an integer with one bit for each.
Everything here is total: an empty set has a first member, nothing, and so on.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from .errors import RuleFault
from .lookup import looked_up
from .members import members as members

T = TypeVar("T")
LONGEST_RANGE = 10_000


def set_of(things: Iterable[int]) -> int:
    found = 0
    for thing in things:
        found |= 1 << thing
    return found & ~1


set_of_list = looked_up(1 << 12)(set_of)


def union(sets: Iterable[int]) -> int:
    found = 0
    for things in sets:
        found |= things
    return found


def bits(ranges: str) -> int:
    """The mask written as `3 7-9`."""
    bounds = ([int(bound) for bound in part.split("-")] for part in ranges.split())
    return union((2 << each[-1]) - (1 << each[0]) for each in bounds)


things = bits


def first(things: int) -> int:
    return (things & -things).bit_length() - 1 if things else 0


def last(things: int) -> int:
    return things.bit_length() - 1 if things else 0


def item(sequence: Sequence[int], position: int) -> int:
    return sequence[position - 1] if 0 < position <= len(sequence) else 0


def numbered(sequence: Sequence[int]) -> dict[int, int]:
    """For `item`, where the sequence is fixed."""
    return dict(enumerate(sequence, 1))


def numbers(least: int, most: int) -> range:
    if most - least >= LONGEST_RANGE:
        raise RuleFault(f"counting from {least} to {most} is too much: the limit is {LONGEST_RANGE} steps")
    return range(least, most + 1)


def lesser(one: int, other: int) -> int:
    """Twice as quick as `min`."""
    return one if one < other else other


def greater(one: int, other: int) -> int:
    return one if one > other else other


def divide(dividend: int, divisor: int) -> int:
    return dividend // divisor if divisor else 0


def tiers(number: int, thresholds: Sequence[int], prizes: Sequence[int]) -> int:
    reached = [tier for tier in zip(thresholds, prizes, strict=False) if number >= tier[0]]
    return max(reached)[1] if reached else 0


@lru_cache(maxsize=1 << 8)
def clockwise(players: int, start: int) -> tuple[int, ...]:
    before = players & ((1 << start) - 1)
    return members(players ^ before) + members(before)


def column(size: int, blank: T, values: dict[int, T]) -> tuple[T, ...]:
    """A printed field, by thing."""
    return tuple(values.get(thing, blank) for thing in range(size))


def slots(size: int, start: int, holders: int) -> tuple[int, ...]:
    """Where each thing keeps a field of its state. Those without one get slot 0, which stays 0."""
    return column(size, 0, {thing: slot for slot, thing in enumerate(members(holders), start)})


def graph(joins: Sequence[int]) -> Callable[[int, int], int]:
    """The function `reach`, given what each link joins."""

    @looked_up(1 << 8)
    def islands(links: int) -> list[int]:
        found: list[int] = []
        for link in members(links):
            joined, apart = joins[link], []
            for island in found:
                if island & joined:
                    joined |= island
                else:
                    apart.append(island)
            found = [*apart, joined]
        return found

    def reach(start: int, links: int) -> int:
        reached = start
        for island in islands(links):
            if island & start:
                reached |= island
        return reached

    return reach
