"""Phrases that can be put into any case and number. All that a language does comes from its catalogue."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from typing import Literal
from unicodedata import combining, normalize

from babel import Locale
from babel.lists import format_list

from nucleum.backends.text.catalogue import Catalogue
from nucleum.backends.text.inflection import Inflection, Swaps
from nucleum.backends.text.joints import Joints
from nucleum.backends.text.word_order import MARKS, unmarked
from nucleum.model.catalogues import ENGLISH, forms_of
from nucleum.model.catalogues import NOMINATIVE as NOMINATIVE
from nucleum.model.templates import DECLENSIONS, NUMBERS, Placeholder, pieces

_UNDECIDED = re.compile("\ue000(\\w+)\ue000")
_COMPOUND = re.compile(r"(\w+)\{noun\}")
_SPARE_COMMA = re.compile(r",+(?=[,.;:)]|$)|(?<!\)),(?= \()")
"""One that closes a clause where other punctuation follows, or a remark in brackets."""


@dataclass(frozen=True)
class Phrase:
    inflect: Callable[[str, bool], str]
    """From a case, and whether it is plural. A declension may follow the case: "dat.weak"."""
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
    short: Literal["", "it", "you"] = ""
    """The pronoun that may stand for it. A phrase `KEY_it` or `KEY_you` is then used in place of `KEY`."""
    source: Phrase | None = None
    """The same with "from" for its "in": a tile from the market."""
    members: str = ""
    """For a group, such as a network, the noun for what is in it."""
    is_mass: bool = False
    """Its articles and adjectives stay singular, however much there is of it."""
    trailed: bool = False
    """Ends in another noun, to which a further "that…" would seem to belong."""


def fixed(text: str) -> Phrase:
    return Phrase(lambda case, many: text)


Slots = Mapping[str, Phrase | str]


def humanized(id: str) -> str:
    return id.strip("_").replace("_", " ")


def capitalized(text: str) -> str:
    start = len(text) - len(text.lstrip(MARKS))
    return text[: start + 1].upper() + text[start + 1 :]


def folded(text: str) -> str:
    """So that what is typed need have neither capitals nor accents."""
    letters = normalize("NFD", text.casefold().replace("ł", "l"))
    return "".join(char for char in letters if not combining(char))


class Grammar:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, self.locale = catalogue, Locale.parse(catalogue.language.replace("-", "_"))
        self.cases, self.inflection = catalogue.cases, Inflection(catalogue)
        self._joints = Joints(catalogue)
        self.voice: Swaps | None = None
        """None while the reader is addressed."""
        self.used: set[str] = set()
        """The phrases asked for so far."""
        self._is_reflexive = False
        """Whether what is being inflected is an object of a verb whose subject is the player."""
        self._has_subject = True

    def voiced(self, voice: Swaps | None) -> Grammar:
        other = copy(self)
        other.voice = voice
        return other

    def knows(self, key: str) -> bool:
        """A translation that is older than a phrase lacks it, and makes do with a more general one."""
        return any(forms_of(self.catalogue.own(f"phrases.{key}")))

    def variant(self, key: str, subject: Phrase) -> str:
        """The phrase that suits a subject which may be a pronoun."""
        return f"{key}_{subject.short}" if subject.short and self.knows(f"{key}_{subject.short}") else key

    def listed(self, key: str) -> list[str]:
        return forms_of(self.catalogue.own(f"grammar.{key}"))

    def template(self, key: str) -> str:
        self.used.add(key)
        line = self.catalogue.text(f"phrases.{key}")
        return line.text if line else self.catalogue.newer_phrase(key)

    def say(self, key: str, /, **slots: Phrase | str) -> str:
        template = self.template(key)
        is_players = template.startswith(tuple(self.listed("reflexive.after")))
        return self.fill_clause(template, slots) if is_players else self.fill(template, slots)

    def say_of_label(self, key: str, field: str, /, **slots: Phrase | str) -> str:
        """The phrase's endings agree with a field's label, as far as the language can tell its gender."""
        label = replace(fixed(field), gender=self.inflection.gender_of(field))
        return self.fill(self.template(key), {**slots, "field": field}, _Agreement(label, NOMINATIVE, False))

    def noun(self, id: str) -> Phrase:
        return replace(self.declined(f"nouns.{id}") or self._unlisted(humanized(id)), determined=False)

    def _unlisted(self, word: str) -> Phrase:
        """A noun that has only its id. In another language than English it is a name, and leans on a noun."""
        if self.knows("unlisted_noun") and self.catalogue.language != ENGLISH:
            return self.around(self.noun("thing"), self.template("unlisted_noun"), name=word)
        return Phrase(lambda case, many: self.inflection.plural(word) if many else word)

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

        one = listed("one")
        is_common = key.startswith("nouns.") and key not in ("nouns.me", "nouns.nothing", "nouns.ability")
        forms = (one, listed("many") or [self.inflection.plural(form) if is_common else form for form in one])
        gender = "".join(listed("gender")) or self.inflection.gender_of("".join(one[:1]))
        within = "".join(listed("in"))
        members = "".join(forms_of(self.catalogue.own(f"{key}.members", language=ENGLISH)))

        def inflect(case: str, many: bool) -> str:
            form = self._in_case(forms[many], case)
            if "{-" in form:  # an adjective that is part of the term: "neutral{-e} Mine"
                return self.fill(form, {}, _Agreement(noun, case, many))
            return self._in_voice(form)

        is_mass = key.removeprefix("nouns.") in self.listed("mass_nouns")
        noun = Phrase(inflect, gender, within=within, members=members, is_mass=is_mass)
        return noun

    def _in_voice(self, text: str) -> str:
        if self._is_reflexive:
            text = self.inflection.reflexives.swapped(text)
        return self.voice.swapped(text) if self.voice else text

    def _in_case(self, forms: list[str], case: str) -> str:
        case = case.partition(".")[0]
        index = self.cases.index(case) if case in self.cases else 0
        return forms[index if index < len(forms) else 0] if forms else ""

    def around(self, head: Phrase, template: str, /, **slots: Phrase | str) -> Phrase:
        """The head, which the template calls `{noun}`, with more words round it."""
        bare = replace(head, mine=False, determined=True)

        def inflect(case: str, many: bool) -> str:
            if (compound := _COMPOUND.fullmatch(template)) and template[0].isupper():
                return self.inflection.compounded(compound[1], bare.inflect(case, many))
            return self.fill(template, {**slots, "noun": bare}, _Agreement(bare, case, many))

        source = head.source and self.around(head.source, template, **slots)
        return replace(head, inflect=inflect, counting=None, short="", source=source)

    def built(self, head: Phrase, key: str, /, **slots: Phrase | str) -> Phrase:
        return self.around(head, self.template(key), **slots)

    def joined(self, phrases: Sequence[Phrase]) -> Phrase:
        """With "and", which in the singular becomes "or". A "your" that all of them have is said once."""
        mine = all(phrase.mine for phrase in phrases)

        def member(phrase: Phrase, case: str, many: bool) -> str:
            if phrase.determined:
                return phrase.inflect(case, phrase.many)
            if phrase.mine and not mine:
                key = "of_yours" if not many and self.knows("of_yours") else "my"
                return self.built(phrase, key).inflect(case, many)
            return phrase.inflect(case, many)

        def inflect(case: str, many: bool) -> str:
            texts = [member(phrase, case, many) for phrase in phrases]
            return self.listing(texts, "standard" if many or phrases[0].determined else "or")

        return replace(
            phrases[0], inflect=inflect, mine=mine, many=True, counting=None, short="", source=None
        )

    def listing(self, texts: Sequence[str], word: Literal["standard", "or"] = "standard") -> str:
        return format_list(texts, word, self.locale).replace("\N{NO-BREAK SPACE}", " ")

    def counted(self, number: int, noun: Phrase, shown: str = "") -> Phrase:
        category = self.locale.plural_form(abs(number))
        return fixed_by_case(
            lambda case: f"{shown or numeral(number)} {self.after_numeral(category, noun, case)}"
        )

    def after_numeral(self, category: str, noun: Phrase, case: str) -> str:
        """A numeral may govern another case, and with it a number or a declension: "gen.one"."""
        rule = self.listed(f"counting.{category}.{noun.gender}.{case}") or self.listed(
            f"counting.{category}.{case}"
        )
        other, *marks = "".join(rule).split(".")
        number = next((mark for mark in marks if mark in NUMBERS), category)
        declension = [mark for mark in marks if mark in DECLENSIONS]
        return noun.inflect(".".join([other or case, *declension]), number != "one")

    def determine(self, phrase: Phrase, determiner: str) -> Phrase:
        if phrase.determined or determiner == "bare" or not (determiner or phrase.mine):
            return replace(phrase, mine=False)
        if determiner == "own" and not (phrase.mine and self.knows("own_my")):
            determiner = "the"
        key = "_".join(filter(None, [determiner, "my" * phrase.mine]))
        many = phrase.many and determiner not in ("a", "each")
        usual = self.built(phrase, key)
        if self.knows(f"{key}_subject"):  # A reflexive possessive needs a subject, and cannot be it.
            subject, other = self.built(phrase, f"{key}_subject").inflect, usual.inflect
            other = other if self._has_subject else subject
            usual = replace(
                usual, inflect=lambda case, many: (subject if case == NOMINATIVE else other)(case, many)
            )
        return replace(usual, mine=False, determined=True, many=many)

    def fill(self, template: str, slots: Slots, agreement: _Agreement | None = None) -> str:
        return self._fill(self._in_voice(template), slots, agreement)

    def fill_clause(self, template: str, slots: Slots) -> str:
        """For one whose subject is the player, so that "your" and "his" in its objects are reflexive.

        Noun phrases are inflected only now, and so are affected. A clause within one has a subject of its
        own, and is not, since it is text already.
        """
        template = self._in_voice(template)
        with self._reflexive(True):
            return self._fill(template, slots, None)

    @contextmanager
    def without_subject(self) -> Iterator[None]:
        """For what stands under a label, with no verb: "Punktacja: 1 PZ za każdą twoją kopalnię"."""
        before, self._has_subject = self._has_subject, False
        try:
            yield
        finally:
            self._has_subject = before

    @contextmanager
    def _reflexive(self, is_on: bool) -> Iterator[None]:
        before, self._is_reflexive = self._is_reflexive, is_on
        try:
            yield
        finally:
            self._is_reflexive = before

    def _fill(self, template: str, slots: Slots, agreement: _Agreement | None) -> str:
        order = self.inflection.word_order

        def filled(stretch: str) -> str:
            text, is_word_missing = "", False
            for piece in pieces(stretch):
                if isinstance(piece, str):
                    text += piece.removeprefix(" ") if is_word_missing else piece
                else:
                    said = self._placeholder(piece, slots, agreement)
                    # An ending may be a whole word that only some cases have. Its space goes with it.
                    is_word_missing = piece.sign == "-" and not said and text[-1:] in ("", " ")
                    text += order.arranged(said, piece.order) if piece.order else said
            return text

        return order.marked(template, filled) if order.moves_verb_of(template) else filled(template)

    def _placeholder(self, wanted: Placeholder, slots: Slots, agreement: _Agreement | None) -> str:
        if wanted.sign == "~":
            return f"\ue000{wanted.name}\ue000"
        if wanted.sign == "-":
            return self._ending(wanted, agreement) if agreement else wanted.name
        value = wanted.name if wanted.sign else slots.get(wanted.name, wanted.name)
        if isinstance(value, str):
            return self._label(value, wanted)
        if wanted.conjunction:
            members = value.inflect(NOMINATIVE, False).split(", ")
            return self.listing(members, "or" if wanted.conjunction == "or" else "standard")
        if pronoun := self._pronoun(wanted, value):
            return pronoun
        if wanted.unit and value.counting:
            unit = slots.get(wanted.unit) if wanted.unit != wanted.name else None
            unit = unit if isinstance(unit, Phrase) else self.noun(wanted.unit)
            with self._reflexive(False):
                value = value.counting(unit.source or unit if "from" in wanted.marks else unit)
        elif "from" in wanted.marks and value.source:
            value = value.source
        value = self.determine(value, wanted.determiner)
        case, many = (
            (agreement.case, agreement.many)
            if agreement and wanted.name == "noun"
            else (NOMINATIVE, value.many)
        )
        case = _case_for(wanted, case)
        with self._reflexive(self._is_reflexive and case != NOMINATIVE):
            return value.inflect(case, many if wanted.many is None else wanted.many)

    def _label(self, text: str, wanted: Placeholder) -> str:
        """Mere text, such as a field's label, takes an article if the language can tell its gender."""
        gender = self.inflection.gender_of(text) if wanted.determiner else ""
        if not gender:
            return text
        noun = replace(fixed(text), gender=gender, determined=False, mine=wanted.determiner == "own")
        return self.determine(noun, wanted.determiner).inflect(_case_for(wanted, NOMINATIVE), False)

    def _pronoun(self, wanted: Placeholder, value: Phrase) -> str:
        """Where a pronoun's form depends on its neighbours, each template says if it can take one."""
        is_welcome = self.listed("pronouns") == ["anywhere"] or ("it" in wanted.marks and not self.voice)
        if value.short != "it" or wanted.name == "noun" or not is_welcome:
            return ""
        case = wanted.case or NOMINATIVE
        return self._in_case(self._endings("it", value, case, value.many), case)

    def _ending(self, wanted: Placeholder, agreement: _Agreement) -> str:
        many = agreement.many if wanted.many is None else wanted.many
        forms = self._endings(wanted.name, agreement.head, _case_for(wanted, agreement.case), many)
        return self._in_case(forms, wanted.case or agreement.case) if forms else wanted.name

    def _endings(self, ending: str, head: Phrase, case: str, many: bool) -> list[str]:
        """By case. A table may leave out the declension or the gender, where that makes no difference."""
        gender = head.gender or "".join(self.listed("genders")[:1])
        number = "many" if many and not head.is_mass else "one"
        for declension in (case.partition(".")[2], ""):
            for steps in ((ending, declension, gender), (ending, declension)):
                key = ".".join(filter(None, ["endings", *steps, number]))
                if forms := self.listed(key):
                    return forms
        return []

    def finished(self, text: str) -> str:
        """Settles what depends on the next word: a or an, w or we, a comma before a full stop."""
        text = self._joints.settled(unmarked(text))

        def settle(match: re.Match[str]) -> str:
            other, *beginnings = self.listed(f"before.{match[1]}") or [""]
            return other if text[match.end() :].lstrip().lower().startswith(tuple(beginnings)) else match[1]

        return self.inflection.contracted(_SPARE_COMMA.sub("", _UNDECIDED.sub(settle, text)))


@dataclass(frozen=True)
class _Agreement:
    head: Phrase
    case: str
    many: bool


def _case_for(wanted: Placeholder, around: str) -> str:
    """The case and declension of the phrase around it, unless the placeholder names its own."""
    case, _, declension = (wanted.case or around).partition(".")
    return ".".join(filter(None, [case, wanted.declension or declension]))


def fixed_by_case(inflect: Callable[[str], str]) -> Phrase:
    return Phrase(lambda case, many: inflect(case))


def numeral(number: int) -> str:
    return str(number).replace("-", "−")
