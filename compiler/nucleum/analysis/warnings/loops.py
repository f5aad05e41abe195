"""Triggers that set one another off."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import cache

from nucleum.diagnostics import Problems
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.components import Ability


def find_loops(ruleset: Ruleset, problems: Problems) -> None:
    @cache
    def set_off_by(ability: Ability) -> list[Ability]:
        return [heard for event in _announced(ability.body) for heard in event.abilities]

    reported: set[Ability] = set()
    for event in ruleset.words_of(words.Event):
        for start in event.abilities:
            if start not in reported and (loop := _shortest_loop(start, set_off_by, reported)):
                _report(loop, problems)
                reported.update(loop)


def _shortest_loop(
    start: Ability, set_off_by: Callable[[Ability], list[Ability]], avoided: set[Ability]
) -> list[Ability] | None:
    """The triggers that lead from `start` back to it, found breadth first."""
    ways, seen = deque([[start]]), set(avoided)
    while ways:
        way = ways.popleft()
        following = set_off_by(way[-1])
        if start in following:
            return way
        ways.extend([*way, ability] for ability in following if ability not in seen)
        seen.update(following)
    return None


def _announced(body: t.Tree) -> Iterator[words.Event]:
    """An `if` in the trigger itself is taken to be the author's way of ending the chain."""
    pending: list[t.Tree] = [node for node in body.children() if not isinstance(node, t.If)]
    seen: set[t.Tree] = set()
    while pending:
        if (node := pending.pop()) in seen or isinstance(node, t.Expr):
            continue
        seen.add(node)
        pending += node.children()
        match node:
            case t.Call(word=words.Event() as event):
                yield event
            case t.Call(word=words.Verb() as verb):
                pending.append(verb.body)
            case t.Transfer(verb="gain"):
                pending += filter(None, (amount.resource.gain for amount in node.amounts))


def _report(way: list[Ability], problems: Problems) -> None:
    chain = " → ".join(f"{each.component.id} after {each.target.name}" for each in [*way, way[0]])
    also = (way[0].provenance.span, "it is part of the loop too") if way[1:] else None
    hint = 'if it is meant, put it under an "if" that ends the chain'
    problems.warn("E1101", f"these triggers feed each other: {chain}", way[-1].provenance.span, hint, also)
