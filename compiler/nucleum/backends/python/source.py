"""A Python module being written: its names, constants and functions."""

import ast
import builtins
import keyword
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from nucleum.backends.python.reads import Reads
from nucleum.diagnostics import Span
from nucleum.model.tree import Tree, Var

KERNEL_NAMES = (
    "clockwise", "column", "divide", "first", "graph", "greater", "item", "last", "lesser", "members",
    "numbers", "set_of", "set_of_list", "slots", "things", "tiers", "union",
)  # fmt: skip
ENTRY_POINTS = ("start", "scenario_start", "seats", "score", "wins", "breakdown", "panels", "worth")
_ROLES = ("do_", "can_", "get_", "on_", "prefer_")
"""Every other function's name starts with one of these, and no variable's does."""
_RESERVED = {
    *keyword.kwlist, *dir(builtins), *KERNEL_NAMES, *ENTRY_POINTS,
    "g", "me", "frame", "owed", "options", "value", "lru_cache", "prod", "afford", "reach",
    "remembered", "bounded",
}  # fmt: skip


def identifier(wanted: str, taken: Iterable[str]) -> str:
    """Authors' names reach the code only through here."""
    stem = re.sub(r"[^A-Za-z0-9]+", "_", wanted).strip("_")
    name = stem = stem if stem[:1].isalpha() else f"x{stem}"
    count = 1
    while name in taken or name in _RESERVED:
        name = f"{stem}_{(count := count + 1)}"
    return name


def tidy(code: str) -> str:
    """Without the brackets that it does not need."""
    return ast.unparse(ast.parse(code, mode="eval"))


@dataclass(frozen=True)
class Locals:
    """The Python names of what a piece of code can see."""

    me: str = "me"
    names: dict[Var, str] = field(default_factory=dict)
    reads: Reads = field(default_factory=Reads)
    """Of the whole function that the code is for."""

    def binding(self, *vars: Var) -> "Locals":
        names = dict(self.names)
        for var in vars:
            wanted = identifier(var.name.lower(), ())
            names[var] = identifier(f"the_{wanted}" if wanted.startswith(_ROLES) else wanted, names.values())
        return replace(self, names=names)

    def acting(self, player: str) -> "Locals":
        return replace(self, me=player)

    def __getitem__(self, var: Var) -> str:
        return self.names[var]


def _origin(span: Span, title: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in f"{span.citation} ({title})")


class Function:
    def __init__(self, name: str, params: Iterable[str], span: Span, title: str) -> None:
        self.name, self.title, self._depth = name, title, 0
        self.lines: list[tuple[str, str]] = []
        """Each with the YAML that it came from."""
        self.at(span)
        self.emit(f"# {self._origin}")
        self.emit(f"def {name}({', '.join(params)}):")
        self._depth = 1

    def at(self, span: Span) -> None:
        self._origin = _origin(span, self.title)

    def emit(self, line: str) -> None:
        self.lines.append(("    " * self._depth + line, self._origin))

    @contextmanager
    def suite(self, header: str) -> Iterator[None]:
        self.emit(f"{header}:")
        self._depth, before = self._depth + 1, len(self.lines)
        yield
        if len(self.lines) == before:
            self.emit("pass")
        self._depth -= 1

    def decorate(self, decorator: str) -> None:
        self.lines.insert(1, (f"@{decorator}", self.lines[0][1]))


class Module:
    def __init__(self, watched: Iterable[Tree] = ()) -> None:
        self._taken = {"SIZE", "BIT", "METER", "READERS", "VISITS", "OFFERED", "TAKEN"}
        self._watched = {tree: number for number, tree in enumerate(watched)}
        self._functions: list[Function] = []
        self._constants: dict[tuple[str, str], str] = {}
        self._spans: dict[str, Span] = {}

    def probe(self, tree: Tree) -> str:
        """Code that notes a visit to a watched tree, and is false. Empty for any other tree."""
        return f"VISITS.add({self._watched[tree]})" if tree in self._watched else ""

    @property
    def is_watched(self) -> bool:
        return bool(self._watched)

    def reserve(self, wanted: str) -> str:
        self._taken.add(name := identifier(wanted, self._taken))
        return name

    def function(self, name: str, params: Iterable[str], span: Span, title: str) -> Function:
        self._functions.append(function := Function(name, params, span, title))
        return function

    def constant(self, wanted: str, code: str, span: Span | None = None) -> str:
        """Worked out on import, after every function is defined and in the order asked for."""
        if (wanted, code) not in self._constants:
            self._constants[wanted, code] = name = self.reserve(wanted.upper())
            self._spans |= {name: span} if span else {}
        return self._constants[wanted, code]

    def define(self, reserved: str, code: str) -> None:
        self._constants[reserved, code] = reserved

    def render(self, header: list[str]) -> tuple[list[str], list[tuple[int, str]]]:
        """The lines, and from which line on each origin applies."""
        lines, origins = list(header), list[tuple[int, str]]()
        for function in self._functions:
            lines += ["", ""]
            for line, origin in function.lines:
                lines.append(line)
                if not origins or origins[-1][1] != origin:
                    origins.append((len(lines), origin))
            if lines[-1].endswith(":"):
                lines.append("    pass")
        lines += ["", ""]
        for (_, code), name in self._constants.items():
            lines.append(f"{name} = {code}")
            if name in self._spans:
                origins.append((len(lines), _origin(self._spans[name], "a fixed value")))
        return lines, origins
