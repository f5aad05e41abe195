"""Entries that a game can do without, and which must not stop a later pack from building."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from nucleum.front.check.texts import Texts
from nucleum.front.merge.merged import Merged, WrittenEntry

T = TypeVar("T")


def those_that_make_sense(
    entries: Iterable[WrittenEntry], check: Callable[[WrittenEntry, Texts], T | None], texts: Texts
) -> list[T]:
    """A shipped one that a fan's pack has made senseless is left out in silence."""
    merged, problems = texts.world.merged, texts.world.problems
    found = []
    for entry in entries:
        with problems.set_aside() as faults:
            checked = check(entry, texts) if entry.sound else None
        if checked and not faults.errors:
            found.append(checked)
        for fault in faults if _is_authors_fault(entry, merged) else ():
            problems.add(fault)
    return found


def _is_authors_fault(entry: WrittenEntry, merged: Merged) -> bool:
    """Whether a fault in it is for its author to mend, rather than the doing of a pack unknown to them."""
    authors = [entry.origin.pack, *(change.origin.pack for change in entry.changes)]
    if not all(map(merged.is_official, authors)):
        return True
    return all(pack.is_official for pack in merged.packs)
