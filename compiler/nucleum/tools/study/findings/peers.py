"""Which components it is fair to compare."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from statistics import median

from nucleum.model import Ruleset, types
from nucleum.model import tree as t
from nucleum.model.components import Component, Field, Kind

ENOUGH = 3
_WORTHWHILE = 0.85
"""A field sorts a kind into classes if that cuts the differences among peers to this share."""


@dataclass(frozen=True)
class Group:
    members: tuple[str, ...]
    """By path."""
    kind: Kind | None = None
    shared: tuple[Field, Component | int] | None = None
    """A printed field that they have alike."""
    scores: bool = False
    """They are those of their kind that score at the end."""


class Peers:
    """A kind is sorted by the first field on its back, or else by the one that best explains its yields."""

    def __init__(self, ruleset: Ruleset, yields: Mapping[str, float]) -> None:
        self._kinds = [*ruleset.kinds.values()]
        self._sorted_by = {kind: _sorting_field(kind, yields) for kind in self._kinds}

    def of(self, component: Component, among: Collection[str]) -> Group:
        """The narrowest group with enough others in it. Failing that, the largest."""
        found = Group(())
        for candidates, kind, shared in self._circles(component):
            members = tuple(each.path for each in candidates if each is not component and each.path in among)
            if len(members) > len(found.members):
                found = Group(members, kind, shared, _is_a_goal(component))
            if len(found.members) >= ENOUGH:
                break
        return found

    def _circles(
        self, component: Component
    ) -> Iterator[tuple[list[Component], Kind, tuple[Field, Component | int] | None]]:
        kind, is_a_goal = component.kind, _is_a_goal(component)
        alike = [each for each in kind.components if _is_a_goal(each) == is_a_goal]
        field = self._sorted_by[kind]
        if field and not is_a_goal and (value := _printed(component, field)) is not None:
            yield [each for each in alike if _printed(each, field) == value], kind, (field, value)
        yield alike, kind, None
        for parent in (each for each in self._kinds if kind in each.varieties):
            relatives = (each for variety in (parent, *parent.varieties) for each in variety.components)
            yield [each for each in relatives if _is_a_goal(each) == is_a_goal], parent, None


def _is_a_goal(component: Component) -> bool:
    """It scores at the end, where most of its kind do something else."""
    if "scores" not in component.written:
        return False
    others = component.kind.components
    return 2 * sum("scores" in each.written for each in others) < len(others)


def _printed(component: Component, field: Field) -> Component | int | None:
    value = component.values.get(field.name)
    if isinstance(value, t.Named):
        return value.component
    return value.value if isinstance(value, t.Literal) and field.type is types.NUMBER else None


def _sorting_field(kind: Kind, yields: Mapping[str, float]) -> Field | None:
    if kind.back:
        return kind.back[0]
    measured = {
        each: yields[each.path] for each in kind.components if each.path in yields and not _is_a_goal(each)
    }
    if len(measured) <= ENOUGH:
        return None
    best, least = None, _WORTHWHILE * _unevenness(measured, None)
    for field in (each for each in kind.fields.values() if not each.state):
        if (unevenness := _unevenness(measured, field)) < least:
            best, least = field, unevenness
    return best


def _unevenness(yields: Mapping[Component, float], field: Field | None) -> float:
    """How far each lies from the others of its class. The root keeps one broken component from deciding."""
    classes: dict[object, list[Component]] = defaultdict(list)
    for component in yields:
        classes[_printed(component, field) if field else None].append(component)
    total = 0.0
    for members in classes.values():
        circle = members if len(members) > ENOUGH else [*yields]
        for component in members:
            usual = median(yields[each] for each in circle if each is not component)
            total += abs(yields[component] - usual) ** 0.5
    return total
