"""What a map is made of. Parts whose layout has `at` are its nodes, and parts with `joins` its links."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from nucleum.analysis.constants import figure
from nucleum.backends.pictures.geometry import Point
from nucleum.backends.text.lexicon import Lexicon
from nucleum.model.components import Component
from nucleum.model.layouts import follow, named_in

JOINS = "joins"


class Tie(NamedTuple):
    """A part that is not a node, with the numbers of the nodes that it names."""

    part: Component
    ends: tuple[int, ...]
    twins: int = 0
    """How many earlier links have the same ends."""


@dataclass
class Survey:
    nodes: list[Component]
    homes: list[Point]
    """Where each node truly is, east and south."""
    links: list[Tie] = field(default_factory=list)
    annexes: list[Tie] = field(default_factory=list)
    """What lies beside some nodes, or at the one end of a link that leaves the map."""


def survey_of(lexicon: Lexicon, whole: Component) -> Survey | None:
    """None if it is no map."""
    parts = lexicon.told(parts_of(whole))
    nodes = [part for part in parts if part.kind.layout.at]
    if not nodes:
        return None
    survey = Survey(nodes, [_home(node) for node in nodes])
    numbers = {place_of(node): number for number, node in enumerate(nodes)}
    seen = Counter[frozenset[int]]()
    for part in parts:
        layout = part.kind.layout
        if layout.at:
            continue
        ends = tuple(
            numbers[end] for end in named_in(part.values.get(layout.beside or JOINS)) if end in numbers
        )
        if len(set(ends)) == len(ends) == 2 and not layout.beside:
            survey.links.append(Tie(part, ends, seen[frozenset(ends)]))
            seen[frozenset(ends)] += 1
        else:
            survey.annexes.append(Tie(part, tuple(dict.fromkeys(ends))))
    return survey


def parts_of(whole: Component) -> list[Component]:
    return [part for parts in whole.parts.values() for part in parts]


def place_of(node: Component) -> Component:
    """The component that has a node's coordinates, and that links name. It may be the node itself."""
    return follow(node, node.kind.layout.at[0])[0]


def _home(node: Component) -> Point:
    def coordinate(path: str) -> int:
        owner, name = follow(node, path)
        return (figure(owner.values[name]) or 0) if name in owner.values else 0

    east, north = node.kind.layout.at
    return coordinate(east), -coordinate(north)
