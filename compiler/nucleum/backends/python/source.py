"""A Python module being written: its names, constants and functions.

Code is text, put together and never read back, but for being laid out (`wrapping`) at the very end.
"""

import builtins
import keyword
import re
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from nucleum.diagnostics import Span
from nucleum.model.components import Component
from nucleum.model.tree import Tree, Var
from nucleum_runtime.contract import Code

KERNEL_NAMES = (
    "bits", "clockwise", "column", "divide", "first", "graph", "greater", "item", "last", "lesser", "members",
    "numbered", "numbers", "set_of", "set_of_list", "slots", "things", "tiers", "union",
)  # fmt: skip
_ROLES = ("do_", "can_", "get_", "on_", "prefer_", "afford_")
"""Every function's name starts with one of these, but for the kernel's entry points. No variable's does."""
_RESERVED = {
    *keyword.kwlist, *dir(builtins), *KERNEL_NAMES, *dir(Code), *Code.__annotations__,
    "g", "me", "frame", "owed", "options", "value", "key", "answer", "among", "copies",
    "lru_cache", "bounded", "SIZE", "BIT", "RuleFault", "ThreadMeter", "Readers",
}  # fmt: skip
_LONGEST_NAME = 48


def identifier(wanted: str, taken: Container[str]) -> str:
    """Authors' names reach the code only through here."""
    stem = re.sub(r"[^A-Za-z0-9]+", "_", wanted).strip("_")
    if len(stem) > _LONGEST_NAME:
        stem = stem[: _LONGEST_NAME + 1].rpartition("_")[0] or stem[:_LONGEST_NAME]
    name = stem = stem if stem[:1].isalpha() else f"x{stem}"
    count = 1
    while name in taken or name in _RESERVED:
        count += 1
        name = f"{stem}_{count}"
    return name


def call(function: str, *arguments: str) -> str:
    return f"{function}({', '.join(arguments)})"


@dataclass
class Work:
    """Roughly what a function takes each time, which decides whether it is worth remembering."""

    own: int = 0
    calls: list[str] = field(default_factory=list)


TEST, CALL, LOOP = 1, 2, 6


@dataclass(frozen=True)
class Locals:
    """The Python names of what a piece of code can see."""

    me: str = "me"
    names: dict[Var, str] = field(default_factory=dict)
    known: dict[Var, Component] = field(default_factory=dict)
    """The names whose thing is known here, in a loop that is written out."""
    work: Work = field(default_factory=Work)
    """Of the whole function that the code is for."""
    meter: str = "g"

    @classmethod
    def outside_games(cls) -> "Locals":
        """For what is fixed, and so is given no position."""
        return cls(meter="METER")

    def binding(self, *vars: Var) -> "Locals":
        names = dict(self.names)
        for var in vars:
            wanted = identifier(var.name.lower(), ())
            names[var] = identifier(f"the_{wanted}" if wanted.startswith(_ROLES) else wanted, names.values())
        return replace(self, names=names)

    def aliasing(self, var: Var, other: Var) -> "Locals":
        return replace(self, names=self.names | {var: self.names[other]})

    def knowing(self, var: Var, component: Component, constant: str) -> "Locals":
        return replace(self, names=self.names | {var: constant}, known=self.known | {var: component})

    def acting(self, player: str) -> "Locals":
        return replace(self, me=player)

    def calling(self, function: str) -> str:
        self.work.own += CALL
        self.work.calls.append(function)
        return function

    def __getitem__(self, var: Var) -> str:
        return self.names[var]


class Line(NamedTuple):
    """`lead`, then an expression, then `trail`: as in `if `, a test, and `:`."""

    depth: int
    lead: str
    expression: str = ""
    trail: str = ""
    origin: str = ""
    """The YAML that it came from."""
    is_result: bool = False


def origin_of(span: Span, title: str) -> str:
    origin = f"{span.citation} ({title})"
    return origin if origin.isprintable() else "".join(char if char.isprintable() else "?" for char in origin)


class Function:
    def __init__(self, name: str, params: Iterable[str], span: Span, title: str) -> None:
        self.name, self.params, self.title = name, list(params), title
        self.origin = self._origin = origin_of(span, title)
        self.decorators: list[str] = []
        self.body: list[Line] = []
        self._depth = 1

    def at(self, span: Span) -> None:
        self._origin = origin_of(span, self.title)

    def do(self, expression: str) -> None:
        self.line("", expression)

    def assign(self, target: str, expression: str, sign: str = "=") -> None:
        self.line(f"{target} {sign} ", expression)

    def give(self, expression: str) -> None:
        self.body.append(Line(self._depth, "return ", expression, "", self._origin, is_result=True))

    def line(self, lead: str, expression: str = "", trail: str = "") -> None:
        self.body.append(Line(self._depth, lead, expression, trail, self._origin))

    @contextmanager
    def suite(self, lead: str, expression: str = "") -> Iterator[None]:
        self.line(f"{lead} " if expression else lead, expression, ":")
        self._depth += 1
        before = len(self.body)
        yield
        if len(self.body) == before:
            self.line("pass")
        self._depth -= 1

    def lines(self) -> list[Line]:
        decorators = [Line(0, "@", each, "", self.origin) for each in self.decorators]
        header = Line(0, "def ", call(self.name, *self.params), ":", self.origin)
        return [*decorators, header, *(self.body or [Line(1, "pass", origin=self.origin)])]


class Module:
    def __init__(self, watched: Iterable[Tree] = ()) -> None:
        self._taken: set[str] = set()
        self._watched = {tree: number for number, tree in enumerate(watched)}
        self.functions: list[Function] = []
        self.constants: list[Line] = []
        """Worked out on import, after every function is defined."""
        self._constant_names: dict[tuple[str, str], str] = {}

    def probe(self, tree: Tree) -> str:
        """Code that notes a visit to a watched tree, and is false. Empty for any other tree."""
        return f"VISITS.add({self._watched[tree]})" if tree in self._watched else ""

    @property
    def is_watched(self) -> bool:
        return bool(self._watched)

    def watches_within(self, tree: Tree) -> bool:
        return self.is_watched and any(node in self._watched for node in tree.walk() if node is not tree)

    def reserve(self, wanted: str) -> str:
        name = identifier(wanted, self._taken)
        self._taken.add(name)
        return name

    def function(self, name: str, params: Iterable[str], span: Span, title: str) -> Function:
        function = Function(name, params, span, title)
        self.functions.append(function)
        return function

    def constant(self, wanted: str, code: str, span: Span | None = None) -> str:
        """Asked for again, it is the same constant."""
        if (wanted, code) not in self._constant_names:
            name = self._constant_names[wanted, code] = self.reserve(wanted.upper())
            self.define(name, code, span)
        return self._constant_names[wanted, code]

    def define(self, reserved: str, code: str, span: Span | None = None) -> None:
        origin = origin_of(span, "a fixed value") if span else ""
        self.constants.append(Line(0, f"{reserved} = ", code, "", origin))
