"""The placeholders of catalogue lines: `{city:loc}`, `{steps step:acc}`, `{-y}`, `{~w}` and `{+gain}`."""

import re
from dataclasses import dataclass
from functools import cache

DETERMINERS = ("the", "a", "each", "no", "own", "bare")
NUMBERS = ("one", "many")
_FORMS = ("full", "it", "from")

_PLACEHOLDER = re.compile(r"\{([-~+]?)(\w+)(?: (\w+))?(?::([\w.]+))?\}")


@dataclass(frozen=True)
class Placeholder:
    sign: str
    """`-` for an ending that agrees with the noun, `~` for a word that the next alters, `+` for a verb."""
    name: str
    unit: str | None
    """The noun that a number counts."""
    marks: tuple[str, ...]
    """A case, a number and a determiner, each optional."""
    start: int
    end: int

    @property
    def case(self) -> str | None:
        return next((mark for mark in self.marks if mark not in (*DETERMINERS, *NUMBERS, *_FORMS)), None)

    @property
    def many(self) -> bool | None:
        return next((mark == "many" for mark in self.marks if mark in NUMBERS), None)

    @property
    def determiner(self) -> str:
        return next((mark for mark in self.marks if mark in DETERMINERS), "")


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
