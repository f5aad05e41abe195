"""What a tree can lead to when it runs."""

from collections.abc import Iterable, Iterator

from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Field
from nucleum.model.ruleset import Ruleset


def values_of(field: Field) -> Iterator[t.Tree]:
    """What is printed in this field, on every component."""
    if not field.state:
        yield from (component.values[field.name] for kind in field.kinds for component in kind.components)


def conversions(resource: words.Resource | None) -> Iterator[words.Resource]:
    """The resource, then all that a shortfall of it is paid in."""
    while resource:
        yield resource
        resource = resource.converts_from


def reachable(trees: Iterable[t.Tree], ruleset: Ruleset) -> Iterator[t.Tree]:
    """Every node of the trees, and of the words, abilities and fields that they use."""
    seen, pending = set[t.Tree](), list(trees)
    while pending:
        if (node := pending.pop()) not in seen:
            seen.add(node)
            yield node
            pending += [*node.children(), *filter(None, used_by(node, ruleset))]


def used_by(node: t.Tree, ruleset: Ruleset) -> Iterator[t.Tree | None]:
    match node:
        case t.Use() | t.Call():
            yield from _definition(node.word)
        case t.FieldOf():
            yield from values_of(node.field)
        case t.Special(name="ability"):
            yield from (kind.active for kind in ruleset.kinds.values())
        case t.Selector():
            for adjective in node.adjectives:
                if isinstance(adjective, words.Adjective):
                    yield adjective.body
                elif isinstance(adjective, Field):
                    yield from values_of(adjective)
        case t.Transfer(verb="gain"):
            yield from (amount.resource.gain for amount in node.amounts)
        case t.Transfer():
            yield from (each.spend for amount in node.amounts for each in conversions(amount.resource))


def _definition(word: words.Word) -> Iterator[t.Tree | None]:
    if isinstance(word, words.Calculation | words.Verb):
        yield word.body
    elif isinstance(word, words.Resource):
        yield word.amount
    elif isinstance(word, words.Priority):
        yield from (*word.preferences.values(), *word.before.values())
    for ability in word.abilities:
        yield from (ability.body, ability.component.kind.active)
