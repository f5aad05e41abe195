"""The part of a map's legend that names its icons."""

from collections.abc import Iterable

from nucleum.backends.pictures.elements import Item, Sign
from nucleum.backends.pictures.strips import Strips
from nucleum.backends.text.collation import sort_key


def icon_key(strips: Strips, icons: Iterable[str]) -> list[Item]:
    """Icons of one kind's components, such as the colours, stand together. Each group is alphabetical."""
    alphabetical = sort_key(strips.writer.grammar)
    left = {icon: name for icon in icons if (name := strips.name(icon))}
    kinds = [{each.id for each in kind.components} for kind in strips.writer.ruleset.kinds.values()]
    # Two kinds may share an id, so the one with more of these icons takes it.
    kinds.sort(key=lambda ids: len(ids.intersection(left)), reverse=True)
    groups = [ids for ids in kinds if len(ids.intersection(left)) > 1]
    items = []
    for ids in [*groups, set(left)]:
        group = [Item(left.pop(icon), strip=[Sign(icon, True)]) for icon in sorted(ids.intersection(left))]
        items += sorted(group, key=lambda item: alphabetical(item.text))
    return items
