"""What things are called."""

from collections.abc import Iterable
from dataclasses import replace

from nucleum.backends.text.catalogue import Catalogue
from nucleum.backends.text.grammar import NOMINATIVE, Grammar, Phrase, capitalized, fixed, humanized
from nucleum.model import Ruleset, words
from nucleum.model.components import Component, Field, Kind
from nucleum.model.provenance import Provenance, Text
from nucleum.model.types import Shape, Type

STAND_IN, WITHHELD = "†", "?"


def mark(*written: Provenance | None) -> str:
    return STAND_IN if any(each and each.is_stand_in for each in written) else ""


class Lexicon:
    def __init__(self, ruleset: Ruleset, language: str, stand_ins: bool = True) -> None:
        self.ruleset, self.catalogue = ruleset, Catalogue(ruleset.catalogues, language)
        self.grammar, self.stand_ins = Grammar(self.catalogue), stand_ins

    def withholds(self, *written: Provenance | None) -> bool:
        return not self.stand_ins and bool(mark(*written))

    def marked(self, text: str, *written: Provenance | None, otherwise: str = WITHHELD) -> str:
        return otherwise if self.withholds(*written) else text and text + mark(*written)

    def told(self, components: Iterable[Component]) -> list[Component]:
        return [component for component in components if not self.withholds(component.provenance)]

    def printed(self, kind: Kind) -> list[Component]:
        """Its components that stand alone, and are to be told of."""
        return self.told(component for component in kind.components if component.parent is None)

    def pack(self, id: str) -> str:
        header = next(pack for pack in self.ruleset.packs if pack.id == id)
        return self.catalogue.written(f"packs.{id}.name", header.name)

    def noun_of(self, type: Type) -> Phrase:
        """The nearest single word for things of this type."""
        if type.shape in (Shape.NUMBER, Shape.NUMBERS):
            return self.grammar.noun("number")
        for kind in type.kinds:
            if type.kinds <= {kind, *kind.varieties}:
                return self.grammar.noun(kind.noun)
        covering = [
            noun for noun in self.ruleset.words_of(words.Noun) if type.kinds and noun.type.kinds >= type.kinds
        ]
        known = (
            n
            for n in sorted(covering, key=lambda n: len(n.type.kinds))
            if self.catalogue.get(f"nouns.{n.name}.one")
        )
        return self.grammar.noun(next((noun.name for noun in known), "thing"))

    def given_name(self, component: Component) -> str:
        """Empty if it has only an id."""
        declined = self.catalogue.own(f"{component.path}.one") and self.grammar.declined(component.path)
        if declined:
            return declined.inflect(NOMINATIVE, False)
        return self.catalogue.written(f"{component.path}.name", component.name)

    def name(self, component: Component) -> str:
        if given := self.given_name(component):
            return given
        if component.id.islower():
            self.catalogue.untranslated(f"{component.path}.name", component.provenance)
        return humanized(component.id) if component.id.islower() else component.id.replace("_", " ")

    def named(self, component: Component) -> Phrase:
        """In any case: a name that lists no forms leans on its kind's noun, as in "w mieście Zwickau"."""
        if self.catalogue.own(f"{component.path}.one") and (
            declined := self.grammar.declined(component.path)
        ):
            return declined
        name, noun = self.name(component), self.grammar.noun(component.kind.noun)
        alone = bool(self.given_name(component))
        leaning = self.grammar.around(
            noun, self.grammar.template("called" if alone else "apposition"), name=name
        )

        def inflect(case: str, many: bool) -> str:
            return name if alone and case == NOMINATIVE else leaning.inflect(case, False)

        return replace(leaning, inflect=inflect, determined=True)

    def title(self, word: words.Word) -> str:
        """Empty if it has none."""
        return self.catalogue.name(word.entry)

    def heading(self, kind: Kind) -> str:
        plural = self.grammar.noun(kind.noun).inflect(NOMINATIVE, True)
        return self.catalogue.name(kind.entry) or capitalized(plural)

    def field(self, field: Field | str, kind: Kind | None = None) -> str:
        name = field if isinstance(field, str) else field.name
        line = (kind and self.catalogue.of(kind.entry, f"fields.{name}")) or self.catalogue.text(
            f"fields.{name}"
        )
        return line.text if line else humanized(name)

    def adjective(self, id: str) -> str | None:
        """Its template, with `{noun}` in it."""
        line = self.catalogue.text(f"adjectives.{id}")
        return _with_noun(line) if line else None

    def that(self, type: Type, key: str = "that") -> Phrase:
        noun = replace(self.noun_of(type), many=type.shape not in (Shape.THING, Shape.NUMBER))
        template = self.grammar.template("those" if noun.many and key == "that" else key)
        return replace(self.grammar.around(noun, template), determined=True)

    def quoted(self, id: str) -> Phrase:
        return fixed(self.grammar.say("quoted", name=humanized(id)))


def _with_noun(line: Text) -> str:
    return line.text if "{noun" in line.text else f"{line.text} {{noun}}"
