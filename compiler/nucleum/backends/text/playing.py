"""The text that a generated package carries: names, prompts, labels and log lines."""

from collections.abc import Iterator, Sequence
from typing import Any

from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import NOMINATIVE, capitalized, humanized
from nucleum.backends.text.lexicon import STAND_IN, mark
from nucleum.model import tree as t
from nucleum.model import types
from nucleum.model.components import Component
from nucleum.model.playing import Happening, Question, Transferred, Weighed
from nucleum.model.ruleset import Panel
from nucleum.model.templates import Placeholder, pieces

_TABULATED = 200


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
        "automatic": [
            writer.grammar.say("automatic", player=names[each]) for each in writer.ruleset.players.components
        ],
        "details": ["", *(details[component] for component in things)],
        "prompts": [text.prompt(question) for question in questions],
        "options": [dict(text.options(question)) for question in questions],
        "records": [text.record(happening) for happening in happenings],
        "reasons": [number for number, happening in enumerate(happenings) if isinstance(happening, Weighed)],
        "panels": [text.panel(panel) for panel in writer.ruleset.panels],
        "plurals": [text.categories.index(writer.grammar.locale.plural_form(n)) for n in range(_TABULATED)],
        "unseen": writer.grammar.say("log.unseen"),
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

    def record(self, happening: Happening) -> list[str | list[Any]]:
        if isinstance(happening, Weighed):
            return self._reason(happening)
        if isinstance(happening, Transferred):
            template = self.grammar.template(f"log.{happening.verb}")
            return self._line(template, {"amount": "number"}, {"resource": happening.resource.name})
        shapes = {param.name: param.type.shape.name.lower() for param in happening.params}
        if line := self.writer.catalogue.of(happening.entry, "log"):
            return self._line(line.text, shapes, {})
        template = "{player}: {event}" + "".join(f", {{{name}}}" for name in shapes)
        return self._line(template, shapes, {"event": self.writer.heading(happening)})

    def _reason(self, weighed: Weighed) -> list[str | list[Any]]:
        priority, preference = weighed
        shapes = dict.fromkeys(("kept", "dropped"), "numbers" if priority.type is types.NUMBER else "list")
        if preference is None:
            return self._line(
                self.grammar.template("log.candidates"), shapes, {"priority": self.writer.heading(priority)}
            )
        said = {"preference": self.writer.preference(priority, preference)}
        return self._line(self.grammar.template("log.narrowed"), shapes, said)

    def _line(self, template: str, shapes: dict[str, str], known: dict[str, str]) -> list[str | list[Any]]:
        """`shapes` describes the record's particulars; `known` fills the other placeholders."""
        blanks = {name: (n, shape) for n, (name, shape) in enumerate([("player", "thing"), *shapes.items()])}
        return [self._piece(piece, blanks, known) for piece in pieces(template) if piece]

    def _piece(
        self, piece: str | Placeholder, blanks: dict[str, tuple[int, str]], known: dict[str, str]
    ) -> str | list[Any]:
        if isinstance(piece, str) or piece.name not in blanks:
            return piece if isinstance(piece, str) else known.get(piece.name, piece.name)
        if "full" in piece.marks:
            return [blanks[piece.name][0], "described", []]
        forms = []
        if piece.unit:
            noun = self.grammar.noun(known.get(piece.unit, piece.unit))
            forms = [
                self.grammar.after_numeral(each, noun, piece.case or NOMINATIVE) for each in self.categories
            ]
        return [*blanks[piece.name], forms]
