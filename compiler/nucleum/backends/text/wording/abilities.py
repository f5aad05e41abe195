"""Abilities as sentences: triggers, replacements and further options."""

from dataclasses import replace

from nucleum.backends.text.grammar import Phrase, humanized
from nucleum.backends.text.inflection import INFINITIVE, THIRD, YOU
from nucleum.backends.text.planning import edited, plan
from nucleum.backends.text.planning.bookkeeping import named_announcer
from nucleum.backends.text.planning.triggers import Trigger, trigger_of
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.modifiers import Modifiers
from nucleum.backends.text.wording.part import Part
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Ability
from nucleum.model.templates import placeholders


class Abilities(Part):
    def sentence(self, ability: Ability, at: Context) -> str:
        """Empty if it is all bookkeeping."""
        at = self.speaker.mentions.introduce_params(ability.target, at)
        if ability.actor:
            at = self.speaker.mentions.introduce(ability.actor, at)
        if not isinstance(ability.body, t.Block):
            return Modifiers(self.speaker).sentence(ability.target, edited(ability.body, at.situation), at)
        body = edited(ability.body, at.situation)
        if ability.key == "instead":
            return self._instead(ability.target, body, at)
        if not body.statements:
            return ""
        if isinstance(ability.target, words.Event):
            return self._triggered(ability, ability.target, body, at)
        return self._offered(ability.target, body, at)

    def action(self, body: t.Block, at: Context, topic: t.Var | None = None) -> str:
        planned = plan(body, at.situation, topic)
        return self.speaker.clauses.passage(planned.clauses, replace(at, pronouns=planned.pronouns))

    def _name(self, word: words.Word) -> str:
        heading = self.lexicon.extra(word, "heading")
        name = self.lexicon.title(word) or (heading.text if heading else humanized(word.name))
        return self.say("quoted", name=name)

    def _triggered(self, ability: Ability, event: words.Event, body: t.Block, at: Context) -> str:
        topic = self._topic(event)
        trigger = trigger_of(ability, body, at.situation)
        needs_subject = trigger.narrowed or ability.actor or self.speaker.actor
        if needs_subject and (when := self._whenever(event, trigger, ability, at)):
            only = list(trigger.narrowed)
            topic = None if only and only != [topic] else topic
            action = self.speaker.clauses.following(when, self.action(trigger.body, at, topic))
            return self.say("after_clause", when=when, action=action)
        own = self.lexicon.extra(event, "after_own") if ability.key == "after" else None
        if line := own or self.lexicon.catalogue.of(event.entry, "after"):
            when = self.grammar.fill(line.text, {})
        elif (verb := named_announcer(event, at.situation)) and self.knows("after_verb"):
            when, topic = self.say("after_verb", verb=self._name(verb)), None
        else:
            when, topic = self.say("after_event", event=self._name(event)), None
        if trigger.by_rivals and not trigger.narrowed and self.knows("after_rivals"):
            return self._after("after_rivals", when, self.action(trigger.body, at, topic))
        return self._after(ability.key, when, self.action(body, at, topic))

    def _after(self, key: str, when: str, action: str) -> str:
        """A language may set off an opening that is a clause, and not one that is a mere phrase."""
        opening = when.removesuffix(",")
        openers = self.grammar.listed("commas.after_clauses_with")
        is_clause = "," in when or any(word in openers for word in opening.lower().split())
        if is_clause and openers and self.knows(f"{key}_clause"):
            return self.say(f"{key}_clause", when=opening, action=action)
        return self.say(key, when=when, action=action)

    def _topic(self, event: words.Event) -> t.Var | None:
        """The thing that the event's own words name."""
        line = self.lexicon.extra(event, "does")
        named = {each.name for each in placeholders(line.text)} if line else set()
        return next((param for param in event.params if param.name in named), None)

    def _whenever(self, event: words.Event, trigger: Trigger, ability: Ability, at: Context) -> str | None:
        """The event as a clause with a subject, its things described as the ability's condition has them."""
        line = self.lexicon.extra(event, "does")
        if not line or not self.knows("whenever"):
            return None
        template, slots = (
            line.text,
            {param.name: self._thing(event, param, trigger, at) for param in event.params},
        )
        said = {each.name for each in placeholders(template)}
        for param in trigger.narrowed:
            if param.name not in said:
                if not (more := self.lexicon.extra(event, f"with.{param.name}")):
                    return None
                template += f" {more.text}"
        command, actor = self.speaker.commands.command(template, slots), self.speaker.actor
        key = "whenever"
        if ability.actor:
            anyone = self.say("another_player" if trigger.by_rivals else "any_player")
            subject, mood = anyone, THIRD
        elif actor:
            subject, mood = actor.subject()
            key = "after_subject" if self.knows("after_subject") else key
        else:
            return (action := command.in_mood(YOU)) and self.say("whenever_you", action=action)
        return (action := command.in_mood(mood)) and self.say(key, subject=subject, action=action)

    def _thing(self, event: words.Event, param: t.Var, trigger: Trigger, at: Context) -> Phrase:
        if param in trigger.narrowed:
            things = trigger.narrowed[param]
            phrase = self.speaker.phrase(things, at)
            return phrase if phrase.members or phrase.determined else self.grammar.determine(phrase, "a")
        if any_one := self.grammar.declined(f"{event.path}.any.{param.name}"):
            return any_one
        return self.grammar.determine(self.lexicon.noun_of(param.type), "a")

    def _offered(self, decision: words.Word, body: t.Block, at: Context) -> str:
        if line := self.lexicon.extra(decision, "offered"):
            planned = plan(edited(t.Block(body.span, [t.May(body.span, body)]), at.situation), at.situation)
            action = self.speaker.clauses.passage(planned.clauses, replace(at, pronouns=planned.pronouns))
            return self._after("after", self.grammar.fill(line.text, {}), action)
        return self.say("offers", verb=self._name(decision), action=self.action(body, at))

    def _instead(self, verb: words.Word, body: t.Block, at: Context) -> str:
        """What goes on to do the usual thing as well is an addition, and is told as one."""

        def is_usual(statement: t.Statement) -> bool:
            return isinstance(statement, t.Call) and statement.word is verb and not statement.args

        if self.knows("before_verb"):
            match body.statements:
                case [t.If(otherwise=t.Block(statements=[usual])) as case] if is_usual(usual):
                    replaced = self._replaced(verb, case.then, at)
                    return self.say("if", condition=self.speaker.phrase(case.condition, at), action=replaced)
                case [usual, *rest] if rest and is_usual(usual):
                    key = "when_over" if self.knows("when_over") else "after_verb"
                    when = self.say(key, verb=self._name(verb))
                    return self.say("after", when=when, action=self.action(t.Block(body.span, rest), at))
                case [*rest, usual] if rest and is_usual(usual):
                    when = self.say("before_verb", verb=self._name(verb))
                    return self.say("after", when=when, action=self.action(t.Block(body.span, rest), at))
        return self._replaced(verb, body, at)

    def _usual(self, verb: words.Word, at: Context) -> str | None:
        """What the verb does, to follow "when you would": its phrase, or its definition if that is simple."""
        if found := self.speaker.calls.template(verb, {}, at):
            return self.speaker.commands.command(*found).in_mood(INFINITIVE)
        if not isinstance(verb, words.Verb):
            return None
        clauses = plan(edited(verb.body, at.situation), at.situation).clauses
        return self.speaker.clauses.in_mood(clauses, INFINITIVE, at)

    def _replaced(self, verb: words.Word, body: t.Block, at: Context) -> str:
        if usual := self.knows("would") and not self.lexicon.title(verb) and self._usual(verb, at):
            return self.say("would", usual=usual, action=self.action(body, at))
        return self.say("instead", verb=self._name(verb), action=self.action(body, at))
