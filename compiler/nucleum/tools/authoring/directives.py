"""Finding and writing what a pack says of one entry: its declaration, and its `patch`, `add` and `remove`."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nucleum.tools.authoring.outline import Keys, at
from nucleum.tools.authoring.revision import Revision

Steps = tuple[str, ...]
"""A dotted path: section, id, then fields."""


@dataclass(frozen=True)
class Spot:
    """A value in one of the pack's files."""

    file: Path
    keys: Keys


@dataclass(frozen=True)
class Directive:
    operation: str
    steps: Steps
    spot: Spot
    block: Spot
    """The top of its file, or the `with` block that holds it."""


def steps_of(path: str) -> Steps:
    return tuple(step.strip() for step in path.split("."))


class Directives:
    def __init__(self, revision: Revision, present: Collection[str]) -> None:
        """A `with` block counts only if its pack is `present`."""
        self.revision, self.present = revision, present

    def within(self, steps: Steps) -> list[Directive]:
        """Those that change that value, or something inside it."""
        return [each for each in self._all() if each.steps[: len(steps)] == steps]

    def declaration(self, steps: Steps) -> Spot | None:
        """Where this pack itself writes an entry or a part."""
        homes = [(Spot(block.file, (*block.keys, *steps[:2])), steps[2:]) for block, _ in self._blocks()]
        for each in self._all():
            if each.operation == "add" and steps[: len(each.steps)] == each.steps:
                homes.append((each.spot, steps[len(each.steps) :]))
        spots = (Spot(home.file, (*home.keys, *rest)) for home, rest in homes)
        return next((spot for spot in spots if self.value(spot) is not None), None)

    def value(self, spot: Spot) -> Any:
        return at(self.revision.data(spot.file), spot.keys)

    def restate(self, steps: Steps, wanted: dict[tuple[str, Steps], Any], block: Spot) -> None:
        """Makes these, by operation and path, all that the pack says of a value.

        Those that stay keep their lines, and new ones go in `block`.
        """
        while stale := [each for each in self.within(steps) if (each.operation, each.steps) not in wanted]:
            self.delete(stale[0].spot)
        standing = {(each.operation, each.steps): each.spot for each in self.within(steps)}
        for (operation, inner), value in wanted.items():
            spot, path = standing.get((operation, inner)), ".".join(inner)
            if operation != "remove":
                spot = spot or Spot(block.file, (*block.keys, operation, path))
                self.revision.put(spot.file, spot.keys, value)
            elif spot is None:
                listed = Spot(block.file, (*block.keys, operation))
                self.revision.put(listed.file, listed.keys, [*as_list(self.value(listed)), path])

    def delete(self, spot: Spot, keeping: int = 0) -> None:
        """Whatever that leaves empty goes too, but for the first `keeping` keys."""
        keys = spot.keys
        self.revision.put(spot.file, keys, None)
        while len(keys := keys[:-1]) > keeping and not self.value(Spot(spot.file, keys)):
            self.revision.put(spot.file, keys, None)

    def _blocks(self) -> Iterator[tuple[Spot, dict[str, Any]]]:
        for file in self.revision.files:
            yield from self._blocks_in(Spot(file, ()), self.revision.data(file))

    def _blocks_in(self, block: Spot, data: dict[str, Any]) -> Iterator[tuple[Spot, dict[str, Any]]]:
        yield block, data
        for other, inner in _as_mapping(data.get("with")).items():
            if other in self.present:
                yield from self._blocks_in(Spot(block.file, (*block.keys, "with", other)), _as_mapping(inner))

    def _all(self) -> Iterator[Directive]:
        for block, data in self._blocks():
            for operation, path, keys in _directives_in(data):
                spot = Spot(block.file, (*block.keys, operation, *keys))
                yield Directive(operation, steps_of(path), spot, block)


def _directives_in(block: dict[str, Any]) -> Iterator[tuple[str, str, Keys]]:
    for keys in _leaves(_as_mapping(block.get("patch"))):
        yield "patch", ".".join(keys), keys
    for path in _as_mapping(block.get("add")):
        yield "add", path, (path,)
    removed = block.get("remove")
    for index, path in enumerate(as_list(removed)):
        yield "remove", path, (index,) if isinstance(removed, list) else ()


def _leaves(patch: dict[str, Any]) -> Iterator[Steps]:
    """In `patch`, nesting is another way to write the dots."""
    for key, value in patch.items():
        if isinstance(value, dict) and value:
            yield from ((key, *inner) for inner in _leaves(value))
        else:
            yield (key,)


def _as_mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[str]:
    """One value alone counts as a list of one."""
    return value if isinstance(value, list) else [value] if value else []
