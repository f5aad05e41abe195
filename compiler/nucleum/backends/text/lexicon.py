"""What things are called."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace

from nucleum.backends.text.catalogue import Catalogue
from nucleum.backends.text.grammar import NOMINATIVE, Grammar, Phrase, capitalized, fixed, humanized
from nucleum.backends.text.inflection import Swaps
from nucleum.backends.text.reliance import is_known_to, reliance_of
from nucleum.backends.text.titles import is_self_titled
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.catalogues import ENGLISH
from nucleum.model.components import Component, Field, Kind
from nucleum.model.entries import Entry
from nucleum.model.provenance import Provenance, Text
from nucleum.model.templates import placeholders
from nucleum.model.types import Shape, Type

STAND_IN, WITHHELD = "†", "?"


def mark(*written: Provenance | None) -> str:
    return STAND_IN if any(each and each.is_stand_in for each in written) else ""


class Lexicon:
    def __init__(self, ruleset: Ruleset, language: str, stand_ins: bool = True) -> None:
        self.ruleset, self.catalogue = ruleset, Catalogue(ruleset.catalogues, language)
        self.grammar, self.stand_ins = Grammar(self.catalogue), stand_ins
        self._self_titled: dict[words.Word, bool] = {}

    def voiced(self, voice: Swaps | None) -> "Lexicon":
        other = copy(self)
        other.grammar = self.grammar.voiced(voice)
        return other

    def withholds(self, *written: Provenance | None) -> bool:
        return not self.stand_ins and bool(mark(*written))

    def marked(self, text: str, *written: Provenance | None, otherwise: str = WITHHELD) -> str:
        return otherwise if self.withholds(*written) else text and text + mark(*written)

    def told(self, components: Iterable[Component]) -> list[Component]:
        return [component for component in components if not self.withholds(component.provenance)]

    def printed(self, kind: Kind) -> list[Component]:
        """Its components that stand alone, and are to be told of."""
        if self.is_hidden(kind.entry):
            return []
        wholes = (component for component in kind.components if component.parent is None)
        # Where a component has abilities, an empty `about` hides only those.
        return self.told(each for each in wholes if kind.active or not self.is_hidden(each.entry))

    def is_hidden(self, entry: Entry) -> bool:
        """Whether an empty `about` keeps it from players, whatever other packs add to it."""
        about = self.catalogue.own(f"{entry.path}.about", entry, ENGLISH)
        return isinstance(about, Text) and not about.text

    def pack(self, id: str) -> str:
        header = next(pack for pack in self.ruleset.packs if pack.id == id)
        return self.catalogue.written(f"packs.{id}.name", header.name)

    def noun_of(self, type: Type) -> Phrase:
        """The nearest single word for things of this type."""
        return self.grammar.noun(self.noun_id(type))

    def noun_id(self, type: Type) -> str:
        if type.shape in (Shape.NUMBER, Shape.NUMBERS):
            return "number"
        for kind in type.kinds:
            if type.kinds <= {kind, *kind.varieties}:
                return kind.noun
        covering = [
            noun for noun in self.ruleset.words_of(words.Noun) if type.kinds and noun.type.kinds >= type.kinds
        ]
        known = (
            n
            for n in sorted(covering, key=lambda n: len(n.type.kinds))
            if self.catalogue.own(f"nouns.{n.name}.one") or self.pointer(f"nouns.{n.name}.one")
        )
        return next((noun.name for noun in known), "thing")

    def pointer(self, key: str) -> str:
        """A line that holds an id, and so serves every language."""
        line = self.catalogue.own(key) or self.catalogue.own(key, language=ENGLISH)
        return line.text if isinstance(line, Text) else ""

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
        common = f"{component.kind.section}_called"
        is_translated = self.catalogue.language != ENGLISH and self.own_text(f"{component.path}.name")
        has_article = name.partition(" ")[0].lower() in self.grammar.listed("determiners")
        if self.knows(common) and not (is_translated or has_article):
            return replace(self.grammar.built(noun, common, name=name), determined=True)
        if has_article and self.knows(common):
            name = name[0].lower() + name[1:]  # "The Exchange", in the middle of a sentence
        stem, _, figure = component.id.rpartition("_")
        if not alone and figure.isdecimal() and stem in component.kind.noun.split("_"):
            name = figure  # "Mine 1", and not "Mine mine 1"
        elif not alone and component.id.islower() and component.provenance.origin.source == "fan":
            name, alone = capitalized(name), True
        leaning = self.grammar.built(noun, "called" if alone else "apposition", name=name)

        def inflect(case: str, many: bool) -> str:
            return name if alone and case == NOMINATIVE else leaning.inflect(case, False)

        return replace(leaning, inflect=inflect, determined=True)

    def title(self, word: words.Word) -> str:
        """Empty if it has none."""
        if name := self.catalogue.name(word.entry):
            return name
        if not self._is_self_titled(word):
            return ""
        self.catalogue.untranslated(f"{word.path}.name", word.entry.provenance)
        return capitalized(humanized(word.name))

    def _is_self_titled(self, word: words.Word) -> bool:
        def has_wording(each: words.Word) -> bool:
            return bool(
                each.entry.name or self.pointer(f"{each.path}.name") or self.pointer(f"{each.path}.says")
            )

        if word not in self._self_titled:
            self._self_titled[word] = is_self_titled(word, self.ruleset, has_wording)
        return self._self_titled[word]

    def heading(self, kind: Kind) -> str:
        plural = self.grammar.noun(kind.noun).inflect(NOMINATIVE, True)
        return self.catalogue.name(kind.entry) or capitalized(plural)

    def field(self, field: Field | str, kind: Kind | None = None) -> str:
        name = field if isinstance(field, str) else field.name
        line = (kind and self.catalogue.of(kind.entry, f"fields.{name}")) or self.catalogue.text(
            f"fields.{name}"
        )
        return line.text if line else humanized(name)

    def label_in_sentences(self, field: Field) -> str:
        """Empty if its label on a tile will do. A field that stands for a function has that word's."""
        return self.own_text(f"{field.name}.label" if "." in field.name else f"predicates.{field.name}.label")

    def adjective(self, id: str) -> str | None:
        """Its template, with `{noun}` in it."""
        line = self.catalogue.text(f"adjectives.{id}")
        return _with_noun(line) if line else None

    def quoted(self, id: str) -> Phrase:
        return fixed(self.grammar.say("quoted", name=humanized(id)))

    def says(self, word: words.Word) -> Text | None:
        """Its phrase, unless a patch has outdated it, or a translation is too old to have it."""
        if self.is_too_old_for(word, "says"):
            return None
        return self._unless_outdated(self.catalogue.of(word.entry, "says", word.definition), word, "says")

    def term(self, procedure: words.Word, name: str) -> Text | None:
        """The phrase for one of its `terms`, unless a patch has outdated it."""
        key = f"terms.{name}"
        return self._unless_outdated(self.extra(procedure, key), procedure, key)

    def _unless_outdated(self, line: Text | None, word: words.Word, key: str) -> Text | None:
        holds = line and is_known_to(line, reliance_of(self.ruleset).outdating(word.entry, key))
        return line if holds else None

    def is_too_old_for(self, word: words.Word, key: str) -> bool:
        """A translation from before sentences were planned does without a line that it lacks."""
        return not (self.knows("third") or self.catalogue.own(f"{word.path}.{key}", word.entry))

    def own_text(self, key: str) -> str:
        """Empty if this language lacks it."""
        line = self.catalogue.own(key)
        return line.text if isinstance(line, Text) else ""

    def extra(self, word: words.Word, key: str) -> Text | None:
        """A line without which a sentence is still right. English never stands in for it."""
        is_own = self.catalogue.own(f"{word.path}.{key}", word.entry) is not None
        line = self.catalogue.of(word.entry, key, word.definition) if is_own else None
        return line if line is self.catalogue.own(f"{word.path}.{key}", word.entry) else None

    def transfer(self, resource: words.Resource, key: str) -> str:
        """The phrase for gaining, paying or losing it. A language may win points, but receive money."""
        return self.own_text(f"{resource.path}.phrases.{key}") or self.grammar.template(key)

    # What the planner asks

    def knows(self, phrase: str) -> bool:
        return self.grammar.knows(phrase)

    def is_called(self, word: words.Word) -> bool:
        if isinstance(word, words.Noun):
            return self.catalogue.get(f"nouns.{word.name}.one", describes=word.definition) is not None
        if isinstance(word, words.Adjective):
            return self.adjective(word.name) is not None
        if self.says(word) or self.subject_of(word):
            return True
        return isinstance(word, words.Verb) and bool(self.title(word))

    def is_silent(self, subject: words.Word | Field) -> bool:
        if isinstance(subject, Field):
            line = self.catalogue.own(f"fields.{subject.name}", language=ENGLISH)
            return (
                isinstance(line, Text) and not line.text and subject.state and self._is_meant(subject, line)
            )
        line = self.catalogue.own(f"{subject.path}.says", subject.entry, ENGLISH)
        written = subject.definition
        return (
            isinstance(line, Text)
            and not line.text
            and (not written or written.origin.pack in line.origin.sees)
        )

    def _is_meant(self, field: Field, line: Text) -> bool:
        """A fan's kind may have a field of the same name, of which the line's author knew nothing."""
        return all(kind.entry.origin.pack in line.origin.sees for kind in field.kinds[:1])

    def mentions(self, word: words.Word, param: t.Var) -> bool:
        line = self.says(word)
        return bool(line and any(param.name in (each.name, each.unit) for each in placeholders(line.text)))

    def has_text(self, word: words.Word, key: str) -> bool:
        is_needed = key == "after" and self.catalogue.own(f"{word.path}.after", word.entry, ENGLISH)
        return bool(is_needed or self.extra(word, key))

    def subject_of(self, word: words.Word) -> str:
        return self.pointer(f"{word.path}.subject") if self.knows("third") else ""


def _with_noun(line: Text) -> str:
    return line.text if "{noun" in line.text else f"{line.text} {{noun}}"
