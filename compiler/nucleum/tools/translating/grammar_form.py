"""What a new language must say of its grammar."""

from collections import defaultdict
from typing import NamedTuple

from babel import Locale

_NUMBERS_SHOWN = 6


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
