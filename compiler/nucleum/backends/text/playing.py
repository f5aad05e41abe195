"""The text that a generated package carries: names, prompts, labels and panels."""

from collections.abc import Sequence
from typing import Any

from nucleum.backends.text import Writer
from nucleum.backends.text.facts import Fact
from nucleum.backends.text.grammar import NOMINATIVE
from nucleum.backends.text.lexicon import STAND_IN, mark
from nucleum.backends.text.panels import panels_text
from nucleum.backends.text.questions import Questions
from nucleum.model.components import Component
from nucleum.model.playing import Question


def playing_text(
    writer: Writer,
    things: Sequence[Component],
    questions: Sequence[Question],
) -> dict[str, Any]:
    """What the kernel's `Wording` reads."""
    names = {component: writer.names.alone(component) for component in dict.fromkeys(things)}
    details = {component: _details(writer, component) for component in names}
    nothing = writer.grammar.noun("nothing").inflect(NOMINATIVE, False)
    return {
        "things": [nothing, *(names[component] for component in things)],
        "automatic": [
            writer.grammar.say("automatic", player=names[each]) for each in writer.ruleset.players.components
        ],
        "details": ["", *(details[component] for component in things)],
        "questions": [*map(Questions(writer).text, questions)],
        "panels": panels_text(writer, things),
        "truths": [writer.grammar.say("no_answer"), writer.grammar.say("yes_answer")],
    }


def _details(writer: Writer, component: Component) -> str:
    """What a player who picks it should know, beyond its name."""
    facts = writer.facts.of(component)
    said = writer.names.said_by_name(component.kind)
    if "summary" in said or not (component.parent is None and facts):
        return ""
    facts = [fact for fact in facts if fact.key not in said]
    figures = ", ".join(_figure(writer, fact) for fact in facts if not fact.is_rule)
    rules = [fact for fact in facts if fact.is_rule]
    told = map(writer.fact, rules) if rules[1:] else (writer.sentence(f.text, f.mark) for f in rules)
    text = " ".join(filter(None, [writer.sentence(figures), *told]))
    return text.replace(STAND_IN, "") if mark(component.provenance) else text


def _figure(writer: Writer, fact: Fact) -> str:
    """A lone letter, like a number, means nothing without its label."""
    if fact.text[:1].isdecimal() and writer.grammar.knows("figure"):
        return writer.grammar.say("figure", label=fact.label, value=fact.text + fact.mark)
    return f"{fact.label} {fact.brief}" if len(fact.text) == 1 and fact.text.isalpha() else fact.brief
