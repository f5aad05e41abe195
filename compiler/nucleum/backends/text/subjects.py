"""Whose rule each one is. One that only an automatic player follows is told in the third person."""

from collections import defaultdict
from functools import cached_property

from nucleum.backends.text.lexicon import Lexicon
from nucleum.backends.text.usage import rules_of, rules_reached
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Component, Kind


class Subjects:
    """Each method gives a noun, such as `baron`; or nothing, for a rule that is the reader's."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.ruleset = lexicon, lexicon.ruleset

    def of_component(self, component: Component, field: str = "") -> str:
        return self._of_kind(component.kind, field)

    def _of_kind(self, kind: Kind, field: str) -> str:
        path = kind.entry.path
        return self.lexicon.pointer(f"{path}.subjects.{field}") or self.lexicon.pointer(f"{path}.subject")

    def of_word(self, word: words.Word) -> str:
        return next((self._nouns[tree] for tree in rules_of(word) if tree in self._nouns), "")

    @cached_property
    def _nouns(self) -> dict[t.Tree, str]:
        """For the rules that are said to be his, and for all that can be reached through them alone."""
        declared = self._declared()
        if not declared:
            return {}
        his = {tree for trees in declared.values() for tree in trees}
        common = rules_reached([self.ruleset.outline.start, self.ruleset.outline.score], barred=his)
        return {
            tree: noun for noun, trees in declared.items() for tree in rules_reached(trees, barred=common)
        }

    def _declared(self) -> dict[str, list[t.Tree]]:
        found: dict[str, list[t.Tree]] = defaultdict(list)
        for kind in self.ruleset.kinds.values():
            for name, field in kind.fields.items():
                if noun := self._of_kind(kind, name):
                    found[noun] += [each.values[name] for each in kind.components if not field.state]
            if noun := self._of_kind(kind, ""):
                found[noun] += [ability.body for each in kind.components for ability in each.abilities]
        for verb in self.ruleset.words_of(words.Verb):
            if noun := self.lexicon.subject_of(verb):
                found[noun].append(verb.body)
        return found
