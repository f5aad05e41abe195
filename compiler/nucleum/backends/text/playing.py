"""The text that a generated package carries: names, prompts, labels and panels."""

from collections.abc import Iterator, Sequence
from typing import Any

from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import NOMINATIVE, capitalized, humanized
from nucleum.backends.text.lexicon import STAND_IN, mark
from nucleum.model import tree as t
from nucleum.model.components import Component
from nucleum.model.playing import Question
from nucleum.model.panels import Panel


def playing_text(
    writer: Writer,
    things: Sequence[Component],
    questions: Sequence[Question],
) -> dict[str, Any]:
    """What the kernel's `Wording` reads."""
    text = _Playing(writer)
    names = {component: writer.names.alone(component) for component in dict.fromkeys(things)}
    details = {component: text.details(component) for component in names}
    nothing = writer.grammar.noun("nothing").inflect(NOMINATIVE, False)
    return {
        "things": [nothing, *(names[component] for component in things)],
        "automatic": [
            writer.grammar.say("automatic", player=names[each]) for each in writer.ruleset.players.components
        ],
        "details": ["", *(details[component] for component in things)],
        "prompts": [text.prompt(question) for question in questions],
        "options": [dict(text.options(question)) for question in questions],
        "panels": [text.panel(panel) for panel in writer.ruleset.panels],
        "truths": [writer.grammar.say("no_answer"), writer.grammar.say("yes_answer")],
    }


class _Playing:
    def __init__(self, writer: Writer) -> None:
        self.writer, self.grammar, self.lexicon = writer, writer.grammar, writer.lexicon

    def details(self, component: Component) -> str:
        """What a player who picks it should know, beyond its name."""
        facts = self.writer.facts.of(component)
        said = self.writer.names.said_by_name(component.kind)
        if "summary" in said or not (component.parent is None and facts):
            return ""
        facts = [fact for fact in facts if fact.key not in said]
        figures, rules = ", ".join(f.brief for f in facts if not f.is_rule), [f for f in facts if f.is_rule]
        told = (
            map(self.writer.fact, rules)
            if rules[1:]
            else (self.writer.sentence(f.text, f.mark) for f in rules)
        )
        text = " ".join(filter(None, [self.writer.sentence(figures), *told]))
        return text.replace(STAND_IN, "") if mark(component.provenance) else text

    def _written(self, question: Question, key: str) -> str | None:
        return self.writer.prose.of(question.word.entry, key) if question.word else None

    def prompt(self, question: Question) -> str:
        asked = question.asked
        if isinstance(asked, t.Choose):
            generic = self.grammar.say("choose", things=self.lexicon.noun_of(asked.var.type))
            return self._written(question, f"asks.{asked.var.name}") or capitalized(
                self.grammar.finished(generic)
            )
        title = self.lexicon.title(question.word) if question.word else ""
        return self._written(question, "asks.option") or title or self.grammar.say("choose_option")

    def options(self, question: Question) -> Iterator[tuple[str, str]]:
        asked = question.asked
        if isinstance(asked, t.May):
            yield "yes", self._written(question, "labels.yes") or self._sentence(asked.body)
            yield "no", self.grammar.say("decline")
        elif isinstance(asked, t.Either):
            offers = (
                {a.component.id: a for a in asked.decision.abilities if a.key == "offers"}
                if asked.decision
                else {}
            )
            for name, branch in asked.branches.items():
                if name in offers and isinstance(body := offers[name].body, t.Block):
                    yield name, self.lexicon.given_name(offers[name].component) or self._sentence(body)
                else:
                    yield (
                        name,
                        self._written(question, f"labels.{name}") or self._option(question, name, branch),
                    )

    def _option(self, question: Question, name: str, branch: t.Block) -> str:
        told = self._written(question, f"options.{name}")
        return told.removesuffix(".") if told else self._sentence(branch)

    def _sentence(self, block: t.Block) -> str:
        return self.writer.sentence(self.writer.teller.caption(block)).removesuffix(".")

    def panel(self, panel: Panel) -> dict[str, Any]:
        entry = panel.entry
        labels = [
            self.writer.prose.of(entry, f"columns.{name}") or self.lexicon.field(name)
            for name in panel.columns
        ]
        return {
            "id": entry.id,
            "title": self.writer.catalogue.name(entry) or capitalized(humanized(entry.id)),
            "columns": list(map(capitalized, labels)),
            "shapes": [cell.type.shape.name.lower() for cell in panel.columns.values()],
            "always": panel.always,
            "details": panel.details,
            "personal": panel.personal,
        }
