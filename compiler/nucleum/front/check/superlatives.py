"""`most(S)`, `fewest(S)`, `highest(N)` and `lowest(N)`: they compare `it` with the other candidates."""

from dataclasses import dataclass
from typing import Any

from lark import ParseTree

from nucleum.front.check.scope import Scope
from nucleum.model import tree as t
from nucleum.model import words

NAMES = ("most", "fewest", "highest", "lowest")
MOST_NESTED = 5
"""After `where`, each is written out with its candidates twice."""


@dataclass(frozen=True)
class Superlative:
    name: str
    measured: ParseTree

    @property
    def counts(self) -> bool:
        """It measures things, and not a number."""
        return self.name in ("most", "fewest")

    @property
    def fold(self) -> t.Fold:
        return "highest" if self.name in ("most", "highest") else "lowest"


def superlative_in(syntax: Any, scope: Scope) -> Superlative | None:
    """If that is all that it is. A pack's own function of the same name comes first."""
    if syntax.data != "call" or len(syntax.children) != 2:
        return None
    name, argument = syntax.children
    if name not in NAMES or argument.children[0]:
        return None
    if scope.find(name, lambda meaning: isinstance(meaning, words.Function | words.Value)):
        return None
    return Superlative(str(name), argument.children[1])


def count_in(parts: list[ParseTree], scope: Scope) -> int:
    return sum(superlative_in(each, scope) is not None for part in parts for each in part.iter_subtrees())
