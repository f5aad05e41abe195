"""The terms that might matter to a player, read off the rule set and written in its language.

It offers generously. The checker drops those that make no sense, and the fit those that do not matter.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.components import Component, Field, Kind
from nucleum.model.study import EVALUATION, UNIT
from nucleum.model.types import Shape

_SHOWN_AT_LEAST = 4
"""A verb or resource is looked for on a kind's components if so many of them have it."""


def candidates(ruleset: Ruleset) -> list[str]:
    """Of two that turn out alike, the earlier is kept."""
    study = ruleset.study
    found = [EVALUATION + id for id in study.evaluation | study.for_training]
    found += [*resources(ruleset), *_states(ruleset)]
    for noun, kinds in _nouns(ruleset):
        found += _holdings(noun, kinds, ruleset)
    for kind in ruleset.kinds.values():
        found += _of_each_component(kind)
        found += _effects_held(kind, ruleset)
    found += _calculations(ruleset)
    return list(dict.fromkeys(found))


def declared(ruleset: Ruleset) -> dict[str, Sequence[float]]:
    """What a bot wants before any training: the evaluation, or else the score."""
    if ruleset.study.evaluation:
        return {EVALUATION + id: [UNIT] for id in ruleset.study.evaluation}
    return {" ".join(ruleset.outline.score.span.text.split()): [1]}


def resources(ruleset: Ruleset) -> list[str]:
    return [f"my {resource.name}" for resource in ruleset.words_of(words.Resource)]


def _states(ruleset: Ruleset) -> Iterator[str]:
    for field in ruleset.players.fields.values():
        if field.state:
            yield from _as_number(f"me.{field.name}", field.type)
    for variable in ruleset.words_of(words.Variable):
        yield from _as_number(variable.name, variable.type)


def _calculations(ruleset: Ruleset) -> Iterator[str]:
    for word in ruleset.words:
        if isinstance(word, words.Function | words.Value) and all(each.default for each in word.params):
            yield from _as_number(word.name, word.type)


def _as_number(text: str, type: types.Type) -> Iterator[str]:
    if type.shape is Shape.NUMBER:
        yield text
    elif type.shape is Shape.CONDITION:
        yield f"if {text} then 1 else 0"
    elif type.shape is Shape.SET:
        yield f"count({text})"


def _nouns(ruleset: Ruleset) -> Iterator[tuple[str, list[Kind]]]:
    kinds = list(ruleset.kinds.values())
    yield from ((kind.noun, [kind]) for kind in kinds if kind is not ruleset.players)
    for noun in ruleset.words_of(words.Noun):
        yield noun.name, [kind for kind in kinds if kind in noun.type.kinds]


def _holdings(noun: str, kinds: list[Kind], ruleset: Ruleset) -> Iterator[str]:
    """How many I have, in which state and where, and what their figures come to."""
    shown = (field for kind in kinds for field in kind.fields.values() if field.name not in kind.unprinted)
    fields = list(dict.fromkeys(shown))
    flags = [field.name for field in fields if field.state and field.type is types.CONDITION]
    groups = [f"my {noun}"]
    for flag in flags:
        groups += [f"my {flag} {noun}", f"my {noun} where not it.{flag}"]
        yield f"count({flag} {noun})"
    for group in groups:
        yield f"count({group})"
        yield from (f"sum({group}, it.{field.name})" for field in fields if field.type is types.NUMBER)
    if len(kinds) == 1 and noun == kinds[0].noun and len(kinds[0].components) > 1:
        yield from (f"count({noun} in {place})" for place in _places(ruleset))


def _places(ruleset: Ruleset) -> list[str]:
    return [place.id for section in ("areas", "places") for place in _components_of(section, ruleset)]


def _components_of(section: str, ruleset: Ruleset) -> list[Component]:
    kind = ruleset.kinds.get(section)
    return kind.components if kind else []


def _of_each_component(kind: Kind) -> Iterator[str]:
    """Its abilities, and the counters on those that each player has."""
    counters = [field for field in kind.fields.values() if field.state and field.type is types.NUMBER]
    for component in kind.components:
        if component.parent:
            continue
        if component.abilities or "scores" in component.written:
            yield f"count({component.id} and ability)"
        if component.per_player and component.copies == 1:
            yield from (f"{component.id}.{field.name}" for field in counters)


def _effects_held(kind: Kind, ruleset: Ruleset) -> Iterator[str]:
    """What the things in my areas will let me do or gain."""
    effects = [field for field in kind.fields.values() if field.type.shape is Shape.ACTION]
    for field in effects:
        for sought in _often_shown(kind, field):
            for area in _components_of("areas", ruleset):
                yield f"count({kind.noun} in {area.id} where shows(it.{field.name}, {sought}))"


def _often_shown(kind: Kind, field: Field) -> list[str]:
    counts = Counter[str]()
    for component in kind.components:
        shown = []
        for node in component.values[field.name].walk():
            if isinstance(node, t.Call) and isinstance(node.word, words.Verb):
                shown.append(node.word.name)
            elif isinstance(node, t.Transfer) and node.verb == "gain":
                shown += [amount.resource.name for amount in node.amounts]
        counts.update(dict.fromkeys(shown, 1))
    return [name for name, count in counts.items() if count >= _SHOWN_AT_LEAST]
