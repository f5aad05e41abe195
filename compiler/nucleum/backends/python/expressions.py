"""Python for expressions. A condition may come out as any truthy value."""

from collections.abc import Callable, Sequence

from nucleum.backends.python.analysis import Analysis
from nucleum.backends.python.costs import Costs
from nucleum.backends.python.layout import Layout, set_literal
from nucleum.backends.python.memory import Memory
from nucleum.backends.python.reads import CALL, LOOP, TEST
from nucleum.backends.python.routines import THIS, Active
from nucleum.backends.python.selectors import Selection
from nucleum.backends.python.source import Locals, Module, tidy
from nucleum.diagnostics import Span
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Component, Field, Kind
from nucleum.model.types import Shape, Type

_OPERATORS = {"union": "|", "intersection": "&", "except": "& ~", "is": "==", "among": "in"}
_COMBINERS = {
    "sum": "value += {}",
    "product": "value = bounded(value * {})",
    "max": "value = greater(value, {})",
    "min": "value = lesser(value, {})",
    "any": "value = value or {}",
    "union": "value |= {}",
}
_FOLDS = {
    "all": "all({})",
    "sum": "sum([{}])",
    "highest": "max([{}], default=0)",
    "lowest": "min([{}], default=0)",
    "gather": "union([{}])",
}


