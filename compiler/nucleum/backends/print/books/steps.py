"""A word's steps as a list, each with the preferences that it goes by and pointers to what it calls."""

from collections import Counter
from functools import cached_property
from typing import TYPE_CHECKING

from nucleum.backends.pictures.elements import Item, Pointer
from nucleum.backends.print.books.subjects import verbs_called, words_met
from nucleum.backends.text import Point
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.documents import Plan

if TYPE_CHECKING:
    from nucleum.backends.print.books.composer import Composer

_SHORT = 3
"""A list of no more preferences than this is repeated wherever it is used."""
_RANKING_DEPTH, _POINTER_DEPTH = 8, 1
"""Through how many nameless verbs to look. What a step calls from further down is beside its point."""


class Steps:
    def __init__(self, composer: "Composer") -> None:
        self.composer, self.writer, self.lexicon = composer, composer.writer, composer.lexicon

    def of(self, word: words.Word, points: list[Point], host: Plan) -> list[Item]:
        return self._items(word, points, host, (word,) if host.unfolds else ())

    def rankings(self, tree: t.Tree, host: Plan, given: set[words.Priority]) -> list[Item]:
        """The lists that it chooses by, but for any that stand alone. They join those already `given`."""
        found = []
        for priority in words_met(tree, self.lexicon.title, _RANKING_DEPTH):
            if not isinstance(priority, words.Priority) or not self._goes_inside(priority, host):
                continue
            if priority not in given or len(priority.preferences) == 1:
                given.add(priority)
                found.append(self._ranking(priority))
        return [ranking for ranking in found if ranking.inner]

    def pointers(self, tree: t.Tree, host: Plan) -> list[Pointer]:
        met = words_met(tree, self.lexicon.title, _POINTER_DEPTH)
        apart = [each for each in met if isinstance(each, words.Verb) or not self._goes_inside(each, host)]
        return [Pointer(each.path) for each in apart]

    def _items(
        self, word: words.Word, points: list[Point], host: Plan, unfolded: tuple[words.Word, ...]
    ) -> list[Item]:
        items, given = [], set[words.Priority]()
        for point in points:
            item = Item(point.text, tags=self.composer.tags(point.authors, word.entry))
            called = list(verbs_called(point.body))
            if word.section == "decisions" and len(called) == 1:
                item.strip = self.composer.strips.emblem(called[0].path)
            item.inner = self.rankings(point.body, host, given)
            opened = [
                verb for verb in called if unfolded and self.lexicon.title(verb) and verb not in unfolded
            ]
            for verb in opened:
                passage = self.writer.passage(verb)
                item.text = f"{item.text} {passage.about}".strip()
                item.inner += self._items(verb, passage.items, host, (*unfolded, verb))
                item.inner += [] if verb.steps else self.rankings(verb.body, host, given)
            here = {each.path for each in (word, *opened)}
            item.see = [pointer for pointer in self.pointers(point.body, host) if pointer.id not in here]
            items.append(item)
        return items

    def _ranking(self, priority: words.Priority) -> Item:
        points = self.writer.passage(priority).items
        inner = [Item(point.text, tags=self.composer.tags(point.authors, priority.entry)) for point in points]
        title = self.lexicon.title(priority) or self.composer.say("preferences")
        return Item("", title, inner=inner, id=priority.path, is_ranking=True)

    def _goes_inside(self, priority: words.Priority, host: Plan) -> bool:
        """A long list that serves several verbs stands alone, if the host shows it.

        One with no name in a published pack is only how the engine does what the prose says.
        """
        if priority in host.shows:
            return self._users[priority] < 2 or len(priority.preferences) <= _SHORT
        return bool(self.lexicon.title(priority)) or priority.entry.origin.pack not in self._official

    @cached_property
    def _users(self) -> Counter[words.Word]:
        """How many named verbs go by each priority."""
        named = filter(self.lexicon.title, self.writer.ruleset.words_of(words.Verb))
        met = (words_met(verb.body, self.lexicon.title, _RANKING_DEPTH) for verb in named)
        return Counter(word for found in met for word in found)

    @cached_property
    def _official(self) -> set[str]:
        return {pack.id for pack in self.writer.ruleset.packs if pack.official}
