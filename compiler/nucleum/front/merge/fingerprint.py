"""A digest of all that affects play, by which a saved game knows its rules.

Everything counts unless this module knows that it cannot matter. So a section or a key that is added to the
format and forgotten here can only make `load` too strict, and never lets it replay under other rules.
Saved games hold these digests, so for the packs of any release they must stay as they are.
"""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterator

from nucleum.front.load.nodes import Mapping, Node, Scalar, children
from nucleum.front.load.signatures import read_signature
from nucleum.front.merge.merged import COMMENTARY, NOT_PLAYED, VOCABULARY, Merged, WrittenEntry
from nucleum.model.provenance import CORE

_PRINT_ONLY = {"kinds": ("unprinted",), "options": ("fewest_players",)}
"""By section, the further keys of an entry that no game reads."""

_NAME = re.compile(r"\w+")


def fingerprint(merged: Merged) -> str:
    entries = _without_idle_functions(_played_entries(merged))
    essence = _Essence(entries)
    authors = {entry.origin.pack for entry in entries}
    order_of_packs = [pack.id for pack in merged.packs if pack.id in authors]
    played = [(entry.origin.pack, entry.path, essence.of_entry(entry)) for entry in entries]
    return _digest([order_of_packs, played])


def first_fingerprint(merged: Merged) -> str:
    """As release 0.1.0 wrote it. It overlooks a step called `name`, so it is accepted but never written."""

    def played(node: Node) -> str | list[tuple[str, object]]:
        if isinstance(node, Scalar):
            return " ".join(node.text.split())
        return [(key, played(item)) for key, item in children(node).items() if key not in COMMENTARY]

    # The core pack had no functions then, so no pack of that time calls one.
    entries = [
        each for each in _played_entries(merged) if (each.origin.pack, each.section) != (CORE, "functions")
    ]
    return _digest([(each.origin.pack, each.path, sorted(played(each.body))) for each in entries])


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


def _played_entries(merged: Merged) -> list[WrittenEntry]:
    kinds = {kind.id for kind in merged.entries("kinds")}
    sections = [
        section for section in sorted(merged.sections) if section in kinds or section not in NOT_PLAYED
    ]
    return [entry for section in sections for entry in merged.sections[section]]


def _without_idle_functions(entries: list[WrittenEntry]) -> list[WrittenEntry]:
    """A release may offer authors a new function, which changes nothing for the packs that never name it."""
    idle = [entry for entry in entries if entry.section == "functions"]
    newly_found = [entry for entry in entries if entry.section != "functions"]
    while newly_found:
        names = _names_in(newly_found)
        newly_found = [entry for entry in idle if entry.id in names]
        idle = [entry for entry in idle if entry.id not in names]
    left_out = set(idle)
    return [entry for entry in entries if entry not in left_out]


class _Essence:
    """Reduces entries to what a game can tell of them, as plain data."""

    def __init__(self, entries: list[WrittenEntry]) -> None:
        kinds = [entry for entry in entries if entry.section == "kinds"]
        self._component_sections = {kind.id for kind in kinds}
        self._declarers = _declarers(entries)
        self._unread = _number_fields(kinds) - _names_in(entries)
        """Figures that no rule reads, such as where a map is to draw a component."""

    def of_entry(self, entry: WrittenEntry) -> object:
        found = {}
        for key, node in _played_items(entry):
            if entry.section in self._component_sections:
                if not self._is_unread_figure(key, node):
                    found[key] = self._of_field(node)
            elif entry.section == "kinds" and key == "fields":
                found[key] = [
                    (name, self._whole(each))
                    for name, each in children(node).items()
                    if name not in self._unread
                ]
            else:
                found[key] = self._whole(node)
        return sorted(found.items())

    def _of_field(self, node: Node) -> object:
        """Of a component. A mapping among its items is a part, which has commentary of its own."""
        if isinstance(node, Scalar):
            return self._whole(node)
        return [
            (key, self._of_part(item) if isinstance(item, Mapping) else self._whole(item))
            for key, item in children(node).items()
        ]

    def _of_part(self, part: Mapping) -> object:
        return sorted(
            (key, self._of_field(node))
            for key, node in part.items.items()
            if key not in COMMENTARY and not self._is_unread_figure(key, node)
        )

    def _is_unread_figure(self, field: str, node: Node) -> bool:
        return field in self._unread and isinstance(node, Scalar) and node.text.lstrip("-").isdecimal()

    def _whole(self, node: Node) -> object:
        if not isinstance(node, Scalar):
            return [(key, self._whole(item)) for key, item in children(node).items()]
        text = " ".join(node.text.split())
        # Where two packs declare one name, what it means depends on who wrote the text.
        meant = [
            (name, [pack for pack in node.origin.sees if pack in self._declarers[name]])
            for name in _NAME.findall(text)
            if len(self._declarers.get(name, ())) > 1
        ]
        return [text, meant] if meant else text


def _declarers(entries: list[WrittenEntry]) -> dict[str, set[str]]:
    """For each name, the packs that give it a meaning."""
    packs = defaultdict(set)
    for entry in entries:
        packs[entry.id].add(entry.origin.pack)
        if entry.section == "kinds":
            packs[entry.body.text("noun")].add(entry.origin.pack)
            for name, node in (entry.body.mapping("fields") | entry.body.mapping("state")).items():
                packs[name].add(node.origin.pack)
    return dict(packs)


def _number_fields(kinds: list[WrittenEntry]) -> set[str]:
    """The names of the fields that are one number in every kind that has them."""
    numbers, others = set(), set()
    for kind in kinds:
        for name, _, written in kind.body.named_scalars("fields"):
            signature = read_signature(written.text)
            if signature and signature.element == "number" and signature.container is None:
                numbers.add(name)
            else:
                others.add(name)
    return numbers - others


def _played_items(entry: WrittenEntry) -> Iterator[tuple[str, Node]]:
    ignored = (*COMMENTARY, *_PRINT_ONLY.get(entry.section, ()))
    return ((key, node) for key, node in entry.body.items.items() if key not in ignored)


def _names_in(entries: list[WrittenEntry]) -> set[str]:
    """All that their played text mentions."""
    texts: list[str] = []
    for entry in entries:
        texts_in = _texts if entry.section in ("kinds", "game", *VOCABULARY) else _texts_in_field
        for _, node in _played_items(entry):
            texts += texts_in(node)
    return set(_NAME.findall(" ".join(texts)))


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
    for item in children(node).values():
        yield from _texts(item)


def _texts_in_field(node: Node) -> Iterator[str]:
    """Of a component, without its parts' commentary."""
    if isinstance(node, Scalar):
        yield node.text
    for item in children(node).values():
        if isinstance(item, Mapping):
            for key, inner in item.items.items():
                if key not in COMMENTARY:
                    yield from _texts_in_field(inner)
        else:
            yield from _texts(item)
