"""Plurals, the forms of verbs, and the third person. All that a language does comes from its `grammar`."""

import re
from dataclasses import dataclass
from functools import cached_property

from nucleum.backends.text.catalogue import Catalogue
from nucleum.model.catalogues import forms_of

COMMAND, INFINITIVE, YOU, THIRD = "command", "infinitive", "you", "third"

_FIRST_WORD = re.compile(r"(\w+)(.*)", re.DOTALL)
_TWO_WORDS = re.compile(r"(\w+ \w+)(.*)", re.DOTALL)
_LATER_VERB = re.compile(r"\{\+(\w+)\}")


@dataclass(frozen=True)
class Swaps:
    """Whole words, or runs of them, that give way to others."""

    swaps: dict[str, str]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self.swaps, key=len, reverse=True)
        return re.compile(r"(?<![\w{:.])(" + "|".join(map(re.escape, longest_first)) + r")(?!\w)")

    def swapped(self, template: str) -> str:
        return self._pattern.sub(lambda match: self.swaps[match[1]], template) if self.swaps else template


class Inflection:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    def _listed(self, key: str) -> list[str]:
        return forms_of(self.catalogue.own(f"grammar.{key}"))

    def plural(self, noun: str) -> str:
        """Of a noun that lists none: "Bill of Sale" changes its first word, and "Coal Mine" its last."""
        head, *rest = re.split(
            r"(?= (?:{}) )".format("|".join(self._listed("prepositions")) or "$^"), noun, maxsplit=1
        )
        last = head.rpartition(" ")[2]
        if last.lower() in self._listed("uncounted") or last.isupper():
            return noun
        return "".join([self._with_suffix(head), *rest])

    def _with_suffix(self, word: str) -> str:
        suffixes = self.catalogue.under("grammar.plurals")
        ending = max((each for each in suffixes if word.endswith(each)), key=len, default="")
        return (
            word.removesuffix(ending) + suffixes[ending] if ending else word + suffixes.get("otherwise", "")
        )

    def contracted(self, text: str) -> str:
        """Words that merge: "an other" is "another", and "in dem" is "im"."""
        return self._contractions.swapped(text)

    @cached_property
    def _contractions(self) -> Swaps:
        return Swaps(self.catalogue.under("grammar.contractions"))

    def voice(self, name: str, subject: str) -> Swaps:
        """What makes a template for the reader speak of somebody else: the swaps of `they`, then its own."""
        swaps = self.catalogue.under("grammar.voices.they.swaps") | self.catalogue.under(
            f"grammar.voices.{name}.swaps"
        )
        return Swaps({old: new.replace("{subject}", subject).strip() for old, new in swaps.items()})

    def is_statement(self, template: str) -> bool:
        """Whether it says what happens, rather than telling the reader to do it."""
        match = _FIRST_WORD.match(template)
        return not match or match[1].lower() in self._listed("not_verbs")

    def conjugated(self, template: str, mood: str) -> str | None:
        """A command, whose first word is its verb, in another mood. None if the language lacks a form."""
        if mood == COMMAND:
            return template
        match = _TWO_WORDS.match(template)
        if not (match and self._listed(f"verbs.{match[1]}")):  # a verb with its particle: "vezměte si"
            match = _FIRST_WORD.match(template)
        if not match or self.is_statement(template):
            return None
        forms = {verb: self._form(verb, mood) for verb in [match[1], *_LATER_VERB.findall(template)]}
        if not all(forms.values()):
            return None
        rest = _LATER_VERB.sub(lambda later: forms[later[1]], match[2])
        order = "".join(self._listed(f"order.{mood}")) or "{verb}{rest}"
        return order.replace("{verb}", forms[match[1]]).replace("{rest}", rest).strip()

    def _form(self, verb: str, mood: str) -> str:
        moods = self._listed("moods")
        listed, regular = self._listed(f"verbs.{verb}"), self._listed("regular_verbs")
        if mood not in moods:
            return ""
        position = moods.index(mood)
        if position < len(listed):
            return listed[position]
        if position < len(regular):
            return self._with_suffix(verb) if regular[position] == "plural" else verb
        return ""
