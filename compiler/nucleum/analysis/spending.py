"""Components that switch their own abilities off, as a power that works once a game does."""

from nucleum.model import tree as t
from nucleum.model.components import Field, Kind


def switches_thrown(kind: Kind, rule: t.Tree) -> set[Field]:
    """The fields of `this` that the rule sets, and that decide whether a thing of the kind is active."""
    read: set[object] = set()
    for node in kind.active.walk() if kind.active else ():
        if isinstance(node, t.FieldOf):
            read.add(node.field)
        elif isinstance(node, t.Selector):
            read.update(each for each in node.adjectives if isinstance(each, Field))
    changed = set()
    for node in rule.walk():
        match node:
            case t.Assign(target=t.FieldOf(subject=t.Special(name="this"), field=field)):
                changed.add(field)
    return changed & read
