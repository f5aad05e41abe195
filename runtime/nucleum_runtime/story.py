"""A game's log as a player reads it: lines, grouped by turn and action."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    text: str
    """What was done, and what caused it."""
    brief: str
    """The same, without a cause that the title of its section gives."""
    cause: str
    seat: int
    reasons: tuple[str, ...]
    """Why an automatic seat decided on it."""
    entries: tuple[int, ...]
    """The positions, in the record of causes, of all that it tells."""
    is_decision: bool = False
    """It is there only to bear its reasons, since no deed shows what was decided."""


@dataclass(frozen=True)
class Section:
    """A turn, or an action, which may hold further actions."""

    title: str
    summary: str
    """In one line, starting with the title."""
    seat: int
    turn: int
    """For a turn, its number from 1. For anything else, 0."""
    items: tuple[Item, ...]


Item = Line | Section


def lines_in(items: Iterable[Item]) -> Iterator[Line]:
    for item in items:
        if isinstance(item, Section):
            yield from lines_in(item.items)
        else:
            yield item


def deeds_in(items: Iterable[Item]) -> list[str]:
    """The flat log."""
    return [line.text for line in lines_in(items) if not line.is_decision]


def last_automatic_turns(items: Iterable[Item], people: int) -> list[Item]:
    """The latest run of automatic seats' turns. Before they have had any: of their lines."""
    items = [*items]
    turns: list[Item] = [item for item in items if isinstance(item, Section) and item.turn]
    lines: list[Item] = [*lines_in(items)]
    pool = turns if any(turn.seat >= people for turn in turns) else lines
    while pool and pool[-1].seat < people:
        pool.pop()
    start = len(pool)
    while start and pool[start - 1].seat >= people:
        start -= 1
    return pool[start:]
