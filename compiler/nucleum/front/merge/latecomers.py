"""Names that the shipped packs have gained since the first release.

An author may have taken one of them before that. Then the author's keeps the name, and the shipped one lives
beside it under another. The packs that do not know of the author's go on meaning the shipped one.
"""

from dataclasses import replace

from nucleum.front.load.nodes import Mapping, Node
from nucleum.front.merge import first_release
from nucleum.front.merge.layers import Layer
from nucleum.front.merge.merged import COMMENTARY, NOT_PLAYED, Merged, Renaming, WrittenEntry
from nucleum.model.provenance import Origin

_NAMESPACES = {
    "steps": ["steps"],
    "columns": ["columns"],
    "fields": ["fields", "state"],
    "state": ["fields", "state"],
}
"""The keys under which authors name what they add, each with those that share their names."""

_BY_FIELD = ("fields", "adjectives")
"""Sections of a catalogue whose keys are fields' names, whatever their kind."""


def part_entries(twin: WrittenEntry, origin: Origin, merged: Merged) -> tuple[WrittenEntry | None, str]:
    """An author there declares its id again. Gives the twin if it is still in the way, and the id to use."""
    id, renaming = twin.id, _make_way(twin.path, twin.origin, origin, merged)
    if renaming is None:
        return twin, id
    if renaming.holds_for(origin):
        return None, renaming.new
    merged.drop(twin)
    twin.id = renaming.new
    merged.add(twin)
    return None, id


def part_namesakes(entry: WrittenEntry, steps: list[str], origin: Origin, merged: Merged) -> None:
    """An author there is about to add a step, a column or a field at this path."""
    if len(steps) != 4:
        return
    key, name = steps[2:]
    for rival_key in _NAMESPACES.get(key, ()):
        table = entry.body.items.get(rival_key)
        if isinstance(table, Mapping) and name in table.items:
            there = table.items[name].origin
            shipped_key = rival_key if merged.is_official(there.pack) else key
            renaming = _make_way(f"{entry.path}.{shipped_key}.{name}", there, origin, merged)
            if renaming and renaming.holds_for(there):
                _rekey(table, name, renaming.new)
                entry.changes = [
                    replace(each, path=(rival_key, renaming.new)) if each.path == (rival_key, name) else each
                    for each in entry.changes
                ]


def may_overwrite(
    entry: WrittenEntry, parent: Node, steps: list[str], origin: Origin, merged: Merged
) -> bool:
    """Whether an author adds a latecomer that needs no keeping, as a `ruling`; or a table, to add to."""
    there = parent.items.get(steps[-1]) if isinstance(parent, Mapping) else None
    if there is None or merged.is_official(origin.pack):
        return False
    is_table = len(steps) == 3 and isinstance(there, Mapping)
    is_name = len(steps) == 4 and steps[2] in _NAMESPACES
    is_harmless = entry.section in NOT_PLAYED or any(step in COMMENTARY for step in steps[2:])
    return (is_table or (is_harmless and not is_name)) and is_late(".".join(steps), there.origin, merged)


def put_late_parameters_last(entry: WrittenEntry, merged: Merged) -> None:
    """So that an author's own keep the positions at which they are passed."""
    takes = entry.body.mapping("takes")
    for name, node in list(takes.items()):
        if is_late(f"{entry.path}.takes.{name}", node.origin, merged) and first_release.had_path(entry.path):
            takes[name] = takes.pop(name)


def as_meant(steps: list[str], origin: Origin, merged: Merged) -> list[str]:
    """A path written there, with the present name of what it means."""
    for renaming in merged.renamings:
        old = renaming.path.split(".")
        if renaming.holds_for(origin) and steps[: len(old)] == old:
            steps = [*old[:-1], renaming.new, *steps[len(old) :]]
    return steps


def is_late(path: str, origin: Origin, merged: Merged) -> bool:
    """Whether what was written there has come into a released pack since."""
    pack = origin.pack
    return merged.is_official(pack) and first_release.had_pack(pack) and not first_release.had_path(path)


def _make_way(path: str, one: Origin, other: Origin, merged: Merged) -> Renaming | None:
    """Two have claimed this path. None unless one is a latecomer and the other an author's own."""
    shipped, own = (one, other) if merged.is_official(one.pack) else (other, one)
    if merged.is_official(own.pack) or not is_late(path, shipped, merged):
        return None
    within, _, name = path.rpartition(".")
    renaming = Renaming(within, name, f"{name}_of_{shipped.pack}".replace("-", "_"), own.pack)
    merged.renamings.append(renaming)
    return renaming


def follow_renamings(merged: Merged) -> None:
    """Once all is merged: in components' fields, and in the catalogues."""
    for renaming in merged.renamings:
        if renaming.kind:
            for entry in merged.entries(renaming.kind):
                written = entry.body.items.get(renaming.old)
                if written and renaming.holds_for(written.origin):
                    _rekey(entry.body, renaming.old, renaming.new)
        merged.text = [
            (language, _retitled(block, [], renaming) if renaming.holds_for(block.origin) else block)
            for language, block in merged.text
        ]


def _rekey(mapping: Mapping, old: str, new: str) -> None:
    mapping.items = {new if key == old else key: node for key, node in mapping.items.items()}
    mapping.keys[new] = mapping.keys.pop(old)


def _retitled(block: Mapping, above: list[str], renaming: Renaming) -> Mapping:
    """A copy, since catalogues are shared between compilations."""
    copy = Mapping({}, {}, block.span, block.origin)
    for key, node in block.items.items():
        steps = [*above, *key.split(".")]
        inner: Node = _retitled(node, steps, renaming) if isinstance(node, Mapping) else node
        copy.put(".".join(_text_key(steps, renaming)[len(above) :]), block.keys[key], inner)
    return copy


def _text_key(steps: list[str], renaming: Renaming) -> list[str]:
    owner = renaming.within.split(".")[:2]
    if steps[: len(owner)] == owner or (renaming.kind and steps[0] in _BY_FIELD):
        return [renaming.new if step == renaming.old else step for step in steps]
    return steps


def cede_sections(layers: list[Layer], official: set[str]) -> None:
    """Where an author's kind has the name of a later section, the shipped packs do without that section."""
    blocks = [(layer.pack, block) for layer in layers for block in layer.blocks]
    kinds = {id for pack, block in blocks if pack not in official for id in block.mapping("kinds")}
    for section in kinds.intersection(first_release.LATER_SECTIONS):
        for block in (block for pack, block in blocks if pack in official):
            block.items.pop(section, None)
            for key in block.items.keys() & {"add", "patch"}:
                block.items[key] = _without(section, block.items[key])
            if isinstance(text := block.items.get("text"), Mapping):
                by_language = {language: _without(section, lines) for language, lines in text.items.items()}
                block.items["text"] = replace(text, items=by_language)


def _without(section: str, by_path: Node) -> Node:
    if not isinstance(by_path, Mapping):
        return by_path
    kept = {path: node for path, node in by_path.items.items() if path.partition(".")[0] != section}
    return replace(by_path, items=kept)
