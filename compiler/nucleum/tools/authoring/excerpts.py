"""How a component is written: its YAML, who wrote each value, and a copy to go on from."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from textwrap import dedent

import yaml

from nucleum.diagnostics import Span
from nucleum.front.load.nodes import Mapping, Node, children
from nucleum.model.components import Component
from nucleum.pipeline import Compilation
from nucleum.tools.authoring import splicing
from nucleum.tools.authoring.forms import SOURCE_KEYS, without_sources, written_data
from nucleum.tools.authoring.outline import at, data_of
from nucleum.tools.authoring.spelling import entry_lines


@dataclass
class Excerpt:
    address: str
    text: str


@dataclass
class FieldSource:
    field: str
    source: str
    address: str


def excerpts_of(compilation: Compilation, whole: Component) -> list[Excerpt]:
    """Its entry, then each change to it."""
    entry = compilation.merged.written(whole.entry)
    return [_excerpt(entry.span, entry.body), *(_excerpt(each.span, each.value) for each in entry.changes)]


def field_sources(compilation: Compilation, whole: Component) -> list[FieldSource]:
    return list(_sources(compilation.merged.body(whole.entry), "", None))


def with_copy(text: str, compilation: Compilation, whole: Component) -> str:
    """The text, and in it the component as its patches leave it, under a new id."""
    section, copy = whole.kind.section, without_sources(written_data(compilation, whole))
    ids = (f"draft_{number}" if number > 1 else "draft" for number in count(1))
    try:
        data = data_of(text)
        id = next(id for id in ids if at(data, (section, id)) is None)
        return splicing.put(text, (section, id), copy)
    except (yaml.YAMLError, RecursionError, splicing.CannotSplice):  # It is half typed.
        return "\n".join([text, *entry_lines(section, {"draft": copy}), ""])


def _excerpt(key: Span, value: Node | None) -> Excerpt:
    """Whole lines, from the key to the end of its value."""
    text = key.file.text
    end = max(key.end, value.span.end if value and value.span.file is key.file else 0)
    start, end = text.rfind("\n", 0, key.start) + 1, len(text[:end].rstrip())
    return Excerpt(key.citation, dedent(text[start:end] + text[end:].partition("\n")[0]))


def _sources(node: Node, path: str, above: Node | None) -> Iterator[FieldSource]:
    """Each field, and whatever inside one has another origin."""
    for key, child in children(node).items():
        if key in SOURCE_KEYS:
            continue
        is_alike = child.origin == node.origin
        if above is None or not is_alike:
            span = node.keys[key] if isinstance(node, Mapping) and is_alike else child.span
            yield FieldSource(path + key, child.origin.source, span.citation)
        yield from _sources(child, f"{path}{key}.", node)
