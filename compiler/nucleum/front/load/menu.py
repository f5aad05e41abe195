"""Packs to choose from, under the names that players know them by."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from nucleum.front.load.lines import flattened
from nucleum.front.load.nodes import Scalar
from nucleum.front.load.packs import known_by_id, known_file, path_of


class Offer(NamedTuple):
    name: str
    title: str = ""
    """Only ours have one. An author's own are known by their folders."""
    is_supporting: bool = False


def pack_menu(names: Sequence[str], language: str) -> list[Offer]:
    """Those that only support others come last."""
    ours = known_by_id()
    offers = [_ours(name, language) if path_of(name) == ours.get(name) else Offer(name) for name in names]
    return sorted(offers, key=lambda offer: offer.is_supporting)


@cache
def _ours(id: str, language: str) -> Offer:
    """It is not compiled for this, so only its header and its main file of text are read."""
    header, text = known_file(id, "pack.yaml"), known_file(id, f"text/{language}.yaml")
    assert header
    line = dict(flattened(text)).get(f"text.{language}.packs.{id}.name") if text else None
    title = line.text if isinstance(line, Scalar) else header.text("name")
    return Offer(id, title, header.flag("supporting"))
