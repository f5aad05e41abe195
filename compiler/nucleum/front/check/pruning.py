"""Dropping the components that a later pack displaces, and those that make no sense without them."""

from collections.abc import Iterable, Iterator

from nucleum.diagnostics import Problems
from nucleum.front.merge.merged import Merged
from nucleum.model import Ruleset
from nucleum.model import tree as t
from nucleum.model.components import Component, Kind


def prune(ruleset: Ruleset, merged: Merged, problems: Problems) -> None:
    gone: set[Component] = set()
    for kind in ruleset.kinds.values():
        if merged.body(kind.entry).flag("exclusive") and kind.components:
            newest = kind.components[-1].entry.origin.pack
            displaced = _drop(ruleset, [each for each in kind.components if each.entry.origin.pack != newest])
            gone.update(each for each in displaced if each.parent)
    gone |= _drop(
        ruleset, [each for kind in ruleset.kinds.values() for each in _unlisted(kind, ruleset, merged)]
    )
    while gone:
        orphans = []
        for component in ruleset.components():
            mentions = (node for node in _mentions(component) if node.component in gone)
            if component.parent is None and (mention := next(mentions, None)):
                message = f"{component.id} is left out, since {mention.component.id} is not in this game"
                problems.warn("E0506", message, mention.span, f'to silence this, remove "{component.path}"')
                orphans.append(component)
        gone = _drop(ruleset, orphans)


def _unlisted(kind: Kind, ruleset: Ruleset, merged: Merged) -> list[Component]:
    lister = ruleset.kinds.get(merged.body(kind.entry).text("listed_by"))
    if lister is None:
        return []
    listed = {node.component for listing in lister.components for node in _mentions(listing)}
    return [component for component in kind.components if component not in listed]


def _mentions(component: Component) -> Iterator[t.Named]:
    for member in component.family():
        for tree in [*member.values.values(), *(ability.body for ability in member.abilities)]:
            yield from (node for node in tree.walk() if isinstance(node, t.Named))


def _drop(ruleset: Ruleset, components: Iterable[Component]) -> set[Component]:
    gone = {member for component in components for member in component.family()}
    if not gone:
        return gone
    for kind in {component.kind for component in gone}:
        kind.components = [component for component in kind.components if component not in gone]
        for position, component in enumerate([each for each in kind.components if not each.parent], 1):
            component.position = position
    for word in ruleset.words:
        word.abilities = [ability for ability in word.abilities if ability.component not in gone]
    return gone
