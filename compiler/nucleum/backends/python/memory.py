"""Choosing the calculations to remember, and telling each change which of them it makes stale.

The kernel's `memory` says how that works as a game runs.
"""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass

from nucleum.analysis.effects import Aspect, AspectName, Context, Effects, State
from nucleum.backends.python.numbering import Numbering, in_runs, set_literal
from nucleum.backends.python.source import CALL, Function, Line, Module, Work
from nucleum.diagnostics import Span
from nucleum.model.components import Field
from nucleum.model.words import Word


@dataclass
class _Candidate:
    function: Function
    work: Work
    effects: Effects | None
    """None if it is never to be remembered, and so adds its work to its callers'."""
    arguments: list[str]
    """Those that its answer depends on, after `g` and `me`."""


class Memory:
    def __init__(self, module: Module, numbering: Numbering) -> None:
        self._module, self._numbering = module, numbering
        self._candidates: dict[str, _Candidate] = {}
        self._work: dict[str, int] = {}
        self._changed: dict[Field | Word, str] = {}
        self._tellings: list[tuple[Field | Word, Function, Line]] = []
        self._settled: list[str] = []
        self._rows: dict[str, str] = {}

    def consider(
        self, function: Function, work: Work, effects: Effects | None, unused: Container[str] = ()
    ) -> None:
        """It takes `g` and `me` first, and changes nothing."""
        arguments = [param for param in function.params[2:] if param not in unused]
        self._candidates[function.name] = _Candidate(function, work, effects, arguments)

    def tell_readers(self, changed: Field | Word, out: Function) -> None:
        """Writes the line that makes them stale. `finish` strikes it out if there prove to be none."""
        if changed not in self._changed:
            self._changed[changed] = self._module.reserve(f"READERS_OF_{changed.name.upper()}")
        out.assign("g.stale", self._changed[changed], "|=")
        self._tellings.append((changed, out, out.body[-1]))

    def settle(self, title: str, code: str, span: Span) -> str:
        """The constant for its row of `g.settled`. Asked for again, it is the same row."""
        if code not in self._rows:
            getter = self._module.reserve(f"get_settled_{title}")
            self._module.function(getter, ["g", "me"], span, "the same all game").give(code)
            self._rows[code] = self._module.reserve(title.upper())
            self._module.define(self._rows[code], str(len(self._settled)))
            self._settled.append(getter)
        return self._rows[code]

    def finish(self) -> None:
        readers: dict[State, list[int]] = defaultdict(list)
        remembered = 0
        for name, candidate in self._candidates.items():
            if candidate.effects and self._is_remembered(name):
                player = ["me"] if Context.ME in candidate.effects.reads else []
                self._remember(candidate.function, remembered, player + candidate.arguments)
                for read in candidate.effects.reads:
                    readers[read].append(remembered)
                remembered += 1
        for changed, name in self._changed.items():
            if readers[changed]:
                self._module.define(name, f"bits({in_runs(readers[changed])!r})")
        for changed, function, line in self._tellings:
            if not readers[changed]:
                function.body.remove(line)
        columns = ", ".join(self._column(name, readers) for name in ("place", "contents", "owner"))
        self._module.define("READERS", f"Readers(SIZE, {remembered}, {columns})")
        self._module.define("SETTLED", f"[{', '.join(self._settled)}]")

    def _is_remembered(self, name: str) -> bool:
        """The more arguments it has, the dearer its key, and the rarer the same question twice."""
        candidate = self._candidates[name]
        looking_up = CALL * (1 + len(candidate.arguments))
        return candidate.effects is not None and self._work_of(name) >= looking_up

    def _work_of(self, name: str) -> int:
        """With that of the functions that it calls, unless they are remembered themselves."""
        if name not in self._work:
            self._work[name] = 0  # for functions that lead back to themselves
            work = self._candidates[name].work
            total = work.own
            for callee in work.calls:
                if callee in self._candidates and not self._is_remembered(callee):
                    total += self._work_of(callee)
            self._work[name] = total
        return self._work[name]

    def _remember(self, function: Function, number: int, arguments: list[str]) -> None:
        """The function looks in its table first, and enters whatever it returns."""
        stale = self._module.reserve(f"STALE_{function.name.upper()}")
        self._module.define(stale, f"1 << {number}")
        key = arguments[0] if len(arguments) == 1 else "key"
        look_up = [
            Line(1, "if ", f"g.stale & {stale}", ":"),
            Line(2, "g.stale ^= ", stale),
            Line(2, f"g.memory[{number}] = ", "{}"),
            Line(1, "elif ", f"(answer := g.memory[{number}].get({key})) is not None", ":"),
            Line(2, "return ", "answer"),
        ]
        if len(arguments) != 1:
            look_up.insert(0, Line(1, "key = ", ", ".join(arguments) or "()"))
        body = [line._replace(origin=function.origin) for line in look_up]
        for line in function.body:
            if line.is_result:
                body.append(line._replace(lead=f"g.memory[{number}][{key}] = answer = "))
                body.append(line._replace(expression="answer"))
            else:
                body.append(line)
        function.body = body

    def _column(self, name: AspectName, readers: dict[State, list[int]]) -> str:
        groups = sorted(
            f"({set_literal(self._numbering.of_things(read.things))}, bits({in_runs(numbers)!r}))"
            for read, numbers in readers.items()
            if isinstance(read, Aspect) and read.name == name
        )
        return f"{name}=[{', '.join(groups)}]"
