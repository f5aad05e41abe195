"""Which components there are, under which headings and in what order."""

from collections import Counter

from nucleum.apps.web.builds import Build, Localized
from nucleum.backends.text.grammar import NOMINATIVE, capitalized, folded
from nucleum.model import Ruleset, types
from nucleum.model.components import Component, Kind
from nucleum.model.provenance import CORE

GROUPS = ("tiles", "maps", "rules", "others")
_RULES = (types.EFFECT, types.ACTION, types.CONDITION)


def grouped(ruleset: Ruleset) -> dict[str, list[Kind]]:
    """The kinds that are no parts, with what authors write most often first."""
    parts = {part for kind in ruleset.kinds.values() for part in kind.parts.values()}
    kinds = [kind for kind in ruleset.kinds.values() if kind not in parts or _has_wholes(kind)]
    kinds.sort(key=lambda kind: -len(kind.components))
    groups = {group: [kind for kind in kinds if _group_of(kind, ruleset) == group] for group in GROUPS}
    groups["maps"].sort(key=lambda kind: not is_map(kind))
    return {group: members for group, members in groups.items() if members}


def _has_wholes(kind: Kind) -> bool:
    return any(each.parent is None for each in kind.components)


def is_map(kind: Kind) -> bool:
    return any(part.layout.at for part in kind.parts.values())


def _group_of(kind: Kind, ruleset: Ruleset) -> str:
    if kind.layout.size:
        return "tiles"
    if is_map(kind) or _gives_places(kind, ruleset):
        return "maps"
    has_rules = any(field.type in _RULES and not field.state for field in kind.fields.values())
    return "rules" if (kind.active or has_rules) and kind.entry.origin.pack != CORE else "others"


def _gives_places(kind: Kind, ruleset: Ruleset) -> bool:
    """Whether a map's parts take their coordinates from it."""
    ways = (
        each.fields.get(path.partition(".")[0]) for each in ruleset.kinds.values() for path in each.layout.at
    )
    return any(field and kind in field.type.kinds for field in ways)


def noun_of(kind: Kind, localized: Localized, many: bool = False) -> str:
    grammar = localized.writer.grammar
    return capitalized(grammar.finished(grammar.noun(kind.noun).inflect(NOMINATIVE, many)))


def headings(localized: Localized) -> dict[Kind, str]:
    """Of the listed kinds. Those that have one name are told apart by what they are used on."""
    ruleset = localized.writer.ruleset
    plurals = {kind: noun_of(kind, localized, many=True) for kind in ruleset.kinds.values()}
    told = {kind: plurals[kind] for kinds in grouped(ruleset).values() for kind in kinds}
    uses = Counter(told.values())
    for kind in told:
        if uses[plurals[kind]] > 1 and (user := _user_of(kind, ruleset)):
            told[kind] = f"{plurals[kind]} ({plurals[user]})"
    uses = Counter(told.values())
    return {
        kind: f"{plurals[kind]} ({kind.section})" if uses[each] > 1 else each for kind, each in told.items()
    }


def _user_of(kind: Kind, ruleset: Ruleset) -> Kind | None:
    """The kind whose components most often hold one of these, or name one."""
    users: Counter[Kind] = Counter()
    for whole in ruleset.wholes():
        for member in whole.family():
            fields = (member.kind.fields.get(name) for name in member.written)
            names_one = any(field and kind in field.type.kinds for field in fields)
            users[whole.kind] += names_one or (member.kind is kind and member is not whole)
    return next((user for user, count in users.most_common(1) if count), None)


def by_packs(build: Build, ids: set[str]) -> list[Component]:
    """Those that the packs add or change."""
    return [component for component in build.ruleset.wholes() if component.entry.authors & ids]


def component_at(build: Build, path: str | None) -> Component | None:
    return next((each for each in build.ruleset.components() if each.path == path), None)


def matching(build: Build, localized: Localized, query: str) -> list[Component]:
    """Every word must be in its id, name or text, whatever the accents. One with that very id comes first."""

    def matches(component: Component) -> bool:
        name = localized.writer.names.alone(component)
        text = folded(f"{component.path} {name} {localized.entries.get(component.path, '')}")
        return all(word in text for word in folded(query).split())

    found = filter(matches, build.ruleset.wholes())
    return sorted(found, key=lambda each: folded(each.id) != folded(query).strip())
