"""What the columns of a kind's sheet are, and how values stand in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from nucleum.diagnostics import Problems, one_of
from nucleum.front.load.nodes import Node, children, plain
from nucleum.front.load.signatures import read_signature
from nucleum.front.validate.schemas import definitions
from nucleum.model import Ruleset
from nucleum.model.components import Component, Kind
from nucleum.model.truths import truth_of
from nucleum.tools.authoring.drafts import in_one_line

ID, STAND_INS, READS_AS, KIND, PACKS = OWN = ("id", "stand-in", "reads as", "sheet of", "from packs")


@dataclass(frozen=True)
class Column:
    path: tuple[str, ...]
    shape: str
    """`text`, `flag`, `list`, `pairs` (a "name: value" to a line) or `yaml`."""

    @property
    def heading(self) -> str:
        return ".".join(self.path)

    def node(self, row: Node) -> Node | None:
        """Within a component's YAML."""
        node: Node | None = row
        for step in self.path:
            node = children(node).get(step) if node else None
        return node

    def cell(self, row: Node) -> str:
        if (node := self.node(row)) is None:
            return ""
        match self.shape, plain(node):
            case "flag", text:
                return "yes" if truth_of(text) else ""
            case "pairs", pairs:
                return "\n".join(f"{name}: {' '.join(text.split())}" for name, text in pairs.items())
            case "list", list(items):
                return ", ".join(items)
            case _, str(text):
                return " ".join(text.split())
        return in_one_line(_without_sources(plain(node)))

    def value(self, cell: str) -> Any:
        """Empty for a blank cell. Raises ValueError."""
        text = re.sub(r"^(-?\d+)[.,]00?$", r"\1", " ".join(cell.split()))
        match self.shape:
            case "flag":
                truth = truth_of(text)
                if truth is None:
                    return text
                return "true" if truth else ""
            case "list":
                return [item.strip() for item in re.split("[,;]", text) if item.strip()]
            case "pairs":
                pairs = re.split(r"(\w+) ?:", text)
                if pairs[0]:
                    raise ValueError('write a name, a colon and its value, as in "recharge: gain 1 vp"')
                return {name: value.strip(" ;") for name, value in zip(pairs[1::2], pairs[2::2], strict=True)}
            case "yaml":
                try:
                    return yaml.load(text, yaml.BaseLoader) or ""
                except (yaml.YAMLError, RecursionError):
                    raise ValueError("write a number, or a list such as [{red: true}, {}]") from None
        return text


def kind_called(name: str, ruleset: Ruleset, problems: Problems) -> Kind | None:
    """By its section or its noun, however the words are joined."""
    wanted = re.sub("[- ]", "_", name.lower())
    for kind in ruleset.kinds.values():
        if wanted in (kind.section.lower(), kind.noun):
            return kind
    problems.error("E0202", f'no kind is called "{name}"', None, one_of(name, ruleset.kinds, most=80))
    return None


def columns_of(kind: Kind, most_parts: int = 0) -> list[Column]:
    """A list of parts is spread over the columns that its longest needs, or `most_parts` if more."""
    found = [Column(("name",), "text"), *_fields(kind, most_parts), Column(("copies",), "text")]
    for name, schema in definitions()["abilities"]["properties"].items() if kind.active else ():
        found.append(Column((name,), "pairs" if schema["$ref"].endswith("named_values") else "text"))
    return list({column.heading: column for column in found}.values())


def _fields(kind: Kind, most_parts: int, spread: bool = True) -> Iterator[Column]:
    for name, written in kind.signatures.items():
        signature = read_signature(written.text)
        if name not in kind.parts and signature:
            yield Column(
                (name,), "list" if signature.container else "flag" if signature.element == "flag" else "text"
            )
        elif any(part.has_own_id for each in kind.components for part in each.parts[name]):
            continue  # Parts with ids have a sheet of their own.
        elif spread and _is_never_blank(kind.parts[name]):
            for position in range(
                1, max(most_parts, *(len(each.parts[name]) for each in kind.components), 1) + 1
            ):
                inner = _fields(kind.parts[name], 0, spread=False)
                yield from (Column((name, str(position), *column.path), column.shape) for column in inner)
        else:
            yield Column((name,), "yaml")


def is_required(kind: Kind, field: str) -> bool:
    signature = read_signature(kind.signatures[field].text) if field in kind.signatures else None
    return bool(signature and signature.required)


def _is_never_blank(kind: Kind) -> bool:
    return any(is_required(kind, field) for field in kind.signatures)


def _without_sources(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            key: _without_sources(item) for key, item in value.items() if key not in ("source", "sources")
        }
    return list(map(_without_sources, value)) if isinstance(value, list) else value


def row_id(component: Component) -> str:
    """Its id; or for a part, its whole path."""
    return component.path if component.parent else component.id


def is_stand_in(node: Node | None) -> bool:
    return bool(node and (node.origin.source == "stand-in" or any(map(is_stand_in, children(node).values()))))


def stand_ins(row: Node, columns: list[Column]) -> str:
    """The cell that says which of a row's values are ours."""
    if row.origin.source == "stand-in":
        return "yes"
    return ", ".join(column.heading for column in columns if is_stand_in(column.node(row)))
