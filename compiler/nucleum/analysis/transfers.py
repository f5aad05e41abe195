"""What it means to gain, spend, lose and pay a resource, written in the language itself."""

from collections.abc import Iterator

from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.playing import Transferred


def conversions(resource: words.Resource | None) -> Iterator[words.Resource]:
    """The resource, then all that a shortfall of it is paid in."""
    while resource:
        yield resource
        resource = resource.converts_from


def one_amount_each(transfer: t.Transfer) -> list[t.Statement]:
    """All the amounts are worked out before any changes hands, as the lookahead does."""
    at = transfer.span
    lets: list[t.Statement] = []
    transfers: list[t.Statement] = []
    for amount in transfer.amounts:
        count = amount.total
        if not isinstance(count, t.Literal):
            name = t.Var(amount.resource.name, types.NUMBER)
            lets.append(t.Let(at, name, count))
            count = t.Local(at, types.NUMBER, name)
        transfers.append(t.Transfer(at, transfer.verb, [t.Amount(at, count, amount.resource, None)]))
    return lets + transfers


def transfers_of(resource: words.Resource, me: t.Expr) -> dict[t.TransferVerb, t.Block]:
    """Each takes the resource's one parameter, the amount."""
    written = _Transfers(resource, me)
    return {"gain": written.gain(), "spend": written.spend(), "lose": written.lose(), "pay": written.pay()}


class _Transfers:
    def __init__(self, resource: words.Resource, me: t.Expr) -> None:
        self.resource, self.me, self.at = resource, me, resource.entry.span
        self.amount = self._local(resource.params[0])
        self.held = t.Use(self.at, types.NUMBER, resource, {})

    def gain(self) -> t.Block:
        """A resource with a body of its own may take less than it is given. The log has what it took."""
        change = self._change(self.resource.gain, self.amount)
        if not (self.resource.gain or self.resource.amount):
            return self._block(self._if_any(self.amount, *change, self._record("gain", self.amount)))
        before = t.Var("before", types.NUMBER)
        gained = self._minus(self.held, self._local(before))
        noted = self._if_any(gained, self._record("gain", gained))
        return self._block(self._if_any(self.amount, t.Let(self.at, before, self.held), *change, noted))

    def spend(self) -> t.Block:
        return self._block(*self._change(self.resource.spend, self._minus(self._zero(), self.amount)))

    def lose(self) -> t.Block:
        return self._block(*self._give_up("lose", t.Var("own", types.NUMBER)))

    def pay(self) -> t.Block:
        """The lookahead has counted on each `spend` taking its amount and no more. If not, the game stops."""
        own = t.Var("own", types.NUMBER)
        shortfall = self._minus(self.amount, self._local(own))
        rest: t.Statement
        if source := self.resource.converts_from:
            rest = self._transfer("pay", shortfall, source)
        else:
            rest = t.Fail(self.at, f"a payment that was offered cannot be made in full: {self.resource.name}")
        return self._block(
            self._if_any(self.amount, *self._give_up("pay", own), self._if_any(shortfall, rest))
        )

    def _give_up(self, verb: str, own: t.Var) -> list[t.Statement]:
        """As much of the amount as I have, which it names `own`."""
        at_most_held = t.Builtin(self.at, types.NUMBER, "min", [self.amount, self.held])
        count = self._local(own)
        if self.resource.spend:
            spent = [self._transfer("spend", count, self.resource)]
        else:
            spent = self._change(None, self._minus(self._zero(), count))
        return [t.Let(self.at, own, at_most_held), self._if_any(count, self._record(verb, count), *spent)]

    def _change(self, written: t.Block | None, by: t.Expr) -> list[t.Statement]:
        if written:
            return written.statements
        if not self.resource.counter:
            return []
        counter = t.FieldOf(self.at, types.NUMBER, self.me, self.resource.counter)
        return [t.Assign(self.at, counter, by, adds=True)]

    def _transfer(self, verb: t.TransferVerb, count: t.Expr, resource: words.Resource) -> t.Statement:
        return t.Transfer(self.at, verb, [t.Amount(self.at, count, resource, None)])

    def _record(self, verb: str, count: t.Expr) -> t.Statement:
        return t.Record(self.at, Transferred(verb, self.resource), [count])

    def _if_any(self, count: t.Expr, *then: t.Statement) -> t.Statement:
        positive = t.Binary(self.at, types.CONDITION, ">", count, self._zero())
        return t.If(self.at, positive, self._block(*then), self._block())

    def _block(self, *statements: t.Statement) -> t.Block:
        return t.Block(self.at, list(statements))

    def _minus(self, left: t.Expr, right: t.Expr) -> t.Expr:
        return t.Binary(self.at, types.NUMBER, "-", left, right)

    def _local(self, var: t.Var) -> t.Expr:
        return t.Local(self.at, types.NUMBER, var)

    def _zero(self) -> t.Expr:
        return t.Literal(self.at, types.NUMBER, 0)
