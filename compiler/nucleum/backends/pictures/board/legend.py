"""The signs that stand for a part's fields on a board, and the legend that explains each one used."""

from nucleum.backends.pictures.elements import Item, Sign, Strip
from nucleum.backends.pictures.key import icon_key
from nucleum.backends.pictures.strips import Strips
from nucleum.backends.text.collation import sort_key
from nucleum.backends.text.facts import Fact
from nucleum.backends.text.grammar import NOMINATIVE, capitalized
from nucleum.backends.text.lexicon import STAND_IN, mark
from nucleum.model.components import Component, Kind
from nucleum.model.layouts import follow

_LONGEST = 24
"""In characters. Longer words go in the legend, and the board shows the number of their note."""


class Legend:
    def __init__(self, strips: Strips, whole: Component) -> None:
        self.strips, self.writer = strips, strips.writer
        self._is_stand_in = bool(mark(whole.provenance))
        self._icons: dict[str, None] = {}
        self._meanings: dict[tuple[Sign, ...], str] = {}
        self._notes: dict[str, Sign] = {}

    def items(self) -> list[Item]:
        """Single icons, then what is written with them, then the notes."""
        explained = {strip[0].value for strip in self._meanings if len(strip) == 1}
        items = icon_key(self.strips, (icon for icon in self._icons if icon not in explained))
        alphabetical = sort_key(self.writer.grammar)
        meanings = [Item(text, strip=[*strip]) for strip, text in self._meanings.items()]
        items += sorted(meanings, key=lambda item: alphabetical(item.text))
        return items + [Item(text, strip=[sign]) for text, sign in self._notes.items()]

    def unmarked(self, text: str) -> str:
        """Where the whole map is a stand-in, its title says so once."""
        return text.replace(STAND_IN, "") if self._is_stand_in else text

    def noun(self, kind: Kind) -> str:
        return capitalized(self.writer.grammar.noun(kind.noun).inflect(NOMINATIVE, False))

    def emblem(self, kind: Kind) -> Strip:
        return self._noted(self.strips.emblem(f"nouns.{kind.noun}"))

    def signs(self, component: Component, path: str, labelled: bool = False) -> Strip:
        """One field. Unless it is `labelled`, a figure or a name stands bare."""
        owner, name = follow(component, path)
        fact = next((fact for fact in self.writer.facts.of(owner) if fact.key == name), None)
        strip = self.strips.fact(owner, name) if fact or name in owner.written else []
        if fact is None:
            return self._noted(strip)
        meaning = self.unmarked(self.writer.fact(fact).replace(fact.mark, "")).removesuffix(".")
        has_symbol = f"fields.{name}" in self.writer.ruleset.symbols
        if strip and (fact.is_rule or has_symbol or labelled):
            self._meanings.setdefault(tuple(strip), meaning)
        strip = strip or self._in_words(fact, meaning, labelled)
        marks = "" if mark(owner.provenance) else self.unmarked(fact.mark)
        return self._noted(strip) + [Sign(sign) for sign in marks]

    def _in_words(self, fact: Fact, meaning: str, labelled: bool) -> Strip:
        words = meaning if labelled else self.unmarked(fact.text or fact.label)
        if len(words) <= _LONGEST:
            return [Sign(words)]
        return [self._notes.setdefault(meaning, Sign(f"[{len(self._notes) + 1}]"))]

    def _noted(self, strip: Strip) -> Strip:
        self._icons.update(dict.fromkeys(sign.value for sign in strip if sign.is_icon))
        return strip
