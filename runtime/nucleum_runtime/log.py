"""All that has happened in a game.

Records lie end to end in a list of plain values, each led by None. An object for each would keep Python's
garbage collector busy. A copy closes the list as a page that both share, so copying costs the same all game.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

Record = tuple[Any, ...]
"""What happened, to which player, and then its particulars."""

DECIDED = -1
"""Stands for what happened in the record of a move, which is its one particular."""

Page = list[Any]
Pages = tuple["Pages", Page] | None
"""The earlier ones, then the latest."""


class Halted(Exception):
    pass


class HaltingPage(list[Any]):
    """It stops the rules just as they come to record one happening."""

    __slots__ = ("halts_at",)
    halts_at: int | None

    def __iadd__(self, record: Any) -> "HaltingPage":  # type: ignore[misc]
        if record[1] == self.halts_at:
            raise Halted
        self.extend(record)
        return self


def records_on(page: Page) -> Iterator[Record]:
    return (tuple(values) for is_gap, values in groupby(page, lambda value: value is None) if not is_gap)


def records_in(pages: Pages) -> list[Record]:
    """Oldest first."""
    newest_first = []
    while pages:
        pages, page = pages
        newest_first.append(page)
    return [record for page in reversed(newest_first) for record in records_on(page)]
