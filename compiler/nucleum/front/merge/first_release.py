"""What the shipped packs had in the first release, and so what any author could know of.

Reading it takes a moment, so it is asked only about what would otherwise be a fault.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import NamedTuple

from nucleum.diagnostics import Problems, SourceFile
from nucleum.front.load.nodes import Mapping, Node, Scalar, children, plain
from nucleum.front.load.reader import read_source
from nucleum.front.load.releases import release, versions
from nucleum.front.merge.merged import SHORT_FORMS

LATER_SECTIONS = ("after_setup", "describes", "companion")
"""Sections of the format that it lacked."""


class _Written(NamedTuple):
    text: str
    packs: set[str]
    """Those that a game needed to have it."""


def had_pack(id: str) -> bool:
    return id in _packs()


def had_path(path: str) -> bool:
    return path in _by_path()


def offered(path: str, sees: Collection[str]) -> bool:
    """Whether it had that path for an author who requires those packs."""
    return had_path(path) and _by_path()[path].packs.issubset(sees)


def had_name(name: str, within: str) -> bool:
    """Whether it was a parameter of what had that path, or stood in a rule there."""
    inside = (each.text for path, each in _by_path().items() if f"{path}.".startswith(f"{within}."))
    return had_path(f"{within}.takes.{name}") or name in re.findall(r"\w+", " ".join(inside))


def _packs() -> dict[str, dict[str, str]]:
    return release(versions()[-1])["game"]


@cache
def _by_path() -> dict[str, _Written]:
    found: dict[str, _Written] = {}
    for pack, source in _packs().items():
        for label, text in source.items():
            if "/text/" not in label and (file := read_source(SourceFile(label, label, text), Problems())):
                found.update(_in_block(file, {pack}))
    return found


def _in_block(block: Mapping, packs: set[str]) -> Iterator[tuple[str, _Written]]:
    for section, entries in block.items.items():
        for key, node in children(entries).items():
            if section == "with" and isinstance(node, Mapping):
                yield from _in_block(node, packs | {key})
            elif section == "add":
                yield from _under(key, node, packs)
            elif section != "patch":
                yield from _under(f"{section}.{key}", node, packs)
                if section in SHORT_FORMS and not isinstance(node, Mapping):
                    yield from _under(f"{section}.{key}.{SHORT_FORMS[section]}", node, packs)


def _under(path: str, node: Node, packs: set[str]) -> Iterator[tuple[str, _Written]]:
    is_rule = isinstance(node, Scalar) and not path.endswith(".ruling")
    yield path, _Written(plain(node) if is_rule else "", packs)
    for key, inner in children(node).items():
        yield from _under(f"{path}.{key}", inner, packs)
