"""The form that a kind implies, and a component's values as that form holds them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from nucleum.front.load.nodes import plain
from nucleum.front.load.signatures import WRITTEN_IN_THE_LANGUAGE, read_signature
from nucleum.model import Ruleset, words
from nucleum.model.components import Component, Kind
from nucleum.model.truths import truth_of
from nucleum.model.types import Type
from nucleum.pipeline import Compilation

Values = dict[str, Any]
"""By field. Blank ones are left out, so two that mean the same are equal."""

SOURCE_KEYS = ("source", "sources")
_HARMLESS = {"number": "0", "condition": "true", "effect": "pass", "action": "pass"}
_MOST_COUNTED = 500


@dataclass
class Question:
    """One field of a form."""

    name: str
    shape: Literal["text", "code", "flag", "one", "set", "list", "numbers", "parts", "pairs", "kept"]
    """`pairs` gives code for some of its options. What is `kept` is not shown."""
    kind: Kind
    language: str = ""
    """What its code must be: one of `WRITTEN_IN_THE_LANGUAGE`."""
    is_required: bool = False
    default: str = ""
    options: list[Component] | list[words.Word] = field(default_factory=list)
    inner: list["Question"] = field(default_factory=list)
    """Those of each of its parts."""

    @property
    def is_general(self) -> bool:
        """Every kind may have it, rather than this one declaring it."""
        return self.name not in self.kind.signatures


def questions_of(kind: Kind, ruleset: Ruleset) -> list[Question]:
    """Parts that have ids are left out, since each has a form of its own."""
    general = [
        Question("name", "text", kind),
        *_abilities(kind, ruleset),
        Question("copies", "text", kind, default="1"),
        Question("ruling", "text", kind),
    ]
    general = [each for each in general if each.is_general]
    return [*general[:1], *_declared(kind, ruleset, ()), *general[1:]]


def named_parts(kind: Kind) -> dict[str, Kind]:
    """Its lists of parts that have ids."""
    return {
        name: inner
        for name, inner in kind.parts.items()
        if any(part.has_own_id for each in kind.components for part in each.parts[name])
    }


def _declared(kind: Kind, ruleset: Ruleset, within: tuple[Kind, ...]) -> Iterator[Question]:
    for name, written in kind.signatures.items():
        signature = read_signature(written.text)
        if signature is None or name in named_parts(kind):
            continue
        default = written.text[signature.default_at :] if signature.default_at else ""
        question = Question(name, "flag", kind, is_required=signature.required, default=default)
        if name in kind.parts:
            _ask_for_parts(question, kind.parts[name], ruleset, (*within, kind))
        elif signature.element in WRITTEN_IN_THE_LANGUAGE:
            question.shape, question.language = (
                "numbers" if signature.container else "code",
                signature.element,
            )
        elif signature.element != "flag":
            question.shape = "one" if not signature.container else "set"
            if signature.container == "list":
                question.shape = "list"
            question.options = _things(kind.fields[name].type, ruleset)
        yield question


def _ask_for_parts(question: Question, part: Kind, ruleset: Ruleset, within: tuple[Kind, ...]) -> None:
    if part in within:  # A form without end.
        question.shape = "kept"
        return
    question.shape = "parts"
    question.inner = [*_declared(part, ruleset, within), *_abilities(part, ruleset)]
    others = ("name", "copies", "ruling", *SOURCE_KEYS, *named_parts(part))
    question.inner += [Question(name, "kept", part) for name in others]


def _things(type: Type, ruleset: Ruleset) -> list[Component]:
    fitting = (each for each in ruleset.components() if not type.kinds or each.kind in type.kinds)
    return list({each.id: each for each in fitting if each.has_own_id and each.copies == 1}.values())


def _abilities(kind: Kind, ruleset: Ruleset) -> list[Question]:
    if not kind.active:
        return []

    def among(*sections: str) -> list[words.Word]:
        return [word for word in ruleset.words if word.section in sections and word.name[0] != "_"]

    return [
        Question("now", "code", kind, "effect"),
        Question("after", "pairs", kind, "effect", options=among("events")),
        Question("modifies", "pairs", kind, "number", options=among("values", "nouns")),
        Question("scores", "code", kind, "number"),
        Question("after_anyone", "pairs", kind, "effect", options=among("events")),
        Question("offers", "pairs", kind, "action", options=among("decisions")),
        Question("instead", "pairs", kind, "effect", options=among("verbs", "procedures", "decisions")),
    ]


def written_data(compilation: Compilation, component: Component) -> Values:
    """Its YAML with every patch applied."""
    data: Values = plain(compilation.merged.node(component))
    return data


def values_of(questions: list[Question], data: Any) -> Values:
    """From YAML, or from what a browser has sent. Whatever is not of the right shape counts as blank."""
    given = data if isinstance(data, dict) else {}
    values = {each.name: _value(each, given.get(each.name)) for each in questions}
    return {name: value for name, value in values.items() if value}


def _value(question: Question, given: Any) -> Any:
    items = given if isinstance(given, list) else [given]
    match question.shape:
        case "kept":
            return given
        case "flag":
            return "true" if truth_of(_text(given)) else ""
        case "set" | "list" | "numbers":
            return [_text(item) for item in items if _text(item)]
        case "pairs":
            pairs = given.items() if isinstance(given, dict) else ()
            return {_text(name): _text(code) for name, code in pairs if _text(name) and _text(code)}
        case "parts" if isinstance(given, list):
            return [values_of(question.inner, item) for item in items]
        case "parts":
            count = int(given) if _text(given).isdecimal() else 0
            return [{} for _ in range(min(count, _MOST_COUNTED))]
    return _text(given)


def _text(given: Any) -> str:
    return " ".join(given.split()) if isinstance(given, str) else ""


def completed(questions: list[Question], values: Values, path: str = "") -> tuple[Values, list[str]]:
    """With something harmless in each blank that is required, so as to be previewed; and those blanks."""
    filled, blanks = dict(values), []
    for each in questions:
        if each.is_required and each.name not in values:
            blanks.append(path + each.name)
            things = (thing.id for thing in each.options if isinstance(thing, Component))
            filled[each.name] = _HARMLESS.get(each.language) or next(things, "nothing")
        elif each.shape == "parts" and each.name in values:
            filled[each.name] = []
            for position, part in enumerate(values[each.name], 1):
                whole, missing = completed(each.inner, part, f"{path}{each.name}.{position}.")
                filled[each.name].append(whole)
                blanks += missing
    return filled, blanks


def combined(seen: Values, typed: Values, saved: Values) -> tuple[Values, list[str]]:
    """What was typed in a form that showed `seen`, laid over what has been `saved` since.

    It also gives the fields that both have changed, in different ways.
    """
    values, clashes = dict(saved), []
    for name in typed | seen:
        if typed.get(name) != seen.get(name):
            if saved.get(name) not in (seen.get(name), typed.get(name)):
                clashes.append(name)
            values[name] = typed.get(name)
    return {name: value for name, value in values.items() if value}, clashes


def without_sources(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: without_sources(item) for key, item in value.items() if key not in SOURCE_KEYS}
    return [without_sources(item) for item in value] if isinstance(value, list) else value
