"""Every text in the language that a rule set holds, with the place where it belongs."""

from collections.abc import Iterator

from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Component
from nucleum.model.ruleset import Ruleset


def trees_of_word(word: words.Word) -> Iterator[tuple[str, t.Tree]]:
    if isinstance(word, words.Verb) and word.steps:
        key = "options" if word.section == "decisions" else "steps"
        yield from ((f"{word.path}.{key}.{step.name}", step.body) for step in word.steps)
    elif isinstance(word, words.Verb | words.Calculation):
        yield word.path, word.body
    elif isinstance(word, words.Priority):
        yield from ((f"{word.path}.prefer.{name}", tree) for name, tree in word.preferences.items())
        yield from ((f"{word.path}.before.{name}", tree) for name, tree in word.before.items())
    elif isinstance(word, words.Resource):
        parts = {"amount": word.amount, "gain": word.gain, "spend": word.spend}
        yield from ((f"{word.path}.{name}", tree) for name, tree in parts.items() if tree)


def trees_of(component: Component) -> Iterator[tuple[str, t.Tree]]:
    """What is written on it, and not on its parts."""
    for name, value in component.values.items():
        if name in component.written:
            yield f"{component.path}.{name}", value
    for ability in component.abilities:
        yield f"{component.path}.{ability.key}.{ability.target.name}", ability.body


def all_trees(ruleset: Ruleset) -> Iterator[tuple[str, t.Tree]]:
    for word in ruleset.words:
        yield from trees_of_word(word)
    for component in ruleset.components():
        yield from trees_of(component)
