"""Python for expressions. A condition may come out as any truthy value.

Each is worked out as early as its effects allow: on import if it is fixed, once a game if it is settled.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import assert_never

from nucleum.analysis import Meaning
from nucleum.analysis.constants import constant
from nucleum.analysis.costs import Costs
from nucleum.analysis.names import THIS, free_names
from nucleum.analysis.weaving import Routine
from nucleum.backends.python.definitions import Definitions
from nucleum.backends.python.inlining import Inlining
from nucleum.backends.python.loops import Loops, Term
from nucleum.backends.python.memory import Memory
from nucleum.backends.python.numbering import Numbering
from nucleum.backends.python.selectors import Selection
from nucleum.backends.python.source import CALL, LOOP, Locals, Module, call
from nucleum.backends.python.tables import Tables
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Field
from nucleum.model.types import Shape, Type

_NAMES = (t.Literal, t.Local, t.Special, t.Named, t.Copies, t.AllOf)
"""These are no work, so there is nothing to do early."""


class Expressions:
    def __init__(
        self, module: Module, numbering: Numbering, meaning: Meaning, can: Callable[[t.Can, Locals], str]
    ) -> None:
        self.module, self.numbering, self.meaning, self._can = module, numbering, meaning, can
        self.ruleset, self.costs = meaning.ruleset, Costs(meaning)
        self.memory, self.tables = Memory(module, numbering), Tables(module, numbering)
        self.loops, self._definitions = Loops(self), Definitions(self)
        self.inlining = Inlining(meaning, self.is_settled, is_allowed=not module.is_watched)
        self._settled: dict[tuple[t.Expr | words.Word, str], str] = {}

    def __call__(self, expr: t.Expr, at: Locals, wanted: Type | None = None) -> str:
        """Code that binds as tightly as a name."""
        if self.is_constant(expr):
            return self._probed(expr, self._constant(expr, wanted))
        if self._is_worth_settling(expr):
            return self._probed(expr, _converted(self.settled(expr, at), expr, wanted))
        return self.unhoisted(expr, at, wanted)

    def unhoisted(self, expr: t.Expr, at: Locals, wanted: Type | None = None) -> str:
        """The same, worked out just where it stands."""
        return self._probed(expr, _converted(self._metered(expr, at), expr, wanted))

    def is_constant(self, expr: t.Expr) -> bool:
        return self.meaning.effects(expr).is_fixed and not free_names(expr)

    def is_settled(self, expr: t.Expr) -> bool:
        return self.meaning.effects(expr).is_settled and not free_names(expr)

    def hoisted(self, code: str, source: t.Tree) -> str:
        """A constant, named in the author's words."""
        return self.module.constant(_words_of(source), code, source.span)

    def settled(self, expr: t.Expr, at: Locals, form: str = "{}") -> str:
        """The form may put it to a use that is settled too."""
        key = expr.word if isinstance(expr, t.Use) and not expr.word.params else expr, form
        if key not in self._settled:
            code = form.format(self._metered(expr, Locals()))
            self._settled[key] = self.memory.settle(_words_of(expr), code, expr.span)
        return f"g.settled[{self._settled[key]}][{at.me}]"

    def set(self, expr: t.Expr, at: Locals) -> str:
        known = at.known.get(expr.var) if isinstance(expr, t.Local) else None
        if known and len(self.numbering.of(known)) == 1:
            return self.tables.copies(known)
        return self(expr, at, types.ANY_SET)

    def any(self, things: t.Expr, at: Locals) -> str:
        return self(t.Builtin(things.span, types.CONDITION, "any", [things]), at)

    def sequence(self, expr: t.Expr, at: Locals) -> str:
        if expr.type.shape in (Shape.LIST, Shape.NUMBERS):
            return self(expr, at)
        if expr.type.shape is Shape.SET and not self.is_constant(expr) and self._is_worth_settling(expr):
            return self.settled(expr, at, "members({})")
        return f"members({self.set(expr, at)})"

    def clockwise(self, players: t.Expr, at: Locals) -> str:
        if self._is_worth_settling(players):
            return self.settled(players, at, "clockwise({}, me)")
        return call("clockwise", self(players, at), at.me)

    def rounds(self, code: str, at: Locals, things: t.Expr, *each: t.Tree) -> str:
        """What a loop goes through."""
        return _metered_rounds(code, at, self.costs.charge_a_round(things, *each))

    def options(self, code: str, at: Locals, choose: t.Choose, rest: Sequence[t.Statement]) -> str:
        """What the lookahead goes through."""
        return _metered_rounds(code, at, self.costs.charge_an_option(choose, rest))

    def arguments(self, use: t.Use | t.Call, at: Locals) -> list[str]:
        return [self(value, at, param.type) for param, value in use.arguments().items()]

    def callee(self, routine: Routine, at: Locals, name_of: Callable[[Routine], str]) -> str:
        """The function to call. An `instead` that does not work for me in this game is passed over."""
        if routine.usual and routine.works and self.is_settled(routine.works):
            usual = self.callee(routine.usual, at, name_of)
            return f"({name_of(routine)} if {self(routine.works, at)} else {usual})"
        return name_of(routine)

    def state(self, holder: Field | words.Word, thing: str = "") -> str:
        slot = self.tables.slot(holder)
        return f"g.state[{slot}[{thing}]]" if thing else f"g.state[{slot}]"

    def flag(self, field: Field) -> str | None:
        """The set of things that have this flag, where it is kept as one."""
        if field.type.shape is not Shape.CONDITION:
            return None
        if field.state:
            return self.state(field)
        if not self.meaning.effects(field).is_fixed:
            return None
        table = self._definitions.field(field)
        return self.module.constant(
            f"all {field.name}", f"set_of(thing for thing, has in enumerate({table}) if has)"
        )

    def _probed(self, expr: t.Expr, code: str) -> str:
        return f"({probe} or {code})" if (probe := self.module.probe(expr)) else code

    def _metered(self, expr: t.Expr, at: Locals) -> str:
        code = f"({self._plain(expr, at)})"
        work = self.costs.charge(expr)
        return f"({at.meter}.charge({work}) or {code})" if work else code

    def _constant(self, expr: t.Expr, wanted: Type | None) -> str:
        is_named = isinstance(expr, _NAMES) or (isinstance(expr, t.Use) and not expr.word.params)
        is_named |= isinstance(expr, t.Selector) and isinstance(expr.noun, t.AllOf) and not expr.adjectives
        if isinstance(value := constant(expr), int) and not is_named and not self.module.watches_within(expr):
            return f"({value!r})"
        plain = self._plain(expr, Locals.outside_games())
        code = _converted(f"({plain})", expr, wanted)
        return code if is_named and not _needs_converting(expr, wanted) else self.hoisted(code, expr)

    def _is_worth_settling(self, expr: t.Expr) -> bool:
        """Not where visits are watched for, since games with the same setup share what is settled."""
        if self.module.is_watched:
            return False
        if isinstance(expr, t.Use):
            is_work = isinstance(expr.word, words.Calculation)
        else:
            is_work = isinstance(expr, t.Selector | t.Where | t.Builtin)
        return is_work and self.is_settled(expr)

    def _plain(self, expr: t.Expr, at: Locals) -> str:
        match expr:
            case t.Literal():
                return repr(expr.value)
            case t.Local():
                return at[expr.var]
            case t.Special():
                return self._special(expr, at)
            case t.Named():
                return self.tables.component(expr.component, at.me)
            case t.Copies():
                return self.tables.copies(expr.component)
            case t.AllOf():
                return self.tables.kinds(expr.type.kinds or self.ruleset.kinds.values())
            case t.Use():
                return self._use(expr, at)
            case t.Where() if expr.type is types.NUMBERS:
                return self._some_numbers(expr, at)
            case t.Selector() | t.Where():
                return Selection(self, at, expr).all()
            case t.FieldOf():
                return self._field(expr, at)
            case t.Attribute():
                return self._attribute(expr, at)
            case t.Enclosing():
                at.work.own += CALL
                return call("g.enclosing", self(expr.subject, at), self.tables.members_of(expr.kind))
            case t.Binary():
                return self._binary(expr, at)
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
                return self._can(expr, at)
            case t.Faulty():
                raise AssertionError("a faulty rule set is never compiled")
        assert_never(expr)

    def _special(self, special: t.Special, at: Locals) -> str:
        match special.name:
            case "me":
                return at.me
            case "this":
                return at[THIS]
            case "players":
                return "g.players"
            case "nothing":
                return "0"
            case "ability":
                return " | ".join(self.set(each, at) for each in self.meaning.weave.all_active()) or "0"
        assert_never(special.name)

    def _attribute(self, attribute: t.Attribute, at: Locals) -> str:
        subject = self(attribute.subject, at)
        match attribute.name:
            case "position":
                return f"{self.tables.positions()}[{subject}]"
            case "owner":
                return f"g.owner[{subject}]"
            case "place":
                return f"g.at[{subject}]"
        assert_never(attribute.name)

    def _some_numbers(self, where: t.Where, at: Locals) -> str:
        """A first test that holds for all of them or for none is made once."""
        tests = _conjuncts(where.condition)
        gates = list(takewhile(lambda test: where.it not in free_names(test), tests[:-1]))
        terms = [Term(where.it, test) for test in tests[len(gates) :]]
        found = self.loops.call("those", where.things, self(where.things, at), terms, at)
        return f"{found} if {' and '.join(self(gate, at) for gate in gates)} else ()" if gates else found

    def _field(self, expr: t.FieldOf, at: Locals) -> str:
        subject, field = self(expr.subject, at), expr.field
        if field.state and field.type.shape is Shape.CONDITION:
            return f"{self.state(field)} & {self.set(expr.subject, at)}"
        if field.state:
            return self.state(field, subject)
        table = self._definitions.field(field)
        if self.meaning.effects(field).is_fixed:
            return f"{table}[{subject}]"
        known = at.known.get(expr.subject.var) if isinstance(expr.subject, t.Local) else None
        printed = known.values.get(field.name) if known and known.kind in field.kinds else None
        if isinstance(printed, t.Expr) and self.inlining.is_small(printed):
            return self(printed, replace(at, names={THIS: subject}, known={}), field.type)
        return call(f"{at.calling(table)}[{subject}]", "g", at.me, subject)

    def _use(self, use: t.Use, at: Locals) -> str:
        word = use.word
        if isinstance(word, words.Resource):
            return self(self.meaning.weave.held(word), at)
        if not isinstance(word, words.Calculation):
            return self.state(word)
        if self.inlining.is_trifling(word) and all(map(self._is_name, use.arguments().values())):
            inner = replace(at, names=dict(zip(word.params, self.arguments(use, at), strict=True)))
            return self(word.body, inner, word.type)
        name, arguments = self._definitions.word(word), self.arguments(use, at)
        if not self.meaning.effects(word).is_fixed:
            return call(at.calling(name), "g", at.me, *arguments)
        return call(name, *arguments) if arguments else name

    def _binary(self, binary: t.Binary, at: Locals) -> str:
        left, right = binary.left, binary.right
        match binary.operator:
            case "+" | "-" | "<" | "<=" | ">" | ">=" | "and" | "or":
                return f"{self(left, at)} {binary.operator} {self(right, at)}"
            case "*":
                return f"bounded({self(left, at)} * {self(right, at)})"
            case "/" if constant(right):
                return f"{self(left, at)} // {self(right, at)}"
            case "/":
                return call("divide", self(left, at), self(right, at))
            case "to":
                return call("numbers", self(left, at), self(right, at))
            case "is":
                return self._equality(left, right, at)
            case "among" if right.type.shape is Shape.SET:
                return Selection(self, at, right).has(left)
            case "among":
                return f"{self(left, at)} in {self(right, at)}"
            case "union":
                return f"{self.set(left, at)} | {self.set(right, at)}"
            case "intersection" | "except" | "in":
                return Selection(self, at, binary).all()
            case "holding":
                return self.loops.holding(binary, at)
        assert_never(binary.operator)

    def _equality(self, left: t.Expr, right: t.Expr, at: Locals) -> str:
        if left.type.shape is Shape.CONDITION:
            return f"bool({self(left, at)}) == bool({self(right, at)})"
        if left.type.shape is Shape.NUMBERS:
            return f"tuple({self(left, at)}) == tuple({self(right, at)})"
        return f"{self(left, at)} == {self(right, at, left.type)}"

    def _builtin(self, builtin: t.Builtin, at: Locals) -> str:
        subject, last = builtin.args[0], builtin.args[-1]
        is_set = subject.type.shape in (Shape.SET, Shape.THING)
        match builtin.name:
            case "all" | "sum" | "highest" | "lowest" | "gather":
                assert builtin.it
                among = self.set(subject, at) if is_set else self(subject, at)
                return self.loops.call(builtin.name, subject, among, [Term(builtin.it, last)], at)
            case "for_player":
                return self(last, at.acting(self._as_player(subject, at)))
            case "reach":
                at.work.own += LOOP
                return call(self.tables.graph(), self.set(subject, at), self.set(last, at))
            case "count":
                return f"{self.set(subject, at)}.bit_count()" if is_set else f"len({self(subject, at)})"
            case "any":
                return self._any(subject, at)
            case "none":
                return f"not ({self._any(subject, at)})"
            case "first" | "last" if is_set:
                return call(builtin.name, self.set(subject, at))
            case "first":
                return call("item", self(subject, at), "1")
            case "last":
                return call("item", f"{self(subject, at)}[-1:]", "1")
            case "item" if numbered := self._numbered(subject, at):
                return call(f"{numbered}.get", self(last, at), "0")
            case "item":
                return call("item", self.sequence(subject, at), self(last, at))
            case "min" | "max" if len(builtin.args) == 2:
                return self._extreme(builtin.name == "min", subject, last, at)
            case "min" | "max" | "tiers":
                return call(builtin.name, *(self(argument, at) for argument in builtin.args))
        assert_never(builtin.name)

    def _numbered(self, listed: t.Expr, at: Locals) -> str:
        """A fixed list as a mapping from each place in it; empty if it is not fixed."""
        if listed.type.shape not in (Shape.LIST, Shape.NUMBERS) or self.module.probe(listed):
            return ""
        if self.is_constant(listed):
            return self.module.constant(f"{_words_of(listed)} numbered", call("numbered", self(listed, at)))
        if isinstance(listed, t.FieldOf) and self.meaning.effects(listed.field).is_fixed:
            lists = call("map", "numbered", self._definitions.field(listed.field))
            table = self.module.constant(f"{listed.field.name} numbered", f"tuple({lists})")
            return f"{table}[{self(listed.subject, at)}]"
        return ""

    def _any(self, things: t.Expr, at: Locals) -> str:
        if things.type.shape is Shape.SET and not self.is_settled(things):
            return self._probed(things, f"({Selection(self, at, things).any()})")
        return self(things, at)

    def _as_player(self, expr: t.Expr, at: Locals) -> str:
        """A thing that is no player acts as nobody."""
        code = self(expr, at)
        if self.meaning.extents.are_all(expr, self.ruleset.players):
            return code
        return f"({code} if {code} <= {self.numbering.chairs} else 0)"

    def _is_name(self, expr: t.Expr) -> bool:
        return isinstance(expr, t.Local) or self.is_constant(expr)

    def _extreme(self, is_least: bool, one: t.Expr, other: t.Expr, at: Locals) -> str:
        """Written out where naming each side twice costs less than a call."""
        first, second = self(one, at), self(other, at)
        if all(self._is_name(side) or _is_counter(side) for side in (one, other)):
            return f"{first} if {first} {'<' if is_least else '>'} {second} else {second}"
        return call("lesser" if is_least else "greater", first, second)


