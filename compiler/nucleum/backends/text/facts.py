"""What is printed on a component, in words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from nucleum.analysis.spending import switches_thrown
from nucleum.backends.text.grammar import NOMINATIVE, capitalized
from nucleum.backends.text.lexicon import WITHHELD, mark
from nucleum.backends.text.prose import Prose
from nucleum.backends.text.telling import Place
from nucleum.model import tree as t
from nucleum.model import types
from nucleum.model.components import Component, Field
from nucleum.model.types import Shape

ABILITIES = "abilities"


@dataclass(frozen=True)
class Fact:
    key: str
    """The field, or `ABILITIES`."""
    label: str
    text: str
    """Empty for a flag, whose label says it all."""
    mark: str
    is_rule: bool = False
    """A sentence, rather than a figure or a name."""
    lines: tuple[str, ...] = ()
    """For parts: the text, one of them a line."""
    unlabelled: str = ""
    """How it reads with no label: a figure with its noun, or "basic" in agreement with the component."""
    english_label: str = ""
    """If its text has had to stay in English."""

    @property
    def brief(self) -> str:
        """Only a figure needs its label."""
        if self.text[:1].isdecimal() and not self.unlabelled:
            return f"{self.label} {self.text}{self.mark}"
        return (self.unlabelled or self.text or self.label) + self.mark


class Facts:
    def __init__(self, prose: Prose) -> None:
        self.prose, self.teller, self.lexicon = prose, prose.teller, prose.lexicon
        self.grammar, self.catalogue = prose.grammar, prose.catalogue
        self._known: dict[Component, list[Fact]] = {}

    def forget(self) -> None:
        self._known.clear()

    def of(self, component: Component) -> list[Fact]:
        """Fields left at a blank default are left out."""
        if component not in self._known:
            self._known[component] = self._facts(component)
        return self._known[component]

    def _facts(self, component: Component) -> list[Fact]:
        kind, facts = component.kind, []
        for name in kind.signatures:
            label = self.lexicon.field(name, kind) if name not in kind.unprinted else ""
            if label and component.parts.get(name):
                parts = component.parts[name]
                lines = self._parts(parts)
                label = label if parts[1:] else self.lexicon.own_text(f"fields.{name}_one") or label
                text = (". " if any(part.parts for part in parts) else "; ").join(lines)
                facts.append(Fact(name, label, text, "", any(map(self.has_rules, parts)), lines))
            elif label and name in component.values and not _is_blank(component, name):
                value = component.values[name]
                is_rule = not isinstance(value, t.Literal | t.Listed | t.Named)
                borrowed = self.catalogue.borrowed
                text = self.text_of(component, name)
                lead = self.teller.english.field(name, kind) if self.catalogue.borrowed > borrowed else ""
                sign = mark(component.written.get(name))
                unlabelled = self._counted(name, value) or self._agreeing(component, value)
                facts.append(
                    Fact(name, label, text, sign, is_rule, unlabelled=unlabelled, english_label=lead)
                )
        if abilities := self._abilities(component):
            facts.append(abilities)
        return [
            Fact(fact.key, fact.label, WITHHELD, "") if fact.mark and not self.lexicon.stand_ins else fact
            for fact in facts
        ]

    def _counted(self, name: str, value: t.Expr | t.Block) -> str:
        """Empty unless the language has a phrase for a figure of this field."""
        template = self.lexicon.own_text(f"fields.{name}_brief")
        if not (template and isinstance(value, t.Literal)):
            return ""
        return self.grammar.fill(template, {"value": self.teller.phrase(value)})

    def _agreeing(self, component: Component, value: t.Expr | t.Block) -> str:
        """Empty unless the value's name is just its adjective, in one of the genders."""
        if not isinstance(value, t.Named):
            return ""
        adjective = self.lexicon.own_text(f"adjectives.{value.component.id}")
        noun = self.grammar.noun(component.kind.noun)
        forms = {
            gender: self.grammar.around(replace(noun, gender=gender), adjective).inflect(NOMINATIVE, False)
            for gender in (noun.gender, *self.grammar.listed("genders"))
        }
        is_its_adjective = "{-" in adjective and self.lexicon.name(value.component) in forms.values()
        return forms[noun.gender] if is_its_adjective else ""

    def gist(self, component: Component, labelled: bool = False) -> str:
        """What it does, to stand after its name; or else all that is printed on it."""
        facts = self.of(component)
        rules = [fact for fact in facts if fact.is_rule]
        if rules and not labelled:
            return "; ".join(fact.text for fact in rules)
        return "; ".join(": ".join(filter(None, [fact.label, fact.text])) for fact in rules or facts)

    def text_of(self, component: Component, key: str) -> str:
        """Of one field, or of the `ABILITIES`. Prose under the field's own name takes the place of a rule."""
        if key == ABILITIES:
            abilities = self._abilities(component)
            return abilities.text if abilities else ""
        value, entry = component.values[key], component.entry
        if not isinstance(value, t.Literal | t.Listed | t.Named):
            path = f"{component.path}.{key}".removeprefix(f"{entry.path}.")
            if written := self.prose.of(entry, path, component.written.get(key)):
                return written.removesuffix(".")
        return self._value(component, component.kind.fields[key], value)

    def has_rules(self, component: Component) -> bool:
        return any(fact.is_rule for fact in self.of(component))

    def _value(self, component: Component, field: Field, value: t.Expr | t.Block) -> str:
        place = Place(subject=self.teller.subjects.of_component(component, field.name))
        if isinstance(value, t.Block):
            tell = self.teller.caption if component.parent else self.teller.sentences
            return tell(value, place) or self.grammar.say("pass")
        if isinstance(value, t.Literal) and value.value is True and field.type is types.CONDITION:
            return ""
        members = value.members if isinstance(value, t.Listed) else [value]
        if field.type.shape in (Shape.THING, Shape.SET, Shape.LIST):
            names = [self.lexicon.name(each.component) for each in members if isinstance(each, t.Named)]
            between = " / " if field.type.shape is Shape.SET else " – " if field.name == "joins" else ", "
            return between.join(names)
        unit = self.lexicon.pointer(f"{component.kind.entry.path}.units.{field.name}")
        if unit and field.type is types.NUMBER:
            with self.grammar.without_subject():
                return self.teller.value(value, place, unit)
        return ", ".join(self.teller.value(member, place) for member in members)

    def _parts(self, parts: list[Component]) -> tuple[str, ...]:
        """Their order may matter, so only neighbours are counted together."""
        lines = []
        for summary, alike in groupby(map(self._part, parts)):
            count = len(list(alike))
            lines.append(f"{count} × {summary}" if count > 1 else summary)
        return tuple(lines)

    def _part(self, part: Component) -> str:
        """Its own parts follow under their labels, numbered."""
        facts = self.of(part)
        told = [self._named_summary(part, [fact for fact in facts if not fact.lines])]
        told += [self._numbered(fact.label, part.parts[fact.key]) for fact in facts if fact.lines]
        return "; ".join(told)

    def _numbered(self, label: str, parts: list[Component]) -> str:
        if len(parts) == 1:
            noun = self.grammar.noun(parts[0].kind.noun).inflect(NOMINATIVE, False)
            return f"{noun}: {self.summary(parts[0])}"
        return f"{label}: " + ", ".join(f"{part.position}) {self.summary(part)}" for part in parts)

    def _named_summary(self, part: Component, facts: list[Fact]) -> str:
        """One that stands for another thing, as a map's listing does for a city, has that one's name."""
        for value in part.values.values():
            if isinstance(value, t.Named) and value.component.id == part.id:
                return f"{self.lexicon.name(value.component)} ({self._summary(part, facts)})"
        return self._summary(part, facts)

    def summary(self, part: Component) -> str:
        """A part in few words: its figures and names, then its rules."""
        return self._summary(part, self.of(part))

    def _summary(self, part: Component, facts: list[Fact]) -> str:
        figures = [fact.brief.removesuffix(fact.mark) for fact in facts if not fact.is_rule]
        rules = [fact.text for fact in facts if fact.is_rule]
        marks, rule = ", ".join(figures), " ".join(rules)
        if marks and rule and self.grammar.knows("marked_part"):
            text = self.grammar.say("marked_part", marks=marks, rule=rule)
        elif marks and rule:
            text = f"[{marks}] {rule}"
        else:
            text = marks or rule or self.grammar.say("plain")
        return self.lexicon.marked(text, part.provenance, *part.written.values())

    def _abilities(self, component: Component) -> Fact | None:
        """Written prose takes their place; if it is empty, a chapter tells of them instead."""
        if not component.kind.active:
            return None
        written = [component.written[key] for key in ("now", "scores") if key in component.written]
        written += [ability.provenance for ability in component.abilities]
        about = self.prose.of(component.entry, "about", *written) if component.parent is None else None
        told = map(capitalized, self._sentences(component)) if about is None else [about.removesuffix(".")]
        sentences = list(filter(None, told))
        label = self.lexicon.field(ABILITIES)
        return Fact(ABILITIES, label, ". ".join(sentences), mark(*written), True) if sentences else None

    def _sentences(self, component: Component) -> Iterator[str]:
        place = Place(subject=self.teller.subjects.of_component(component))
        now, scores = component.values.get("now"), component.values.get("scores")
        if isinstance(now, t.Block):
            yield self.teller.at_once(now, component.kind, place)
        yield from map(self.teller.ability, component.abilities)
        if isinstance(scores, t.Expr) and "scores" in component.written:
            yield self.teller.score(scores, place)
        rules = [ability.body for ability in component.abilities]
        if switches := {field for rule in rules for field in switches_thrown(component.kind, rule)}:
            yield self.teller.lifetime(component.kind, switches)


def _is_blank(component: Component, name: str) -> bool:
    match component.values[name]:
        case t.Block(statements=[]) | t.Listed(members=[]) | t.Special(name="nothing"):
            return True
        case t.Literal(value=value) if isinstance(value, bool):
            return not value and name not in component.written
        case t.Named(component=named) if component.parent and named.id == component.id:
            return True
    return name not in component.written and isinstance(component.values[name], t.Literal)
