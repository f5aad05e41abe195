"""Single deeds, which can be put in any mood: "gain 1 VP", "to gain 1 VP", "gains 1 VP"."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from nucleum.backends.text.grammar import Phrase, Slots, fixed, fixed_by_case, humanized
from nucleum.backends.text.planning.adjustments import limited_change_in
from nucleum.backends.text.planning.clauses import Handover, Payment, Theft
from nucleum.backends.text.planning.measures import without_minus
from nucleum.backends.text.planning.trees import is_me, is_nothing, same
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.part import Part
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.types import Shape


@dataclass(frozen=True)
class Command:
    in_mood: Callable[[str], str | None]
    """Without its subject. None where the language lacks that form of its verb."""
    is_statement: bool = False
    """It tells what happens, and so reads the same whoever acts."""

    def then(self, change: Callable[[str], str]) -> "Command":
        return replace(self, in_mood=lambda mood: (text := self.in_mood(mood)) and change(text))


class Commands(Part):
    def command(self, template: str, slots: Slots) -> Command:
        inflection = self.grammar.inflection
        is_statement = inflection.is_statement(template)
        fill = self.grammar.fill if is_statement else self.grammar.fill_clause

        def in_mood(mood: str) -> str | None:
            conjugated = inflection.conjugated(template, mood)
            return conjugated and fill(conjugated, slots)

        return Command(in_mood, is_statement)

    def phrase(self, key: str, /, **slots: Phrase | str) -> Command:
        return self.command(self.grammar.template(key), slots)

    def of(self, statement: t.Statement, at: Context) -> Command:
        of = self.speaker.phrase
        match statement:
            case t.Transfer(verb="lose", amounts=[amount]) if loss := self._loss_of_the_rest(amount, at):
                return loss
            case t.Transfer():
                template = self.lexicon.transfer(statement.amounts[0].resource, statement.verb)
                return self.command(
                    template, {"amounts": self._amounts(statement.amounts, at, statement.verb)}
                )
            case t.Require():
                return self.phrase("require", condition=of(statement.condition, at))
            case t.Let():
                return self._let(statement, at)
            case t.Choose() | t.Draw():
                return self._picking(statement, at)
            case t.Move():
                return self.phrase("move", things=of(statement.things, at), place=of(statement.place, at))
            case t.Assign():
                return self._assignment(statement, at)
            case t.Resolve(effect=effect):
                subject, label = of(effect.subject, at), self.speaker.things.label(effect.field)
                return self.phrase(self.grammar.variant("resolve", subject), field=label, subject=subject)
            case t.Call():
                return self.call(statement, at)
        raise AssertionError(statement)

    def _loss_of_the_rest(self, amount: t.Amount, at: Context) -> Command | None:
        if not (kept := _kept(amount)):
            return None
        key = "lose_above" if self.figure(kept) else "lose_all_but"
        things = replace(self.grammar.noun(amount.resource.name), many=True)
        return (
            self.phrase(key, things=things, kept=self.speaker.phrase(kept, at)) if self.knows(key) else None
        )

    def either_amount(self, transfers: list[t.Transfer], at: Context) -> Command | None:
        """One verb for them all, if they are single amounts and the language has the same for each."""
        templates = {self.lexicon.transfer(each.amounts[0].resource, each.verb) for each in transfers}
        if len(templates) > 1 or not all(map(_is_one_figure, transfers)):
            return None
        amounts = [self._amounts(each.amounts, at, each.verb) for each in transfers]

        def inflect(case: str) -> str:
            *earlier, last = (amount.inflect(case, amount.many) for amount in amounts)
            return self.say("either_amount", first=", ".join(earlier), last=last)

        return self.command(templates.pop(), {"amounts": fixed_by_case(inflect)})

    def either_verb(self, calls: list[t.Call], at: Context) -> Command | None:
        """One "carry out" for them all, if each goes by its name."""
        verbs = [each.word for each in calls]
        if any(
            isinstance(each, words.Event) or each is at.situation.word or self.lexicon.says(each)
            for each in verbs
        ):
            return None
        *earlier, last = (self.speaker.calls.by_name(each, at) for each in calls)
        return self.phrase("perform", verb=self.say("either", first=", ".join(earlier), last=last))

    def amounts_for_each(self, transfer: t.Transfer, things: Phrase, at: Context) -> Command:
        """The things come first, so that they are seen to cover every amount."""
        amounts = self._amounts(transfer.amounts, at, transfer.verb)

        def inflect(case: str) -> str:
            return self.say("amounts_for_each", things=things, amounts=amounts.inflect(case, amounts.many))

        template = self.lexicon.transfer(transfer.amounts[0].resource, transfer.verb)
        return self.command(template, {"amounts": fixed_by_case(inflect)})

    def _amounts(self, amounts: list[t.Amount], at: Context, verb: t.TransferVerb) -> Phrase:
        return self.grammar.joined([self._amount(amount, at, verb) for amount in amounts])

    def _share(self, amount: t.Amount) -> Phrase | None:
        """All or half of what the player has."""
        noun = self.grammar.noun(amount.resource.name)
        match amount.total:
            case t.Use(word=amount.resource) if self.knows("all_of"):
                return replace(self.built(replace(noun, many=True), "all_of"), determined=True)
            case t.Binary(operator="/", left=t.Use(word=amount.resource), right=t.Literal(value=2)) if (
                self.knows("half_of")
            ):
                return replace(self.built(replace(noun, many=True), "half_of"), determined=True)
        return None

    def _amount(self, amount: t.Amount, at: Context, verb: t.TransferVerb) -> Phrase:
        if verb != "gain" and (share := self._share(amount)):
            return share
        quantities, noun = self.speaker.quantities, self.grammar.noun(amount.resource.name)
        if (self.figure(amount.number) or 0) < 0:  # It is played as 0.
            return self.grammar.counted(0, noun)
        quantity = quantities.quantity(amount.number, noun, at)
        return (
            self.built(quantity, "per", things=self.speaker.things.members(amount.per, at))
            if amount.per
            else quantity
        )

    def _let(self, let: t.Let, at: Context) -> Command:
        value = self.speaker.phrase(let.value, at)
        if not self.knows("note"):
            return self.phrase("let", name=self.lexicon.quoted(let.var.name), value=value)
        if let.var.type.shape in (Shape.THING, Shape.SET, Shape.LIST):
            return self.phrase("note", things=self.called(value, let.var, at))
        if let.var.type is types.CONDITION:
            return self.phrase("note_whether", name=self.lexicon.quoted(let.var.name), condition=value)
        name = self.speaker.mentions.number_name(let.var, at)
        if steps := self.speaker.reckonings.steps(let.value, at):
            return self.phrase("reckoning.named", name=name, steps=steps)
        return self.phrase("let", name=name, value=value)

    def called(self, things: Phrase, var: t.Var, at: Context) -> Phrase:
        """Gives the name of what is picked, if later text will use it."""
        if not self.speaker.mentions.needs_name(var, at):
            return things
        name = (
            self.speaker.mentions.number_name(var, at)
            if var.type is types.NUMBER
            else self.lexicon.quoted(var.name)
        )
        return self.grammar.around(things, "{noun} ({name})", name=name)

    def one_of(self, among: t.Expr, at: Context) -> Phrase:
        """Still without its article."""
        things = self.speaker.things.members(among, at)
        if not things.determined:
            return things
        if self.knows("one_of"):
            return replace(
                self.built(self.lexicon.noun_of(among.type), "one_of", other=things), determined=True
            )
        return self.built(self.lexicon.noun_of(among.type), "intersection", other=things)

    def _picking(self, statement: t.Choose | t.Draw, at: Context) -> Command:
        var, things = statement.var, self.one_of(statement.among, at)
        is_plain_choice = isinstance(statement, t.Choose) and not statement.priority
        if (
            is_plain_choice
            and (name := self.speaker.mentions.given_name(var, at))
            and self.knows("choose_named")
        ):
            return self.phrase("choose_named", name=name, things=things)
        things = self.called(things, var, at)
        if isinstance(statement, t.Draw):
            return self.phrase("draw", things=things)
        if statement.priority:
            priority = self.speaker.calls.by_name(replace(statement.priority, args={}), at)
            return self.phrase("choose_by", things=things, priority=priority)
        return self.phrase("choose", things=things)

    def handover(self, deed: Handover, at: Context) -> Command:
        of = self.speaker.phrase
        things = of(deed.things, at)
        if deed.any_one:
            one = self.one_of(deed.things, at)
            one = replace(one.source or one, many=False)
            things = (
                self.grammar.determine(one, "a")
                if one.mine or one.determined
                else replace(self.built(one, "of_your_choice"), determined=True)
            )
        elif things.many and not things.determined:
            things = replace(
                self.built(things.source or things, "all_my" if things.mine else "all"),
                mine=False,
                determined=True,
            )
        if deed.recipient:
            return self.phrase("give", things=things, recipient=of(deed.recipient, at))
        if not deed.place:
            return self.phrase(deed.verb, things=things)
        place = of(deed.place, at)
        if not place.determined:
            place = self.grammar.determine(place, "the")
        return self.phrase(f"{deed.verb}_{'onto' if place.within else 'into'}", things=things, place=place)

    def payment(self, payment: Payment, at: Context) -> Command:
        recipient = self.speaker.phrase(payment.recipient, at)
        return self.phrase("pay_to", amounts=self._amounts(payment.amounts, at, "pay"), recipient=recipient)

    def theft(self, theft: Theft, at: Context) -> Command:
        victim = self.speaker.phrase(theft.victim, at)
        return self.phrase("take_from", amounts=self._amounts([theft.amount], at, "gain"), victim=victim)

    def _assignment(self, change: t.Assign, at: Context) -> Command:
        of, target, value = self.speaker.phrase, change.target, change.value
        if target.type is types.CONDITION and isinstance(value, t.Literal) and self.knows("mark"):
            return self._marking(target, bool(value.value), at)
        if isinstance(target, t.FieldOf) and is_me(value) and (office := self.speaker.things.office(target)):
            return self.phrase("office.take", office=office, subject=of(target.subject, at))
        if limited := self._limited_change(change, at):
            return limited
        changed = self._target(target, at)
        if (key := _scaling(change)) and self.knows(key):
            return self.phrase(key, target=changed)
        if change.adds and self.knows("increase"):
            size = without_minus(value)
            key = "decrease" if size else "increase"
            if self.figure(value) is None and self.knows(f"{key}_by"):
                key += "_by"  # Only a figure can stand in any case.
            return self.phrase(key, target=changed, value=of(size or value, at))
        if target.type.shape is Shape.THING and self.knows("become"):
            new = of(value, at)
            key = "clear" if is_nothing(value) else "become_you" if new.short == "you" else "become"
            return self.phrase(key, target=changed, value=new)
        if target.type is types.CONDITION and self.knows("note_whether"):
            return self.phrase("note_whether", name=changed, condition=of(value, at))
        return self.phrase("add" if change.adds else "set", target=changed, value=of(value, at))

    def _limited_change(self, change: t.Assign, at: Context) -> Command | None:
        """As in "increase the price by 1 (to at most 6)"."""
        value = change.value
        if change.adds or not (isinstance(value, t.Builtin) and value.name in ("min", "max")):
            return None
        split, key = (
            limited_change_in(change.target, value),
            "to_at_most" if value.name == "min" else "to_at_least",
        )
        if not (split and self.knows(key)):
            return None
        step, limit = split[0], self.speaker.phrase(split[1], at)
        if self.figure(split[1]) is None and self.knows(f"{key}_named"):
            key += "_named"  # Only a figure can stand in any case.
        unlimited = self._assignment(replace(change, value=step, adds=True), at)
        return unlimited.then(lambda action: self.say(key, action=action, limit=limit))

    def _target(self, target: t.FieldOf | t.Attribute | t.Use, at: Context) -> Phrase:
        if isinstance(target, t.FieldOf) and target.subject.type.shape is not Shape.THING:
            each = self.grammar.determine(self.speaker.things.members(target.subject, at), "each")
            return fixed(self.say("field_of", field=self.speaker.things.label(target.field), subject=each))
        if isinstance(target, t.FieldOf) and target.type.shape is not Shape.THING:
            return fixed(self.speaker.numbers.field(target, at))
        if isinstance(target, t.Use) and target.type is types.CONDITION:
            return self.lexicon.quoted(self.lexicon.title(target.word) or target.word.name)
        return self.speaker.phrase(target, at)

    def _marking(self, target: t.FieldOf | t.Attribute | t.Use, holds: bool, at: Context) -> Command:
        if not isinstance(target, t.FieldOf):
            return self.phrase("begin" if holds else "cease", name=self._target(target, at))
        subject = self.speaker.phrase(target.subject, at)
        if subject.many and not subject.determined:
            subject = self.grammar.determine(subject, "each")
        key = "mark" if holds else "unmark"
        if subject.short != "you" and (predicate := self.speaker.things.predicate(subject, target.field)):
            return self.phrase(f"{key}_as", subject=subject, adjective=predicate)
        name = self.lexicon.quoted(self.lexicon.field(target.field) or humanized(target.field.name))
        return self.phrase(f"{key}_you" if subject.short == "you" else key, subject=subject, name=name)

    def call(self, call: t.Call, at: Context) -> Command:
        word, calls = call.word, self.speaker.calls
        if isinstance(word, words.Event):
            trigger = self.lexicon.catalogue.of(word.entry, "after") if self.knows("also_triggers") else None
            if trigger:
                return self.phrase("also_triggers", when=self.grammar.fill(trigger.text, {}))
            return self.phrase("announce", event=calls.by_name(replace(call, args={}), at))
        is_usual = word is at.situation.word and at.situation.is_ability and not call.args
        if is_usual and word.section != "decisions" and self.knows("do_so"):
            return self.phrase("do_so")
        if found := calls.template(word, call.args, at):
            return self.command(*found)
        is_again = word is at.situation.word and self.knows("again") and not call.args
        return self.phrase("again") if is_again else self.phrase("perform", verb=calls.by_name(call, at))

    def repeated(self, call: t.Call, times: t.Expr, at: Context) -> Command | None:
        """By the verb's own phrase for that: "unlock 2 level 2 Technologies"."""
        if (self.figure(times) or 0) < 2 or not self.lexicon.extra(call.word, "repeated"):
            return None
        found = self.speaker.calls.template(call.word, call.args, at, "repeated")
        return found and self.command(found[0], {**found[1], "times": self.speaker.phrase(times, at)})


def _is_one_figure(transfer: t.Transfer) -> bool:
    first, *others = transfer.amounts
    return not others and first.per is None and isinstance(first.number, t.Literal)


def _scaling(change: t.Assign) -> str:
    """The phrase for `set x to x / 2` and for `set x to 2 * x`."""
    match change.value:
        case t.Binary(operator="/", left=old, right=t.Literal(value=2)) if same(old, change.target):
            return "" if change.adds else "halve"
        case t.Binary(operator="*", left=t.Literal(value=2), right=old) if same(old, change.target):
            return "" if change.adds else "double"
    return ""


def _kept(amount: t.Amount) -> t.Expr | None:
    """The 6 of `(my thaler - 6) thaler`."""
    match amount.total:
        case t.Binary(operator="-", left=t.Use(word=amount.resource), right=kept):
            return kept
    return None
