"""Where each key and value of a YAML text stands.

The loader's nodes will not do for editing: they are read with line endings changed, and an alias there has
the place of its anchor.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from typing import Any
from unicodedata import normalize

import yaml

Keys = tuple[str | int, ...]
"""The way to a value: keys of mappings, and positions in lists from 0."""


class Sort(Enum):
    TEXT = auto()
    ALIAS = auto()
    MAPPING = auto()
    LIST = auto()


@dataclass(eq=False)
class Stretch:
    """A value, without the comments and empty lines that follow it."""

    sort: Sort
    start: int
    end: int
    text: str = ""
    style: str = ""
    """A text's quote, `>` or `|`."""
    in_brackets: bool = False
    """It is a mapping or list written with { } or [ ]."""
    keys: list["Stretch"] = field(default_factory=list)
    items: list["Stretch"] = field(default_factory=list)

    @property
    def is_blank(self) -> bool:
        return self.sort is Sort.TEXT and not self.style and self.text in ("", "~", "null")

    def index(self, key: str | int) -> int | None:
        if isinstance(key, int):
            return key if self.sort is Sort.LIST and key < len(self.items) else None
        return next((index for index, each in enumerate(self.keys) if each.text == key), None)

    def walk(self, keys: Keys = ()) -> Iterator[tuple[Keys, "Stretch | None", "Stretch"]]:
        """All that lies inside, outer values first: the way to each, its key if it has one, and itself."""
        for index, item in enumerate(self.items):
            key = self.keys[index] if self.keys else None
            inner = (*keys, key.text if key else index)
            yield inner, key, item
            yield from item.walk(inner)


def outline(text: str) -> Stretch:
    """A text with only comments is one blank value, at its end."""
    events = iter(yaml.parse(text, yaml.CBaseLoader))
    for event in events:
        if isinstance(event, yaml.NodeEvent):
            return _stretch(event, events, text)
    return Stretch(Sort.TEXT, len(text), len(text))


def _stretch(event: Any, events: Iterator[Any], text: str) -> Stretch:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, yaml.AliasEvent):
        return Stretch(Sort.ALIAS, start, end)
    if isinstance(event, yaml.ScalarEvent):
        end = start + len(text[start:end].rstrip())
        return Stretch(Sort.TEXT, start, end, _as_read(event.value), event.style or "")
    inside = []
    while not isinstance(following := next(events), yaml.CollectionEndEvent):
        inside.append(_stretch(following, events, text))
    in_brackets = bool(event.flow_style)
    end = following.end_mark.index if in_brackets else inside[-1].end  # type: ignore[union-attr]
    if isinstance(event, yaml.SequenceStartEvent):
        return Stretch(Sort.LIST, start, end, in_brackets=in_brackets, items=inside)
    return Stretch(Sort.MAPPING, start, end, in_brackets=in_brackets, keys=inside[::2], items=inside[1::2])


@lru_cache(maxsize=64)
def data_of(text: str) -> dict[str, Any]:
    """A file as texts, lists and dicts, not to be changed. `<<` stays a key. Raises `yaml.YAMLError`."""
    data = _tidied(yaml.load(text, yaml.CBaseLoader) or {})
    if not isinstance(data, dict):
        raise yaml.YAMLError("not a mapping")
    return data


def _tidied(value: Any) -> Any:
    """Each alias becomes a copy."""
    if isinstance(value, dict):
        return {_as_read(key): _tidied(item) for key, item in value.items()}
    return [_tidied(item) for item in value] if isinstance(value, list) else _as_read(value)


def _as_read(text: str) -> str:
    return normalize("NFC", text).strip()


def at(data: Any, keys: Keys) -> Any:
    """None if nothing is there."""
    for key in keys:
        if isinstance(data, dict):
            data = data.get(key)
        elif isinstance(data, list) and isinstance(key, int) and key < len(data):
            data = data[key]
        else:
            return None
    return data


def with_value(data: Any, keys: Keys, value: Any) -> Any:
    """A copy with that value there, or for None without one. Whatever leads to it is made if need be."""
    if not keys:
        return value
    key, inner = keys[0], with_value(at(data, keys[:1]), keys[1:], value)
    if isinstance(key, int):
        items = data if isinstance(data, list) else []
        return [*items[:key], *([] if inner is None else [inner]), *items[key + 1 :]]
    changed = (data if isinstance(data, dict) else {}) | {key: inner}
    return {name: item for name, item in changed.items() if item is not None}


def keys_at(text: str, offset: int) -> Keys:
    """The way to the innermost key or value that stands there."""
    found: Keys = ()
    for keys, key, value in outline(text).walk():
        if (key or value).start <= offset <= value.end:
            found = keys
    return found
