"""Warnings for a fan's rule whose generated sentence no player would want to read."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from textwrap import shorten

from nucleum.backends.text import Writer
from nucleum.backends.text.telling import Place
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.catalogues import ENGLISH
from nucleum.model.components import Component
from nucleum.model.provenance import Provenance

_MOST_WORDS = 60
"""In one sentence."""
_LONGEST_QUOTE = 500
_LAST_RESORTS = frozenset(
    [f"builtin.{name}" for name in ("all", "sum", "highest", "lowest", "gather", "item", "reach", "tiers")]
    + ["builtin.for_player", "condition_if", "things_if", "not", "holds", "can", "in_order", "where"]
)
"""The phrases that only read a construct aloud."""
_BRACKETS_IN_BRACKETS = re.compile(r"\(\(|\([^()]*\([^()]{25,}")


@dataclass
class _Rule:
    key: str
    """Where prose would take the place of its sentence."""
    provenance: Provenance
    trees: list[t.Tree]
    tell: Callable[[], str]


def find_unplain(ruleset: Ruleset, problems: Problems) -> None:
    writer = Writer(ruleset, ENGLISH)
    reported: set[str] = set()
    for rule in _rules(writer):
        if rule.provenance.origin.source != "fan" or rule.key in reported or writer.catalogue.own(rule.key):
            continue
        writer.grammar.used.clear()
        text = rule.tell()
        if writer.grammar.used & _LAST_RESORTS or _is_tangled(text):
            reported.add(rule.key)
            quote = shorten(writer.sentence(text), _LONGEST_QUOTE, placeholder=" …")
            key = _helper_key(rule, writer) or rule.key
            hint = f'put it in your own words under "text: en: {key}"'
            problems.warn(
                "E0609",
                f'this rule has no plain sentence, and prints as "{quote}"',
                rule.provenance.span,
                hint,
            )


def _is_tangled(text: str) -> bool:
    longest = max(len(sentence.split()) for sentence in text.split(". "))
    return longest > _MOST_WORDS or bool(_BRACKETS_IN_BRACKETS.search(text))


def _helper_key(rule: _Rule, writer: Writer) -> str:
    """If the trouble is all in one of the author's calculations, its phrase mends every rule that uses it."""
    used = (node.word for tree in rule.trees for node in tree.walk() if isinstance(node, t.Use))
    troubling = []
    for word in dict.fromkeys(used):
        if isinstance(word, words.Function) and not writer.lexicon.is_called(word):
            teller = Writer(writer.ruleset, ENGLISH).teller
            if (
                _is_tangled(teller.value(word.body, Place(word)))
                or teller.lexicon.grammar.used & _LAST_RESORTS
            ):
                troubling.append(word)
    return f"{troubling[0].path}.says" if len(troubling) == 1 else ""


def _rules(writer: Writer) -> Iterator[_Rule]:
    for kind in writer.ruleset.kinds.values():
        for whole in writer.lexicon.printed(kind):
            for component in (
                whole.family() if whole.entry.changes or whole.entry.origin.source == "fan" else ()
            ):
                yield from _on_component(component, writer)
    for word in writer.ruleset.words:
        if not writer.lexicon.is_hidden(word.entry):
            yield from _of_word(word, writer)


def _on_component(component: Component, writer: Writer) -> Iterator[_Rule]:
    for name, written in component.written.items():
        if (
            name in component.kind.signatures
            and name not in component.kind.unprinted
            and name in component.values
        ):
            tell = partial(writer.facts.text_of, component, name)
            yield _Rule(f"{component.path}.{name}", written, [component.values[name]], tell)
    place, about = Place(subject=writer.teller.subjects.of_component(component)), f"{component.path}.about"
    now, scores = component.values.get("now"), component.values.get("scores")
    if isinstance(now, t.Block) and "now" in component.written:
        yield _Rule(
            about, component.written["now"], [now], partial(writer.teller.at_once, now, component.kind, place)
        )
    for ability in component.abilities:
        yield _Rule(about, ability.provenance, [ability.body], partial(writer.teller.ability, ability))
    if isinstance(scores, t.Expr) and "scores" in component.written:
        yield _Rule(about, component.written["scores"], [scores], partial(writer.teller.score, scores, place))


def _of_word(word: words.Word, writer: Writer) -> Iterator[_Rule]:
    """A helper is judged where it is spelt out."""
    if word.entry.origin.source == "fan" and not writer.lexicon.title(word):
        return
    if isinstance(word, words.Priority):
        for name, provenance in word.provenances.items():
            tell = partial(writer.preference, word, name)
            yield _Rule(f"{word.path}.prefer.{name}", provenance, [word.preferences[name]], tell)
    elif isinstance(word, words.Verb) and word.steps:
        for step in word.steps:
            key = f"{word.path}.{'options' if word.section == 'decisions' else 'steps'}.{step.name}"
            yield _Rule(key, step.provenance, [step.body], partial(writer.step, word, step))
    elif isinstance(word, words.Verb) and word.definition:
        yield _Rule(f"{word.path}.about", word.definition, [word.body], lambda: writer.passage(word).about)
