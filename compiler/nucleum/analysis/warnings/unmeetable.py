"""Conditions that ask for more things than the box holds."""

from collections.abc import Iterator
from functools import cached_property

from nucleum.analysis.constants import figure
from nucleum.analysis.extents import copies_of
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.components import Component, Field, Kind
from nucleum.model.written import trees_of

Counts = dict[Component, int]
_BEYOND = {">=": 0, "is": 0, ">": 1}


def find_unmeetable(ruleset: Ruleset, problems: Problems) -> None:
    for component, test, needed, most in unmeetable(ruleset):
        message = f"{component.id} needs {needed} of these, and there can be {most} at most"
        problems.warn("E1102", message, test.span, "so it can never be met")


def unmeetable(ruleset: Ruleset) -> Iterator[tuple[Component, t.Expr, int, int]]:
    """Each such condition on a component, with how many it needs and how many there can be."""
    box = _Box(ruleset)
    for component in ruleset.components():
        for _, tree in trees_of(component):
            for test, things, needed in _demands(tree):
                if needed > (most := sum(box.most(things).values())):
                    yield component, test, needed, most


def _demands(test: t.Tree) -> Iterator[tuple[t.Expr, t.Expr, int]]:
    match test:
        case t.Binary(operator="and"):
            yield from (*_demands(test.left), *_demands(test.right))
        case t.Binary(left=t.Builtin(name="count", args=[things])) if test.operator in _BEYOND:
            if things.type.kinds and (number := figure(test.right)):
                yield test, things, number + _BEYOND[test.operator]


class _Box:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset

    def most(self, things: t.Expr) -> Counts:
        """How many copies of each component can be among them. It errs on the high side."""
        match things:
            case t.Selector():
                counts = self.most(things.noun)
                for adjective in things.adjectives:
                    counts = self._described(counts, adjective)
                return counts
            case t.Use(word=words.Noun() as noun) if not noun.abilities:
                return self.most(noun.body)
            case t.Use(word=words.Noun() as noun):
                return self._either(
                    noun.body, *(each.body for each in noun.abilities if isinstance(each.body, t.Expr))
                )
            case t.Binary(operator="union"):
                return self._either(things.left, things.right)
            case t.Binary(operator="intersection" | "except" | "in" | "holding"):
                return self.most(things.left)
            case t.Where(
                condition=t.Binary(operator="among", left=t.Named() as named, right=t.FieldOf() as of)
            ):
                if isinstance(of.subject, t.Local) and of.subject.var is things.it:
                    return self._described(self.most(things.things), t.Tag(of.field, named.component))
            case t.Where():
                return self.most(things.things)
        kinds = things.type.kinds or self.ruleset.kinds.values()
        return {each: self._in_box(each) for kind in kinds for each in kind.components}

    def _in_box(self, component: Component) -> int:
        sets = self.ruleset.outline.most_players if component.per_player else 1
        return sets * copies_of(component)

    def _either(self, *sets: t.Expr) -> Counts:
        found = [self.most(each) for each in sets]
        return {each: max(counts.get(each, 0) for counts in found) for counts in found for each in counts}

    def _described(self, counts: Counts, adjective: str | words.Adjective | Field | t.Tag) -> Counts:
        if adjective == "my":
            return {each: copies_of(each) for each in counts if each.per_player or each.kind in self._given}
        if isinstance(adjective, t.Tag) and not adjective.field.state:
            return {each: count for each, count in counts.items() if _is_tagged(each, adjective)}
        return counts

    @cached_property
    def _given(self) -> set[Kind]:
        """The kinds whose owner some rule sets."""
        changes = (
            node for block in self.ruleset.blocks() for node in block.walk() if isinstance(node, t.Assign)
        )
        owned = (each.target.subject for each in changes if isinstance(each.target, t.Attribute))
        return {kind for subject in owned for kind in subject.type.kinds or self.ruleset.kinds.values()}


def _is_tagged(component: Component, tag: t.Tag) -> bool:
    value = component.values.get(tag.field.name)
    return bool(value and any(isinstance(n, t.Named) and n.component is tag.component for n in value.walk()))
