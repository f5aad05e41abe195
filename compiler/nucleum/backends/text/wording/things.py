"""Things as noun phrases."""

from dataclasses import replace
from functools import reduce

from nucleum.backends.text.grammar import NOMINATIVE, Phrase, fixed, fixed_by_case, humanized
from nucleum.backends.text.planning.arithmetic import limit_of
from nucleum.backends.text.planning.trees import is_local
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.part import Part
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Field
from nucleum.model.types import Shape

Adjective = str | words.Adjective | Field | t.Tag


class Things(Part):
    def phrase(self, expr: t.Expr, at: Context) -> Phrase:
        of = self.speaker.phrase
        match expr:
            case t.Special(name="this"):
                return self.speaker.mentions.this(expr.type)
            case t.Special(name="me"):
                return self.me()
            case t.Special():
                return self.grammar.declined(f"nouns.{expr.name}") or fixed(expr.name)
            case t.Named():
                return self.lexicon.named(expr.component)
            case t.Use(word=words.Noun() as word):
                return replace(self.grammar.noun(word.name), many=True, mine=word.personal)
            case t.Use():
                return self.speaker.calls.use(expr, at)
            case t.Selector():
                return self._selector(expr, at)
            case t.Where():
                return self.speaker.relatives.where(expr, at)
            case t.FieldOf():
                return self._named_by(expr, at)
            case t.Attribute():
                return self._of(expr, expr.name, of(expr.subject, at))
            case t.Enclosing():
                return self._of(expr, "place", of(expr.subject, at))
            case t.Binary():
                return self._combined(expr, at)
            case t.Conditional():
                slots = {"condition": of(expr.condition, at), "otherwise": of(expr.otherwise, at)}
                return self.built(of(expr.then, at), "things_if", **slots)
            case t.Listed() if expr.members:
                return self._listed([of(member, at) for member in expr.members])
            case t.Builtin():
                return self._builtin(expr, at)
        return self.noun(expr.type)

    def me(self) -> Phrase:
        actor = self.speaker.actor
        return replace(actor.name if actor else self.grammar.declined("nouns.me") or fixed("me"), short="you")

    def noun(self, type: types.Type) -> Phrase:
        return replace(self.lexicon.noun_of(type), many=type.shape is not Shape.THING)

    def members(self, expr: t.Expr, at: Context) -> Phrase:
        """For counting or choosing: "cities in your networks", where the phrase would be "your networks"."""
        phrase = self.speaker.phrase(expr, at)
        if not phrase.members:
            return phrase
        return self.inside(replace(self.grammar.noun(phrase.members), many=True), phrase)

    def describable(self, expr: t.Expr, at: Context) -> Phrase:
        """To put adjectives on: "cities among its stops", where the phrase would be "its stops"."""
        members = self.members(expr, at)
        if not (members.determined and isinstance(expr, t.FieldOf)):
            return members
        return self.built(self.noun(expr.type), "intersection", other=members)

    def inside(self, things: Phrase, place: Phrase) -> Phrase:
        if place.within:
            placed = self.grammar.around(things, "{noun} " + place.within, other=place)
        else:
            placed = self.built(things, self.grammar.variant("in", place), other=place)
        if place.determined and self.knows("from"):
            placed = replace(
                placed, source=self.built(things, self.grammar.variant("from", place), other=place)
            )
        return placed

    def _of(self, expr: t.Expr, key: str, subject: Phrase, **slots: str) -> Phrase:
        variant = self.grammar.variant(key, subject)
        phrase = self.built(self.noun(expr.type), variant, subject=subject, **slots)
        return replace(phrase, determined=variant != key)

    def _named_by(self, expr: t.FieldOf, at: Context) -> Phrase:
        label = self.label(expr.field)
        if is_local(expr.subject, at.understood):
            return fixed(label)
        subject = self.speaker.phrase(expr.subject, at)
        if template := self.lexicon.own_text(f"predicates.{expr.field.name}.of"):
            return self.grammar.around(self.noun(expr.type), template, subject=subject)
        is_noun = self.noun(expr.type).inflect(NOMINATIVE, False) == label and self.knows("belonging")
        return self._of(expr, "belonging" if is_noun else "named_by", subject, field=label)

    def label(self, field: Field) -> str:
        """In a sentence, a field that has only its id is quoted as a name, if the language asks for that."""
        if (inspected := self._inspected(field)) and field.type is types.NUMBER:
            return self.say("printed", **inspected)
        if field.gauges and self.knows("progress"):
            return self.say("progress")
        if label := self.lexicon.label_in_sentences(field):
            return label
        label = self.lexicon.field(field) or humanized(field.name)
        if self.lexicon.pointer(f"fields.{field.name}"):
            return label
        keys = [self._unlisted_key(field, label), "unlisted_field"]
        return next((self.say(key, name=label) for key in keys if self.knows(key)), label)

    def _unlisted_key(self, field: Field, label: str) -> str:
        """An id that is no singular noun needs one beside it: "number of loans", "“on reveal” effect"."""
        if field.type is types.NUMBER and label.endswith("s") and not label.endswith(("ss", "us", "is")):
            return "unlisted_count"
        is_effect = field.type.shape in (Shape.EFFECT, Shape.ACTION)
        openers = self.grammar.listed("prepositions") + self.grammar.listed("conjunctions")
        return "unlisted_effect" if is_effect and label.partition(" ")[0] in openers else "unlisted_field"

    def office(self, field: t.Expr) -> str:
        """The label of a field that names a player, if the language speaks of that as an office."""
        if not (isinstance(field, t.FieldOf) and self.knows("office.whose")):
            return ""
        if field.type.shape is not Shape.THING or field.type.kinds != {self.lexicon.ruleset.players}:
            return ""
        return self.lexicon.field(field.field)

    def _inspected(self, field: Field) -> dict[str, Phrase | str]:
        """For the field that stands for a `shows` or a `printed`: what it seeks, and in which effect."""
        if not field.inspects or not self.knows("showing"):
            return {}
        effect, sought = field.inspects
        if isinstance(sought, words.Resource):
            return {"field": self.label(effect), "what": replace(self.grammar.noun(sought.name), many=True)}
        name = self.lexicon.title(sought) or humanized(sought.name)
        return {"field": self.label(effect), "what": self.say("quoted", name=name)}

    def _listed(self, members: list[Phrase]) -> Phrase:
        def inflect(case: str) -> str:
            return ", ".join(self.grammar.fill(f"{{it:{case}}}", {"it": member}) for member in members)

        return fixed_by_case(inflect)

    def _selector(self, selector: t.Selector, at: Context) -> Phrase:
        phrase = self.speaker.phrase(selector.noun, at)
        for adjective in reversed(selector.adjectives):
            if adjective == "my":
                phrase = replace(phrase, mine=True, determined=False, source=None)
            elif adjective == "every":
                limited = any(kind.in_play for kind in selector.type.kinds)
                phrase = self.built(phrase, "every") if limited else phrase
            else:
                phrase = self.described(phrase, adjective)
        return self._whoever_owns(phrase, selector)

    def _whoever_owns(self, phrase: Phrase, selector: t.Selector) -> Phrase:
        """A reader may take a noun for the players' pieces alone, and its language can say otherwise."""
        noun = selector.noun
        if not (isinstance(noun, t.Use) and selector.type.kinds == noun.type.kinds):
            return phrase
        template = self.lexicon.own_text(f"nouns.{noun.word.name}.anyones")
        has_owner = "my" in selector.adjectives or "rival" in selector.adjectives
        return self.grammar.around(phrase, template) if template and not has_owner else phrase

    def described(self, phrase: Phrase, adjective: Adjective) -> Phrase:
        if adjective == "rival" and self.knows("rival_one"):
            one, several = self.built(phrase, "rival_one"), self.built(phrase, "rival")
            return replace(several, inflect=lambda case, many: (several if many else one).inflect(case, many))
        if isinstance(adjective, str):
            return self.built(phrase, adjective)
        if isinstance(adjective, Field) and (inspected := self._inspected(adjective)):
            return self.built(phrase, "showing", **inspected)
        if template := self.lexicon.adjective(adjective_id(adjective)):
            return self.grammar.around(phrase, template)
        name = (
            self.lexicon.name(adjective.component) if isinstance(adjective, t.Tag) else self._name(adjective)
        )
        if self._follows_its_noun(name):
            return self.built(phrase, "unlisted_state", name=name)
        if self.knows("unlisted_adjective"):
            return self.built(phrase, "unlisted_adjective", name=name)
        return self.grammar.around(phrase, "{noun} ({remark})", remark=name)

    def _follows_its_noun(self, name: str) -> bool:
        """As "on strike" does."""
        opener, _, rest = name.partition(" ")
        return bool(rest) and opener in self.grammar.listed("prepositions") and self.knows("unlisted_state")

    def without(self, phrase: Phrase, adjective: Adjective) -> Phrase | None:
        """Those that lack it, if the language has a phrase for that: "with no red border"."""
        if isinstance(adjective, str | t.Tag) or (isinstance(adjective, Field) and adjective.inspects):
            return None
        if template := self.lexicon.own_text(f"predicates.{adjective.name}.without"):
            return self.grammar.around(phrase, template)
        if self.knows("without_unlisted") and self.lexicon.adjective(adjective.name) is None:
            return self.built(phrase, "without_unlisted", name=self._name(adjective))
        return None

    def _name(self, adjective: words.Adjective | Field) -> str:
        name = adjective.name.removeprefix("is_")
        return self.lexicon.field(name) or humanized(name)

    def predicate(self, subject: Phrase, adjective: Adjective) -> Phrase | None:
        """The adjective alone, agreeing with its subject. None if it cannot stand so, as "capital" cannot."""
        if isinstance(adjective, Field) and adjective.inspects:
            return None
        if isinstance(adjective, str | t.Tag) or not self.knows("is_so"):
            return None
        template = self.lexicon.adjective(adjective.name)
        if template is None and self.grammar.listed("participles"):
            template = f"{self._name(adjective)} {{noun}}"
        word = (template or "").removesuffix(" {noun}")
        is_participle = word.endswith(tuple(self.grammar.listed("participles")))
        if "{noun" in word or not ("{-" in word or is_participle or self._follows_its_noun(word)):
            return None
        return replace(self.grammar.around(subject, word), determined=True, mine=False)

    def _combined(self, expr: t.Binary, at: Context) -> Phrase:
        if expr.operator == "in" and is_local(expr.right, at.understood):
            return self.speaker.phrase(expr.left, at)
        if expr.operator == "intersection" and (narrowed := self._narrowed(expr, at)):
            return narrowed
        left, right = self.members(expr.left, at), self.speaker.phrase(expr.right, at)
        match expr.operator:
            case "holding" if right.mine and self.knows("holding_mine"):
                return replace(self.built(left, "holding_mine", other=right), trailed=True)
            case "holding" if not (right.determined or right.members or right.is_mass):
                one = self.grammar.determine(right, "a")
                return replace(self.built(left, "holding", other=one), trailed=True)
            case "union":
                return self.grammar.joined([left, self.members(expr.right, at)])
            case "to" if self.knows("range_of_figures") and self._are_figures(expr.left, expr.right):
                return self.built(self.noun(expr.type), "range_of_figures", least=left, most=right)
            case "to":
                return self._range(expr, at)
            case "in":
                return self.inside(left, right)
            case "intersection" if right.members:
                return self.inside(left, right)
            case "except" if self._are_the_rest(expr):
                others = self.built(self.grammar.noun(self.lexicon.noun_id(expr.type)), "others")
                return replace(others, many=True, determined=False)
            case "except" if right.short == "you" and self.knows("other_players"):
                return self.built(left, "other_players")
        other = replace(right, short="")
        return replace(self.built(left, expr.operator, other=other), trailed=not right.determined)

    def _narrowed(self, both: t.Binary, at: Context) -> Phrase | None:
        """The "green cities next to it", and not the "cities next to it among the green cities"."""
        for things, sort in ((both.left, both.right), (both.right, both.left)):
            if (adjectives := _mere_adjectives(sort, things)) and not self.members(things, at).determined:
                return reduce(self.described, reversed(adjectives), self.members(things, at))
        return None

    def _are_figures(self, *numbers: t.Expr) -> bool:
        return all(self.figure(each) is not None for each in numbers)

    def _range(self, expr: t.Binary, at: Context) -> Phrase:
        """Of two upper ends, the figure comes first, so that neither seems a part of the other."""
        of, most = self.speaker.phrase, expr.right
        noun, least = self.noun(expr.type), of(expr.left, at)
        ends = limit_of(most) if isinstance(most, t.Builtin) and most.name == "min" else None
        if ends and self.knows("range_limited"):
            return self.built(noun, "range_limited", least=least, most=of(ends[1], at), limit=of(ends[0], at))
        return self.built(noun, "range", least=least, most=of(most, at))

    def _are_the_rest(self, expr: t.Binary) -> bool:
        return isinstance(expr.left, t.Local) and isinstance(expr.right, t.Local) and self.knows("others")

    def _builtin(self, call: t.Builtin, at: Context) -> Phrase:
        if call.name == "for_player":
            return fixed(self.speaker.numbers.for_player(call, at))
        match call.name, call.args:
            case "reach", [start, t.Use(word=links)] if line := self.lexicon.extra(links, "reach"):
                return self.grammar.around(
                    self.noun(call.type), line.text, start=self.speaker.phrase(start, at)
                )
        if call.name == "gather" and (gathered := self.speaker.folds.gathered(call, at)):
            return gathered
        if call.name == "first" and _are_alike(call.args[0].type):
            return self.grammar.determine(self.members(call.args[0], at), "a")
        key = f"builtin.{call.name}"
        are_seated = (
            call.type.kinds == {self.lexicon.ruleset.players} and call.args[0].type.shape is Shape.SET
        )
        if are_seated and self.knows(f"by_seat.{call.name}"):
            key = f"by_seat.{call.name}"  # The "first player" is somebody else.
        elif isinstance(call.args[0], t.Selector) and self.knows(f"as_listed.{call.name}"):
            return replace(self.built(self.members(call.args[0], at), f"as_listed.{call.name}"), many=False)
        return self.built(self.noun(call.type), key, **self.slots(call, at))

    def slots(self, call: t.Builtin, at: Context) -> dict[str, Phrase]:
        """A built-in word's arguments, which its phrase calls a, b and c."""
        inner = self.speaker.mentions.introduce_candidate(call.it, at) if call.it else at
        first, *others = call.args
        phrases = [self.members(first, at), *(self.speaker.phrase(each, inner) for each in others)]
        return dict(zip("abc", phrases, strict=False))


def adjective_id(adjective: words.Adjective | Field | t.Tag) -> str:
    return adjective.component.id if isinstance(adjective, t.Tag) else adjective.name


def _mere_adjectives(sort: t.Expr, things: t.Expr) -> list[Adjective]:
    """Those of a selector whose noun says nothing new of the things, and which names no owner."""
    if not (isinstance(sort, t.Selector) and isinstance(sort.noun, t.AllOf) and things.type.kinds):
        return []
    is_bare = sort.type.kinds >= things.type.kinds
    return (
        [*sort.adjectives] if is_bare and not any(isinstance(each, str) for each in sort.adjectives) else []
    )


def _are_alike(type: types.Type) -> bool:
    """Whether they are copies of one piece, so that the first is as good as any."""
    return any(len(kind.components) == 1 and kind.components[0].copies > 1 for kind in type.kinds)
