"""Numbers in words."""

from dataclasses import replace

from nucleum.analysis.constants import definitions_in, figures
from nucleum.backends.text.grammar import NOMINATIVE, Phrase, fixed, numeral
from nucleum.backends.text.planning.arithmetic import limit_of, rounded_up
from nucleum.backends.text.planning.measures import counted_by, measure_of
from nucleum.backends.text.planning.standings import arrears_in, is_everyone
from nucleum.backends.text.planning.trees import is_local, is_me, same
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.part import Part
from nucleum.model import tree as t
from nucleum.model import types, words

_ARITHMETIC = {"+": "plus", "-": "minus", "*": "times", "/": "divided"}


class Numbers(Part):
    def number(self, expr: t.Expr, at: Context) -> str:
        if (value := self.figure(expr)) is not None:
            return self.lexicon.marked(numeral(value), *definitions_in(expr))
        match expr:
            case t.Local():
                return self.speaker.mentions.of(expr, at).inflect(NOMINATIVE, False)
            case t.Use(word=words.Resource() as resource):
                things = self.mine(resource)
                is_uncounted = not is_countable(things) and self.knows("count_uncounted")
                return self.say("count_uncounted" if is_uncounted else "count", things=things)
            case t.Use():
                return self.speaker.calls.use(expr, at).inflect(NOMINATIVE, False)
            case t.FieldOf():
                return self.field(expr, at)
            case t.Attribute():
                subject = self.speaker.phrase(expr.subject, at)
                is_seat = self.lexicon.ruleset.players in expr.subject.type.kinds and self.knows("seat")
                return self.say(
                    self.grammar.variant("seat" if is_seat else "position", subject), subject=subject
                )
            case t.Binary():
                return self._arithmetic(expr, at)
            case t.Conditional():
                then, otherwise = self.bracketed(expr.then, at), self.bracketed(expr.otherwise, at)
                condition = self.speaker.phrase(expr.condition, at)
                return self.say("number_if", then=then, condition=condition, otherwise=otherwise)
            case t.Builtin():
                return self._builtin(expr, at)
        return self.say("players")

    def field(self, expr: t.FieldOf, at: Context) -> str:
        resource = counted_by(expr.field, self.lexicon.ruleset)
        if resource and is_me(expr.subject):
            return self.number(t.Use(expr.span, expr.type, resource, {}), at)
        if resource and self.knows("resource_of"):
            things = replace(self.grammar.noun(resource.name), many=True)
            return self.say("resource_of", things=things, subject=self.speaker.phrase(expr.subject, at))
        label = self.speaker.things.label(expr.field)
        if is_local(expr.subject, at.understood):
            return label
        subject = self.speaker.phrase(expr.subject, at)
        if is_me(expr.subject) and self._could_be_anothers(at):
            subject = replace(subject, short="")
        return self.say(self.grammar.variant("field_of", subject), field=label, subject=subject)

    def _could_be_anothers(self, at: Context) -> bool:
        """Whether a "his" could mean a player who has been named since the automatic one."""
        players = self.lexicon.ruleset.players
        return self.is_automatic and any(players in var.type.kinds for var in at.nouns)

    def label_of(self, expr: t.FieldOf, it: t.Var) -> str:
        """Of `it.price`, or of `it.city.number`: "city number". Empty if the way is longer."""
        label = self.speaker.things.label(expr.field)
        match expr.subject:
            case t.Local(var=var) if var is it:
                return label
            case t.Enclosing(subject=subject) | t.FieldOf(subject=subject) if is_local(subject, it):
                return self.say("field_of_its", field=label, part=self.lexicon.noun_of(expr.subject.type))
        return ""

    def _arithmetic(self, expr: t.Binary, at: Context) -> str:
        if things := self.counted(expr, at):
            return self.say("count", things=things)
        if mean := self._mean(expr, at):
            return mean
        if (whole := rounded_up(expr)) and self.knows("divided_up"):
            key = "half_up" if is_two(expr.right) and self.knows("half_up") else "divided_up"
            return self.say(key, a=self.bracketed(whole, at), b=self.speaker.phrase(expr.right, at))
        if said := self._with_a_term_if(expr, at):
            return said
        if (
            expr.operator in ("+", "-")
            and any(map(self.is_product, terms_of(expr)))
            and self.knows("plus_apart")
        ):
            return self._term_by_term(expr, at)
        if expr.operator == "*" and self.figure(expr.left) == 1 and self.number(expr.left, at) == "1":
            return self.bracketed(expr.right, at).inflect(NOMINATIVE, False)  # unless the 1 bears a mark
        if expr.operator == "*" and is_two(expr.left) and self.knows("twice"):
            return self.say("twice", a=self.bracketed(expr.right, at))
        if expr.operator == "/" and is_two(expr.right):
            if self.knows("half_count") and (things := self.counted(expr.left, at)):
                return self.say("half_count", things=things)
            if self.knows("half"):
                return self.say("half", a=self.bracketed(expr.left, at))
        is_chain = isinstance(expr.left, t.Binary) and {expr.left.operator, expr.operator} <= {"+", "-"}
        is_chain &= not isinstance(terms_of(expr.left)[-1], t.Conditional)
        left = self.speaker.phrase(expr.left, at) if is_chain else self.bracketed(expr.left, at)
        return self.say(_ARITHMETIC[expr.operator], a=left, b=self.bracketed(expr.right, at))

    def _with_a_term_if(self, expr: t.Binary, at: Context) -> str | None:
        """The condition comes before its term, so that it cannot seem to cover the whole sum."""
        term, key = expr.right, f"{_ARITHMETIC[expr.operator]}_if"
        if not (isinstance(term, t.Conditional) and self.figure(term.otherwise) == 0 and self.knows(key)):
            return None
        size = self.speaker.phrase if self.is_product(term.then) else self.bracketed
        condition = self.speaker.phrase(term.condition, at)
        return self.say(key, a=self._term_by_term(expr.left, at), condition=condition, b=size(term.then, at))

    def is_product(self, term: t.Expr) -> bool:
        return isinstance(term, t.Binary) and term.operator in ("*", "/") and self.figure(term) is None

    def _term_by_term(self, expr: t.Expr, at: Context) -> str:
        """Commas part the terms of a sum, so that a product among them needs no brackets."""
        if self.is_product(expr):
            return self.number(expr, at)
        if not (isinstance(expr, t.Binary) and expr.operator in ("+", "-")):
            return self.bracketed(expr, at).inflect(NOMINATIVE, False)
        last = self.speaker.phrase if self.is_product(expr.right) else self.bracketed
        key = f"{_ARITHMETIC[expr.operator]}_apart"
        return self.say(key, a=self._term_by_term(expr.left, at), b=last(expr.right, at))

    def _mean(self, share: t.Binary, at: Context) -> str | None:
        """Of what all the players have."""
        match share.operator, share.left, share.right:
            case "/", t.Builtin(name="sum", args=[players, _]) as total, t.Special(name="players"):
                counted = players
            case "/", t.Builtin(name="sum", args=[players, _]) as total, t.Builtin(
                name="count", args=[counted]
            ):
                pass
            case _:
                return None
        things = self._held_by_each(total, at)
        is_told = things and is_everyone(players) and same(players, counted) and self.knows("owned.mean")
        return self.say("owned.mean", things=things) if things and is_told else None

    def _held_by_each(self, fold: t.Builtin, at: Context) -> Phrase | None:
        """What it counts for each of some players."""
        player, measure = measure_of(fold.args[1], self.lexicon.ruleset)
        return self._held_by(player, measure, at) if player and is_local(player, fold.it) else None

    def _held_by(self, player: t.Expr, measure: t.Expr, at: Context) -> Phrase | None:
        """Any "your" in their description is that player's too."""
        name = self.speaker.phrase(player, at)
        other = self.speaker.of_player(name, name) if self.knows("third") else self.speaker
        return other.rivalries.held(measure, at)

    def bracketed(self, expr: t.Expr, at: Context) -> Phrase:
        phrase = self.speaker.phrase(expr, at)
        if (
            self.is_compound(expr)
            and not self.counted(expr, at)
            and expr.type in (types.NUMBER, types.CONDITION)
        ):
            return replace(phrase, inflect=lambda case, many: f"({phrase.inflect(case, many)})")
        return phrase

    def is_compound(self, expr: t.Expr) -> bool:
        """Whether arithmetic beside it would seem to be a part of it."""
        if isinstance(expr, t.Builtin) and expr.name in ("min", "max") and self.figure(expr) is None:
            split = limit_of(expr)
            return split is None or self.is_compound(split[0])
        if isinstance(expr, t.Builtin):
            return expr.name == "tiers"
        return isinstance(expr, t.Conditional) or (isinstance(expr, t.Binary) and self.figure(expr) is None)

    def _builtin(self, call: t.Builtin, at: Context) -> str:
        things = self.speaker.things
        match call.name:
            case "count":
                return self.say("count", things=things.members(call.args[0], at))
            case "for_player":
                return self.for_player(call, at)
            case "first" | "last" if listed := figures(call.args[0]):
                picked = listed[0 if call.name == "first" else -1]
                return self.lexicon.marked(numeral(picked), *definitions_in(call))
            case "first" | "last" | "item":
                member = self.built(
                    self.grammar.noun("number"), f"builtin.{call.name}", **things.slots(call, at)
                )
                return self.grammar.fill("{it:the}", {"it": member})
            case "tiers" if ladder := self.speaker.quantities.ladder(call, at):
                return self.built(ladder[0], "amount_if", condition=ladder[1]).inflect(NOMINATIVE, False)
            case "min" | "max":
                return self._bounded(call, at)
            case "sum" | "highest" | "lowest" if folded := (
                self.folded(call, at) or self.speaker.folds.alone(call, at)
            ):
                return folded
        return self.say(f"builtin.{call.name}", **things.slots(call, at))

    def _bounded(self, call: t.Builtin, at: Context) -> str:
        if (split := limit_of(call)) and self.knows("up_to"):
            bounded, limit = (self.number(each, at) for each in split)
            key = self.limit_key(call, *split)
            return self.built(fixed(bounded), key, limit=limit).inflect(NOMINATIVE, False)
        if any(map(self.is_compound, call.args)) and self.knows(f"of_these.{call.name}"):
            return self.say(f"of_these.{call.name}", a="; ".join(self.number(each, at) for each in call.args))
        numbers = [self.bracketed(each, at).inflect(NOMINATIVE, False) for each in call.args]
        return self.say(f"builtin.{call.name}", a=self.grammar.listing(numbers))

    def limit_key(self, call: t.Builtin, bounded: t.Expr, limit: t.Expr) -> str:
        """After arithmetic, a mere "(up to 5)" would seem to limit only its last number."""
        key = "up_to" if call.name == "min" else "no_less_than"
        is_unclear = self.is_compound(bounded) and self.figure(limit) != 0
        return f"{key}_in_all" if is_unclear and self.knows(f"{key}_in_all") else key

    def folded(self, call: t.Builtin, at: Context) -> str | None:
        """Over a field or a count of each member: "the total capacity of your Mines"."""
        members, each = self.speaker.things.members(call.args[0], at), call.args[1]
        if not self.knows("fields.sum"):
            return None
        if things := self._held_by_each(call, at):
            return self.say(f"owned.{call.name}", things=things, players=members)
        if isinstance(each, t.FieldOf) and call.it and (label := self.label_of(each, call.it)):
            return self.grammar.say_of_label(f"fields.{call.name}", label, things=members)
        return None

    def for_player(self, call: t.Builtin, at: Context) -> str:
        player, value = self.speaker.phrase(call.args[0], at), call.args[1]
        if self.knows("resource_of") and (things := self._held_by(call.args[0], value, at)):
            return self.say("resource_of", things=things, subject=player)
        other = self.speaker.of_player(player, player) if self.knows("third") else self.speaker
        return self.say("builtin.for_player", a=player, b=other.text(value, at))

    def mine(self, resource: words.Resource) -> Phrase:
        return replace(self.grammar.noun(resource.name), mine=True, many=True)

    def counted(self, expr: t.Expr, at: Context) -> Phrase | None:
        """The things that a number counts, if it is a plain count."""
        match expr:
            case t.Use(word=words.Resource() as resource):
                return self.mine(resource)
            case t.Builtin(name="count", args=[things]):
                return self.speaker.things.members(things, at)
            case t.Use():
                return self.speaker.calls.counted(expr, at)
        behind = self.arrears(expr, at)
        return behind and self.built(behind, "arrears.things")

    def arrears(self, expr: t.Expr, at: Context) -> Phrase | None:
        """For how far the player is behind the one with the most: what they are behind in."""
        measure = arrears_in(expr, self.lexicon.ruleset)
        return self.speaker.rivalries.held(measure, at) if measure and self.knows("arrears.things") else None


def is_countable(things: Phrase) -> bool:
    return things.inflect(NOMINATIVE, False) != things.inflect(NOMINATIVE, True)


def terms_of(expr: t.Expr) -> list[t.Expr]:
    """All that is added or taken off, from left to right."""
    if isinstance(expr, t.Binary) and expr.operator in ("+", "-"):
        return [*terms_of(expr.left), expr.right]
    return [expr]


def is_two(expr: t.Expr) -> bool:
    """A setting that is 2 stays a figure, which may need its mark."""
    return isinstance(expr, t.Literal) and expr.value == 2
