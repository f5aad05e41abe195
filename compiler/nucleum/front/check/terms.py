"""A procedure's `terms`: figures defined apart from its steps, each a `let` before its first use."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from lark import ParseTree, Tree

from nucleum.front.check import references
from nucleum.front.check.scope import Scope
from nucleum.front.check.statements import Statements
from nucleum.front.load.nodes import Scalar
from nucleum.model import tree as t

Knows = Callable[[str], bool]
"""Whether a step's author means the term by that name."""


class Terms:
    """Follows one procedure from step to step.

    A step's own `let` of a term's name takes the term's place, if its author knows of the term.
    """

    def __init__(self, written: dict[str, Scalar], statements: Statements) -> None:
        self.waiting, self._statements = dict(written), statements
        self.bound: dict[t.Var, Scalar] = {}
        """The terms that the last step has worked out."""

    def step(self, syntax: ParseTree, scope: Scope, knows: Knows) -> tuple[t.Block, Scope]:
        """The step as a block, and the scope that it leaves for the next."""
        statements: list[t.Statement] = []
        self.bound = {}
        for part in syntax.children:
            assert not isinstance(part, str)
            own = [name for name in scope.vars if name in self.waiting and not knows(name)]
            lets, scope = self._needed_by(part, scope, known=own)
            block, after = self._statements.leaving_scope(part, scope)
            statements += [*lets, *block.statements]
            if part.data == "block":
                continue
            for name, var in after.vars.items():
                if name in self.waiting and var is not scope.vars.get(name) and knows(name):
                    del self.waiting[name]
            scope = after
        return t.Block(scope.span(syntax), statements), scope

    def check_unused(self, scope: Scope) -> None:
        while self.waiting:
            scope = self._bind(next(iter(self.waiting)), scope)[1]

    def _needed_by(
        self, syntax: ParseTree, scope: Scope, known: Collection[str]
    ) -> tuple[list[t.Let], Scope]:
        lets: list[t.Let] = []
        for name in _names_in(syntax):
            if name in self.waiting and name not in known and not references.has_meaning(name, scope):
                more, scope = self._bind(name, scope)
                lets += more
        return lets, scope

    def _bind(self, name: str, scope: Scope) -> tuple[list[t.Let], Scope]:
        """Its `let`, after those of the terms that it is defined by."""
        text = self.waiting.pop(name)
        inner = replace(scope, text=text)
        lets: list[t.Let] = []
        syntax = inner.parse("expr")
        if syntax:
            lets, inner = self._needed_by(syntax, inner, known=())
        let = self._statements.naming(name, syntax, inner, text.span)
        self.bound[let.var] = text
        return [*lets, let], replace(inner, text=scope.text).binding(let.var)


def _names_in(syntax: ParseTree) -> Iterator[str]:
    if syntax.data == "name":
        yield str(syntax.children[0])
    for child in syntax.children:
        if isinstance(child, Tree):
            yield from _names_in(child)
