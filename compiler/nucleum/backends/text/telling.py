"""Telling a rule: planning it, wording it, and keeping each text to one language."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from nucleum.analysis.names import free_names
from nucleum.backends.text.grammar import Phrase, fixed
from nucleum.backends.text.lexicon import Lexicon
from nucleum.backends.text.planning import edited, plan
from nucleum.backends.text.planning.adjustments import cap_of
from nucleum.backends.text.planning.latches import is_latch
from nucleum.backends.text.planning.measures import without_minus
from nucleum.backends.text.planning.references import pronouns_in
from nucleum.backends.text.planning.situation import Situation
from nucleum.backends.text.planning.trees import conjunction, conjuncts, is_local, shape, substituted, uses
from nucleum.backends.text.subjects import Subjects
from nucleum.backends.text.wording.abilities import Abilities
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.scores import Scores
from nucleum.backends.text.wording.speaker import Speaker
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.catalogues import ENGLISH
from nucleum.model.components import Ability, Field, Kind
from nucleum.model.provenance import Text
from nucleum.model.types import Shape


@dataclass(frozen=True)
class Place:
    """Where a rule stands."""

    word: words.Word | None = None
    subject: str = ""
    """The noun for whoever follows it, if that is not the reader."""
    earlier: tuple[t.Choose | t.Draw, ...] = ()
    """What earlier steps picked, and this one uses."""
    later: tuple[t.Statement, ...] = ()
    """The steps after it."""
    author: str = ""
    """The pack that wrote it, if that is not the word's."""


NOWHERE = Place()


