"""YAML values that remember where they were written, and by which pack."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from nucleum.diagnostics import Span
from nucleum.model.provenance import Origin, Provenance, Text
from nucleum.model.truths import truth_of

UNSTAMPED = Origin("", (), "fan")
"""Of what has been read, and not yet merged."""


@dataclass(eq=False)
class Scalar:
    """Always the text as typed: `no` and `010` mean what the field that holds them says."""

    text: str
    span: Span
    origin: Origin

    def locate(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the file, whatever quoting or folding came between."""
        if self.span.end - self.span.start == len(self.text):
            return Span(self.span.file, self.span.start + start, self.span.start + end)
        places = self._places
        return Span(self.span.file, places[start], places[end - 1] + 1 if end > start else places[start])

    @cached_property
    def _places(self) -> list[int]:
        """Where each character stands, and then the end."""
        raw, at, places = self.span.file.text, self.span.start, []
        if raw[at : at + 1] in (">", "|"):
            at = raw.find("\n", at) + 1
        for char in self.text:
            found = -1 if char.isspace() else raw.find(char, at, self.span.end)
            places.append(at if found < 0 else found)
            at = max(at, found + 1)
        return [*places, at]


@dataclass(eq=False)
class Sequence:
    items: list["Node"]
    span: Span
    origin: Origin


@dataclass(eq=False)
class Mapping:
    items: dict[str, "Node"]
    keys: dict[str, Span]
    span: Span
    origin: Origin

    def scalar(self, key: str) -> Scalar | None:
        node = self.items.get(key)
        return node if isinstance(node, Scalar) else None

    def mapping(self, key: str) -> dict[str, "Node"]:
        """The items of the mapping under `key`; none if it is absent."""
        node = self.items.get(key)
        return node.items if isinstance(node, Mapping) else {}

    def sequence(self, key: str) -> list["Node"]:
        """The items of the list under `key`. One value alone counts as a list of one."""
        node = self.items.get(key)
        return node.items if isinstance(node, Sequence) else [node] if isinstance(node, Scalar) else []

    def scalars(self, key: str) -> list[Scalar]:
        return [node for node in self.sequence(key) if isinstance(node, Scalar)]

    def named_scalars(self, key: str) -> Iterator[tuple[str, Span, Scalar]]:
        """Each name in the mapping under `key`, where it stands, and its value."""
        node = self.items.get(key)
        if isinstance(node, Mapping):
            for name, value in node.items.items():
                if isinstance(value, Scalar):
                    yield name, node.keys[name], value

    def text(self, key: str, default: str = "") -> str:
        node = self.scalar(key)
        return node.text if node else default

    def flag(self, key: str) -> bool:
        return bool(truth_of(self.text(key)))

    def put(self, key: str, span: Span, node: "Node") -> None:
        self.items[key], self.keys[key] = node, span


Node = Scalar | Sequence | Mapping


def provenance_of(node: Node) -> Provenance:
    return Provenance(node.span, node.origin)


def text_of(scalar: Scalar) -> Text:
    return Text(scalar.span, scalar.origin, scalar.text)


def text_under(node: Node, key: str) -> Text | None:
    scalar = node.scalar(key) if isinstance(node, Mapping) else None
    return text_of(scalar) if scalar else None


def plain(node: Node) -> Any:
    """The node as strings, lists and dicts."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Sequence):
        return [plain(item) for item in node.items]
    return {key: plain(item) for key, item in node.items.items()}


def children(node: Node) -> dict[str, Node]:
    """What lies directly inside, by the step of a dotted path that names it."""
    if isinstance(node, Sequence):
        return {str(position): item for position, item in enumerate(node.items, 1)}
    return node.items if isinstance(node, Mapping) else {}


def stamped(node: Node, origin: Origin) -> Node:
    """A copy that comes from `origin`, but for the facts whose `source` or `sources` say otherwise."""
    if isinstance(node, Scalar):
        return Scalar(node.text, node.span, origin)
    if isinstance(node, Sequence):
        return Sequence([stamped(item, origin) for item in node.items], node.span, origin)
    if "source" in node.items:
        origin = origin.credited(node.text("source"))
    items = {key: stamped(item, origin) for key, item in node.items.items()}
    for key, _, source in node.named_scalars("sources") if "sources" in items else ():
        if key in items:
            items[key] = stamped(node.items[key], origin.credited(source.text))
    return Mapping(items, dict(node.keys), node.span, origin)
