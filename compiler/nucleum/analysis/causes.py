"""Whose text each statement of the woven routines is, for the record of causes."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from nucleum.analysis.weaving import Routine, Weave
from nucleum.diagnostics import Span
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.playing import Site


class Sites:
    def __init__(self, weave: Weave) -> None:
        self._ruleset = weave.ruleset
        self._of_effects = {
            routine: Site(component=component, step=field.name)
            for field, routines in weave.of_field.items()
            for component, routine in routines.items()
        }
        self._of_nodes = {node: site for site, body in self._written() for node in body.walk()}
        self._of_nodes |= {node: site for each, site in self._of_effects.items() for node in each.body.walk()}

    def of(self, node: t.Tree, routine: Routine | None = None) -> Site:
        """What weaving adds to a verb is nobody's text. What it adds to another word is that word's."""
        if routine in self._of_effects:
            return self._of_effects[routine]  # Components share the nodes of a field's default.
        if site := self._of_nodes.get(node):
            return site
        if routine and isinstance(routine.word, words.Event | words.Resource):
            return Site(routine.word) if not self._is_split(node) else self._of_transfers[node.span][0]
        return self._of_transfers[node.span][0] if self._is_split(node) else Site()

    def of_call(self, call: t.Call | t.Resolve | t.Transfer, routine: Routine) -> Site:
        """With what more a call tells: that it starts a turn, or the word that gives its amount."""
        site = self.of(call, routine)
        if isinstance(call, t.Call):
            return replace(site, starts_turn=call.word is self._ruleset.study.turn)
        if isinstance(call, t.Transfer):
            [amount] = call.amounts
            written = self._of_transfers[call.span][1].amounts if self._is_split(call) else [amount]
            number = next(each.number for each in written if each.resource is amount.resource)
            factors = (
                [number.left, number.right]
                if isinstance(number, t.Binary) and number.operator == "*"
                else [number]
            )
            return replace(site, basis=tuple(each.word for each in factors if isinstance(each, t.Use)))
        return site

    def _is_split(self, node: t.Tree) -> bool:
        """A transfer of several amounts is carried out as several, which keep its span."""
        return isinstance(node, t.Transfer) and node not in self._of_nodes and node.span in self._of_transfers

    @cached_property
    def _of_transfers(self) -> dict[Span, tuple[Site, t.Transfer]]:
        nodes = self._of_nodes.items()
        return {
            node.span: (site, node)
            for node, site in nodes
            if isinstance(node, t.Transfer) and node.amounts[1:]
        }

    def _written(self) -> Iterator[tuple[Site, t.Tree]]:
        for word in self._ruleset.words:
            if isinstance(word, words.Verb):
                yield Site(word), word.body
                yield from ((Site(word, step=step.name), step.body) for step in word.steps)
            elif isinstance(word, words.Resource):
                yield from ((Site(word), body) for body in (word.gain, word.spend) if body)
            for ability in word.abilities:
                yield Site(component=ability.component, step=ability.key), ability.body


def round_a_turn(weave: Weave) -> set[words.Word]:
    """The verbs that announce the start of a turn, and those that call them by name."""
    callers: dict[words.Word, list[words.Word]] = {}
    for verb in weave.ruleset.words_of(words.Verb):
        for call in (node for node in verb.body.walk() if isinstance(node, t.Call)):
            callers.setdefault(call.word, []).append(verb)
    found: set[words.Word] = set()
    pending: list[words.Word] = [weave.ruleset.study.turn] if weave.ruleset.study.turn else []
    while pending:
        new = set(callers.get(pending.pop(), ())) - found
        found |= new
        pending += new
    return found
