"""From packs to one set of entries: each pack's sections are laid over those of the packs before it."""

import re
from collections.abc import Iterator
from functools import partial

from nucleum.diagnostics import Problems, Span
from nucleum.front.load.nodes import Mapping, Node
from nucleum.front.load.packs import HEADER, Pack
from nucleum.front.merge import latecomers
from nucleum.front.merge.changes import Changes
from nucleum.front.merge.clashes import find_clashing_fields, report_clash
from nucleum.front.merge.layers import Layer, layers
from nucleum.front.merge.merged import (
    LOOKS,
    NOT_PLAYED,
    RELIED_ON,
    SHORT_FORMS,
    VOCABULARY,
    Merged,
    PackInfo,
    WrittenEntry,
)
from nucleum.front.merge.options import enlist_options
from nucleum.front.merge.stranded import drop_stranded
from nucleum.model.provenance import Provenance

_NOT_SECTIONS = (*HEADER, "source", "with", "patch", "add", "remove", "text")


def merge(packs: list[Pack], problems: Problems) -> Merged:
    merged = Merged([], {}, [], whole=all(pack.whole for pack in packs))
    changes = Changes(merged, problems)
    by_id = {pack.id: pack for pack in packs}
    in_order = layers(packs)
    latecomers.cede_sections(in_order, {pack.id for pack in packs if pack.is_official})
    for layer in in_order:
        if all(pack.id != layer.pack for pack in merged.packs):
            author = by_id[layer.pack]
            merged.packs.append(PackInfo(author.id, layer.blocks[0], author.is_shipped, author.is_official))
        changes.apply(layer, partial(_declare, layer, merged, problems))
        for block in layer.blocks:
            merged.text += [(k, v) for k, v in block.mapping("text").items() if isinstance(v, Mapping)]
    rank = {pack.id: position for position, pack in enumerate(packs)}
    latecomers.follow_renamings(merged)
    drop_stranded(merged)
    find_clashing_fields(merged, problems)
    merged.packs.sort(key=lambda pack: rank[pack.id])
    enlist_options(merged, problems)
    for entries in merged.sections.values():
        entries.sort(key=lambda entry: (rank[entry.origin.pack], natural(entry.id)))
    return merged


def natural(id: str) -> list[str]:
    """A sort key under which S2 comes before S10."""
    return [part.zfill(12) if part.isdecimal() else part for part in re.split(r"(\d+)", id)] + [id]


def _declare(layer: Layer, merged: Merged, problems: Problems) -> None:
    for section, section_span, id, span, node in _written_entries(layer):
        own_only = section in (*VOCABULARY, *LOOKS, *RELIED_ON, "scenarios", "evaluation", "bots")
        twins = (
            each for each in merged.called(section, id) if each.origin.pack == layer.pack or not own_only
        )
        twin = next(twins, None)
        if twin and section in NOT_PLAYED:
            twin, id = latecomers.part_entries(twin, node.origin, merged)
        if twin and twin.origin.pack == layer.pack:
            first = (twin.span, "first defined here")
            problems.error("E0104", f'"{id}" is defined twice', span, "rename or remove one", first)
        elif twin:
            claims = Provenance(twin.span, twin.origin), Provenance(span, node.origin)
            report_clash(twin.path, *claims, merged, problems)
        elif isinstance(node, Mapping):
            merged.add(WrittenEntry(section, id, node.origin, span, section_span, node))
        else:
            # Where there is no short form, validation reports the missing fields.
            key = SHORT_FORMS.get(section, "")
            body = Mapping({key: node}, {key: span}, node.span, node.origin)
            merged.add(WrittenEntry(section, id, node.origin, span, section_span, body))


def _written_entries(layer: Layer) -> Iterator[tuple[str, Span, str, Span, Node]]:
    for block in layer.blocks:
        for section, entries in block.items.items():
            if section not in _NOT_SECTIONS and isinstance(entries, Mapping):
                for id, node in entries.items.items():
                    yield section, block.keys[section], id, entries.keys[id], node
