"""What a rewrite may ask about the rule in hand, and about the language that will tell it."""

from dataclasses import dataclass
from typing import Protocol

from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.components import Field


class Vocabulary(Protocol):
    """What the catalogues can say."""

    ruleset: Ruleset

    def knows(self, phrase: str) -> bool:
        """A translation that is older than a phrase lacks it. The rule is then told as it was written."""

    def is_called(self, word: words.Word) -> bool:
        """Whether it has a phrase or a name, so that its definition need not be spelt out."""

    def is_silent(self, subject: words.Word | Field) -> bool:
        """Whether its text is empty, which says that it is no business of a player's."""

    def mentions(self, word: words.Word, param: t.Var) -> bool:
        """Whether the word's phrase has a place for this argument."""

    def has_text(self, word: words.Word, key: str) -> bool: ...

    def subject_of(self, word: words.Word) -> str:
        """The noun for those whom a condition singles out, if it has one."""


@dataclass(frozen=True)
class Situation:
    vocabulary: Vocabulary
    word: words.Word | None = None
    """The word that the rule belongs to, or is an ability of."""
    needed_later: frozenset[t.Var] = frozenset()
    """The names that later steps use."""
    author: str = ""
    """The pack that wrote it, if that is not the word's."""
    is_ability: bool = False

    @property
    def ruleset(self) -> Ruleset:
        return self.vocabulary.ruleset
