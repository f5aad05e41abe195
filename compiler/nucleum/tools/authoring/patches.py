"""`nucleum show --yaml`: entries as they stand after all patches, written as a patch to paste into a pack."""

from collections.abc import Sequence
from typing import Any, ClassVar

import yaml

from nucleum.front.load.nodes import Mapping, Node, Scalar, children
from nucleum.front.merge.merged import SHORT_FORMS, Merged
from nucleum.model.entries import Entry

_WIDTH, _LONGEST_INLINE = 108, 70
CREDITS = ("source", "sources")
"""Pasted with an edit, these would pass it off as the published game's."""


class _Dumper(yaml.SafeDumper):
    """A pack's values are all read as typed, so `4` and `true` need no quotes."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def represent_text(self, text: str) -> yaml.Node:
        return self.represent_scalar(
            self.DEFAULT_SCALAR_TAG, text, ">" if len(text) > _LONGEST_INLINE else None
        )

    def represent_items(self, items: list[Any]) -> yaml.Node:
        is_flat = all(isinstance(item, str) for item in items)
        return self.represent_sequence(self.DEFAULT_SEQUENCE_TAG, items, flow_style=is_flat)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(list, _Dumper.represent_items)


def as_patch(entries: Sequence[Entry], inner: Sequence[str], merged: Merged) -> str:
    """`inner` leads to one field of each entry, and is empty for the whole."""
    patches, remarks = (
        {},
        ["# Keep only the lines that you change: whatever you patch loses its written prose."],
    )
    for entry in entries:
        data: Any = _own_data(entry, merged)
        for step in inner:
            data = data[int(step) - 1] if isinstance(data, list) else data[step]
        if not inner and list(data) == [SHORT_FORMS.get(entry.section)]:
            (data,) = data.values()
        if data == {}:
            remarks.append(f'# {entry.path} has no field to patch. To give it one, use "add".')
        else:
            patches[".".join([entry.path, *inner])] = data
    written = yaml.dump({"patch": patches}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)
    return "\n".join([*remarks, written.rstrip()] if patches else remarks[1:])


def _own_data(entry: Entry, merged: Merged) -> dict[str, Any]:
    """Without what a kind has only from the kind that it is a `kind_of`, which is patched there."""
    body = merged.body(entry)
    data: dict[str, Any] = _data(body)
    if entry.section == "kinds" and (parent := merged.find("kinds", body.text("kind_of"), entry.origin.sees)):
        for key in ("fields", "state"):
            inherited = parent.body.mapping(key)
            own = {
                name: _data(node)
                for name, node in body.mapping(key).items()
                if node is not inherited.get(name)
            }
            data.pop(key, None)
            data |= {key: own} if own else {}
    return data


def _data(node: Node) -> Any:
    if isinstance(node, Scalar):
        return " ".join(node.text.split())
    if isinstance(node, Mapping):
        return {key: _data(item) for key, item in node.items.items() if key not in CREDITS}
    return [_data(item) for item in children(node).values()]
