"""A modifier as a sentence. Its conditions and its rate go round the value's phrase, never inside it."""

from dataclasses import replace

from nucleum.backends.text.grammar import NOMINATIVE, Phrase, fixed, humanized
from nucleum.backends.text.planning.measures import without_minus
from nucleum.backends.text.planning.references import pronouns_in
from nucleum.backends.text.planning.trees import conjunction, conjuncts, uses
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.part import Part
from nucleum.backends.text.wording.reckonings import UNKNOWN
from nucleum.model import tree as t
from nucleum.model import types, words

_NEUTRAL = {"sum": 0, "product": 1}


class Modifiers(Part):
    def sentence(self, target: words.Word, amount: t.Expr, at: Context) -> str:
        topic = next((param for param in target.params if param not in target.sees), None)
        at = replace(at, pronouns=pronouns_in(amount, topic))
        if not (isinstance(amount, t.Conditional) and amount.type is types.NUMBER and self.knows("rule_if")):
            return self._plain(target, amount, at)
        neutral = _NEUTRAL.get(target.combine) if isinstance(target, words.Value) else None
        special = self._conditional(target, amount.condition, amount.then, at)
        if neutral is not None and self.figure(amount.otherwise) == neutral:
            return special
        figures = [self.figure(amount.then) or 0, self.figure(amount.otherwise) or 0]
        if min(figures) > 0:
            slots = {
                "amount": self.speaker.phrase(amount.then, at),
                "condition": self.speaker.phrase(amount.condition, at),
            }
            return self.say("rule_unless", rule=self._plain(target, amount.otherwise, at), **slots)
        usual = self.sentence(target, amount.otherwise, at)
        opening, comma, rest = usual.partition(", ")
        return self.say(
            "otherwise", a=special, b=rest if comma and special.startswith(opening + comma) else usual
        )

    def _conditional(self, target: words.Word, condition: t.Expr, amount: t.Expr, at: Context) -> str:
        parts = list(conjuncts(condition))
        for part in parts:
            if where := self._where(part, at):
                others = [each for each in parts if each is not part]
                rule = self._plain(target, amount, at, "_there")
                if others:
                    rule = self.say(
                        "rule_if", rule=rule, condition=self.speaker.phrase(conjunction(others), at)
                    )
                return self.say("rule_at", where=where, rule=rule)
        mentioned = [param for param in target.params for _ in range(uses(param, condition))]
        if len(mentioned) == 1 and self.lexicon.extra(target, "modified_there"):
            any_one = self.grammar.determine(
                self.grammar.noun(self.speaker.mentions.noun_for(mentioned[0])), "a"
            )
            said = self.speaker.phrase(
                condition, replace(at, pronouns=frozenset()).calling(mentioned[0], any_one)
            )
            return self.say("if", condition=said, action=self._plain(target, amount, at, "_there"))
        said = self.speaker.phrase(condition, at)
        if mentioned:
            return self._plain(target, amount, at, proviso=said)
        return self.say("if", condition=said, action=self._plain(target, amount, at))

    def _where(self, condition: t.Expr, at: Context) -> str:
        """For a condition that names a place: "at Riesa"."""
        match condition:
            case t.Binary(operator="is", left=t.Local(var=param), right=t.Named() as place):
                template = self.lexicon.own_text(f"nouns.{self.speaker.mentions.noun_for(param)}.at")
                return self.grammar.fill(template, {"other": self.speaker.phrase(place, at)})
        return ""

    def _plain(
        self, target: words.Word, amount: t.Expr, at: Context, suffix: str = "", proviso: Phrase | None = None
    ) -> str:
        """The `proviso` ends the rule, but comes before any "where X is"."""
        size = without_minus(amount) if amount.type is types.NUMBER else None
        key = "lowered" if size else "modified"
        line = self.lexicon.extra(target, key + suffix)
        if not (line or self.lexicon.is_too_old_for(target, key)):
            line = self.lexicon.catalogue.of(target.entry, key)
        if line:
            template, amount = line.text, size or amount
        else:
            combine = target.combine if isinstance(target, words.Value) else "union"
            is_lowered = bool(size) and combine == "sum" and self.knows("modifies.lower")
            template = self.grammar.template("modifies.lower" if is_lowered else f"modifies.{combine}")
            amount = size if size and is_lowered else amount
        slots = {param.name: self.speaker.mentions.unbound(param) for param in target.params}
        slots["value"] = fixed("") if line else self._value(target, at)

        def filled(phrase: Phrase) -> str:
            return self.grammar.fill(template, slots | {"amount": phrase})

        def provided(rule: str) -> str:
            return self.say("rule_if", rule=rule, condition=proviso) if proviso else rule

        ends_in_amount = template.endswith("}") and template.rpartition("{")[2].startswith("amount ")
        if (
            amount.type is not types.NUMBER
            or self.figure(amount) is not None
            or ends_in_amount
            or not self.knows("rule_if")
        ):
            return provided(filled(self.speaker.phrase(amount, at)))
        if rate := self.speaker.quantities.rate(amount, at):
            each, per, things = rate
            rated = self.built(fixed(filled(self.speaker.phrase(each, at))), per, things=things)
            return provided(rated.inflect(NOMINATIVE, False))
        if not proviso and (ladder := self.speaker.quantities.ladder(amount, at)):
            return self.say("rule_if", rule=filled(ladder[0]), condition=ladder[1])
        rule = provided(filled(self.speaker.quantities.unknown()))
        if steps := self.speaker.reckonings.steps(amount, at):
            return self.built(fixed(rule), "reckoning.remark", name=UNKNOWN, steps=steps).inflect(
                NOMINATIVE, False
            )
        return self.say("rule_where", rule=rule, name=UNKNOWN, number=self.speaker.phrase(amount, at))

    def _value(self, target: words.Word, at: Context) -> Phrase:
        if isinstance(target, words.Noun):
            return replace(self.grammar.noun(target.name), many=True, determined=True)
        if not self.knows("term"):
            return fixed(self.say("quoted", name=self.lexicon.title(target) or humanized(target.name)))
        phrase = self.speaker.calls.use(
            t.Use(target.entry.span, target.type, target, {}), at, is_modified=True
        )
        return self.grammar.determine(phrase, "the")
