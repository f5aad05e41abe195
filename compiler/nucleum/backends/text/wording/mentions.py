"""What a thing is called once it has been introduced: "it", "that city", "the second city", "the fee"."""

from dataclasses import replace

from nucleum.backends.text.grammar import Phrase, fixed, humanized
from nucleum.backends.text.planning.trees import is_local
from nucleum.backends.text.wording.context import Context
from nucleum.backends.text.wording.part import Part
from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.types import Shape, Type

_ORDINALS = ("first_one", "second_one", "third_one")
_THINGS = (Shape.THING, Shape.SET, Shape.LIST)


class Mentions(Part):
    def of(self, mention: t.Local, at: Context) -> Phrase:
        name = at.names.get(mention.var) or self.given_name(mention.var, at) or self.unbound(mention.var)
        is_person = self.lexicon.ruleset.players in mention.type.kinds
        return (
            replace(name, short="it") if mention in at.pronouns and not is_person and not name.short else name
        )

    def unbound(self, var: t.Var) -> Phrase:
        if var.type.shape in _THINGS:
            return self._pointed(self.noun_for(var), var.type, "that")
        return self.number_called(self.term(var.name))

    def given_name(self, var: t.Var, at: Context) -> Phrase | None:
        """What a verb's catalogue calls one of its numbers."""
        word = at.situation.word
        line = word and var.type is types.NUMBER and self.lexicon.extra(word, f"calls.{var.name}")
        return self.number_called(fixed(self.grammar.fill(line.text, {}))) if line else None

    def number_name(self, var: t.Var, at: Context) -> Phrase:
        return self.given_name(var, at) or self.term(var.name)

    def number_called(self, name: Phrase) -> Phrase:
        return replace(name, counting=lambda noun: self.speaker.quantities.as_many(noun, name))

    def term(self, id: str, name: str = "") -> Phrase:
        """A number that goes by a name: "the discount"."""
        if not name and self._is_free_noun(id):
            return self.grammar.determine(self.grammar.noun(id), "the")
        if len(name or id) == 1:
            return fixed((name or id).upper())
        if name.partition(" ")[0].lower() in self.grammar.listed("determiners"):
            return fixed(name)
        return fixed(self.say("term" if self.knows("term") else "quoted", name=name or humanized(id)))

    def this(self, type: Type) -> Phrase:
        return self._pointed(self._short(self.lexicon.noun_id(type)), type, "this")

    def noun_for(self, var: t.Var) -> str:
        """Its own name, if that is a noun which the language has only for the purpose; or else its type's."""
        return var.name if self._is_free_noun(var.name) else self._short(self.lexicon.noun_id(var.type))

    def _short(self, noun: str) -> str:
        short = self.lexicon.pointer(f"nouns.{noun}.short")
        return short if short and self.lexicon.catalogue.own(f"nouns.{short}.one") else noun

    def _is_free_noun(self, id: str) -> bool:
        return bool(
            self.lexicon.pointer(f"nouns.{id}.term") and self.lexicon.catalogue.own(f"nouns.{id}.one")
        )

    def _pointed(self, noun: str, type: Type, key: str) -> Phrase:
        many = type.shape in (Shape.SET, Shape.LIST)
        head = replace(self.grammar.noun(noun), many=many)
        return replace(self.built(head, "those" if many and key == "that" else key), determined=True)

    def introduce(self, var: t.Var, at: Context) -> Context:
        """Things of one noun are told apart by the order in which they came."""
        if var.type.shape not in _THINGS:
            return at
        noun = self.noun_for(var)
        twins = [other for other in self._twins(var, noun, at) if other.name != var.name]
        at = replace(at, nouns=at.nouns | {var: noun}).calling(var, self.unbound(var))
        if twins and len(twins) < len(_ORDINALS) and self.knows(_ORDINALS[0]):
            for each, key in zip([*twins, var], _ORDINALS, strict=False):
                at = at.calling(each, self._pointed(noun, var.type, key))
        elif twins:
            at = at.calling(
                var, self.grammar.around(at.names[var], "{noun} {name}", name=self.lexicon.quoted(var.name))
            )
        return at

    def _twins(self, var: t.Var, noun: str, at: Context) -> list[t.Var]:
        return [
            other for other, its in at.nouns.items() if its == noun and other.type.shape is var.type.shape
        ]

    def introduce_member(self, var: t.Var, among: t.Expr, at: Context, how: str = "") -> Context:
        """After "a Power Plant", a pronoun that agrees with "that city" would point at nothing."""
        inner = self.introduce_picked(var, at, how)
        if var.type.shape is not Shape.THING or not self.grammar.listed("genders"):
            return inner
        if self.speaker.things.members(among, at).gender == inner.names[var].gender:
            return inner
        return replace(inner, pronouns=frozenset(each for each in inner.pronouns if each.var is not var))

    def introduce_picked(self, var: t.Var, at: Context, how: str) -> Context:
        """The first number that is picked is "that number". Any other goes by its name."""
        if var.type is not types.NUMBER:
            return self.introduce(var, at)
        if self.needs_name(var, at):
            return at

        def so_many(noun: Phrase) -> Phrase:
            return replace(self.built(replace(noun, many=True), "that_many"), determined=True)

        name = later = self._pointed("number", var.type, "that")
        if how and self.knows(f"picked.{how}"):
            later = self.grammar.determine(self.built(self.grammar.noun("number"), f"picked.{how}"), "the")
        at = replace(at, nouns=at.nouns | {var: "number"}, last_number=(var, self.number_called(later)))
        return at.calling(var, replace(name, counting=so_many))

    def after(self, told: list[t.Tree], at: Context) -> Context:
        """Once another number has been named, "that many" would seem to mean it."""
        if at.last_number is None:
            return at
        var, name = at.last_number
        nodes = (node for tree in told for node in tree.walk())
        if any(isinstance(n, t.Expr) and n.type is types.NUMBER and not is_local(n, var) for n in nodes):
            return replace(at, last_number=None).calling(var, name)
        return at

    def needs_name(self, var: t.Var, at: Context) -> bool:
        """Whether later text will use the author's name for it, which must then be given."""
        if var.name == "it":
            return False
        if var.type is types.NUMBER and self.given_name(var, at):
            return True
        if var.type is types.NUMBER:
            return "number" in at.nouns.values() or not self.knows("that_many")
        twins = len(self._twins(var, self.noun_for(var), at))
        return twins >= len(_ORDINALS) or (twins > 0 and not self.knows(_ORDINALS[0]))

    def introduce_candidate(self, var: t.Var, at: Context) -> Context:
        """The `it` of a `where`, which lasts too short a time to rename anything else."""
        noun = self.noun_for(var)
        if self._twins(var, noun, at) and self.knows("candidate"):
            return at.calling(var, self._pointed(noun, var.type, "candidate"))
        if var.type is types.NUMBER:
            return at.calling(var, self._pointed("number", var.type, "that"))
        return self.introduce(var, at)

    def introduce_params(self, word: words.Word, at: Context) -> Context:
        for param in word.params:
            at = self.introduce(param, at)
            if which := self.lexicon.extra(word, f"which.{param.name}"):
                noun = self.grammar.noun(self.noun_for(param))
                at = at.calling(param, self.grammar.determine(self.grammar.around(noun, which.text), "the"))
        return at
