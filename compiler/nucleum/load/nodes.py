"""YAML values that remember where they were written, and by which pack."""

from dataclasses import dataclass

from nucleum.diagnostics import Span


@dataclass(frozen=True)
class Origin:
    pack: str
    sees: tuple[str, ...]
    """The packs whose words this text may use: its own first, then dependents before their dependencies."""
    source: str
    """Where the fact comes from: rulebook, reported, stand-in, fan or owner."""


@dataclass(eq=False)
class Scalar:
    """Always the text as typed: `no` and `010` mean what the field that holds them says."""

    text: str
    span: Span
    origin: Origin

    def locate(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the file, whatever quoting or folding came between."""
        raw, at = self.span.file.text, self.span.start
        if raw[at : at + 1] in (">", "|"):
            at = raw.find("\n", at) + 1
        first = None
        for index, char in enumerate(self.text[:end]):
            found = -1 if char.isspace() else raw.find(char, at, self.span.end)
            if found >= 0:
                at = found + 1
                if first is None and index >= start:
                    first = found
        return Span(self.span.file, at if first is None else first, at)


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

    def flag(self, key: str) -> bool:
        node = self.scalar(key)
        return node is not None and node.text.lower() in ("true", "yes")


Node = Scalar | Sequence | Mapping
