"""The steps that wait, as a reshuffle sees them: the things that they name, and what they count on.

A value that was read off things' faces has a reading just before it, by which it is read again.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from .contract import Holding
from .driver import faults_located
from .limits import STEPS, WORK
from .position import Position
from .rules import Rules
from .sets import members, set_of

Reading = tuple[Any, ...]


def texts_under_way(rules: Rules, g: Position) -> list[int]:
    """For each step of a component's own text, the copies of that component."""
    return [copies for frame in g.stack if (copies := rules.code.TEXTS.get(frame[0]))]


def can_go_on(rules: Rules, g: Position) -> bool:
    """Whether each option on offer, and each step beneath, could still be carried out."""
    if not g.asking:
        return True
    *beneath, top = g.stack
    frames = [*beneath, *((*top, option) for option in g.asking[2])]
    demands = rules.code.DEMANDS
    with faults_located(rules, g):
        return all(demands[frame[0]](g, frame) for frame in frames if frame[0] in demands)


def named(rules: Rules, g: Position) -> list[int]:
    """A set for each value that names things, from the bottom of the stack."""

    def named_in(function: Callable[..., Any], values: Sequence[Any]) -> Iterator[int]:
        for holding, value, reading in _described(rules, function, values):
            if reading:
                g.charge(WORK // STEPS)  # A verb that calls itself can pile readings up without end.
                yield from named_in(reading[0], reading[1:])
            elif holding == "list":
                yield from (1 << thing for thing in value)
            elif holding in ("thing", "set"):
                yield value if holding == "set" else 1 << value

    with faults_located(rules, g):
        return [things for frame in g.stack for things in named_in(frame[0], frame[2:])]


def rename(rules: Rules, g: Position, cast: Mapping[int, int]) -> None:
    def renamed_in(function: Callable[..., Any], values: Sequence[Any]) -> Sequence[Any]:
        renamed: list[Any] = []
        for holding, value, reading in _described(rules, function, values):
            if reading:
                read, arguments = reading[0], renamed_in(reading[0], reading[1:])
                renamed[-1:] = (read, *arguments), read(*arguments)
            else:
                renamed.append(_renamed(value, holding, cast))
        return renamed or values

    with faults_located(rules, g):
        g.stack = [(*frame[:2], *renamed_in(frame[0], frame[2:])) for frame in g.stack]


def _described(
    rules: Rules, function: Callable[..., Any], values: Sequence[Any]
) -> Iterator[tuple[Holding, Any, Reading | None]]:
    """Each value with its reading, or nothing if none names things. The top frame lacks its answer."""
    reading = None
    for holding, value in zip(rules.frames.get(function.__name__, ()), values, strict=False):
        yield holding, value, reading
        reading = value if holding == "reading" else None


def _renamed(value: Any, holding: Holding, cast: Mapping[int, int]) -> Any:
    if holding == "thing":
        return cast.get(value, value)
    if holding == "list":
        return tuple(cast.get(thing, thing) for thing in value)
    if holding == "set":
        return set_of(cast.get(thing, thing) for thing in members(value))
    return value
