"""Values as a person would write them in YAML."""

import json
from collections.abc import Iterator
from typing import Any

from nucleum.tools.authoring.drafts import in_one_line


def inline(value: Any, in_brackets: bool = False) -> str:
    """Text, a list or a mapping, in one line."""
    if isinstance(value, dict):
        pairs = (f"{inline(key, True)}: {inline(item, True)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(inline(item, True) for item in value) + "]"
    text = value if value == "<<" else in_one_line(value)
    is_cut_at_a_comma = in_brackets and "," in text and not text.startswith('"')
    return json.dumps(text, ensure_ascii=False) if is_cut_at_a_comma else text


def takes_lines(value: Any, is_section: bool = False) -> bool:
    """A mapping does, and a list of mappings. Any other list does only as a whole section."""
    if isinstance(value, list):
        return bool(value) and (is_section or any(isinstance(item, dict) for item in value))
    return isinstance(value, dict) and bool(value)


def entry_lines(key: str, value: Any, step: int = 2, is_section: bool = False) -> Iterator[str]:
    """`key: value`, with what lies inside indented by `step`."""
    if not takes_lines(value, is_section):
        yield f"{inline(key)}: {inline(value)}"
        return
    yield f"{inline(key)}:"
    yield from (" " * step + line for line in inner_lines(value, step))


def inner_lines(value: dict[str, Any] | list[Any], step: int) -> Iterator[str]:
    if isinstance(value, list):
        yield from (f"- {inline(item)}" for item in value)
        return
    for key, item in value.items():
        yield from entry_lines(key, item, step)