class Teller:
    """Each text is a sentence or several, without the first capital and the last full stop."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.subjects = lexicon, Subjects(lexicon)
        self._told: dict[Hashable, str] = {}
        """A box holds the same few rules many times over."""

    def forget(self) -> None:
        self._told.clear()

    @cached_property
    def english(self) -> Lexicon:
        return Lexicon(self.lexicon.ruleset, ENGLISH, self.lexicon.stand_ins)

    def _whole(self, place: Place, tell: Callable[[Speaker, Context], str]) -> str:
        """All in English, if English would have to stand in for any word of it but a name."""
        borrowed = self.lexicon.catalogue.borrowed
        text = self.lexicon.grammar.finished(tell(*self._ready(self.lexicon, place)))
        if self.lexicon.catalogue.borrowed == borrowed:
            return text
        return self.english.grammar.finished(tell(*self._ready(self.english, place)))

    def _once(self, key: Hashable, place: Place, tell: Callable[[Speaker, Context], str]) -> str:
        """A text that is in English is not kept, so that each use of it counts as borrowed."""
        if (key, place) in self._told:
            return self._told[key, place]
        borrowed, text = self.lexicon.catalogue.borrowed, self._whole(place, tell)
        if self.lexicon.catalogue.borrowed == borrowed:
            self._told[key, place] = text
        return text

    def _ready(self, lexicon: Lexicon, place: Place) -> tuple[Speaker, Context]:
        speaker = Speaker(lexicon).of_subject(place.subject)
        needed = {node.var for each in place.later for node in each.walk() if isinstance(node, t.Local)}
        at = Context(Situation(lexicon, place.word, frozenset(needed), place.author))
        at = speaker.mentions.introduce_params(place.word, at) if place.word else at
        for statement in place.earlier:
            if statement.var.type is not types.NUMBER:
                at = speaker.mentions.introduce(statement.var, at)
        for var, line in _terms_with_phrases(lexicon, place.word).items():
            at = at.calling(var, speaker.mentions.number_called(fixed(speaker.grammar.fill(line.text, {}))))
        return speaker, at

    def place_of(self, word: words.Word, step: words.Step | None = None) -> Place:
        place = Place(word, self.subjects.of_word(word))
        if not (step and isinstance(word, words.Verb) and word.section == "procedures"):
            return place
        position = word.steps.index(step)
        before = (each for one in word.steps[:position] for each in one.body.statements)
        earlier = tuple(
            each for each in before if isinstance(each, t.Choose | t.Draw) and uses(each.var, step.body)
        )
        later = tuple(each for one in word.steps[position + 1 :] for each in one.body.statements)
        return replace(place, earlier=earlier, later=later)

    def sentences(self, block: t.Block, place: Place = NOWHERE) -> str:
        """Empty if it has statements, and they are all bookkeeping."""

        def tell(speaker: Speaker, at: Context) -> str:
            named = _terms_with_phrases(speaker.lexicon, place.word)
            rest = [each for each in block.statements if not (isinstance(each, t.Let) and each.var in named)]
            at = _keeping_names(at, [each for each in block.statements if each not in rest])
            planned = plan(edited(t.Block(block.span, rest), at.situation), at.situation)
            if block.statements and not planned.clauses:
                return ""
            return speaker.clauses.sentences(planned.clauses, replace(at, pronouns=planned.pronouns))

        return self._once(("sentences", shape(block)), place, tell)

    def caption(self, block: t.Block, place: Place = NOWHERE) -> str:
        """In one sentence, for a part of a tile or a button. A verb that has a name is just that."""

        def tell(speaker: Speaker, at: Context) -> str:
            body = edited(block, at.situation)
            match body.statements:
                case [t.Call(word=words.Verb() as verb) as call] if _is_captioned_by_name(verb, speaker):
                    return speaker.calls.by_name(call, at, quoted=False)
            planned = plan(body, at.situation)
            return speaker.clauses.governed(planned.clauses, replace(at, pronouns=planned.pronouns))

        return self._once(("caption", shape(block)), place, tell)

    def at_once(self, block: t.Block, kind: Kind, place: Place) -> str:
        """A kind may say when that is, as for components that nobody gains."""

        def tell(speaker: Speaker, at: Context) -> str:
            body = edited(block, at.situation)
            if not body.statements:
                return ""
            action = Abilities(speaker).action(body, at)
            template = speaker.lexicon.own_text(f"{kind.entry.path}.at_once") or speaker.grammar.template(
                "now"
            )
            return speaker.grammar.fill(template, {"action": action})

        return self._whole(place, tell)

    def ability(self, ability: Ability) -> str:
        def tell(speaker: Speaker, at: Context) -> str:
            situation = replace(
                at.situation, word=ability.target, author=ability.provenance.origin.pack, is_ability=True
            )
            return Abilities(speaker).sentence(ability, replace(at, situation=situation))

        return self._whole(Place(subject=self.subjects.of_component(ability.component)), tell)

    def score(self, points: t.Expr, place: Place) -> str:
        return self._whole(place, lambda speaker, at: Scores(speaker).sentence(*_planned(points, at)))

    def value(self, expr: t.Expr, place: Place = NOWHERE, unit: str = "", it: t.Var | None = None) -> str:
        """A condition, a number or some things. A number may count a `unit`."""

        def tell(speaker: Speaker, at: Context) -> str:
            value, at = _planned(expr, speaker.mentions.introduce(it, at) if it else at, it)
            template = f"{{it {unit}}}" if unit else "{it:the}"
            return speaker.grammar.fill(template, {"it": speaker.phrase(value, at)})

        return self._once((unit, it, shape(expr)), place, tell)

    def kind(self, kind: Kind) -> list[str]:
        """How many pieces there are, where they start, and for whom they work."""

        def supply(speaker: Speaker, at: Context) -> str:
            count = sum(component.copies for component in kind.components)
            pieces = speaker.grammar.counted(count, speaker.grammar.noun(kind.noun))
            if not kind.starts_in:
                return speaker.grammar.say(
                    "supply.each" if kind.per_player else "supply.shared", pieces=pieces
                )
            place = speaker.lexicon.named(kind.starts_in)
            where = speaker.grammar.fill(place.within or speaker.grammar.template("within"), {"other": place})
            return speaker.grammar.say(
                "supply.yours" if kind.per_player else "supply.placed", pieces=pieces, where=where
            )

        def abilities(speaker: Speaker, at: Context) -> str:
            assert kind.active
            is_shared = _is_same_for_all(kind.active) and speaker.grammar.knows("supply.active_for_all")
            key = "supply.active_for_all" if is_shared else "supply.active"
            return speaker.grammar.say(key, things=speaker.phrase(*_planned(kind.active, at)))

        def effects(speaker: Speaker, at: Context) -> str:
            return speaker.grammar.say("supply.effects", things=speaker.grammar.noun(kind.noun))

        if not self.lexicon.knows("supply.each"):
            return []
        told = [self._whole(NOWHERE, supply), self.tokens(kind, kind.fields.values())]
        if kind.active and any(component.abilities for component in kind.components):
            told.append(self._whole(NOWHERE, abilities))
        if _has_effects_for_anyone(kind) and self.lexicon.knows("supply.effects"):
            told.append(self._whole(NOWHERE, effects))
        return [*filter(None, told)]

    def tokens(self, kind: Kind, fields: Iterable[Field]) -> str:
        """For those of the fields that are counts and marks, which the box has no pieces for."""
        is_of_players = kind is self.lexicon.ruleset.players
        key = "supply.tally" if is_of_players else "supply.state"
        shown = (types.NUMBER,) if is_of_players else (types.NUMBER, types.CONDITION)
        situation = Situation(self.lexicon)
        kept = [each for each in fields if each.state and each.type in shown]
        noted = [each for each in kept if not (each.name.startswith("_") or is_latch(each, situation))]
        labels = [label for each in noted if (label := self.lexicon.field(each, kind))]

        def tell(speaker: Speaker, at: Context) -> str:
            names = speaker.grammar.listing([speaker.grammar.say("quoted", name=each) for each in labels])
            return speaker.grammar.say(key, things=speaker.grammar.noun(kind.noun), fields=names)

        return self._whole(NOWHERE, tell) if labels and self.lexicon.knows(key) else ""

    def lifetime(self, kind: Kind, switches: set[Field]) -> str:
        """For a component that switches itself off: how long its text holds."""

        def tell(speaker: Speaker, at: Context) -> str:
            assert kind.active
            this = t.Special(kind.active.span, kind.active.type.element, "this")
            tests = _tests_of(kind.active, this, switches)
            if not tests:
                return speaker.grammar.say("supply.active", things=speaker.phrase(*_planned(kind.active, at)))
            return speaker.grammar.say(
                "supply.lifetime", condition=speaker.phrase(*_planned(conjunction(tests), at))
            )

        return self._whole(NOWHERE, tell) if self.lexicon.knows("supply.lifetime") else ""

    def counter(self, resource: words.Resource) -> str:
        """A new resource has no pieces in the box."""

        def tell(speaker: Speaker, at: Context) -> str:
            return speaker.grammar.say(
                "supply.counter", things=replace(speaker.grammar.noun(resource.name), many=True)
            )

        return self._whole(NOWHERE, tell) if self.lexicon.knows("supply.counter") else ""

    def cap(self, resource: words.Resource) -> str:
        """Empty unless its `gain` does no more than keep to a limit."""
        limit = cap_of(resource)

        def tell(speaker: Speaker, at: Context) -> str:
            assert limit
            things = replace(speaker.grammar.noun(resource.name), many=True)
            return speaker.grammar.say(
                "particulars.capped", things=things, limit=speaker.phrase(*_planned(limit, at))
            )

        return self._whole(NOWHERE, tell) if limit and self.lexicon.knows("particulars.capped") else ""

    def variable(self, variable: words.Variable) -> str:
        """A new number of the whole game has no track in the box, and a thing singled out has no marker."""
        key = "supply.variable" if variable.type is types.NUMBER else "supply.marked"

        def tell(speaker: Speaker, at: Context) -> str:
            use = t.Use(variable.entry.span, variable.type, variable, {})
            return speaker.grammar.say(key, name=speaker.phrase(use, at))

        is_kept = variable.type is types.NUMBER or variable.type.shape is Shape.THING
        return self._whole(NOWHERE, tell) if is_kept and self.lexicon.knows(key) else ""

    def phrase(self, expr: t.Expr) -> Phrase:
        """For a placeholder in prose."""
        speaker, at = self._ready(self.lexicon, NOWHERE)
        return speaker.phrase(*_planned(expr, at))

    def spoken(self, word: words.Word) -> str:
        """A word's own phrase, if it has one."""

        def tell(speaker: Speaker, at: Context) -> str:
            phrase = speaker.calls.spoken(word, {}, at)
            return speaker.grammar.fill("{it}", {"it": phrase}) if phrase else ""

        return self._whole(NOWHERE, tell)

    def preference(self, priority: words.Priority, name: str) -> str:
        def tell(speaker: Speaker, at: Context) -> str:
            test, at = _planned(priority.preferences[name], at, priority.it)
            parts = list(conjuncts(test))
            own, others = (
                [each for each in parts if bool(uses(priority.it, each)) == b] for b in (True, False)
            )
            condition = speaker.phrase(conjunction(others), at) if own and others else None
            key, slots = _preferred(speaker, priority, conjunction(own) if condition else test, at)
            # An automatic player's preferences are a list of bare descriptions, which command nobody.
            command = speaker.commands.phrase(key, **slots)
            if speaker.actor and key == "prefer_this" and not command.is_statement:
                said = speaker.grammar.fill("{things:a}", slots)
            else:
                said = speaker.clauses.addressed([command])
            return speaker.grammar.say("if", condition=condition, action=said) if condition else said

        return self._whole(self.place_of(priority), tell)


