"""Triggers that set one another off."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import cache

from nucleum.analysis import meaning_of
from nucleum.analysis.spending import switches_thrown
from nucleum.analysis.uses import Part, reachable
from nucleum.analysis.weaving import Weave
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.components import Ability


def find_loops(ruleset: Ruleset, problems: Problems) -> None:
    weave = meaning_of(ruleset).weave

    @cache
    def set_off_by(ability: Ability) -> list[Ability]:
        if switches_thrown(ability.component.kind, ability.body):
            return []
        return [heard for event in _announced(ability.body, weave) for heard in event.abilities]

    reported: set[Ability] = set()
    for event in ruleset.words_of(words.Event):
        for start in event.abilities:
            if start not in reported and (way := _way_back(start, set_off_by, reported)):
                _report(way, problems)
                reported.update(way)


def _way_back(
    start: Ability, set_off_by: Callable[[Ability], list[Ability]], shunned: set[Ability]
) -> list[Ability]:
    """The shortest chain that sets off its own start; empty if there is none."""
    ways, seen = deque([[start]]), set(shunned)
    while ways:
        way = ways.popleft()
        for ability in set_off_by(way[-1]):
            if ability is start:
                return way
            if ability not in seen:
                seen.add(ability)
                ways.append([*way, ability])
    return []


def _announced(body: t.Tree, weave: Weave) -> Iterator[words.Event]:
    """An `if` in the trigger itself is taken to be the author's way of ending the chain."""
    heard = {routine.body for word, routine in weave.of_word.items() if isinstance(word, words.Event)}

    def is_beyond(part: Part) -> bool:
        return isinstance(part, t.Expr) or part in heard

    unconditional = [node for node in body.children() if not isinstance(node, t.If)]
    for part in reachable(unconditional, weave, skipping=is_beyond):
        if isinstance(part, t.Call) and isinstance(part.word, words.Event):
            yield part.word


def _report(way: list[Ability], problems: Problems) -> None:
    chain = " → ".join(f"{each.component.id} after {each.target.name}" for each in [*way, way[0]])
    also = (way[0].provenance.span, "it is part of the loop too") if way[1:] else None
    hint = 'if it is meant, put it under an "if" that ends the chain'
    problems.warn("E1101", f"these triggers feed each other: {chain}", way[-1].provenance.span, hint, also)
