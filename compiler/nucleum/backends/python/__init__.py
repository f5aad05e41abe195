"""The Python back end: from a rule set to a module that the kernel runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from types import ModuleType
from typing import cast

from nucleum.analysis import Meaning
from nucleum.backends.python.box import box_of
from nucleum.backends.python.entry_points import (
    entry_trees,
    fitted_terms,
    write_entry_points,
    write_terms,
    write_tree,
)
from nucleum.backends.python.guards import Guards
from nucleum.backends.python.listing import for_running
from nucleum.backends.python.numbering import Numbering
from nucleum.backends.python.routines import Routines
from nucleum.backends.python.showing import write_subjects
from nucleum.backends.python.source import Module
from nucleum.backends.python.tracing import Tracer
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.playing import Happening, Question
from nucleum_runtime.contract import Box, Code
from nucleum_runtime.driver import lines_in
from nucleum_runtime.errors import RuleFault
from nucleum_runtime.rules import Rules, origin_at


@dataclass
class Program:
    ruleset: Ruleset
    numbering: Numbering
    module: Module
    box: Box
    questions: list[Question]
    happenings: list[Happening]
    extras: dict[t.Expr | t.Block, str]
    """The function for each of the further trees asked for."""
    tracer: Tracer | None
    fitted: dict[tuple[str, str], str]
    """The function for each list of `fitted_terms`."""

    def number_of(self, event: words.Event | None) -> int | None:
        """In the log; None if it is never announced."""
        return next((number for number, each in enumerate(self.happenings) if each is event), None)

    def load(self) -> Rules:
        """Imports it without writing it anywhere."""
        source, origins = for_running(self.module, "nucleum_runtime")
        module = ModuleType("rules")
        try:
            exec(compile(source, "<rules>", "exec"), vars(module))
        except RuleFault as fault:
            raise RuleFault(f"{origin_at(origins, lines_in(module, fault)[-1])}: {fault}") from None
        return Rules(cast("Code", module), {**self.box, "origins": origins})


def generate(
    ruleset: Ruleset,
    extras: Sequence[t.Expr | t.Block] = (),
    watched: Sequence[t.Tree] = (),
    traced: bool = False,
    for_bots: bool = True,
) -> Program:
    """As each `watched` statement or expression runs, its index goes into the module's set `VISITS`.

    If any is watched, the things that a `choose` offers and takes also go into `OFFERED` and `TAKEN`.
    A `traced` build reports to the kernel's recorder, which makes the record of causes.
    Only a build `for_bots` has the terms that fitted bots need.
    """
    lists = fitted_terms(ruleset) if for_bots else {}
    meaning = _meaning(ruleset, (*extras, *(term for terms in lists.values() for term in terms)))
    module, numbering = Module(watched), Numbering(ruleset)
    module.define("METER", "ThreadMeter()")
    module.define("SIZE", str(numbering.size))
    module.define("BIT", "tuple(set_of([thing]) for thing in range(SIZE))")
    for notes in ("VISITS", "OFFERED", "TAKEN") if watched else ():
        module.define(notes, "set()")

    routines = Routines(Guards(module, numbering, meaning, traced))
    write_entry_points(routines)
    named = {extra: module.reserve("do_extra") for extra in extras}
    for tree, name in named.items():
        write_tree(name, tree, "scenario", routines)
    fitted = {key: write_terms(key[1], terms, routines) for key, terms in lists.items() if not traced}
    routines.finish()
    write_subjects(routines)
    routines.code.memory.finish()
    box = box_of(numbering, routines)
    happenings = list(routines.happenings)
    tracer = routines.guards.tracer
    return Program(ruleset, numbering, module, box, routines.questions, happenings, named, tracer, fitted)


@lru_cache(maxsize=2)
def _meaning(ruleset: Ruleset, extras: tuple[t.Tree, ...]) -> Meaning:
    """The fast and the traced build share it."""
    return Meaning(ruleset, [*entry_trees(ruleset), *extras])
