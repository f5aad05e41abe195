"""Python that tells whether a payment can be made on top of others.

`owed` has an amount for each resource. A resource's function adds to it what that resource can cover, and
hands any shortfall on to the one that it converts from. It returns the new `owed`, or False.
"""

from nucleum.backends.python.expressions import Expressions
from nucleum.backends.python.source import Locals, call
from nucleum.model import tree as t
from nucleum.model import words


class Payments:
    def __init__(self, code: Expressions) -> None:
        self._code = code
        self._resources = code.ruleset.words_of(words.Resource)
        self._written: dict[words.Resource, str] = {}
        self.no_debt = code.module.constant("no_debt", repr((0,) * max(1, len(self._resources))))

    def afford(self, payment: t.Transfer, at: Locals, owed: str) -> str:
        for amount in payment.amounts:
            function = at.calling(self._function(amount.resource))
            owed = call(function, "g", at.me, owed, self._code(amount.total, at))
        return owed

    def _function(self, resource: words.Resource) -> str:
        if resource in self._written:
            return self._written[resource]
        name = self._written[resource] = self._code.module.reserve(f"afford_{resource.name}")
        at, title = Locals(), f"paying {resource.name}"
        out = self._code.module.function(name, ["g", "me", "owed", "amount"], resource.entry.span, title)
        with out.suite("if", "amount <= 0 or not owed"):
            out.give("owed")
        held = self._code(self._code.meaning.weave.held(resource), at)
        out.assign("left", f"{held} - owed[{self._resources.index(resource)}]")
        with out.suite("if", "amount <= left"):
            out.give(self._owing_more(resource, "amount"))
        if source := resource.converts_from:
            with out.suite("if", "left > 0"):
                out.assign("owed", self._owing_more(resource, "left"))
                out.assign("amount", "left", "-=")
            out.give(call(at.calling(self._function(source)), "g", "me", "owed", "amount"))
        else:
            out.give("False")
        self._code.memory.consider(out, at.work, None)
        return name

    def _owing_more(self, resource: words.Resource, more: str) -> str:
        debts = [f"owed[{index}]" for index in range(len(self._resources))]
        debts[self._resources.index(resource)] += f" + {more}"
        return f"({', '.join(debts)},)"
