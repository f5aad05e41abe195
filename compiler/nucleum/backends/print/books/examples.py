"""Worked examples: a scenario's position in words, and then the log of playing it."""

from dataclasses import dataclass

from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.document import Note
from nucleum.backends.text import Writer
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Component, Kind
from nucleum.model.ruleset import Example, Scenario


@dataclass(frozen=True)
class WorkedExample:
    example: Example
    log: list[str]
    """What happened once the position was set up."""

    @property
    def beside(self) -> words.Word | Kind:
        """What it is printed after. A component is a row in the table of its kind."""
        rule = self.example.rule
        return rule.kind if isinstance(rule, Component) else rule


def example_note(composer: Composer, worked: WorkedExample) -> Note:
    writer, example = composer.writer, worked.example
    lead = composer.say("example")
    if name := writer.catalogue.name(example.scenario.entry):
        lead = f"{lead} ({name})"
    elif isinstance(example.rule, Component):
        lead = f"{lead} ({writer.names.in_table(example.rule)})"
    sentences = [_position(writer, example.scenario), *map(writer.sentence, worked.log)]
    return Note(lead, " ".join(filter(None, sentences)), "example")


def _position(writer: Writer, scenario: Scenario) -> str:
    """The scenario's prose, or else its `given` spelt out."""
    written = writer.prose.of(scenario.entry, "about")
    if written is not None:
        return " ".join(written.split("\n"))
    given = scenario.given
    if given is None or not isinstance(given.tree, t.Block):
        return ""
    first_player = writer.names.alone(writer.ruleset.players.components[0])
    opening = writer.grammar.say("example_setup", player=first_player)
    arranging = writer.teller.sentences(given.tree)
    return f"{writer.sentence(opening)} {writer.sentence(arranging)}"