class Expressions:
    def __init__(self, module: Module, layout: Layout, possible: Callable[[t.Block, Locals], str]) -> None:
        self.module, self.layout, self._possible = module, layout, possible
        self.ruleset, self.analysis = layout.ruleset, Analysis(layout.ruleset)
        self.memory, self.costs = Memory(module, layout), Costs(layout)
        self._defined: dict[words.Word | Field, str] = {}

    def __call__(self, expr: t.Expr, at: Locals, wanted: Type | None = None) -> str:
        """Code that binds as tightly as a name."""
        code = f"({self._plain(expr, at)})"
        if wanted and wanted.shape is Shape.SET and expr.type.shape is not Shape.SET:
            code = f"BIT[{code}]" if expr.type.shape is Shape.THING else f"set_of_list({code})"
        if self.analysis.is_constant(expr):
            code = self.hoisted(code, expr.span)
        elif work := self.costs.charge(expr):
            code = f"(METER.charge({work}) or {code})"
        return f"({probe} or {code})" if (probe := self.module.probe(expr)) else code

    def hoisted(self, code: str, span: Span | None = None) -> str:
        code = tidy(code)
        return (
            f"({code})"
            if code.lstrip("-").replace("_", "").isalnum()
            else self.module.constant("fixed", code, span)
        )

    def any(self, things: t.Expr, at: Locals) -> str:
        return self(t.Builtin(things.span, types.CONDITION, "any", [things]), at)

    def set(self, expr: t.Expr, at: Locals) -> str:
        return self(expr, at, types.ANY_SET)

    def sequence(self, expr: t.Expr, at: Locals) -> str:
        return (
            self(expr, at)
            if expr.type.shape in (Shape.LIST, Shape.NUMBERS)
            else f"members({self.set(expr, at)})"
        )

    def rounds(self, code: str, things: t.Expr, *each: t.Tree) -> str:
        """What a loop goes through."""
        work = self.costs.charge_a_round(things, *each)
        return f"METER.rounds({code}, {work})" if work else code

    def arguments(self, params: Sequence[t.Var], given: dict[t.Var, t.Expr], at: Locals) -> list[str]:
        values = [(param, value) for param in params if (value := given.get(param) or param.default)]
        for param, value in values:
            self.memory.extents.note(param, value)
        return [self(value, at, param.type) for param, value in values]

    def _plain(self, expr: t.Expr, at: Locals) -> str:
        match expr:
            case t.Literal():
                return repr(expr.value)
            case t.Local():
                return at[expr.var]
            case t.Special():
                return self._special(expr.name, at)
            case t.Named():
                return self.component(expr.component, at)
            case t.Use():
                return self._use(expr, at)
            case t.AllOf():
                return self.kinds(
                    [k for k in self.ruleset.kinds.values() if k in expr.type.kinds or not expr.type.kinds]
                )
            case t.Where() if expr.type is types.NUMBERS:
                at.reads.work += LOOP
                inner = at.binding(expr.it)
                it, numbers = inner[expr.it], self.rounds(self(expr.things, at), expr.things, expr.condition)
                return f"tuple([{it} for {it} in {numbers} if {self(expr.condition, inner)}])"
            case t.Selector() | t.Where():
                return Selection(self, at).of(expr)
            case t.FieldOf():
                return self._field(expr, at)
            case t.Attribute(name="position"):
                positions = {thing.number: str(thing.component.position) for thing in self.layout.things}
                return f"{self.column('position', '0', positions)}[{self(expr.subject, at)}]"
            case t.Attribute(name="owner"):
                at.reads.owning(expr.subject)
                return f"g.owner[{self(expr.subject, at)}]"
            case t.Attribute():
                at.reads.placing(expr.subject, None)
                return f"g.at[{self(expr.subject, at)}]"
            case t.Enclosing():
                at.reads.placing(expr.subject, expr)
                at.reads.work += CALL
                kind = self.module.constant(
                    f"any_{expr.kind.noun}",
                    f"frozenset(members({self.kinds([expr.kind, *expr.kind.varieties])}))",
                )
                return f"g.enclosing({self(expr.subject, at)}, {kind})"
            case t.Binary():
                return self._binary(expr.operator, expr.left, expr.right, at)
            case t.Not():
                return f"not {self(expr.operand, at)}"
            case t.Conditional():
                then, otherwise = self(expr.then, at, expr.type), self(expr.otherwise, at, expr.type)
                return f"{then} if {self(expr.condition, at)} else {otherwise}"
            case t.Listed():
                listed = "(" + "".join(f"{self(member, at)}, " for member in expr.members) + ")"
                return f"set_of({listed})" if expr.type.shape is Shape.SET else listed
            case t.Builtin():
                return self._builtin(expr, at)
            case t.Can():
                return self._possible(expr.body, at)
            case Active():
                return self._active(expr.component, at)
        raise AssertionError(expr)

    def _special(self, name: str, at: Locals) -> str:
        if name == "ability":
            return (
                " | ".join(self.set(kind.active, at) for kind in self.ruleset.kinds.values() if kind.active)
                or "0"
            )
        return at[THIS] if name == "this" else {"me": at.me, "players": "g.players", "nothing": "0"}[name]

    def _active(self, component: Component, at: Locals) -> str:
        assert component.kind.active
        copies = self.module.constant(f"all_{component.id}", set_literal(self.layout.of(component)))
        return f"{copies} & {self.set(component.kind.active, at)}"

    def kinds(self, kinds: Sequence[Kind]) -> str:
        name = f"all_{kinds[0].section}" if len(kinds) == 1 else "all_kinds"
        return self.module.constant(name, set_literal(self.layout.of_kinds(kinds)))

    def component(self, component: Component, at: Locals) -> str:
        def meant_by(player: int) -> str:
            copies = self.layout.of(component, player)
            return str(sum(copies)) if component.copies == 1 else set_literal(copies)

        if not component.per_player:
            return self.module.constant(component.id, meant_by(0))
        by_player = ", ".join(map(meant_by, range(self.layout.chairs + 1)))
        return f"{self.module.constant(component.id, f'({by_player})')}[{at.me}]"

    def column(self, name: str, blank: str, values: dict[int, str]) -> str:
        return self.module.constant(name, self.table(blank, values))

    def table(self, blank: str, values: dict[int, str]) -> str:
        rows = ", ".join(f"{thing}: {code}" for thing, code in values.items() if code != blank)
        return f"column(SIZE, {blank}, {{{rows}}})"

    def slot(self, holder: Field | words.Word) -> str:
        """The slot of a variable, option or flag; for other state, its slots by thing."""
        start = self.layout.slot[holder]
        if isinstance(holder, Field) and holder.type.shape is not Shape.CONDITION:
            return self.module.constant(holder.name, f"slots(SIZE, {start}, {self.kinds(holder.kinds)})")
        return self.module.constant(holder.name, str(start))

    def state(self, holder: Field | words.Word, at: Locals, thing: str = "") -> str:
        at.reads.state.add(holder)
        return f"g.state[{self.slot(holder)}{f'[{thing}]' if thing else ''}]"

    def flag(self, field: Field, at: Locals) -> str | None:
        """The set of things that have this flag, where it is kept as one."""
        if field.type.shape is not Shape.CONDITION:
            return None
        if field.state:
            return self.state(field, at)
        return self.printed(field) if self.analysis.is_fixed(field) else None

    def _field(self, expr: t.FieldOf, at: Locals) -> str:
        subject, field = self(expr.subject, at), expr.field
        if flag := self.flag(field, at):
            return f"{flag} & BIT[{subject}]"
        if field.state:
            return self.state(field, at, subject)
        if self.analysis.is_fixed(field):
            return f"{self.printed(field)}[{subject}]"
        return f"{at.reads.call(self.printed(field))}[{subject}](g, {at.me}, {subject})"

    def printed(self, field: Field) -> str:
        """A table by thing: of values if all are constant, and otherwise of functions."""
        if field not in self._defined:
            blank = "()" if field.type.shape in (Shape.LIST, Shape.NUMBERS) else "0"
            values = [(c, c.values[field.name]) for kind in field.kinds for c in kind.components]
            expressions = {component: value for component, value in values if isinstance(value, t.Expr)}
            build = self._constants if self.analysis.is_fixed(field) else self._calculations
            build(field, blank, expressions)
        return self._defined[field]

    def by_thing(self, by_component: dict[Component, str]) -> dict[int, str]:
        return {
            thing: code for component, code in by_component.items() for thing in self.layout.of(component)
        }

    def _constants(self, field: Field, blank: str, values: dict[Component, t.Expr]) -> None:
        codes = self.by_thing({c: tidy(self._plain(value, Locals())) for c, value in values.items()})
        if field.type.shape is Shape.CONDITION:
            truths = ", ".join(f"({thing}, {code})" for thing, code in codes.items() if code != "False")
            self._defined[field] = self.module.constant(
                field.name, f"set_of(n for n, has in [{truths}] if has)"
            )
        else:
            self._defined[field] = self.column(field.name, blank, codes)

    def _calculations(self, field: Field, blank: str, values: dict[Component, t.Expr]) -> None:
        names = {component: self.module.reserve(f"get_{component.id}_{field.name}") for component in values}
        self._defined[field] = self.column(field.name, f"lambda *_: {blank}", self.by_thing(names))
        self.memory.table(self._defined[field], [*names.values()])
        for component, value in values.items():
            at, title = Locals().binding(THIS), f"{component.id} {field.name}"
            function = self.module.function(names[component], ["g", "me", at[THIS]], value.span, title)
            function.emit(f"return {tidy(self(value, at, field.type))}")
            self.memory.consider(function, at.reads)

    def _use(self, use: t.Use, at: Locals) -> str:
        word = use.word
        if isinstance(word, words.Resource):
            if word.amount:
                return self(word.amount, at)
            assert word.counter
            return self.state(word.counter, at, at.me)
        if not isinstance(word, words.Calculation):
            return self.state(word, at)
        if word not in self._defined:
            self._define(word)
        arguments = self.arguments(word.params, use.args, at)
        if not self.analysis.is_fixed(word):
            arguments = ["g", at.me, *arguments]
            at.reads.call(self._defined[word])
        return f"{self._defined[word]}({', '.join(arguments)})" if arguments else self._defined[word]

    def _define(self, word: words.Calculation) -> None:
        fixed, at = self.analysis.is_fixed(word), Locals().binding(*word.params)
        floor = word.floor if isinstance(word, words.Value) else None

        def floored(code: str) -> str:
            return tidy(f"greater({code}, {self(floor, at)})" if floor else code)

        if fixed and not word.params:
            self._defined[word] = self.module.constant(word.name, floored(self(word.body, at, word.type)))
            return
        name = self._defined[word] = self.module.reserve(f"get_{word.name}")
        params = [*(() if fixed else ("g", "me")), *at.names.values()]
        function, value = (
            self.module.function(name, params, word.entry.span, word.name),
            self(word.body, at, word.type),
        )
        if fixed:
            function.decorate("lru_cache(maxsize=4096)")
        else:
            self.memory.consider(function, at.reads)
        if word.abilities:
            function.emit(f"value = {tidy(value)}")
            value, combine = "value", _COMBINERS[word.combine if isinstance(word, words.Value) else "union"]
            inner = at.binding(THIS)
            for ability in word.abilities:
                assert isinstance(ability.body, t.Expr)
                function.at(ability.body.span)
                at.reads.work += TEST
                active, copies = tidy(self._active(ability.component, at)), self.layout.of(ability.component)
                is_simple = len(copies) == 1 and THIS not in self.analysis.free([ability.body])
                with function.suite(
                    f"if {active}" if is_simple else f"for {inner[THIS]} in members({active})"
                ):
                    function.emit(combine.format(f"({tidy(self(ability.body, inner, word.type))})"))
        function.emit(f"return {floored(value)}")

    def _binary(self, operator: str, left: t.Expr, right: t.Expr, at: Locals) -> str:
        if operator in ("in", "holding"):
            things, holders = (left, right) if operator == "in" else (right, left)
            at.reads.placing(things, holders)
        match operator:
            case "union" | "intersection" | "except":
                return f"{self.set(left, at)} {_OPERATORS[operator]} {self.set(right, at)}"
            case "in" if right.type.shape is Shape.THING:
                return f"{self.set(left, at)} & g.inside[{self(right, at)}]"
            case "in":
                at.reads.work += LOOP
                return f"{self.set(left, at)} & g.within({self.set(right, at)})"
            case "holding":
                at.reads.work += LOOP
                return f"g.holding({self.set(left, at)}, {self.set(right, at)})"
            case "among" if right.type.shape is Shape.SET:
                return f"{self.set(left, at)} & {self(right, at)}"
            case "is" if left.type.shape is Shape.CONDITION:
                return f"bool({self(left, at)}) == bool({self(right, at)})"
            case "is" if left.type.shape is Shape.NUMBERS:
                return f"tuple({self(left, at)}) == tuple({self(right, at)})"
            case "*":
                return f"bounded({self(left, at)} * {self(right, at)})"
            case "/" if isinstance(right, t.Literal) and right.value:
                operator = "//"
            case "/" | "to":
                return f"{'divide' if operator == '/' else 'numbers'}({self(left, at)}, {self(right, at)})"
        return f"{self(left, at)} {_OPERATORS.get(operator, operator)} {self(right, at, left.type)}"

    def _builtin(self, call: t.Builtin, at: Locals) -> str:
        name, subject, is_set = call.name, call.args[0], call.args[0].type.shape in (Shape.SET, Shape.THING)
        at.reads.work += LOOP * bool(call.it or name == "reach")
        if call.it:
            inner = at.binding(call.it)
            each = self(call.args[1], inner, call.type)
            rounds = self.rounds(self.sequence(subject, at), subject, call.args[1])
            return _FOLDS[name].format(f"{each} for {inner[call.it]} in {rounds}")
        match name:
            case "for_player":
                return self(call.args[1], at.acting(self(subject, at)))
            case "reach":
                return f"{self._graph()}({self.set(subject, at)}, {self.set(call.args[1], at)})"
            case "count":
                return f"{self.set(subject, at)}.bit_count()" if is_set else f"len({self(subject, at)})"
            case "any" | "none" if is_set and isinstance(subject, t.Selector | t.Where):
                return f"{'not ' * (name == 'none')}({Selection(self, at).any_of(subject)})"
            case "any" | "none":
                return "not " * (name == "none") + self(subject, at)
            case "first" | "last" if is_set:
                return f"{name}({self.set(subject, at)})"
            case "first":
                return f"item({self(subject, at)}, 1)"
            case "last":
                return f"item({self(subject, at)}[-1:], 1)"
            case "min" | "max" if len(call.args) == 2:
                return f"{'lesser' if name == 'min' else 'greater'}({self(subject, at)}, {self(call.args[1], at)})"
            case "item":
                return f"item({self.sequence(subject, at)}, {self(call.args[1], at)})"
        return f"{name}({', '.join(self(arg, at) for arg in call.args)})"

    def _graph(self) -> str:
        joins = {}
        for component in self.ruleset.components():
            if ends := component.values.get("joins"):
                named = (node.component for node in ends.walk() if isinstance(node, t.Named))
                joins[component] = set_literal({thing for end in named for thing in self.layout.of(end)})
        return self.module.constant(
            "reach", f"graph({self.column('ends_of_link', '0', self.by_thing(joins))})"
        )
