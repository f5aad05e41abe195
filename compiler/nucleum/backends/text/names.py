"""What a single thing is called when it stands alone: in a log, a menu or a table."""

from nucleum.backends.text.facts import Facts
from nucleum.backends.text.grammar import capitalized
from nucleum.backends.text.lexicon import STAND_IN, mark
from nucleum.model import tree as t
from nucleum.model.components import Component, Kind
from nucleum.model.templates import placeholders


class Names:
    def __init__(self, facts: Facts) -> None:
        self.facts, self.lexicon, self.grammar = facts, facts.lexicon, facts.grammar

    def _template(self, kind: Kind) -> str:
        line = self.lexicon.catalogue.of(kind.entry, "called")
        return line.text if line else ""

    def said_by_name(self, kind: Kind) -> set[str]:
        return {placeholder.name for placeholder in placeholders(self._template(kind))}

    def alone(self, component: Component) -> str:
        return self._unmarked(component) + mark(component.provenance)

    def in_table(self, component: Component) -> str:
        """Under a heading that gives the noun, an id is enough."""
        if self._template(component.kind):
            return self.alone(component)
        name = self.lexicon.given_name(component)
        shown = f"{component.id} {name}" if name and _is_code(component.id) else self.lexicon.name(component)
        return capitalized(shown) + mark(component.provenance)

    def _unmarked(self, component: Component) -> str:
        template = self._template(component.kind)
        if not template or self.lexicon.given_name(component):
            return capitalized(
                self.grammar.finished(self.grammar.fill("{it}", {"it": self.lexicon.named(component)}))
            )
        slots = dict.fromkeys(component.values, "") | {
            fact.key: fact.text for fact in self.facts.of(component)
        }
        for name, value in component.values.items():
            named = value.members if isinstance(value, t.Listed) else [value]
            if names := [self.lexicon.name(each.component) for each in named if isinstance(each, t.Named)]:
                slots[name] = " – ".join(names)
        slots["position"] = str(component.position)
        slots["summary"] = self.facts.summary(component).rstrip(STAND_IN * bool(mark(component.provenance)))
        if slots["summary"].rstrip(STAND_IN) == self.grammar.say("plain"):
            template = template.removesuffix(" ({summary})")
        slots["parent"] = self._unmarked(component.parent) if component.parent else ""
        return capitalized(self.grammar.finished(self.grammar.fill(template, slots)).strip(" –"))


def _is_code(id: str) -> bool:
    """Like C08, which is printed on the component."""
    return id.isalnum() and id.isupper()
