"""Plurals, the forms of verbs, and the third person. All that a language does comes from its `grammar`."""

import re
from dataclasses import dataclass
from functools import cached_property

from nucleum.backends.text.catalogue import Catalogue
from nucleum.backends.text.word_order import WordOrder
from nucleum.model.catalogues import forms_of

COMMAND, INFINITIVE, YOU, THIRD = "command", "infinitive", "you", "third"

_FIRST_WORD = re.compile(r"(\w+)(.*)", re.DOTALL)
_TWO_WORDS = re.compile(r"(\w+ \w+)(.*)", re.DOTALL)
_LATER_VERB = re.compile(r"((?:,? \w+|[,;:])? ?)\{\+(\w+)\}")
"""With the comma or the "and" that leads to it."""
_WORD_BEFORE_ANOTHER = re.compile(r"(?<![\w’'-])(\w+) (?=(\w+))")


@dataclass(frozen=True)
class Swaps:
    """Whole words, or runs of them, that give way to others."""

    swaps: dict[str, str]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self.swaps, key=len, reverse=True)
        start = r"(?:(?<![\w{:.])|(?=,))"  # of a word that is no placeholder's name; or a comma
        return re.compile(start + "(" + "|".join(map(re.escape, longest_first)) + r")(?!\w)")

    def swapped(self, template: str) -> str:
        return self._pattern.sub(lambda match: self.swaps[match[1]], template) if self.swaps else template


class Inflection:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, self.word_order = catalogue, WordOrder(catalogue)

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
        return self._contractions.swapped(self._elided(text))

    @cached_property
    def _contractions(self) -> Swaps:
        return Swaps(_with_capitals(self.catalogue.under("grammar.contractions")))

    def _elided(self, text: str) -> str:
        """Words that lose their end before a vowel: French "le", "de" and "que"."""
        elisions = _with_capitals(self.catalogue.under("grammar.elisions"))
        if not elisions:
            return text
        vowels, exceptions = tuple(self._listed("vowels")), tuple(self._listed("unelided"))

        def elide(match: re.Match[str]) -> str:
            word, following = match[1], match[2].lower()
            is_due = word in elisions and following.startswith(vowels)
            return elisions[word] if is_due and not following.startswith(exceptions) else match[0]

        return _WORD_BEFORE_ANOTHER.sub(elide, text)

    @cached_property
    def reflexives(self) -> Swaps:
        """What the possessives become when the owner is the subject: "twój" is then "swój"."""
        return Swaps(self.catalogue.under("grammar.reflexive.swaps"))

    def compounded(self, prefix: str, phrase: str) -> str:
        """It joins the first word with a capital: "Haupt" makes "weiße Hauptstadt" of "weiße Stadt"."""
        start = next((word.start() for word in re.finditer(r"\b\w", phrase) if word[0].isupper()), 0)
        return phrase[:start] + prefix + phrase[start : start + 1].lower() + phrase[start + 1 :]

    def gender_of(self, label: str) -> str:
        """Of a noun that states none, by the longest ending of its first word. Empty if none is listed."""
        genders, word = self.catalogue.under("grammar.gender_by_ending"), label.partition(" ")[0].lower()
        ending = max((each for each in genders if word.endswith(each)), key=len, default="otherwise")
        return genders.get(ending, "")

    def voice(self, name: str, subject: str) -> Swaps:
        """What makes a template for the reader speak of somebody else: the swaps of `they`, then its own."""
        swaps = self.catalogue.under("grammar.voices.they.swaps") | self.catalogue.under(
            f"grammar.voices.{name}.swaps"
        )
        return Swaps({old: new.replace("{subject}", subject).strip() for old, new in swaps.items()})

    def is_statement(self, template: str) -> bool:
        """Whether it says what happens, rather than telling the reader to do it."""
        match = _FIRST_WORD.match(template)
        if not match or self.word_order.moves_verb_of(template):
            return True
        return match[1].lower() in self._listed("not_verbs")

    def conjugated(self, template: str, mood: str) -> str | None:
        """A command, whose first word is its verb, in another mood. None if the language lacks a form."""
        if mood == COMMAND:
            return template
        match = _TWO_WORDS.match(template)
        if not (match and self._listed(f"verbs.{match[1]}")):  # a verb with its particle: "vezměte si"
            match = _FIRST_WORD.match(template)
        if not match or self.is_statement(template):
            return None
        parts = ["", match[1], *_LATER_VERB.split(match[2])]
        conjugated = ""
        for link, verb, rest in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            if not (form := self._form(verb, mood)):
                return None
            conjugated += link + self.word_order.in_mood(mood, form, rest)
        return conjugated.strip()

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


def _with_capitals(swaps: dict[str, str]) -> dict[str, str]:
    """Each as it opens a sentence, too."""
    return {old[:1].upper() + old[1:]: new[:1].upper() + new[1:] for old, new in swaps.items()} | swaps
