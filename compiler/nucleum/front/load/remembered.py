"""Files that were read without a remark, kept as nodes from run to run."""

from typing import Any

from nucleum.diagnostics import SourceFile, Span
from nucleum.front.cache import Memo
from nucleum.front.load.nodes import UNSTAMPED, Mapping, Node, Scalar, Sequence

_LONGEST = 500_000
"""A longer file would crowd the shipped packs out."""
_files = Memo("nodes", "nucleum.front.load", "nucleum.diagnostics", "nucleum.limits")


def recall(file: SourceFile) -> Mapping | None:
    stored = _files.recall(file.text)
    root = _restored(stored, file) if stored else None
    return root if isinstance(root, Mapping) else None


def remember(file: SourceFile, root: Mapping) -> None:
    if len(file.text) <= _LONGEST:
        _files.keep(file.text, _stored(root))


def _stored(node: Node) -> object:
    """Where it starts and ends, and then its text, its list or its mapping."""
    start, end = node.span.start, node.span.end
    if isinstance(node, Scalar):
        return start, end, node.text
    if isinstance(node, Sequence):
        return start, end, [_stored(item) for item in node.items]
    items = {
        key: (node.keys[key].start, node.keys[key].end, _stored(item)) for key, item in node.items.items()
    }
    return start, end, items


def _restored(stored: Any, file: SourceFile) -> Node:
    start, end, inside = stored
    span = Span(file, start, end)
    if isinstance(inside, str):
        return Scalar(inside, span, UNSTAMPED)
    if isinstance(inside, list):
        return Sequence([_restored(item, file) for item in inside], span, UNSTAMPED)
    items, keys = {}, {}
    for key, (key_start, key_end, item) in inside.items():
        items[key], keys[key] = _restored(item, file), Span(file, key_start, key_end)
    return Mapping(items, keys, span, UNSTAMPED)
