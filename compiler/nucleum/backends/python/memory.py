"""Choosing the calculations to remember, and telling each change which of them it makes stale."""

from collections import defaultdict

from nucleum.backends.python.extents import Extents, Things
from nucleum.backends.python.layout import Layout, set_literal
from nucleum.backends.python.reads import LOOP, Reads
from nucleum.backends.python.source import Function, Module
from nucleum.model.components import Component, Field
from nucleum.model.tree import Expr
from nucleum.model.words import Word

Read = Field | Word | tuple[str, Things]


class Memory:
    def __init__(self, module: Module, layout: Layout) -> None:
        self.module, self.layout, self.extents = module, layout, Extents(layout.ruleset)
        self._reads: dict[str, Reads] = {}
        self._functions: dict[str, Function] = {}
        self._work: dict[str, int] = {}
        self._changed: dict[Field | Word, str] = {}

    def consider(self, function: Function, reads: Reads, remember: bool = True) -> None:
        """It takes `g` first, and changes nothing."""
        self._reads[function.name] = reads
        if remember:
            self._functions[function.name] = function

    def table(self, name: str, functions: list[str]) -> None:
        self._reads[name] = Reads(calls=functions)

    def readers_of(self, changed: Field | Word) -> str:
        if changed not in self._changed:
            self._changed[changed] = self.module.reserve(f"READERS_OF_{changed.name.upper()}")
        return self._changed[changed]

    def finish(self) -> None:
        costly = [name for name in self._functions if self._is_remembered(name)]
        own = {name: self._resolved(reads) for name, reads in self._reads.items()}
        readers: dict[Read, int] = defaultdict(int)
        for number, name in enumerate(costly):
            self._functions[name].decorate(f"remembered({number})")
            for read in set().union(*(own[each] for each in self._reached_from(name))):
                readers[read] |= 1 << number
        for changed, name in self._changed.items():
            self.module.define(name, hex(readers[changed]))
        columns = (self._column(name, readers) for name in ("place", "contents", "owner"))
        self.module.define("READERS", f"Readers(SIZE, {len(costly)}, {', '.join(columns)})")

    def _is_remembered(self, name: str) -> bool:
        if name not in self._work:
            reads, self._work[name] = self._reads[name], 0  # for functions that lead back to themselves
            self._work[name] = reads.work + sum(
                self._work[callee]
                for callee in reads.calls
                if not self._is_remembered(callee) and callee in self._functions
            )
        return name in self._functions and self._work[name] >= LOOP

    def _resolved(self, reads: Reads) -> set[Read]:
        extents = ((name, self.extents(of) if isinstance(of, Expr) else [of]) for name, of in reads.aspects)
        return {*reads.state, *((name, things) for name, extent in extents for things in extent)}

    def _reached_from(self, name: str) -> set[str]:
        called, pending = {name}, [name]
        while pending:
            pending += (new := set(self._reads[pending.pop()].calls) - called)
            called |= new
        return called

    def _column(self, name: str, readers: dict[Read, int]) -> str:
        aspects = ((*read, bits) for read, bits in readers.items() if isinstance(read, tuple))
        groups = sorted(
            f"({self._set(things)}, {bits:#x})" for aspect, things, bits in aspects if aspect == name
        )
        return f"{name}=[{', '.join(groups)}]"

    def _set(self, things: Things) -> str:
        if things is None:
            return set_literal(range(1, self.layout.size))
        if isinstance(things, Component):
            return set_literal(self.layout.of(things))
        return set_literal(self.layout.of_kinds([things]))
