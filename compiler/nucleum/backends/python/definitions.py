"""Python for what expressions use: settings, functions, values and nouns, and printed fields."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nucleum.analysis.constants import constant
from nucleum.analysis.names import THIS, free_names
from nucleum.backends.python.source import TEST, Function, Locals
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Ability, Component, Field
from nucleum.model.types import Shape

if TYPE_CHECKING:
    from nucleum.backends.python.expressions import Expressions

_COMBINERS = {
    "sum": "value + {}",
    "product": "bounded(value * {})",
    "max": "greater(value, {})",
    "min": "lesser(value, {})",
    "any": "value or {}",
    "union": "value | {}",
}


class Definitions:
    """Each is written when it is first used."""

    def __init__(self, code: Expressions) -> None:
        self._code, self._module, self._meaning = code, code.module, code.meaning
        self._names: dict[words.Calculation | Field, str] = {}

    def word(self, word: words.Calculation) -> str:
        """A fixed word is a constant, or a function of its parameters. Any other takes `g` and `me` first."""
        if word in self._names:
            return self._names[word]
        effects = self._meaning.effects(word)
        at = (Locals.outside_games() if effects.is_fixed else Locals()).binding(*word.params)
        if effects.is_fixed and not word.params:
            value = self._floored(word, self._code.unhoisted(word.body, at, word.type), at)
            self._names[word] = self._module.constant(word.name, value, word.body.span)
            return self._names[word]
        name = self._names[word] = self._module.reserve(f"get_{word.name}")
        params = [*at.names.values()] if effects.is_fixed else ["g", "me", *at.names.values()]
        out = self._module.function(name, params, word.entry.span, word.name)
        if effects.is_fixed:
            out.decorators.append("lru_cache(maxsize=4096)")
        else:
            self._code.memory.consider(out, at.work, effects)
        value = self._code.unhoisted(word.body, at, word.type)
        if word.abilities:
            out.assign("value", value)
            value = "value"
        for ability in word.abilities:
            self._modify(out, word, ability, at)
        out.give(self._floored(word, value, at))
        return name

    def field(self, field: Field) -> str:
        """A table by thing: of values if it is fixed, and otherwise of functions."""
        if field not in self._names:
            printed = ((each, each.values[field.name]) for kind in field.kinds for each in kind.components)
            values = {component: value for component, value in printed if isinstance(value, t.Expr)}
            blank = "()" if field.type.shape in (Shape.LIST, Shape.NUMBERS) else "0"
            write = self._fixed_field if self._meaning.effects(field).is_fixed else self._live_field
            write(field, blank, values)
        return self._names[field]

    def _floored(self, word: words.Calculation, value: str, at: Locals) -> str:
        if isinstance(word, words.Value) and word.floor:
            return f"greater({value}, {self._code(word.floor, at)})"
        return value

    def _modify(self, out: Function, word: words.Calculation, ability: Ability, at: Locals) -> None:
        assert isinstance(ability.body, t.Expr)
        out.at(ability.body.span)
        at.work.own += TEST
        active, inner = self._code(self._meaning.weave.active(ability), at), at.binding(THIS)
        combiner = _COMBINERS[word.combine if isinstance(word, words.Value) else "union"]
        combined = combiner.format(self._code(ability.body, inner, word.type))
        has_copies = len(self._code.numbering.of(ability.component)) > 1
        if has_copies or THIS in free_names(ability.body):
            with (
                out.suite("if", f"(copies := {active})"),
                out.suite(f"for {inner[THIS]} in", "members(copies)"),
            ):
                out.assign("value", combined)
        else:
            with out.suite("if", active):
                out.assign("value", combined)

    def _fixed_field(self, field: Field, blank: str, values: dict[Component, t.Expr]) -> None:
        written = {each: value for each, value in values.items() if not _is_blank(value)}
        codes = {
            each: self._code.unhoisted(value, Locals.outside_games(), field.type)
            for each, value in written.items()
        }
        self._names[field] = self._module.constant(field.name, self._code.tables.column(blank, codes))

    def _live_field(self, field: Field, blank: str, values: dict[Component, t.Expr]) -> None:
        names = {component: self._module.reserve(f"get_{component.id}_{field.name}") for component in values}
        table = self._code.tables.column(f"lambda *_: {blank}", names)
        self._names[field] = self._module.constant(field.name, table)
        for component, value in values.items():
            at, title = Locals().binding(THIS), f"{component.id} {field.name}"
            out = self._module.function(names[component], ["g", "me", at[THIS]], value.span, title)
            out.give(self._code(value, at, field.type))
            unused = [] if THIS in free_names(value) else [at[THIS]]
            self._code.memory.consider(out, at.work, self._meaning.effects(value), unused)


def _is_blank(value: t.Expr) -> bool:
    return constant(value) in (0, (), frozenset())
