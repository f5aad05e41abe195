"""The text of the log: every name in every case, and a template for all that the record can hold."""

from collections.abc import Sequence

from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import NOMINATIVE, Grammar
from nucleum.backends.text.log.blanks import FROM, GIST, TO, Blanks
from nucleum.backends.text.log.causes import CauseWriter
from nucleum.backends.text.log.lines import LineWriter
from nucleum.backends.text.log.things import ThingNames
from nucleum.model import words
from nucleum.model.components import Component, Field
from nucleum.model.playing import Demand, Happening, Site
from nucleum_runtime.log_text import LogText, Template

_MOVING = {"player": "player", "things": "list"}
_PHRASES = {
    "goes": _MOVING,
    "go": _MOVING,
    "owns": _MOVING,
    "disowns": _MOVING,
    "chooses": {"player": "player", "chosen": "text"},
    "chosen": {"thing": "thing"},
    "because": {"deed": "text", "cause": "text"},
    "detailed": {"name": "text", "detail": "text"},
    "itemized": {"deed": "text", "shares": "text"},
    "sole_share": {"deed": "text", "thing": "thing"},
    "share": {"amount": "number", "thing": "thing"},
    "turn": {"number": "number", "player": "player"},
    "turn_with": {"turn": "text", "actions": "text"},
    "summed_up": {"heading": "text", "amounts": "text"},
}
"""Those that the kernel fills in, with the shape of each slot."""
_MOVES = {
    "moves": ["moves"],
    "moves_several": ["moves_several", "moves"],
    "fetches": ["fetches", "moves"],
    "fetches_several": ["fetches_several", "fetches", "moves_several", "moves"],
}
"""A player's moves. Each takes the first of its phrases that the language has."""

State = tuple[Field | words.Word, list[Component]]
"""A field with the component of each thing that holds it, or a variable."""


def log_text(
    writer: Writer,
    things: Sequence[Component],
    parents: Sequence[int],
    state: Sequence[State],
    happenings: Sequence[Happening],
    sites: Sequence[Site],
    demands: Sequence[Demand],
) -> LogText:
    """Each sequence is in the order of the traced program. `parents` has what each thing is a part of."""
    grammar = writer.grammar
    blanks, names = Blanks(writer), ThingNames(writer)
    lines = LineWriter(writer, blanks, names)
    causes = CauseWriter(writer, lines)
    forms = [*grammar.cases, TO, FROM]
    noun_of = {kind: names.noun_id(kind) for kind in dict.fromkeys(each.kind for each in things)}
    nouns = {noun: number for number, noun in enumerate(dict.fromkeys(noun_of.values()))}
    named = {form: [names.nothing(form), *(names.of(each, form) for each in things)] for form in forms}
    return {
        "names": named | {GIST: ["", *map(names.gist, things)]},
        "case": blanks.first_case,
        "whole_of": [0, *(parents[n - 1] if _is_a_half(each) else n for n, each in enumerate(things, 1))],
        "back_of": [0, *(nouns[noun_of[each.kind]] for each in things)],
        "backs": [{form: names.face_down(noun, form) for form in forms} | {GIST: "?"} for noun in nouns],
        "plural_nouns": [{case: names.several(noun, case) for case in grammar.cases} for noun in nouns],
        "labels": [(), *map(names.label, things)],
        "sources_beside": ["", *map(names.source_beside, things)],
        "counted_backs": [
            {case: blanks.after_numerals(noun, case) for case in grammar.cases} for noun in nouns
        ],
        "plurals": blanks.plurals(),
        "singular_verbs": blanks.singular_verbs(),
        "and_word": grammar.say("log.and"),
        "phrases": _phrases(grammar, blanks),
        "resources": {
            resource.path: blanks.after_numerals(resource.name, NOMINATIVE)
            for resource in writer.ruleset.words_of(words.Resource)
        },
        "happenings": [lines.happening(happening) for happening in happenings],
        "sites": [causes.site(site) for site in sites],
        "fields": [lines.state(holder, components) for holder, components in state],
        "demands": [causes.demand(demand) for demand in demands],
    }


def _phrases(grammar: Grammar, blanks: Blanks) -> dict[str, Template]:
    """A translation that lacks a particular phrase makes do with a general one."""

    def first_known(*keys: str) -> str:
        return next((key for key in keys if grammar.knows(f"log.{key}")), keys[-1])

    phrases = {key: blanks.phrase(key, shapes) for key, shapes in _PHRASES.items()}
    phrases |= {move: blanks.phrase(first_known(*keys), _MOVING) for move, keys in _MOVES.items()}
    phrases["sole_item"] = blanks.phrase(first_known("sole_item", "sole_share"), _PHRASES["sole_share"])
    plainly = f"{{first}} {grammar.say('log.and')} {{last}}"
    joined = grammar.template("log.as_well_as") if grammar.knows("log.as_well_as") else plainly
    return phrases | {"as_well_as": blanks.template(joined, {"first": "text", "last": "text"})}


def _is_a_half(component: Component) -> bool:
    """Of a tile that is drawn split in parts. What one of them does, the tile is said to have done."""
    whole = component.parent
    return whole is not None and component in whole.parts.get(whole.kind.layout.split, ())
