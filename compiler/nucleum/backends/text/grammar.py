"""Phrases that can be put into any case and number. All that a language does comes from its catalogue."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal
from unicodedata import combining, normalize

from babel import Locale
from babel.lists import format_list

from nucleum.backends.text.catalogue import Catalogue
from nucleum.model.catalogues import ENGLISH, forms_of
from nucleum.model.catalogues import NOMINATIVE as NOMINATIVE
from nucleum.model.templates import Placeholder, pieces

_UNDECIDED = re.compile("\ue000(\\w+)\ue000")


@dataclass(frozen=True)
class Phrase:
    inflect: Callable[[str, bool], str]
    """From a case, and whether it is plural."""
    gender: str = ""
    many: bool = False
    mine: bool = False
    """Still lacks its "your", since that depends on the determiner."""
    determined: bool = True
    """Takes no article: a name, a clause, "that city"."""
    within: str = ""
    """The template for "in it", where that is not the usual one."""
    counting: Callable[[Phrase], Phrase] | None = None
    """For a number: so many of a noun."""


def fixed(text: str) -> Phrase:
    return Phrase(lambda case, many: text)


Slots = Mapping[str, Phrase | str]


def humanized(id: str) -> str:
    return id.strip("_").replace("_", " ")


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def folded(text: str) -> str:
    """So that what is typed need have neither capitals nor accents."""
    letters = normalize("NFD", text.casefold().replace("ł", "l"))
    return "".join(char for char in letters if not combining(char))


class Grammar:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, self.locale = catalogue, Locale.parse(catalogue.language.replace("-", "_"))
        self.cases = catalogue.cases

    def listed(self, key: str) -> list[str]:
        return forms_of(self.catalogue.own(f"grammar.{key}"))

    def template(self, key: str) -> str:
        line = self.catalogue.text(f"phrases.{key}")
        return line.text if line else self.catalogue.newer_phrase(key)

    def say(self, key: str, /, **slots: Phrase | str) -> str:
        return self.fill(self.template(key), slots)

    def noun(self, id: str) -> Phrase:
        return replace(self.declined(f"nouns.{id}") or fixed(humanized(id)), determined=False)

    def declined(self, key: str) -> Phrase | None:
        """The forms listed under a key, if any are."""
        for language in (self.catalogue.language, ENGLISH):
            if line := self.catalogue.own(f"{key}.one", language=language):
                if language != self.catalogue.language:
                    self.catalogue.untranslated(key, line)
                return self._declined(key, language, line.origin.pack)
        return None

    def _declined(self, key: str, language: str, pack: str) -> Phrase:
        def listed(part: str) -> list[str]:
            line = self.catalogue.own(f"{key}.{part}", language=language)
            return forms_of(line) if line and line.origin.pack == pack else []

        forms = (listed("one"), listed("many") or listed("one"))
        gender, within = "".join(listed("gender")), "".join(listed("in"))
        return Phrase(lambda case, many: self._in_case(forms[many], case), gender, within=within)

    def _in_case(self, forms: list[str], case: str) -> str:
        index = self.cases.index(case) if case in self.cases else 0
        return forms[index if index < len(forms) else 0] if forms else ""

    def around(self, head: Phrase, template: str, /, **slots: Phrase | str) -> Phrase:
        """The head, which the template calls `{noun}`, with more words round it."""
        bare = replace(head, mine=False, determined=True)

        def inflect(case: str, many: bool) -> str:
            return self.fill(template, {**slots, "noun": bare}, _Agreement(bare, case, many))

        return replace(head, inflect=inflect, counting=None)

    def joined(self, phrases: Sequence[Phrase]) -> Phrase:
        """With "and", which in the singular becomes "or". A "your" that all of them have is said once."""
        mine = all(phrase.mine for phrase in phrases)
        members = [
            replace(p, mine=False) if mine else self.determine(p, "") if p.mine else p for p in phrases
        ]

        def inflect(case: str, many: bool) -> str:
            texts = [member.inflect(case, member.many if member.determined else many) for member in members]
            return self.listing(texts, "standard" if many or phrases[0].determined else "or")

        return replace(phrases[0], inflect=inflect, mine=mine, many=True, counting=None)

    def listing(self, texts: Sequence[str], word: Literal["standard", "or"] = "standard") -> str:
        return format_list(texts, word, self.locale).replace("\N{NO-BREAK SPACE}", " ")

    def counted(self, number: int, noun: Phrase, shown: str = "") -> Phrase:
        category = self.locale.plural_form(abs(number))
        return fixed_by_case(
            lambda case: f"{shown or numeral(number)} {self.after_numeral(category, noun, case)}"
        )

    def after_numeral(self, category: str, noun: Phrase, case: str) -> str:
        governed = self.catalogue.own(f"grammar.counting.{category}.{case}")
        other, _, number = "".join(forms_of(governed)).partition(".")
        return noun.inflect(other or case, (number or category) != "one")

    def determine(self, phrase: Phrase, determiner: str) -> Phrase:
        if phrase.determined or determiner == "bare" or not (determiner or phrase.mine):
            return replace(phrase, mine=False)
        key = "_".join(filter(None, [determiner, "my" * phrase.mine]))
        many = phrase.many and determiner not in ("a", "each")
        return replace(self.around(phrase, self.template(key)), mine=False, determined=True, many=many)

    def fill(self, template: str, slots: Slots, agreement: _Agreement | None = None) -> str:
        return "".join(
            p if isinstance(p, str) else self._placeholder(p, slots, agreement) for p in pieces(template)
        )

    def _placeholder(self, wanted: Placeholder, slots: Slots, agreement: _Agreement | None) -> str:
        if wanted.sign == "~":
            return f"\ue000{wanted.name}\ue000"
        if wanted.sign == "-":
            return self._ending(wanted, agreement) if agreement else wanted.name
        value = slots.get(wanted.name, wanted.name)
        if isinstance(value, str):
            return value
        if wanted.unit and value.counting:
            unit = slots.get(wanted.unit)
            value = value.counting(unit if isinstance(unit, Phrase) else self.noun(wanted.unit))
        value = self.determine(value, wanted.determiner)
        case, many = (
            (agreement.case, agreement.many)
            if agreement and wanted.name == "noun"
            else (NOMINATIVE, value.many)
        )
        return value.inflect(wanted.case or case, many if wanted.many is None else wanted.many)

    def _ending(self, wanted: Placeholder, agreement: _Agreement) -> str:
        many = agreement.many if wanted.many is None else wanted.many
        key = f"grammar.endings.{wanted.name}.{agreement.head.gender or self._default_gender()}"
        forms = forms_of(self.catalogue.own(f"{key}.{'many' if many else 'one'}"))
        return self._in_case(forms, wanted.case or agreement.case) or wanted.name

    def _default_gender(self) -> str:
        return "".join(self.listed("genders")[:1])

    def finished(self, text: str) -> str:
        """Settles each word that depends on the next: a or an, w or we."""

        def settle(match: re.Match[str]) -> str:
            other, *beginnings = self.listed(f"before.{match[1]}") or [""]
            return other if text[match.end() :].lstrip().lower().startswith(tuple(beginnings)) else match[1]

        return _UNDECIDED.sub(settle, text)


@dataclass(frozen=True)
class _Agreement:
    head: Phrase
    case: str
    many: bool


def fixed_by_case(inflect: Callable[[str], str]) -> Phrase:
    return Phrase(lambda case, many: inflect(case))


def numeral(number: int) -> str:
    return str(number).replace("-", "−")
