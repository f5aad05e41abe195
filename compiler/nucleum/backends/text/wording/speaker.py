"""The parts of speech together, in one language and one voice."""

from __future__ import annotations

from dataclasses import dataclass

from nucleum.backends.text.grammar import NOMINATIVE, Phrase, fixed
from nucleum.backends.text.inflection import THIRD
from nucleum.backends.text.lexicon import Lexicon
from nucleum.backends.text.wording.calls import Calls
from nucleum.backends.text.wording.clauses import Clauses
from nucleum.backends.text.wording.commands import Commands
from nucleum.backends.text.wording.conditions import Conditions
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.folds import Folds
from nucleum.backends.text.wording.mentions import Mentions
from nucleum.backends.text.wording.numbers import Numbers
from nucleum.backends.text.wording.quantities import Quantities
from nucleum.backends.text.wording.reckonings import Reckonings
from nucleum.backends.text.wording.relatives import Relatives
from nucleum.backends.text.wording.rivalries import Rivalries
from nucleum.backends.text.wording.things import Things
from nucleum.model import tree as t
from nucleum.model import types


@dataclass
class Actor:
    """Somebody other than the reader, who is named in full once."""

    name: Phrase
    """What stands for `me`: "the Baron", "that player"."""
    first: str
    again: str
    mood_again: str
    is_automatic: bool = False
    is_named: bool = False

    def subject(self) -> tuple[str, str]:
        """The subject of the next verb, and the mood that agrees with it."""
        was_named, self.is_named = self.is_named, True
        return (self.again, self.mood_again) if was_named else (self.first, THIRD)


class Speaker:
    def __init__(self, lexicon: Lexicon, actor: Actor | None = None, noun: str = "") -> None:
        self.lexicon, self.grammar, self.actor, self.noun = lexicon, lexicon.grammar, actor, noun
        self.mentions, self.things, self.relatives = Mentions(self), Things(self), Relatives(self)
        self.numbers, self.conditions, self.calls = Numbers(self), Conditions(self), Calls(self)
        self.commands, self.clauses, self.folds = Commands(self), Clauses(self), Folds(self)
        self.quantities, self.reckonings, self.rivalries = Quantities(self), Reckonings(self), Rivalries(self)

    def phrase(self, expr: t.Expr, at: Context) -> Phrase:
        """Things become a noun phrase, a condition a clause, and a number either."""
        if isinstance(expr, t.Local) and expr.type is not types.CONDITION:
            return self.mentions.of(expr, at)
        if expr.type is types.CONDITION:
            return fixed(self.conditions.clause(expr, at))
        if expr.type is types.NUMBER:
            return Phrase(
                lambda case, many: self.numbers.number(expr, at),
                counting=lambda noun: self.quantities.quantity(expr, noun, at),
            )
        phrase = self.things.phrase(expr, at)
        return phrase if phrase.many or phrase.determined else self.grammar.determine(phrase, "the")

    def text(self, expr: t.Expr, at: Context) -> str:
        return self.grammar.fill("{it:the}", {"it": self.phrase(expr, at)})

    def of_subject(self, noun: str) -> Speaker:
        """One who speaks of an automatic player, such as the Baron."""
        if not noun or not self.grammar.knows("third"):
            return self
        name = self.grammar.determine(self.grammar.noun(noun), "the")
        return self._of(name, name, self._voice_of(noun), noun)

    def of_player(self, first: Phrase, name: Phrase) -> Speaker:
        """One who speaks of another player, who is introduced as `first` and then has the `name`."""
        return self._of(first, name, "they", "")

    def of_relative(self, voice: str = "who") -> Speaker:
        """One whose conditions lack their subject, to follow a "who"."""
        return Speaker(self.lexicon.voiced(self.grammar.inflection.voice(voice, "")))

    def to_reader(self) -> Speaker:
        return Speaker(self.lexicon.voiced(None))

    def _voice_of(self, noun: str) -> str:
        return self.lexicon.pointer(f"nouns.{noun}.voice") or "they"

    def _of(self, first: Phrase, name: Phrase, voice: str, noun: str) -> Speaker:
        full = name.inflect(NOMINATIVE, False)
        again = "".join(self.grammar.listed(f"voices.{voice}.subject")) or full
        mood = "".join(self.grammar.listed(f"voices.{voice}.mood")) or THIRD
        actor = Actor(name, first.inflect(NOMINATIVE, False), again, mood, is_automatic=bool(noun))
        return Speaker(self.lexicon.voiced(self.grammar.inflection.voice(voice, again)), actor, noun)
