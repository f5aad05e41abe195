"""What a form calls its fields and their options."""

from nucleum.apps.web.builds import Localized
from nucleum.apps.web.workshop.listing import noun_of
from nucleum.backends.text.grammar import capitalized, humanized
from nucleum.model.components import Component
from nucleum.model.words import Word
from nucleum.tools.authoring.forms import Question


class Labels:
    def __init__(self, localized: Localized) -> None:
        self._localized, self._writer = localized, localized.writer

    def question(self, question: Question) -> str:
        if question.is_general:
            return self._localized.say(f"workshop.fields.{question.name}")
        label = self._writer.lexicon.field(question.name, question.kind)
        if question.shape == "parts" and label in ("", humanized(question.name)):
            return noun_of(question.kind.parts[question.name], self._localized, many=True)
        return capitalized(label or humanized(question.name))

    def part(self, question: Question) -> str:
        return noun_of(question.kind.parts[question.name], self._localized)

    def options(self, question: Question, chosen: list[str]) -> dict[str, str]:
        """By id. One that is chosen is among them even if it is not in the game, so that it is not lost."""
        known = dict(map(self._option, question.options))
        return known | {id: id for id in chosen if id and id not in known}

    def _option(self, option: Component | Word) -> tuple[str, str]:
        if isinstance(option, Component):
            return option.id, capitalized(self._writer.lexicon.name(option))
        line = self._writer.catalogue.of(option.entry, "after")
        told = self._writer.grammar.fill(line.text, {}) if line else self._writer.catalogue.name(option.entry)
        return option.name, capitalized(self._writer.grammar.finished(told) or humanized(option.name))
