"""The order in which packs, and their `with` blocks, apply."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import cast

from nucleum.front.load.nodes import Mapping, stamped
from nucleum.front.load.packs import Pack
from nucleum.model.provenance import Origin


@dataclass
class Layer:
    """All that one pack says in the company of certain others."""

    pack: str
    sees: tuple[str, ...]
    blocks: list[Mapping]


def layers(packs: list[Pack]) -> list[Layer]:
    """A `with` block applies as soon as every pack that it names has."""
    by_id = {pack.id: pack for pack in packs}
    rank = {id: position for position, id in enumerate(by_id)}
    found: dict[tuple[str, frozenset[str]], Layer] = {}
    for pack in packs:
        default = Origin(pack.id, (), "fan").credited(pack.header.text("source"))
        for file in pack.files:
            for company, block, source in _blocks(file, frozenset(), default, by_id):
                others = _with_dependencies([pack.id, *company], by_id) - {pack.id}
                sees = (pack.id, *sorted(others, key=rank.__getitem__, reverse=True))
                layer = found.setdefault((pack.id, frozenset(others)), Layer(pack.id, sees, []))
                layer.blocks.append(_stamped_block(block, Origin(pack.id, sees, source)))

    def order(layer: Layer) -> tuple[list[int], int]:
        return sorted((rank[id] for id in layer.sees), reverse=True), rank[layer.pack]

    return sorted(found.values(), key=order)


def _stamped_block(block: Mapping, origin: Origin) -> Mapping:
    """Entries are copied, to be patched. Text never is, and `with` blocks become layers of their own."""
    entries = {key: node for key, node in block.items.items() if key not in ("text", "with")}
    copy = cast(Mapping, stamped(replace(block, items=entries), origin))
    if text := block.items.get("text"):
        copy.items["text"] = _stamped_text(text, origin)
    return copy


_stamped_text = lru_cache(maxsize=256)(stamped)


def _blocks(
    block: Mapping, company: frozenset[str], origin: Origin, present: dict[str, Pack]
) -> Iterator[tuple[frozenset[str], Mapping, str]]:
    origin = origin.credited(block.text("source"))
    yield company, block, origin.source
    for other, inner in block.mapping("with").items():
        if other in present and isinstance(inner, Mapping):
            yield from _blocks(inner, company | {other}, origin, present)


def _with_dependencies(ids: Iterable[str], packs: dict[str, Pack]) -> set[str]:
    found, pending = set[str](), list(ids)
    while pending:
        if (id := pending.pop()) not in found:
            found.add(id)
            pending += packs[id].requires
    return found
