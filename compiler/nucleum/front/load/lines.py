"""The lines of a catalogue, however its author has nested them."""

from collections.abc import Iterator
from functools import cache, lru_cache

from babel import Locale, UnknownLocaleError

from nucleum.front.load.nodes import Mapping, Node, Scalar, Sequence

WrittenLine = Scalar | Sequence


@cache
def language_code(text: str) -> str | None:
    """As it is properly spelt; None if it is no language's."""
    try:
        return str(Locale.parse(text.replace("-", "_"))).replace("_", "-")
    except (ValueError, UnknownLocaleError):
        return None


@lru_cache(maxsize=256)
def flattened(node: Node) -> list[tuple[str, WrittenLine]]:
    """Nesting and dots are two ways to write one key."""
    return [(key, line) for key, line, _ in with_english(node)]


def with_english(node: Node, path: str = "") -> Iterator[tuple[str, WrittenLine, Node | None]]:
    """Each line with the English that it says it translates, if it does. One left blank is missing."""
    if not isinstance(node, Mapping):
        yield path, node, None
    elif node.items.keys() != {"english", "translation"}:
        for key, inner in node.items.items():
            yield from with_english(inner, f"{path}.{key}" if path else key)
    elif not isinstance(line := node.items["translation"], Mapping):
        yield path, line, node.items["english"]