def _terms_with_phrases(lexicon: Lexicon, word: words.Word | None) -> dict[t.Var, Text]:
    """Such a term is called by its phrase, and never worked out."""
    if not isinstance(word, words.Verb):
        return {}
    found = {}
    for step in word.steps:
        spans = [term.span for term in step.terms]
        for let in (each for each in step.body.statements if isinstance(each, t.Let) and each.span in spans):
            if let.var.type is types.NUMBER and (line := lexicon.term(word, let.var.name)):
                found[let.var] = line
    return found


def _keeping_names(at: Context, terms: list[t.Statement]) -> Context:
    """The phrases of these terms may speak of other numbers by name, which must then be worked out."""
    word, vocabulary = at.situation.word, at.situation.vocabulary
    named = {var for var in free_names(*terms) if word and vocabulary.has_text(word, f"calls.{var.name}")}
    return replace(at, situation=replace(at.situation, needed_later=at.situation.needed_later | named))


def _planned(expr: t.Expr, at: Context, topic: t.Var | None = None) -> tuple[t.Expr, Context]:
    value = edited(expr, at.situation)
    return value, replace(at, pronouns=pronouns_in(value, topic))


def _tests_of(active: t.Expr, this: t.Expr, switches: set[Field]) -> list[t.Expr]:
    """What a `where` asks of those fields, said of `this`."""
    if not isinstance(active, t.Where):
        return []
    return [
        substituted(part, {active.it: this})
        for part in conjuncts(active.condition)
        if any(isinstance(node, t.FieldOf) and node.field in switches for node in part.walk())
    ]


