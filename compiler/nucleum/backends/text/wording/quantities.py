"""Numbers with the noun that they count, as in "2 VP for each of your Mines"."""

from collections.abc import Sequence
from dataclasses import replace

from nucleum.analysis.constants import definitions_in, figures
from nucleum.backends.text.grammar import NOMINATIVE, Phrase, fixed, numeral
from nucleum.backends.text.planning.arithmetic import limit_of, without_offset
from nucleum.backends.text.planning.trees import number
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.numbers import Numbers, is_two, terms_of
from nucleum.backends.text.wording.part import Part
from nucleum.backends.text.wording.reckonings import UNKNOWN
from nucleum.model import tree as t
from nucleum.model import words

_ANY_PLURAL = 5
"""A noun stands after an X as it does after this number."""
_LONGEST_REPEATED = 3
"""A noun of more words is not said again for each term of a sum."""


class Quantities(Part):
    @property
    def numbers(self) -> Numbers:
        return self.speaker.numbers

    def quantity(self, expr: t.Expr, noun: Phrase, at: Context) -> Phrase:
        """So many of the noun."""
        if (value := self.figure(expr)) is not None:
            return self.grammar.counted(value, noun, self.numbers.number(expr, at))
        if isinstance(expr, t.Local) and (known := self.speaker.mentions.of(expr, at).counting):
            return known(noun)
        if rate := self.rate(expr, at):
            each, key, things = rate
            return self.built(self.quantity(each, noun, at), key, things=things)
        if not self._has_rates(expr, at) and (steps := self.speaker.reckonings.steps(expr, at)):
            return self.built(self.count(self.unknown(), noun), "reckoning.remark", name=UNKNOWN, steps=steps)
        match expr:
            case t.Binary(operator="*", right=t.Local(var=picked)) if at.is_last_number(
                picked
            ) and self.figure(expr.left):
                key = "twice_as_many" if is_two(expr.left) else "times_as_many"
                return self.built(
                    self.quantity(expr.right, noun, at),
                    key,
                    factor=self.numbers.number(expr.left, at),
                )
            case t.Binary(operator="*") if is_two(expr.left) and self.knows("as_many_twice"):
                things, once = replace(noun, many=True), self.numbers.number(expr.right, at)
                return fixed(self.say("as_many_twice", things=things, number=once))
            case t.Binary(operator="+") if _bears_repeating(noun) and (
                self._is_brief(expr, at) or self._has_rates(expr, at)
            ):
                sides = [self.quantity(side, noun, at) for side in (expr.left, expr.right)]
                if self.knows("and_more"):
                    return self._agreeing(sides[0], "and_more", sides[1])
                return self.grammar.joined(sides)
            case t.Binary(operator="-") if self._is_deduction(expr, at):
                whole, less = (self.quantity(side, noun, at) for side in (expr.left, expr.right))
                return self._agreeing(whole, "and_less", less)
            case t.Conditional() if self.figure(expr.otherwise) == 0:
                condition = self.speaker.phrase(expr.condition, at)
                return self.built(self.quantity(expr.then, noun, at), "amount_if", condition=condition)
            case t.Conditional() if self.knows("or_instead"):
                special = self.built(
                    self.quantity(expr.then, noun, at),
                    "amount_if",
                    condition=self.speaker.phrase(expr.condition, at),
                )
                return self._agreeing(self.quantity(expr.otherwise, noun, at), "or_instead", special)
            case t.Builtin(name="min" | "max") if (split := limit_of(expr)) and self.knows("up_to"):
                key, (bounded, limit) = self.numbers.limit_key(expr, *split), split
                amount = self.quantity(bounded, noun, at)
                if key.endswith("_in_all"):
                    return self._agreeing(amount, f"{key}_counted", self.quantity(limit, noun, at))
                return self.built(amount, key, limit=self.numbers.number(limit, at))
            case t.Builtin() if ladder := self.ladder(expr, at):
                return self.built(self.count(ladder[0], noun), "amount_if", condition=ladder[1])
            case t.Builtin(name="sum") if self.knows("summed") and not self.numbers.folded(expr, at):
                slots = self.speaker.things.slots(expr, at)
                things = replace(noun, many=True)
                return fixed(self.say("summed", things=things, members=slots["a"], number=slots["b"]))
            case t.Use() if slashed := self._by_figures(expr, noun):
                return slashed
        return self.as_many(noun, fixed(self.numbers.number(expr, at)))

    def ladder(self, expr: t.Expr, at: Context) -> tuple[Phrase, str] | None:
        """For one of several figures: "2/5/9", and the condition "you have at least 1/2/3 Mines"."""
        compared = self.speaker.conditions.compared
        match expr:
            case t.Builtin(name="tiers", args=[measure, steps, prizes]) if figures(steps) and figures(prizes):
                reached = compared(measure, "at_least", self._slashed(steps), at)
            case t.Builtin(name="item", args=[prizes, position]) if listed := figures(prizes):
                measure, offset = without_offset(position)
                reached = compared(
                    measure, "exactly", self._series(range(1 - offset, len(listed) + 1 - offset)), at
                )
            case _:
                return None
        if len(figures(prizes) or []) == 2 and self.knows("respectively"):
            reached = self.say("respectively", condition=reached)
        return self._slashed(prizes), reached

    def _by_figures(self, use: t.Use, noun: Phrase) -> Phrase | None:
        """For a function that picks one of its arguments: "6/9/12 Contracts (with 2/3/4 players)"."""
        call = use.word.body if isinstance(use.word, words.Setting) else use
        if not (isinstance(call, t.Use) and (line := self.lexicon.extra(call.word, "slashed"))):
            return None
        given = call.arguments()
        values = figures(t.Listed(call.span, call.type, [given[param] for param in call.word.params]))
        if not values:
            return None
        return self.grammar.around(self.count(self._series(values, use), noun), line.text)

    def _is_deduction(self, expr: t.Binary, at: Context) -> bool:
        """Whether what it takes off is a rule in itself: "less 1 Thaler for each Mine"."""
        is_a_rule = self.figure(expr.right) is None and self._is_brief(expr.right, at)
        return (is_a_rule or self._has_rates(expr, at)) and self.knows("and_less")

    def _has_rates(self, expr: t.Expr, at: Context) -> bool:
        """Whether, within any limit, it has a term that is best told as "2 for each" or "1 for every 3"."""
        if isinstance(expr, t.Builtin) and (split := limit_of(expr)):
            return self._has_rates(split[0], at)
        products = [term for term in terms_of(expr) if self.numbers.is_compound(term)]
        return all(map(self.numbers.is_product, products)) and any(self.rate(term, at) for term in products)

    def _is_brief(self, expr: t.Expr, at: Context) -> bool:
        """Whether, as one term of a sum, it is better counted by itself. It must never be negative."""
        match expr:
            case t.Binary(operator="+"):
                return self._is_brief(expr.left, at) and self._is_brief(expr.right, at)
            case t.Conditional():
                return self._is_brief(expr.then, at) and self._is_brief(expr.otherwise, at)
        rate = self.rate(expr, at)
        value = self.figure(rate[0] if rate else expr)
        return (value is not None and value >= 0) or (isinstance(expr, t.Builtin) and expr.name == "tiers")

    def _agreeing(self, first: Phrase, key: str, second: Phrase) -> Phrase:
        """Two amounts in one case."""

        def inflect(case: str, many: bool) -> str:
            return self.say(key, a=first.inflect(case, first.many), b=second.inflect(case, second.many))

        return replace(first, inflect=inflect, counting=None)

    def rate(self, expr: t.Expr, at: Context) -> tuple[t.Expr, str, Phrase] | None:
        """For so much for each thing, or for every so many: that much, the phrase, and the things."""
        each: t.Expr = number(expr, 1)
        if isinstance(expr, t.Binary) and expr.operator == "*" and self.figure(expr.left) is not None:
            each, expr = expr.left, expr.right
        if isinstance(expr, t.Binary) and expr.operator == "/" and self.knows("per_every"):
            things, size = self.numbers.counted(expr.left, at), self.figure(expr.right)
            if things and size and size > 0:
                group = self.grammar.counted(size, things, self.numbers.number(expr.right, at))
                return each, "per_every_mine" if things.mine else "per_every", group
        if one_set := self._set_of(expr, at):
            return each, "per_set", one_set
        if (counted := _beyond_the_first(expr)) and self.knows("per_further"):
            return each, "per_further", self.speaker.things.members(counted, at)
        things = self.numbers.counted(expr, at)
        if things and isinstance(expr, t.Use) and isinstance(expr.word, words.Resource):
            return (each, "per_owned", replace(things, mine=False)) if self.knows("per_owned") else None
        return (each, "per", things) if things else None

    def _set_of(self, expr: t.Expr, at: Context) -> Phrase | None:
        """The least of several counts is the number of complete sets: "1 Mine and 1 Turbine"."""
        if not (isinstance(expr, t.Builtin) and expr.name == "min" and self.knows("per_set")):
            return None
        held = [self.speaker.rivalries.held(each, at) for each in expr.args]
        return (
            self.grammar.joined([self.grammar.counted(1, each) for each in held if each])
            if all(held)
            else None
        )

    def unknown(self) -> Phrase:
        return replace(fixed(UNKNOWN), counting=lambda noun: self.grammar.counted(_ANY_PLURAL, noun, UNKNOWN))

    def as_many(self, noun: Phrase, number: Phrase) -> Phrase:
        return fixed(self.say("as_many", things=replace(noun, many=True), number=number))

    def _slashed(self, listed: t.Expr) -> Phrase:
        return self._series(figures(listed) or [0], listed)

    def _series(self, values: Sequence[int], written: t.Expr | None = None) -> Phrase:
        sources = definitions_in(written) if written else ()
        numerals = [numeral(each) for each in values]
        is_worded = len(values) == 2 and self.knows("respectively")  # "1/2" would be a fraction.
        shown = self.grammar.listing(numerals, "or") if is_worded else "/".join(numerals)
        shown = self.lexicon.marked(shown, *sources)
        return replace(fixed(shown), counting=lambda noun: self.grammar.counted(values[-1], noun, shown))

    def count(self, number: Phrase, noun: Phrase) -> Phrase:
        return number.counting(noun) if number.counting else number


def _bears_repeating(noun: Phrase) -> bool:
    return len(noun.inflect(NOMINATIVE, False).split()) <= _LONGEST_REPEATED


def _beyond_the_first(expr: t.Expr) -> t.Expr | None:
    """The things of `max(0, count(things) - 1)`."""
    match limit_of(expr) if isinstance(expr, t.Builtin) and expr.name == "max" else None:
        case (
            t.Binary(operator="-", left=t.Builtin(name="count", args=[things]), right=t.Literal(value=1)),
            t.Literal(value=0),
        ):
            return things
    return None
