"""What the log calls a thing, in any case that a sentence needs."""

from collections.abc import Sequence
from functools import cached_property

from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import NOMINATIVE, Phrase, fixed_by_case
from nucleum.backends.text.lexicon import STAND_IN, mark
from nucleum.backends.text.log.blanks import FROM, TO, written_line
from nucleum.model import tree as t
from nucleum.model.components import Component, Kind
from nucleum.model.templates import placeholders

_GAP = {"position": "\ue020"}
"""Holds the place of a position while the words round it are settled."""


class ThingNames:
    def __init__(self, writer: Writer) -> None:
        self._writer, self._grammar, self._lexicon = writer, writer.grammar, writer.lexicon
        self._phrases: dict[Component, Phrase] = {}
        self._forms: dict[tuple[Component, str], str] = {}
        self._prepositions: dict[tuple[Kind, str], str | None] = {}

    def of(self, component: Component, form: str) -> str:
        if (component, form) not in self._forms:
            name = self._in_form(self.phrase(component), form, self._own_preposition(component, form))
            self._forms[component, form] = name.replace(STAND_IN, "") + mark(component.provenance)
        return self._forms[component, form]

    def gist(self, component: Component) -> str:
        """Of a whole component, and not of a map, whose parts would all be listed."""
        is_told = component.parent is None and not any(part.parts for part in _parts_of(component))
        text = self._writer.facts.gist(component, labelled=True) if is_told else ""
        return self._grammar.finished(text).replace(STAND_IN, "")

    def noun_id(self, kind: Kind) -> str:
        """A language may call its things by another noun here: a tile's end by its action."""
        return self._lexicon.pointer(f"{kind.entry.path}.log.noun") or kind.noun

    def several(self, noun: str, case: str) -> str:
        """What opens a list of several such things."""
        phrase = self._grammar.noun(noun)
        several = self._grammar.built(phrase, "log.several") if self._grammar.knows("log.several") else phrase
        return several.inflect(case, True)

    def label(self, component: Component) -> Sequence[str]:
        """What stands for it in such a list, in three parts round its position. It may have none."""
        sign = mark(component.provenance)
        if pattern := self._pattern(component, "log.listed"):
            text = self._grammar.finished(self._grammar.fill(pattern, self._slots(component, pattern) | _GAP))
            before, gap, after = text.replace(STAND_IN, "").partition(_GAP["position"])
            stop = "." if after.startswith(".") else ""  # An ordinal keeps it: "1. a 2."
            return before, f"{component.position}{stop}" if gap else "", after.removeprefix(stop) + sign
        name = self.of(component, NOMINATIVE)
        noun = self._grammar.noun(self.noun_id(component.kind))
        for head in (noun, self._grammar.determine(noun, "the")):
            code = name.removeprefix(f"{head.inflect(NOMINATIVE, False)} ")
            if code != name and _is_a_code(code):
                return code, "", ""
        return ()

    def source_beside(self, component: Component) -> str:
        """Its `from`, in a move to another of its kind. Empty if that is no different."""
        pattern = self._pattern(component, "log.from_beside")
        return self._grammar.finished(self._grammar.fill(pattern, self._slots(component, pattern)))

    def nothing(self, form: str) -> str:
        """What comes from nowhere is only said to go somewhere."""
        if form in (TO, FROM):
            return self._grammar.say("log.to_nothing") if form == TO else ""
        return self._grammar.noun("nothing").inflect(form, False)

    def face_down(self, noun: str, form: str) -> str:
        back = self._grammar.around(self._grammar.noun(noun), self._grammar.template("log.face_down"))
        return self._in_form(fixed_by_case(lambda case: back.inflect(case, False)), form, None)

    def phrase(self, component: Component) -> Phrase:
        if component not in self._phrases:
            self._phrases[component] = self._named(component)
        return self._phrases[component]

    def facets(self, component: Component, template: str) -> dict[str, Phrase | str]:
        """What the template asks for of the things that are printed on it, or on what it is a part of.

        `{city}` is the one that the field `city` names, and `{joins_2}` the second of the list `joins`.
        """
        found: dict[str, Phrase | str] = {}
        for name in {placeholder.name for placeholder in placeholders(template)}:
            if named := _printed_thing(component, name):
                found[name] = self.phrase(named)
            elif name.endswith("_name") and (named := _printed_thing(component, name.removesuffix("_name"))):
                found[name] = self._lexicon.name(named)
        return found

    def _in_form(self, name: Phrase, form: str, template: str | None) -> str:
        if form in (TO, FROM):
            text = self._grammar.fill(template or self._grammar.template(f"log.{form}"), {"name": name})
        else:
            text = name.inflect(form, name.many)
        return self._grammar.finished(text)

    def _own_preposition(self, component: Component, form: str) -> str | None:
        if form not in (TO, FROM):
            return None
        kind = component.kind
        if (kind, form) not in self._prepositions:
            self._prepositions[kind, form] = written_line(self._writer, kind.entry, f"log.{form}")
        own = written_line(self._writer, component.entry, f"log.{form}", component.path)
        return own or self._prepositions[kind, form]

    def _named(self, component: Component) -> Phrase:
        """By its own forms, or else its kind's pattern, or else the name that it has elsewhere."""
        kind, catalogue = component.kind, self._writer.catalogue
        if catalogue.own(f"{component.path}.log.one"):
            return self._grammar.declined(f"{component.path}.log") or self._lexicon.named(component)
        noun = self._grammar.noun(self.noun_id(kind))
        alone = self._writer.names.alone(component).rstrip(STAND_IN)
        if pattern := self._pattern(component, "log.called"):
            return self._by_pattern(component, noun, pattern)
        if catalogue.own(f"{component.path}.one"):
            return self._lexicon.named(component)
        unnamed = written_line(self._writer, kind.entry, "log.unnamed")
        if unnamed and not self._lexicon.given_name(component):
            called = self._grammar.around(noun, unnamed, name=self._lexicon.name(component))
            return fixed_by_case(lambda case: called.inflect(case, False))
        if declined := self._declined_by_its_noun(alone, noun):
            return declined
        if catalogue.own(f"{kind.entry.path}.called") and not self._lexicon.given_name(component):
            leaning = self._grammar.around(noun, self._grammar.template("called"), name=alone)
            return fixed_by_case(lambda case: alone if case == NOMINATIVE else leaning.inflect(case, False))
        return self._lexicon.named(component)

    def _pattern(self, component: Component, key: str) -> str:
        """Its kind's. The only part of its sort may have one of its own, as it needs no position."""
        siblings = component.parent.parts.values() if component.parent else ()
        for_one = [component] in siblings and self._writer.lexicon.own_text(
            f"{component.kind.entry.path}.{key}_one"
        )
        return for_one or written_line(self._writer, component.kind.entry, key) or ""

    def _slots(self, component: Component, pattern: str) -> dict[str, Phrase | str]:
        wanted = {placeholder.name for placeholder in placeholders(pattern)}
        return self.facets(component, pattern) | {
            "position": str(component.position),
            "name": self._writer.names.alone(component).rstrip(STAND_IN) if "name" in wanted else "",
            "gist": self._writer.facts.gist(component) if "gist" in wanted else "",
            "marks": self._marks(component) if "marks" in wanted else "",
        }

    def _by_pattern(self, component: Component, noun: Phrase, pattern: str) -> Phrase:
        """A gist that opens with the noun needs no other: "akcja dworu", and not "akcja „Akcja dworu”"."""
        slots, head = self._slots(component, pattern), noun.inflect(NOMINATIVE, False)
        gist = str(slots["gist"])
        if "{noun}" in pattern and gist.casefold().startswith(f"{head.casefold()} "):
            return _followed_by(noun, gist[len(head) :])
        called = self._grammar.around(noun, pattern, **slots)
        return fixed_by_case(lambda case: " ".join(called.inflect(case, False).split()))

    def _marks(self, component: Component) -> str:
        """What is printed on it, if anything is, by which to find it on the table."""
        summary = self._writer.facts.summary(component)
        is_plain = summary.rstrip(STAND_IN) in ("", self._grammar.say("plain"))
        return "" if is_plain else self._grammar.say("log.marks", summary=summary)

    def _declined_by_its_noun(self, name: str, own_noun: Phrase) -> Phrase | None:
        """A name such as "Factory II" is a noun that we can decline, and then a number or a code."""
        for noun in (own_noun, *self._nouns.get(name.partition(" ")[0].casefold(), ())):
            head = noun.inflect(NOMINATIVE, False)
            rest = name[len(head) :]
            if (
                name.casefold().startswith(head.casefold())
                and rest[:1] in ("", " ")
                and not rest[1:2].islower()
            ):
                return _followed_by(noun, rest)
        return None

    @cached_property
    def _nouns(self) -> dict[str, list[Phrase]]:
        """All that the catalogue declines, by their first word."""
        found: dict[str, list[Phrase]] = {}
        for key in self._writer.catalogue.lines(self._writer.language):
            if key.startswith("nouns.") and key.endswith(".one"):
                noun = self._grammar.noun(key.split(".")[1])
                found.setdefault(noun.inflect(NOMINATIVE, False).partition(" ")[0].casefold(), []).append(
                    noun
                )
        return found


def _is_a_code(text: str) -> bool:
    """Such as C14, or a name in quotes; and not a description that runs on from its noun."""
    is_quoted = not text[:1].isalnum()
    return is_quoted or not any(word.islower() for word in text.split())


def _parts_of(component: Component) -> list[Component]:
    return [part for parts in component.parts.values() for part in parts]


def _followed_by(noun: Phrase, rest: str) -> Phrase:
    return fixed_by_case(lambda case: noun.inflect(case, False) + rest)


def _printed_thing(component: Component, name: str) -> Component | None:
    """A thing of the same kind is passed over, since its own name might lead back here."""
    field, _, position = name.rpartition("_")
    holder: Component | None = component
    while holder:
        value = holder.values.get(name)
        if position.isdecimal() and isinstance(listed := holder.values.get(field), t.Listed):
            value = dict(enumerate(listed.members, 1)).get(int(position))
        if isinstance(value, t.Named) and value.component.kind is not component.kind:
            return value.component
        holder = holder.parent
    return None
