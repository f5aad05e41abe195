"""Where the lookahead would be wrong.

It reads the game as it stands, and adds up what will be owed. So nothing that it looks past may change what
it goes on to read: not a payment, and not what a priority does `before` a preference.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from nucleum.analysis import Meaning
from nucleum.analysis.demands import is_payment, lookahead, tested_by_each
from nucleum.analysis.effects import State, disturbs
from nucleum.analysis.transfers import conversions
from nucleum.analysis.uses import Part, reachable
from nucleum.model import tree as t
from nucleum.model import words


class Clash(NamedTuple):
    earlier: t.Tree
    later: t.Tree
    """Whether this is possible depends on what the earlier changes."""


class Interference:
    def __init__(self, meaning: Meaning) -> None:
        self._meaning, self._weave = meaning, meaning.weave
        self._losses = cache(self._find_losses)

    def in_row(self, statements: Sequence[t.Statement]) -> Clash | None:
        ahead = lookahead(statements)
        for position, earlier in enumerate(ahead):
            for payment in _payments_in(earlier):
                if clash := self._among_amounts(payment):
                    return clash
            if not (_payments_in(earlier) or _preparations(earlier)):
                continue
            for later in ahead[position + 1 :]:
                if self._spoils(earlier, later):
                    return Clash(earlier, later)
        return None

    def spoilt_source(self, resource: words.Resource) -> words.Resource | None:
        """One that its shortfall is paid in, and that spending it uses up too."""
        return next((each for each in conversions(resource) if self._uses_up(resource, each)), None)

    def _among_amounts(self, payment: t.Transfer) -> Clash | None:
        for position, earlier in enumerate(payment.amounts):
            for later in payment.amounts[position + 1 :]:
                spent, counted = conversions(earlier.resource), [*conversions(later.resource)]
                if any(self._uses_up(one, other) for one in spent for other in counted):
                    return Clash(earlier, later)
        return None

    def _spoils(self, earlier: t.Statement, later: t.Statement) -> bool:
        payments, preparations = _payments_in(earlier), _preparations(earlier)
        tested = tested_by_each([later], self._weave)
        changes = self._meaning.effects(*payments, *preparations).changes
        if disturbs(changes, self._meaning.effects(*tested.expressions).reads):
            return True
        amounts = [amount for payment in payments for amount in payment.amounts]
        spent = [each for amount in amounts for each in conversions(amount.resource)]
        for counted in tested.resources:
            if any(self._uses_up(each, counted) for each in spent):
                return True
            if any(self._lowers(block, counted) for block in preparations):
                return True
        return False

    def _uses_up(self, spent: words.Resource, counted: words.Resource) -> bool:
        """What is owed of the same resource is allowed for."""
        return spent is not counted and self._lowers(self._weave.of_transfer["spend", spent].body, counted)

    def _lowers(self, block: t.Block, resource: words.Resource) -> bool:
        return disturbs(self._losses(block), self._meaning.effects(self._weave.held(resource)).reads)

    def _find_losses(self, block: t.Block) -> set[State]:
        """What it changes, apart from the resources that it gains, which can only make a payment easier."""
        losses = self._changes_short_of_gains(block)
        gains = (part for part in reachable([block], self._weave) if isinstance(part, t.Transfer))
        for resource in {amount.resource for gain in gains if _is_gain(gain) for amount in gain.amounts}:
            if resource.gain:
                held = self._meaning.effects(self._weave.held(resource)).reads
                changes = self._changes_short_of_gains(resource.gain)
                losses |= {change for change in changes if not disturbs([change], held)}
        return losses

    def _changes_short_of_gains(self, block: t.Block) -> set[State]:
        changes: set[State] = set()
        for part in reachable([block], self._weave, skipping=_is_gain):
            if isinstance(part, t.Statement):
                changes |= self._meaning.own_effects(part).changes
        return changes


def _is_gain(part: Part) -> bool:
    return isinstance(part, t.Transfer) and part.verb == "gain"


def _payments_in(statement: t.Statement) -> list[t.Transfer]:
    if isinstance(statement, t.If):
        inner = [*statement.then.statements, *statement.otherwise.statements]
        return [payment for each in inner for payment in _payments_in(each)]
    return [statement] if isinstance(statement, t.Transfer) and is_payment(statement) else []


def _preparations(statement: t.Statement) -> list[t.Block]:
    match statement:
        case t.Choose(priority=t.Use(word=words.Priority() as priority)):
            return [*priority.before.values()]
    return []
