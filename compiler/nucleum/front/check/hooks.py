"""What a value or an event `sees`: names that it takes from where it is used, for its abilities."""

import re
from collections.abc import Iterable

from nucleum.diagnostics import Span
from nucleum.front.check import typing
from nucleum.front.check.scope import Scope
from nucleum.front.load.nodes import Scalar
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.types import Type


def blank(type: Type, span: Span) -> t.Expr:
    """What is seen where the user of the word has no such name."""
    if type.shape in typing.THINGS:
        return t.Special(span, types.ANY_THING, "nothing")
    return t.Literal(span, type, False if type is types.CONDITION else 0)


def read_in(texts: Iterable[Scalar], seen: list[t.Var]) -> list[t.Var]:
    """Those that the texts may read. The others are never passed, and so cost a game nothing."""
    names = {name.removeprefix("the_") for text in texts for name in re.findall(r"\w+", text.text)}
    return [var for var in seen if var.name in names]


def passed_on(word: words.Word, given: dict[t.Var, t.Expr], scope: Scope, span: Span) -> dict[t.Var, t.Expr]:
    """The arguments of one use: those given, and what the word sees there."""
    arguments = {param: value for param, value in given.items() if param in word.params}
    for param in word.sees:
        var = scope.vars.get(param.name) or scope.seen.get(param.name)
        if param in word.params and param not in given and var and typing.fits(var.type, param.type):
            arguments[param] = t.Local(span, var.type, var)
    return arguments
