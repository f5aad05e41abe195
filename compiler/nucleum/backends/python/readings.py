"""Python for readings: what a reshuffle needs to read a value again off other things (`analysis.secrets`).

A reading is a tuple of a function and its arguments, or None. It stands just before its value, among a
routine's parameters and in its frames.
"""

from collections.abc import Iterable, Sequence

from nucleum.analysis.names import THIS
from nucleum.analysis.secrets import Secrets, holding_of
from nucleum.backends.python.expressions import Expressions
from nucleum.backends.python.source import Locals
from nucleum.model import tree as t
from nucleum.model import types
from nucleum_runtime.contract import Holding


class Readings:
    def __init__(self, code: Expressions) -> None:
        self._code, self._secrets = code, Secrets(code.meaning)
        self._names: dict[t.Var, t.Var] = {}
        self.holdings: dict[str, list[Holding]] = {}
        """By function, what each value of its frames or readings is, where any may name things."""

    def name_for(self, var: t.Var) -> t.Var:
        """The name that holds its reading."""
        return self._names.setdefault(var, t.Var(f"{var.name}_reading", types.UNKNOWN))

    def has_one(self, var: t.Var, at: Locals) -> bool:
        return self._names.get(var) in at.names

    def beside(self, vars: Iterable[t.Var], at: Locals) -> list[t.Var]:
        """The names, each after its reading if it has one here."""
        return [each for var in vars for each in self._paired(var, self.has_one(var, at))]

    def parameters(self, params: Sequence[t.Var]) -> list[t.Var]:
        """Of a routine's function."""
        read_off = self._secrets.read_off(params)
        return [each for param in params for each in self._paired(param, param in read_off)]

    def arguments(self, given: dict[t.Var, t.Expr], at: Locals) -> list[str]:
        """For those parameters."""
        read_off, arguments = self._secrets.read_off([*given]), []
        for param, value in given.items():
            if param in read_off:
                arguments.append(self._reading(value, param.type, at) or "None")
            arguments.append(self._code(value, at, param.type))
        return arguments

    def of_let(self, let: t.Let, rest: Sequence[t.Statement], at: Locals) -> str | None:
        """Its reading, if it needs one."""
        if let.var is THIS or not self._secrets.outlives_a_wait(let.var, rest):
            return None
        return self._reading(let.value, let.value.type, at)

    def describe(self, function: str, values: Iterable[t.Var]) -> None:
        """Tells the kernel what the values in its frames or readings are."""
        readings = set(self._names.values())
        holdings: list[Holding] = ["reading" if var in readings else holding_of(var.type) for var in values]
        if any(holdings):
            self.holdings[function] = holdings

    def _paired(self, var: t.Var, has_reading: bool) -> list[t.Var]:
        return [self.name_for(var), var] if has_reading else [var]

    def _reading(self, value: t.Expr, wanted: types.Type, at: Locals) -> str | None:
        code, formula = self._code, self._secrets.formula(value)
        if not formula.is_read_off([var for var in formula.inputs if self.has_one(var, at)]):
            return None
        if isinstance(value, t.Local) and value.type.shape is wanted.shape and self.has_one(value.var, at):
            return at[self.name_for(value.var)]
        inputs = self.beside(formula.inputs, at)
        inner, name = Locals.outside_games().binding(*inputs), code.module.reserve(f"get_{value.span.text}")
        out = code.module.function(name, inner.names.values(), value.span, "read again")
        out.give(code(formula.body, inner, wanted))
        self.describe(name, inputs)
        taken_out = {var: code(part, at) for var, part in formula.taken_out.items() if var in inputs}
        return f"({', '.join([name, *(taken_out.get(var) or at[var] for var in inputs)])})"
