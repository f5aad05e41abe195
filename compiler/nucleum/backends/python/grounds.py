"""Python that tells the kernel's `grounds` what a value is worked out from. Only a traced build has any."""

from collections.abc import Iterable, Mapping, Sequence

from nucleum.analysis.demands import lookahead, tested_by
from nucleum.analysis.extents import Extent
from nucleum.analysis.names import free_names
from nucleum.analysis.peeks import Ownership, Peek, Peeks, Placement, is_passed_on
from nucleum.analysis.secrets import holding_of
from nucleum.backends.python.expressions import Expressions
from nucleum.backends.python.source import Locals
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Field
from nucleum_runtime import contract
from nucleum_runtime.sets import set_of


class Grounds:
    """Each `of…` method gives code for the kernel's `Sources`."""

    def __init__(self, code: Expressions) -> None:
        self._numbering, self._weave, self._peeks = code.numbering, code.meaning.weave, Peeks(code.meaning)
        self._names: dict[t.Var, int] = {}
        self._looks: dict[frozenset[Peek], int] = {}

    def name(self, var: t.Var) -> str:
        return str(self._names.setdefault(var, len(self._names)))

    def of(self, expr: t.Expr, at: Locals) -> str:
        """Things that are only passed on are not thereby looked at."""
        if is_passed_on(expr):
            return self._sources(frozenset(), dict.fromkeys(free_names(expr), "0"))
        return self.of_all([expr], at)

    def of_each(self, given: Mapping[t.Var, t.Expr], at: Locals) -> str:
        """By the names that they are given to."""
        return _mapping((self.name(var), self.of(value, at)) for var, value in given.items())

    def of_all(self, exprs: Sequence[t.Expr], at: Locals) -> str:
        return self._read(exprs, free_names(*exprs), at)

    def of_preferences(self, priority: words.Priority | None) -> str:
        """Without their candidates and arguments."""
        preferences = priority.preferences.values() if priority else ()
        return self._sources(self._peeks.of(preferences), {})

    def of_guard(self, statements: Sequence[t.Statement], at: Locals) -> str:
        """Of all its demands, since the one that fails tells that those before it did not."""
        read = tested_by(statements, self._weave).all_read(self._weave)
        return self._read(read, free_names(*lookahead(statements)), at)

    def holdings(self) -> list[contract.Holding]:
        return [holding_of(var.type) for var in self._names]

    def looks(self) -> list[contract.Look]:
        fields = {holder: number for number, holder in enumerate(self._numbering.state())}
        return [self._described(peeks, fields) for peeks in self._looks]

    def _read(self, exprs: Iterable[t.Expr], names: Sequence[t.Var], at: Locals) -> str:
        return self._sources(self._peeks.of(exprs, names), {var: at[var] for var in names})

    def _sources(self, peeks: frozenset[Peek], values: Mapping[t.Var, str]) -> str:
        look = self._looks.setdefault(peeks, len(self._looks))
        return f"({look}, {_mapping((self.name(var), value) for var, value in values.items())})"

    def _described(self, peeks: frozenset[Peek], fields: Mapping[Field | words.Word, int]) -> contract.Look:
        placements, ownerships, state = set(), set(), set()
        for peek in peeks:
            if isinstance(peek, Placement):
                placements.add((self._set(peek.things), self._set(peek.holders), peek.is_mine))
            elif isinstance(peek, Ownership):
                ownerships.add((self._set(peek.things), peek.is_mine))
            elif peek in fields:
                state.add(fields[peek])
        return contract.Look(sorted(placements), sorted(ownerships), sorted(state))

    def _set(self, extent: Extent) -> int:
        return set_of(self._numbering.of_extent(extent))


def _mapping(items: Iterable[tuple[str, str]]) -> str:
    return f"{{{', '.join(f'{key}: {value}' for key, value in items)}}}"
