"""The text that a generated package carries: names, prompts, labels and log lines."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from nucleum.model import tree as t
from nucleum.model import types, words
from nucleum.model.components import Component
from nucleum.text import Writer
from nucleum.text.expressions import Context
from nucleum.text.grammar import NOMINATIVE, capitalized, humanized
from nucleum.text.templates import Placeholder, pieces

Happening = words.Event | tuple[str, words.Resource]
_TABULATED = 200


class Question(Protocol):
    @property
    def asked(self) -> t.Choose | t.Either | t.May: ...
    @property
    def word(self) -> words.Word | None: ...


def playing_text(
    writer: Writer,
    things: Sequence[Component],
    questions: Sequence[Question],
    happenings: Sequence[Happening],
) -> dict[str, Any]:
    """What the kernel's `Wording` reads."""
    text = _Playing(writer)
    names = {component: writer.names.alone(component) for component in dict.fromkeys(things)}
    details = {component: text.details(component) for component in names}
    nothing = writer.grammar.noun("nothing").inflect(NOMINATIVE, False)
    return {
        "things": [nothing, *(names[component] for component in things)],
        "details": ["", *(details[component] for component in things)],
        "prompts": [text.prompt(question) for question in questions],
        "options": [dict(text.options(question)) for question in questions],
        "records": [text.record(happening) for happening in happenings],
        "plurals": [text.categories.index(writer.grammar.locale.plural_form(n)) for n in range(_TABULATED)],
        "truths": [writer.grammar.say("no_answer"), writer.grammar.say("yes_answer")],
    }


class _Playing:
    def __init__(self, writer: Writer) -> None:
        self.writer, self.grammar, self.lexicon = writer, writer.grammar, writer.lexicon
        self.categories = sorted({self.grammar.locale.plural_form(n) for n in range(_TABULATED)})

    def details(self, component: Component) -> str:
        """What a player who picks it should know, beyond its name."""
        facts = self.writer.facts.of(component)
        said = self.writer.names.said_by_name(component.kind)
        if "summary" in said or not any(fact.is_rule and fact.key not in said for fact in facts):
            return ""
        return " ".join(self.writer.fact(fact) for fact in facts if fact.key not in said)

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
        return self.writer.sentence(self.writer.statements.sentences(block, Context())).removesuffix(".")

    def record(self, happening: Happening) -> list[str | list[Any]]:
        if isinstance(happening, words.Event):
            params, units = happening.params, {}
            line = self.writer.catalogue.of(happening.entry, "log")
            name = self.lexicon.title(happening) or humanized(happening.name) if line is None else ""
            template = (
                line.text if line else f"{{player}}: {name}" + "".join(f", {{{p.name}}}" for p in params)
            )
        else:
            params, units = [t.Var("amount", types.NUMBER)], {"resource": happening[1].name}
            template = self.grammar.template(f"log.{happening[0]}")
        blanks = {"player": (0, "thing")} | {
            p.name: (n, p.type.shape.name.lower()) for n, p in enumerate(params, 1)
        }
        return [self._piece(piece, blanks, units) for piece in pieces(template) if piece]

    def _piece(
        self, piece: str | Placeholder, blanks: dict[str, tuple[int, str]], units: dict[str, str]
    ) -> str | list[Any]:
        if isinstance(piece, str) or piece.name not in blanks:
            return piece if isinstance(piece, str) else piece.name
        forms = []
        if piece.unit:
            noun = self.grammar.noun(units.get(piece.unit, piece.unit))
            forms = [
                self.grammar.after_numeral(each, noun, piece.case or NOMINATIVE) for each in self.categories
            ]
        return [*blanks[piece.name], forms]