def _has_effects_for_anyone(kind: Kind) -> bool:
    """As a deck of events has. What has an owner, or abilities, plainly works for that player."""
    fields = (kind.fields[name] for name in kind.signatures if name in kind.fields)
    return not (kind.active or kind.per_player) and any(each.type.shape is Shape.EFFECT for each in fields)


def _is_same_for_all(things: t.Expr) -> bool:
    """Whether they are plainly the same whoever asks."""
    for node in things.walk():
        match node:
            case t.Special() | t.Use() | t.Can():
                return False
            case t.Named(component=named) if named.kind.per_player:
                return False
            case t.Selector(adjectives=adjectives) if any(
                each in ("my", "rival") or isinstance(each, words.Adjective) for each in adjectives
            ):
                return False
    return True


def _preferred(
    speaker: Speaker, priority: words.Priority, test: t.Expr, at: Context
) -> tuple[str, dict[str, Phrase]]:
    it, noun = priority.it, speaker.lexicon.noun_of(priority.type)
    if (
        isinstance(test, t.Binary)
        and test.operator in ("is", "among")
        and is_local(test.left, it)
        and not uses(it, test.right)
    ):
        return "prefer_this", {"things": speaker.things.members(test.right, at)}
    if test.type is types.CONDITION:
        return "prefer_this", {"things": speaker.relatives.narrowed(noun, it, test, at)}
    at = speaker.mentions.introduce_candidate(it, at)
    if ranked := speaker.relatives.ranked(noun, it, test, True, at):
        return "prefer_this", {"things": speaker.grammar.determine(ranked, "the")}
    size = without_minus(test) if speaker.grammar.knows("prefer_least") else None
    return "prefer_least" if size else "prefer_most", {
        "things": noun,
        "test": speaker.phrase(size or test, at),
    }


def _is_captioned_by_name(verb: words.Verb, speaker: Speaker) -> bool:
    """Where a command is far longer than the name of its action, the language may prefer the name."""
    if not speaker.lexicon.says(verb):
        return True
    is_action = verb.section == "procedures" and bool(speaker.lexicon.title(verb))
    return is_action and speaker.grammar.listed("captions") == ["names"]
