"""The placeholders of catalogue lines: `{city:loc}`, `{steps step:acc}`, `{-y}`, `{~w}` and `{+gain}`."""

import re
from dataclasses import dataclass
from functools import cache

DETERMINERS = ("the", "a", "each", "no", "own", "bare")
NUMBERS = ("one", "many")
DECLENSIONS = ("strong", "weak", "mixed", "predicative")
"""Which endings the adjectives take, as the determiner before them demands; or after "is"."""
ORDERS = ("subordinate", "inverted", "sentence")
"""How a clause stands in another: after "if", after an adverb, or with a capital after a colon."""
CONJUNCTIONS = ("and", "or")
"""What stands before the last of a setting's figures."""
_FORMS = ("full", "gist", "it", "from")
_NO_CASES = (*DETERMINERS, *NUMBERS, *DECLENSIONS, *ORDERS, *CONJUNCTIONS, *_FORMS)

_PLACEHOLDER = re.compile(r"\{([-~+]?)(\w+)(?: (\w+))?(?::([\w.]+))?\}")


@dataclass(frozen=True)
class Placeholder:
    sign: str
    """`-` for an ending that agrees with the noun, `~` for a word that the next alters, `+` for a verb."""
    name: str
    unit: str | None
    """The noun that a number counts."""
    marks: tuple[str, ...]
    """A case, a number, a determiner and a declension, each optional; or the order of a clause's words."""
    start: int
    end: int

    @property
    def case(self) -> str | None:
        return next((mark for mark in self.marks if mark not in _NO_CASES), None)

    @property
    def many(self) -> bool | None:
        return next((mark == "many" for mark in self.marks if mark in NUMBERS), None)

    @property
    def determiner(self) -> str:
        return next((mark for mark in self.marks if mark in DETERMINERS), "")

    @property
    def declension(self) -> str:
        return next((mark for mark in self.marks if mark in DECLENSIONS), "")

    @property
    def conjunction(self) -> str:
        return next((mark for mark in self.marks if mark in CONJUNCTIONS), "")

    @property
    def order(self) -> str:
        return next((mark for mark in self.marks if mark in ORDERS), "")


@cache
def pieces(template: str) -> tuple[str | Placeholder, ...]:
    found: list[str | Placeholder] = []
    done = 0
    for match in _PLACEHOLDER.finditer(template):
        marks = tuple(match[4].split(".")) if match[4] else ()
        found += [
            template[done : match.start()],
            Placeholder(match[1], match[2], match[3], marks, *match.span()),
        ]
        done = match.end()
    return (*found, template[done:])


def placeholders(template: str) -> list[Placeholder]:
    return [piece for piece in pieces(template) if isinstance(piece, Placeholder)]
