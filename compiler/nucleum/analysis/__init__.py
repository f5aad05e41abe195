"""What each construct means. Every other stage asks here, and works nothing out for itself.

`weaving` gives the trees that a game really runs, `effects` what they read and change, `constants` what they
come to before any game, `demands` when they are possible, and `costs` how much work they can be.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, lru_cache

from nucleum.analysis.causes import Sites
from nucleum.analysis.effects import Effects, EffectsTable, disturbs
from nucleum.analysis.extents import Extents
from nucleum.analysis.uses import Part
from nucleum.analysis.weaving import Weave
from nucleum.model import Ruleset
from nucleum.model import tree as t


class Meaning:
    """Of a rule set's words and components, and of any `others`: trees that use them from outside."""

    def __init__(self, ruleset: Ruleset, others: Iterable[t.Tree] = ()) -> None:
        self.ruleset = ruleset
        self.weave = Weave(ruleset)
        self.extents = Extents(self.weave, others)
        self._effects = EffectsTable(self.weave, self.extents)

    def effects(self, *parts: Part) -> Effects:
        """Of running them, and all that they lead to."""
        return self._effects.of(parts)

    def own_effects(self, node: t.Tree) -> Effects:
        """Of this one node, without its children and the definitions that it uses."""
        return self._effects.own(node)

    def may_change(self, statement: t.Statement, value: Part) -> bool:
        """Whether the value may come out otherwise after the statement than before it."""
        return disturbs(self.effects(statement).changes, self.effects(value).reads)

    def settled_ahead(self, transfer: t.Transfer) -> list[t.Amount]:
        """The amounts that would come out otherwise if each were worked out only when its turn came."""
        return [
            amount
            for index, amount in enumerate(transfer.amounts[1:], 1)
            if self.may_change(replace(transfer, amounts=transfer.amounts[:index]), amount)
        ]

    @cached_property
    def sites(self) -> Sites:
        return Sites(self.weave)


@lru_cache(maxsize=4)
def meaning_of(ruleset: Ruleset) -> Meaning:
    """For a rule set that has been checked, and so changes no more."""
    return Meaning(ruleset)
