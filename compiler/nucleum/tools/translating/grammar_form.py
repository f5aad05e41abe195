"""What a new language must say of its grammar."""

from collections import defaultdict
from typing import NamedTuple

from babel import Locale

_NUMBERS_SHOWN = 6

TABLES = """\
Articles, endings and verbs are tables under grammar, in YAML. These are German and French; docs/text.md
explains them, and the shipped pack deutsch has them in full.
endings:                    # one form for each case: "{-der} {noun:weak}", "grün{-e} {noun}"
  der: {masculine.one: [der, den, dem], feminine.one: [die, die, der], many: [die, die, den]}
  e: {masculine.one: [er, en, em], weak.masculine.one: [e, en, en], weak.many: en}
verbs: {nimm: [nehmen, nimmst, nimmt]}         # each command's first word, in the moods
voices.they: {subject: er, swaps: {du: er, hast: hat}}
gender_by_ending: {ung: feminine, otherwise: masculine}
contractions: {in dem: im, de le: du}
elisions: {le: l', la: l', de: d'}"""
"""What no single blank can ask for, since its keys are the language's own."""


class Blank(NamedTuple):
    key: str
    """Under `grammar`."""
    advice: str
    default: tuple[str, ...] = ()


def grammar_form(locale: Locale) -> list[Blank]:
    return [
        Blank(
            "cases",
            "If nouns decline, list the cases; each noun then lists its forms in this order.",
            ("nom",),
        ),
        Blank("genders", "If nouns have genders, list them, such as masculine, feminine and neuter."),
        Blank("alphabet", "The letters in order, for the index, if they are not just a to z."),
        *_counting(locale),
        Blank("moods", "The forms that each verb lists under verbs.", ("infinitive", "you", "third")),
        Blank("order.infinitive", 'If an infinitive goes last, write "{rest} {verb}".'),
        Blank(
            "order.subordinate",
            'If the verb goes last after "if", write "{subject} {rest} {verb}". Then put ^ before the verb '
            "of each clause, and take clauses in as {condition:subordinate}.",
        ),
        Blank(
            "order.inverted",
            'If the verb comes first after "if …,", write "{verb} {subject} {rest}", for {action:inverted}.',
        ),
        Blank("particles", "The prefixes that part from a verb, and join it again when it goes last."),
        Blank("vowels", "If words are elided, the letters before which they are."),
    ]


def _counting(locale: Locale) -> list[Blank]:
    numbers = defaultdict(list)
    for number in range(130):
        numbers[locale.plural_form(number)].append(str(number))
    blanks = []
    for name, found in numbers.items():
        shown = ", ".join(found[:_NUMBERS_SHOWN]) + ", …" * (len(found) > _NUMBERS_SHOWN)
        usual = "singular" if name == "one" else "plural"
        advice = (
            f"After {shown} a noun is in the nominative {usual}. If it takes another form, name that case, "
            "such as gen; or gen.one for its singular."
        )
        blanks.append(Blank(f"counting.{name}.nom", advice))
    return blanks
