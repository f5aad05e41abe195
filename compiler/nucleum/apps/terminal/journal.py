"""The log as an outline: turns, their actions, and their lines."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from nucleum_runtime.story import Item, Line, Section, lines_in


class Row(NamedTuple):
    depth: int
    text: str
    role: str
    """`heading`, `deed` or `reason`."""


def outline(
    items: Iterable[Item], since: int = 0, with_reasons: bool = False, depth: int = 0
) -> Iterator[Row]:
    """`since` is a position in the record of causes. A section that began before it is not headed again."""
    for item in items:
        if isinstance(item, Line):
            if item.entries[-1] >= since and (with_reasons or not item.is_decision):
                yield Row(depth, item.brief, "deed")
                yield from (Row(depth + 1, reason, "reason") for reason in item.reasons if with_reasons)
        elif end_of([item]) > since:
            if all(line.entries[-1] >= since for line in lines_in([item])):
                yield Row(depth, item.summary, "heading")
            yield from outline(item.items, since, with_reasons, depth + 1)


def turns_in(items: Iterable[Item]) -> list[Section]:
    return [item for item in items if isinstance(item, Section) and item.turn]


def end_of(items: Iterable[Item]) -> int:
    """The position in the record just after all that they tell."""
    return max((line.entries[-1] + 1 for line in lines_in(items)), default=0)
