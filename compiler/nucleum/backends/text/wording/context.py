"""What the reader knows at one point of a sentence."""

from dataclasses import dataclass, field, replace

from nucleum.backends.text.grammar import Phrase
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import uses
from nucleum.model import tree as t


@dataclass(frozen=True)
class Context:
    situation: Situation
    names: dict[t.Var, Phrase] = field(default_factory=dict)
    """What each thing that has been introduced is called."""
    nouns: dict[t.Var, str] = field(default_factory=dict)
    """The noun in each of those names, by which two of them might be confused."""
    pronouns: frozenset[t.Local] = frozenset()
    understood: t.Var | None = None
    """What a "whose" or a "where" has just stood for, and so goes unsaid."""
    is_within_series: bool = False
    """The sentence has had a "then" already, so another would seem to end the "if" that is open now."""
    list_depth: int = 0
    """How many lists of steps are open."""
    last_number: tuple[t.Var, Phrase] | None = None
    """What "that many" would mean now, and what that is called once another number has been named."""

    def is_last_number(self, var: t.Var) -> bool:
        return self.last_number is not None and self.last_number[0] is var

    def forgetting_all_but(self, rest: list[t.Tree]) -> "Context":
        """What is never mentioned again cannot be confused with anything."""
        return replace(self, nouns={var: noun for var, noun in self.nouns.items() if uses(var, *rest)})

    def calling(self, var: t.Var, name: Phrase) -> "Context":
        return replace(self, names=self.names | {var: name})