def _conjuncts(test: t.Expr) -> list[t.Expr]:
    if isinstance(test, t.Binary) and test.operator == "and":
        return _conjuncts(test.left) + _conjuncts(test.right)
    return [test]


def _is_counter(expr: t.Expr) -> bool:
    if isinstance(expr, t.Use):
        return isinstance(expr.word, words.Resource) and not expr.word.amount
    return isinstance(expr, t.FieldOf) and expr.field.state and isinstance(expr.subject, t.Local | t.Special)


def _metered_rounds(code: str, at: Locals, work: int) -> str:
    return f"{at.meter}.rounds({code}, {work})" if work else code


def _needs_converting(expr: t.Expr, wanted: Type | None) -> bool:
    return wanted is not None and wanted.shape is Shape.SET and expr.type.shape is not Shape.SET


def _converted(code: str, expr: t.Expr, wanted: Type | None) -> str:
    """Where a set is wanted, one thing or a list may stand."""
    if not _needs_converting(expr, wanted):
        return code
    return f"BIT[{code}]" if expr.type.shape is Shape.THING else f"set_of_list({code})"


def _words_of(tree: t.Tree) -> str:
    match tree:
        case t.Use() if not tree.word.params:
            return tree.word.name
        case t.Binary(left=t.Copies() as copies):
            return f"{copies.component.id} at work"
        case t.Builtin(args=[t.Binary(left=t.Copies()) as active]):
            return f"{tree.name} {_words_of(active)}"
    return tree.span.text
