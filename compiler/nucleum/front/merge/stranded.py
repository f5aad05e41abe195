"""Latecomers that rest on something which an author has removed.

The author could not know that they would need it, so they go with it.
"""

import re
from collections.abc import Iterator

from nucleum.front.load.nodes import Mapping, Scalar
from nucleum.front.merge.latecomers import is_late
from nucleum.front.merge.merged import COMMENTARY, NOT_PLAYED, VOCABULARY, Merged, WrittenChange, WrittenEntry

Removals = dict[str, WrittenChange]
"""By a name that no longer means anything."""


def drop_stranded(merged: Merged) -> None:
    pending = _removed_by_authors(merged)
    while pending:
        removals, pending = pending, {}
        for entry in [entry for section in (*VOCABULARY, "panels") for entry in merged.entries(section)]:
            if removal := _strand(entry, removals, merged):
                entry.changes.append(removal)
                merged.drop(entry)
                merged.removed.append(entry)
                if entry.section != "panels":
                    pending[entry.id] = removal


def _removed_by_authors(merged: Merged) -> Removals:
    gone = [
        entry
        for entry in merged.removed
        if entry.section not in NOT_PLAYED and not merged.is_official(entry.changes[-1].origin.pack)
    ]
    if not gone:
        return {}
    played = (entries for section, entries in merged.sections.items() if section not in NOT_PLAYED)
    kept = {entry.id for entries in played for entry in entries if merged.is_official(entry.origin.pack)}
    return {entry.id: entry.changes[-1] for entry in gone if entry.id not in kept}


def _strand(entry: WrittenEntry, removals: Removals, merged: Merged) -> WrittenChange | None:
    """Drops its stranded steps and columns. If the whole entry is stranded, gives the removal to blame."""
    for parent, path, text in list(_texts(entry.body, ())):
        name = next((name for name in re.findall(r"\w+", text.text) if name in removals), None)
        if name is None or not merged.is_official(text.origin.pack):
            continue
        if is_late(entry.path, entry.origin, merged):
            return removals[name]
        is_dispensable = entry.section == "panels" or path[0] == "steps"
        if is_dispensable and is_late(".".join([entry.path, *path]), text.origin, merged):
            del parent.items[path[-1]]
    return None


def _texts(node: Mapping, path: tuple[str, ...]) -> Iterator[tuple[Mapping, tuple[str, ...], Scalar]]:
    for key, inner in node.items.items():
        if isinstance(inner, Mapping):
            yield from _texts(inner, (*path, key))
        elif isinstance(inner, Scalar) and (path[0] if path else key) not in COMMENTARY:
            yield node, (*path, key), inner
