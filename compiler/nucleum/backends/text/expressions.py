"""Expressions in words. Things become noun phrases, conditions clauses, and numbers either."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from nucleum.analysis.constants import definitions_in, figure, figures
from nucleum.backends.text.grammar import NOMINATIVE, Phrase, fixed, fixed_by_case, humanized, numeral
from nucleum.backends.text.lexicon import Lexicon
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Field, Kind
from nucleum.model.templates import placeholders
from nucleum.model.types import Shape

_RELATIONS = {">=": "at_least", ">": "more_than", "<=": "at_most", "<": "less_than", "is": "exactly"}
_ARITHMETIC = {"+": "plus", "-": "minus", "*": "times", "/": "divided"}

_LONGEST_ARGUMENTS = 400


@dataclass(frozen=True)
class Context:
    names: dict[t.Var, Phrase] = field(default_factory=dict)
    this: Kind | None = None
    expanding: tuple[words.Word, ...] = ()


class Expressions:
    def __init__(self, lexicon: Lexicon, clause: Callable[[t.Block, Context], str]) -> None:
        self.lexicon, self.grammar, self.catalogue, self._clause = (
            lexicon,
            lexicon.grammar,
            lexicon.catalogue,
            clause,
        )
        self.say = self.grammar.say

    def __call__(self, expr: t.Expr, at: Context) -> Phrase:
        if isinstance(expr, t.Local) and expr.var in at.names:
            return at.names[expr.var]
        if expr.type is types.CONDITION:
            return fixed(self.condition(expr, at))
        if expr.type is types.NUMBER:
            return replace(fixed(self.number(expr, at)), counting=lambda noun: self.quantity(expr, noun, at))
        phrase = self._things(expr, at)
        return phrase if phrase.many else self.grammar.determine(phrase, "the")

    def text(self, expr: t.Expr, at: Context) -> str:
        return self.grammar.fill("{it:the}", {"it": self(expr, at)})

    def introduce(self, var: t.Var, at: Context, always_named: bool = False) -> Context:
        """A name for things is "that city", with the name itself added only if two could be confused."""
        if var.type.shape in (Shape.CONDITION, Shape.NUMBER, Shape.NUMBERS) and var.name != "it":
            return at
        phrase = self.lexicon.that(var.type)
        if always_named or any(other.type == var.type and other.name != var.name for other in at.names):
            phrase = self.grammar.around(phrase, "{noun} {name}", name=self.lexicon.quoted(var.name))
        return replace(at, names=at.names | {var: phrase})

    # Words

    def spoken(self, word: words.Word, args: dict[t.Var, t.Expr], at: Context) -> Phrase | None:
        """A word's own phrase. None if it has none, or a patch has outdated it."""
        line = self.catalogue.of(word.entry, "says", word.definition)
        if line is None:
            return None
        slots = {param.name: phrase for param, phrase in self.arguments(word, args, at).items()}
        said = {placeholder.name for placeholder in placeholders(line.text)}
        remarks = [self._remark(word, param, args[param], slots) for param in args if param.name not in said]
        template = line.text + " ({remarks})" * any(remarks)
        slots["remarks"] = fixed(", ".join(filter(None, remarks)))
        if "noun" not in said:
            return fixed(self.grammar.fill(template, slots))
        head = self.catalogue.of(word.entry, "noun")
        noun = self.grammar.noun(head.text) if head else self._noun_for(word.type)
        return self.grammar.around(noun, template, **slots)

    def _remark(self, word: words.Word, param: t.Var, given: t.Expr, slots: dict[str, Phrase]) -> str:
        if (
            isinstance(given, t.Literal)
            and isinstance(param.default, t.Literal)
            and given.value == param.default.value
        ):
            return ""
        line = self.catalogue.of(word.entry, f"with.{param.name}")
        if line is None:
            return self.say("argument", name=humanized(param.name), value=slots[param.name])
        remark = self.grammar.fill(line.text, slots)
        if param.type is types.CONDITION and not (isinstance(given, t.Literal) and given.value):
            return self.say("only_if", what=remark, condition=slots[param.name])
        return remark

    def arguments(self, word: words.Word, args: dict[t.Var, t.Expr], at: Context) -> dict[t.Var, Phrase]:
        values = {param: args.get(param) or param.default for param in word.params}
        return {param: self(value, at) if value else self.unbound(param) for param, value in values.items()}

    def can_spell_out(self, use: t.Use | t.Call, at: Context) -> bool:
        """A definition repeats its arguments, so a long one could grow without end."""
        texts = (self.text(value, at) for value in use.args.values())
        return use.word not in at.expanding and (
            not at.expanding or sum(map(len, texts)) <= _LONGEST_ARGUMENTS
        )

    def inside(self, word: words.Word, args: dict[t.Var, t.Expr], at: Context) -> Context:
        """The context in which a word's definition can stand for a use of it."""
        return Context(self.arguments(word, args, at), None, (*at.expanding, word))

    def unbound(self, var: t.Var) -> Phrase:
        if var.type.shape in (Shape.THING, Shape.SET, Shape.LIST):
            return self.lexicon.that(var.type)
        name = self.lexicon.quoted(var.name)
        return replace(name, counting=lambda noun: self._as_many(noun, name))

    def _use(self, use: t.Use, at: Context) -> Phrase:
        word = use.word
        if isinstance(word, words.Resource):
            return fixed(self.say("count", things=self._mine(word)))
        if phrase := self.spoken(word, use.args, at):
            return phrase
        if isinstance(word, words.Function | words.Setting) and self.can_spell_out(use, at):
            inner = self.inside(word, use.args, at)
            return (
                self._bracketed(word.body, inner)
                if word.type is not types.CONDITION
                else self(word.body, inner)
            )
        return self.by_name(use, at)

    def by_name(self, use: t.Use | t.Call, at: Context) -> Phrase:
        name = self.lexicon.title(use.word) or humanized(use.word.name)
        arguments = ", ".join(self.text(value, at) for value in use.args.values())
        return fixed(self.say("quoted", name=name) + f" ({arguments})" * bool(arguments))

    def _mine(self, resource: words.Resource) -> Phrase:
        return replace(self.grammar.noun(resource.name), mine=True, many=True)

    def _bracketed(self, expr: t.Expr, at: Context) -> Phrase:
        compound = isinstance(expr, t.Conditional) or (isinstance(expr, t.Binary) and figure(expr) is None)
        phrase = self(expr, at)
        if compound and expr.type in (types.NUMBER, types.CONDITION):
            return replace(phrase, inflect=lambda case, many: f"({phrase.inflect(case, many)})")
        return phrase

    # Things

    def _noun_for(self, type: types.Type) -> Phrase:
        return replace(self.lexicon.noun_of(type), many=type.shape is not Shape.THING)

    def _around(self, head: Phrase, key: str, /, **slots: Phrase | str) -> Phrase:
        return self.grammar.around(head, self.grammar.template(key), **slots)

    def _things(self, expr: t.Expr, at: Context) -> Phrase:
        noun = self._noun_for(expr.type)
        match expr:
            case t.Local():
                return self.unbound(expr.var)
            case t.Special(name="this"):
                return self.lexicon.that(expr.type, "this")
            case t.Special():
                return self.grammar.declined(f"nouns.{expr.name}") or fixed(expr.name)
            case t.Named():
                return self.lexicon.named(expr.component)
            case t.Use(word=words.Noun() as word):
                return self._noun(word, at)
            case t.Use():
                return self._use(expr, at)
            case t.Selector():
                return self._selector(expr, at)
            case t.Where():
                condition = self.condition(expr.condition, self.introduce(expr.it, at))
                return self._around(self(expr.things, at), "where", condition=condition)
            case t.FieldOf():
                return self._around(
                    noun, "named_by", subject=self(expr.subject, at), field=self.lexicon.field(expr.field)
                )
            case t.Attribute():
                return self._around(noun, expr.name, subject=self(expr.subject, at))
            case t.Enclosing():
                return self._around(noun, "place", subject=self(expr.subject, at))
            case t.Binary():
                return self._combined(expr, at)
            case t.Conditional():
                slots = {"condition": self(expr.condition, at), "otherwise": self(expr.otherwise, at)}
                return self._around(self(expr.then, at), "things_if", **slots)
            case t.Listed() if expr.members:
                return fixed_by_case(
                    lambda case: ", ".join(
                        self.grammar.fill(f"{{it:{case}}}", {"it": self(m, at)}) for m in expr.members
                    )
                )
            case t.Builtin(name="for_player"):
                return fixed(self.say("builtin.for_player", **self._builtin_slots(expr, at)))
            case t.Builtin():
                return self._around(noun, f"builtin.{expr.name}", **self._builtin_slots(expr, at))
        return noun

    def _noun(self, word: words.Noun, at: Context) -> Phrase:
        described = self.catalogue.get(f"nouns.{word.name}.one", describes=word.definition)
        if described:
            return replace(self.grammar.noun(word.name), many=True, mine=word.personal)
        return self(word.body, Context())

    def _selector(self, selector: t.Selector, at: Context) -> Phrase:
        phrase = self(selector.noun, at)
        for adjective in reversed(selector.adjectives):
            if adjective == "my":
                phrase = replace(phrase, mine=True, determined=False)
            elif adjective == "every":
                limited = any(kind.in_play for kind in selector.type.kinds)
                phrase = self._around(phrase, "every") if limited else phrase
            else:
                phrase = self._described(phrase, adjective)
        return phrase

    def _described(self, phrase: Phrase, adjective: str | words.Adjective | Field | t.Tag) -> Phrase:
        if isinstance(adjective, str):
            return self._around(phrase, adjective)
        id = adjective.component.id if isinstance(adjective, t.Tag) else adjective.name
        if template := self.lexicon.adjective(id):
            return self.grammar.around(phrase, template)
        if isinstance(adjective, t.Tag):
            remark = self.say(
                "argument",
                name=self.lexicon.field(adjective.field),
                value=self.lexicon.name(adjective.component),
            )
            return self.grammar.around(phrase, "{noun} ({remark})", remark=remark)
        if isinstance(adjective, Field):
            return self.grammar.around(phrase, "{noun} ({remark})", remark=self.lexicon.field(adjective))
        if adjective.body.type is types.CONDITION:
            return self._around(
                phrase, "where", condition=self(adjective.body, self.introduce(adjective.it, Context()))
            )
        return self._around(phrase, "intersection", other=self(adjective.body, Context()))

    def _combined(self, expr: t.Binary, at: Context) -> Phrase:
        left, right = self(expr.left, at), self(expr.right, at)
        match expr.operator:
            case "union":
                return self.grammar.joined([left, right])
            case "to":
                return self._around(self._noun_for(expr.type), "range", least=left, most=right)
            case "in" if right.within:
                return self.grammar.around(left, "{noun} " + right.within, other=right)
        return self._around(left, expr.operator, other=right)

    def _builtin_slots(self, call: t.Builtin, at: Context) -> dict[str, Phrase]:
        inner = self.introduce(call.it, at) if call.it else at
        slots = dict(
            zip("abc", (self(arg, inner if n else at) for n, arg in enumerate(call.args)), strict=False)
        )
        if call.name in ("min", "max"):
            slots["a"] = fixed(self.grammar.listing([self.number(arg, at) for arg in call.args]))
        return slots

    # Numbers

    def number(self, expr: t.Expr, at: Context) -> str:
        if (value := figure(expr)) is not None:
            return self.lexicon.marked(numeral(value), *definitions_in(expr))
        match expr:
            case t.Local():
                return self.grammar.fill("{it}", {"it": at.names.get(expr.var) or self.unbound(expr.var)})
            case t.Use():
                return self._use(expr, at).inflect(NOMINATIVE, False)
            case t.FieldOf():
                return self.say(
                    "field_of", field=self.lexicon.field(expr.field), subject=self(expr.subject, at)
                )
            case t.Attribute():
                return self.say("position", subject=self(expr.subject, at))
            case t.Binary():
                same = isinstance(expr.left, t.Binary) and expr.left.operator == expr.operator != "/"
                left = self(expr.left, at) if same else self._bracketed(expr.left, at)
                return self.say(_ARITHMETIC[expr.operator], a=left, b=self._bracketed(expr.right, at))
            case t.Conditional():
                then, otherwise = self._bracketed(expr.then, at), self._bracketed(expr.otherwise, at)
                return self.say(
                    "number_if", then=then, condition=self(expr.condition, at), otherwise=otherwise
                )
            case t.Builtin(name="count"):
                return self.say("count", things=self(expr.args[0], at))
            case t.Builtin(name="first" | "last" | "item"):
                return self._member(expr, at)
            case t.Builtin():
                return self.say(f"builtin.{expr.name}", **self._builtin_slots(expr, at))
        return self.say("players")

    def _member(self, call: t.Builtin, at: Context) -> str:
        member = self._around(
            self.grammar.noun("number"), f"builtin.{call.name}", **self._builtin_slots(call, at)
        )
        return self.grammar.fill("{it:the}", {"it": member})

    def quantity(self, expr: t.Expr, noun: Phrase, at: Context) -> Phrase:
        """So many of the noun."""
        if (value := figure(expr)) is not None:
            return self.grammar.counted(value, noun, self.number(expr, at))
        match expr:
            case t.Local() if (known := at.names.get(expr.var)) and known.counting:
                return known.counting(noun)
            case t.Builtin(name="count", args=[things]):
                return self.per(self.grammar.counted(1, noun), things, at)
            case t.Binary(operator="*", right=t.Builtin(name="count", args=[things])) if (
                figure(expr.left) is not None
            ):
                return self.per(self.quantity(expr.left, noun, at), things, at)
            case t.Binary(operator="+"):
                return self.grammar.joined(
                    [self.quantity(side, noun, at) for side in (expr.left, expr.right)]
                )
            case t.Conditional() if figure(expr.otherwise) == 0:
                return self._around(
                    self.quantity(expr.then, noun, at), "amount_if", condition=self(expr.condition, at)
                )
            case t.Builtin(name="tiers", args=[measure, steps, prizes]) if figures(steps) and figures(prizes):
                condition = self._compared(measure, "at_least", self._slashed(steps), at)
                return self._around(
                    self._count(self._slashed(prizes), noun), "amount_if", condition=condition
                )
        return self._as_many(noun, fixed(self.number(expr, at)))

    def per(self, amount: Phrase, things: t.Expr, at: Context) -> Phrase:
        return self._around(amount, "per", things=self(things, at))

    def _as_many(self, noun: Phrase, number: Phrase) -> Phrase:
        return fixed(self.say("as_many", things=replace(noun, many=True), number=number))

    def _slashed(self, listed: t.Expr) -> Phrase:
        values = figures(listed) or [0]
        shown = self.lexicon.marked("/".join(map(numeral, values)), *definitions_in(listed))
        return replace(fixed(shown), counting=lambda noun: self.grammar.counted(values[-1], noun, shown))

    def _count(self, number: Phrase, noun: Phrase) -> Phrase:
        return number.counting(noun) if number.counting else number

    # Conditions

    def condition(self, expr: t.Expr, at: Context) -> str:
        match expr:
            case t.Literal():
                return self.say("true" if expr.value else "false")
            case t.Local() if expr.var in at.names:
                return at.names[expr.var].inflect(NOMINATIVE, False)
            case t.Local():
                return self.say("holds", what=self.unbound(expr.var))
            case t.Use():
                return self._use(expr, at).inflect(NOMINATIVE, False)
            case t.FieldOf() | t.Not(operand=t.FieldOf()):
                return self._flag(expr, at)
            case t.Not(operand=t.Binary(operator="is" | "among") as inner) if (
                inner.left.type.shape is Shape.THING
            ):
                return self.say(f"not_{inner.operator}", a=self(inner.left, at), b=self(inner.right, at))
            case t.Not():
                return self.say("not", condition=self._operand(expr.operand, "", at))
            case t.Binary(operator="and" | "or"):
                left, right = (self._operand(side, expr.operator, at) for side in (expr.left, expr.right))
                return self.say(expr.operator, a=left, b=right)
            case t.Binary() if expr.left.type is types.NUMBER and expr.operator in _RELATIONS:
                relation, bound = _RELATIONS[expr.operator], self._bracketed(expr.right, at)
                if figure(expr.right) is None:
                    return self.say(f"compared.{relation}", a=self._bracketed(expr.left, at), b=bound)
                return self._compared(expr.left, relation, bound, at)
            case t.Binary():
                return self.say(
                    expr.operator, a=self._bracketed(expr.left, at), b=self._bracketed(expr.right, at)
                )
            case t.Conditional():
                then, otherwise = self._operand(expr.then, "", at), self._operand(expr.otherwise, "", at)
                return self.say(
                    "condition_if", then=then, condition=self(expr.condition, at), otherwise=otherwise
                )
            case t.Builtin(name="any" | "none", args=[things]):
                phrase = self(things, at)
                return self.say(
                    f"{'have_' * phrase.mine}{expr.name}",
                    things=replace(phrase, many=True),
                    one=self.grammar.counted(1, phrase),
                )
            case t.Builtin():
                return self.say(f"builtin.{expr.name}", **self._builtin_slots(expr, at))
            case t.Can():
                return self.say("can", action=self._clause(expr.body, at))
        raise AssertionError(expr)

    def _operand(self, expr: t.Expr, operator: str, at: Context) -> str:
        mixed = isinstance(expr, t.Binary) and expr.operator in ("and", "or") and expr.operator != operator
        loose = (
            mixed or isinstance(expr, t.Conditional) or (isinstance(expr, t.Builtin) and expr.name == "all")
        )
        return f"({self.condition(expr, at)})" if loose else self.condition(expr, at)

    def _flag(self, expr: t.Expr, at: Context) -> str:
        flag = expr.operand if isinstance(expr, t.Not) else expr
        assert isinstance(flag, t.FieldOf)
        having = self._described(self._noun_for(flag.subject.type.shaped(Shape.SET)), flag.field)
        return self.say("among" if flag is expr else "not_among", a=self(flag.subject, at), b=having)

    def _compared(self, measure: t.Expr, relation: str, bound: Phrase, at: Context) -> str:
        """Speaks of having, where what is counted is the player's own."""
        counted = None
        if isinstance(measure, t.Use) and isinstance(measure.word, words.Resource):
            counted = self._mine(measure.word)
        elif isinstance(measure, t.Builtin) and measure.name == "count":
            counted = self(measure.args[0], at)
        if counted and counted.mine:
            return self.say("have", amount=self._around(self._count(bound, counted), relation))
        return self.say("amounts_to", a=self._bracketed(measure, at), b=self._around(bound, relation))
