"""The graph of what leads to what: from each node to its children, and to the definitions that it uses."""

from collections.abc import Callable, Iterable, Iterator
from typing import assert_never

from nucleum.analysis.demands import tested_by
from nucleum.analysis.weaving import Weave
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Field

Part = t.Tree | Field | words.Calculation
"""A printed field leads to what is printed in it on every component, and a word to all that defines it."""


def values_of(field: Field) -> list[t.Expr | t.Block]:
    if field.state:
        return []
    return [component.values[field.name] for kind in field.kinds for component in kind.components]


def leads_to(part: Part, weave: Weave) -> list[Part]:
    if isinstance(part, Field):
        return [*values_of(part)]
    if isinstance(part, words.Calculation):
        return [*_definition(part, weave)]
    if isinstance(part, t.Can):
        return [*tested_by(part.body.statements, weave).all_read(weave)]
    return [*part.children(), *used_by(part, weave)]


def reachable(
    parts: Iterable[Part], weave: Weave, skipping: Callable[[Part], bool] = lambda _: False
) -> Iterator[Part]:
    """The parts, and all that they lead to, each once."""
    seen: set[Part] = set()
    pending = list(parts)
    while pending:
        part = pending.pop()
        if part not in seen and not skipping(part):
            seen.add(part)
            yield part
            pending += leads_to(part, weave)


def used_by(node: t.Tree, weave: Weave) -> list[Part]:
    """The definitions that running this node may run."""
    match node:
        case t.Use():
            return [*_defaults(node), *_word(node.word, weave)]
        case t.Call():
            return [*_defaults(node), weave.callee(node).body]
        case t.Transfer():
            return [weave.of_transfer[node.verb, amount.resource].body for amount in node.amounts]
        case t.FieldOf():
            return [node.field]
        case t.Special():
            return [*weave.all_active()] if node.name == "ability" else []
        case t.Selector():
            described = (each for each in node.adjectives if not isinstance(each, str))
            return [each.field if isinstance(each, t.Tag) else each for each in described]
        case (
            t.Literal() | t.Local() | t.Named() | t.AllOf() | t.Copies() | t.Where() | t.Attribute()
            | t.Enclosing() | t.Binary() | t.Not() | t.Conditional() | t.Listed() | t.Builtin() | t.Can()
            | t.Faulty() | t.Block() | t.Amount() | t.Require() | t.Let() | t.Choose() | t.Draw() | t.Either()
            | t.May() | t.Try() | t.If() | t.ForEach() | t.Repeat() | t.While() | t.As() | t.Move()
            | t.Assign() | t.Resolve() | t.Record() | t.Fail()
        ):  # fmt: skip
            return []
    assert_never(node)


def _defaults(use: t.Use | t.Call) -> list[t.Expr]:
    return [param.default for param in use.word.params if param.default and param not in use.args]


def _word(word: words.Word, weave: Weave) -> list[Part]:
    if isinstance(word, words.Calculation):
        return [word]
    if isinstance(word, words.Resource):
        return [weave.held(word)]
    if isinstance(word, words.Priority):
        return [*word.preferences.values(), *word.before.values()]
    return []


def _definition(word: words.Calculation, weave: Weave) -> Iterator[t.Tree]:
    yield word.body
    if isinstance(word, words.Value) and word.floor:
        yield word.floor
    for ability in word.abilities:
        yield weave.active(ability)
        yield ability.body
