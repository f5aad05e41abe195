"""What a reshuffle must respect of the steps that wait. The kernel's `waiting` reads these tables."""

from nucleum.analysis.weaving import Routine
from nucleum.backends.python.expressions import Expressions
from nucleum.backends.python.source import Function, Locals, Module
from nucleum.model import tree as t


class Waiting:
    """Each method takes the function that a frame leads to."""

    def __init__(self, code: Expressions) -> None:
        self._code, self._module, self._sites = code, code.module, code.meaning.sites
        self._demands: dict[str, str] = {}
        self._texts: dict[str, str] = {}

    def demand(self, step: Function, at: Locals, is_possible: str, statement: t.Statement) -> None:
        """Notes what must hold for it to be carried out."""
        name = self._demands[step.name] = self._module.reserve(f"can_still_{step.name}")
        frame_function(self._module, name, at, statement, step.title).give(is_possible)

    def attribute(self, step: Function, statement: t.Statement, routine: Routine) -> None:
        """Notes the component, if any, in whose own text it waits."""
        if component := self._sites.of(statement, routine).component:
            self._texts[step.name] = self._code.tables.copies(component)

    def finish(self) -> None:
        for name, table in (("DEMANDS", self._demands), ("TEXTS", self._texts)):
            self._module.define(name, f"{{{', '.join(f'{step}: {each}' for step, each in table.items())}}}")


def frame_function(module: Module, name: str, at: Locals, source: t.Tree, title: str) -> Function:
    """A function that takes a frame, and starts by unpacking it into those names."""
    out = module.function(name, ["g", "frame"], source.span, title)
    out.line("", ", ".join(["_", "me", *at.names.values()]), " = frame")
    return out
