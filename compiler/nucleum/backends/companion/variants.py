"""State that only a variant changes. In a game without that variant, it need not be asked for."""

from functools import cached_property

from nucleum.analysis import meaning_of
from nucleum.analysis.effects import State
from nucleum.analysis.uses import Part, reachable
from nucleum.backends.companion import formulas as f
from nucleum.backends.companion.formulas import Maybe
from nucleum.backends.companion.known import Known
from nucleum.backends.companion.scope import Scope
from nucleum.backends.companion.script import ME, Formula, operands_of, parts_of
from nucleum.model import tree as t
from nucleum.model.companion import Role
from nucleum.model.components import Field


class Variants:
    def __init__(self, known: Known) -> None:
        self._known, self._meaning = known, meaning_of(known.ruleset)
        self._gated: dict[Part, Formula] = {}
        """The blocks that run only with some options, and the condition of each."""

    def may_change(self, field: Field) -> Formula:
        """Whether any rule can change it in a game with the options in hand."""
        if field in self._changed_in_any_game:
            return True
        condition: Maybe = False
        for block, gate in self._gated.items():
            if field in self._meaning.effects(block).changes:
                condition = f.either(condition, gate)
        assert condition is not None
        return condition

    @cached_property
    def _changed_in_any_game(self) -> set[State]:
        """Finds the gated blocks too: an `if` is met before the block that it guards."""
        changed: set[State] = set()
        start = self._known.ruleset.outline.start
        for part in reachable([start], self._meaning.weave, skipping=self._gated.__contains__):
            if isinstance(part, t.Assign):
                changed |= self._meaning.own_effects(part).changes
            elif isinstance(part, t.If) and (gate := self._gate(part.condition)) is not None:
                self._gated[part.then] = gate
        return changed

    def _gate(self, condition: t.Expr) -> Formula | None:
        """Whether it holds for any seat. None unless the options and the number of players settle that."""
        if not self._meaning.effects(condition).is_settled:
            return None
        views = [self._known(condition, Scope(Role.CHECKLIST, is_automatic=sort)) for sort in (True, False)]
        gate = f.either(*views)
        return gate if operands_of("option", gate) and ME not in parts_of(gate) else None
