"""The wording of questions and their options. What only play can tell is left blank, for the kernel."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from nucleum.analysis.names import THIS
from nucleum.analysis.subjects import is_only_a_place, subjects_of, text_keys
from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import capitalized
from nucleum.backends.text.log.blanks import Blanks
from nucleum.diagnostics import Span
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Component
from nucleum.model.playing import Question
from nucleum.model.templates import placeholders
from nucleum.model.types import Shape
from nucleum_runtime.log_text import Template


class Questions:
    def __init__(self, writer: Writer) -> None:
        self.writer, self.grammar, self.lexicon = writer, writer.grammar, writer.lexicon
        self._blanks = Blanks(writer)

    def text(self, question: Question) -> dict[str, Any]:
        """The kernel's `QuestionText`."""
        return {
            "prompt": self._prompt(question),
            "labels": dict(self._labels(question)),
            "details": not is_only_a_place(question),
        }

    def _prompt(self, question: Question) -> Template:
        """One that names no subject by itself is followed by those that it has."""
        written = self._written(question, text_keys(question)[""])
        if written and not all(isinstance(piece, str) for piece in written):
            return written
        prompt: Template = written or [self._generic(question)]
        if component := self._askers.get(question.asked.span):
            prompt.insert(0, f"{self.writer.names.alone(component)}: ")
        body = question.word.body.walk() if isinstance(question.word, words.Verb) else ()
        worked_out = {node.var for node in body if isinstance(node, t.Let)}
        named: Template = []
        for var in question.told:
            if var.type.shape is Shape.THING and var is not THIS:
                named += [", ", (var.name, "thing", self._blanks.first_case, [])]
            elif var.type.shape is Shape.NUMBER and not (written or var.default) and var not in worked_out:
                named += [f", {self.lexicon.field(var.name)}: ", (var.name, "number", "", [])]
        return [*prompt, " (", str(named[0]).removeprefix(", "), *named[1:], ")"] if named else prompt

    def _generic(self, question: Question) -> str:
        asked = question.asked
        if isinstance(asked, t.Choose):
            generic = self.grammar.say("choose", things=self.lexicon.noun_of(asked.var.type))
            return capitalized(self.grammar.finished(generic))
        title = self.lexicon.title(question.word) if question.word else ""
        return title or self.grammar.say("choose_option")

    @cached_property
    def _askers(self) -> dict[Span, Component]:
        """For each question in a component's own text, by where it is written: that component."""
        found = {}
        for component in self.writer.ruleset.components():
            for tree in [*component.values.values(), *(ability.body for ability in component.abilities)]:
                for node in tree.walk() if isinstance(tree, t.Block) else ():
                    if isinstance(node, t.Choose | t.Either | t.May):
                        found[node.span] = component
        return found

    def _written(self, question: Question, key: str) -> Template | None:
        """None if no catalogue has it, or if it names something that is not known at that question."""
        line = self.writer.prose.line(question.word.entry, key) if question.word else None
        if line is None:
            return None
        ruleset, names = self.writer.ruleset, {each.name for each in placeholders(line.text) if not each.sign}
        bound = {name: word for name in names if (word := ruleset.bound_word(name, line.origin))}
        if names == bound.keys():
            return [self.writer.prose.filled(line)]
        subjects = subjects_of(question, ruleset)
        if not names <= bound.keys() | subjects.keys():
            return None
        shapes = {name: subjects[name].type.shape.name.lower() for name in names - bound.keys()}
        known = {name: self.writer.prose.value(word) for name, word in bound.items()}
        return self._blanks.template(line.text, shapes, known)

    def _labels(self, question: Question) -> Iterator[tuple[str, Template]]:
        asked = question.asked
        if isinstance(asked, t.May):
            yield "yes", self._written(question, "labels.yes") or [self._sentence(asked.body)]
            yield "no", [self.grammar.say("decline")]
        elif isinstance(asked, t.Either):
            abilities = asked.decision.abilities if asked.decision else []
            offers = {each.component.id: each for each in abilities if each.key == "offers"}
            for name, branch in asked.branches.items():
                if name in offers and isinstance(body := offers[name].body, t.Block):
                    yield name, [self.lexicon.given_name(offers[name].component) or self._sentence(body)]
                else:
                    written = self._written(question, f"labels.{name}")
                    yield name, written or [self._option(question, name, branch)]

    def _option(self, question: Question, name: str, branch: t.Block) -> str:
        told = self.writer.prose.of(question.word.entry, f"options.{name}") if question.word else None
        return told.removesuffix(".") if told else self._sentence(branch)

    def _sentence(self, block: t.Block) -> str:
        return self.writer.sentence(self.writer.teller.caption(block)).removesuffix(".")
