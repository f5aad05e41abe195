"""What a question is about: the values that its wording may name, and what is done to its answer."""

from collections.abc import Iterator

from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.playing import Question
from nucleum.model.provenance import Text
from nucleum.model.templates import placeholders
from nucleum.model.types import Shape

_NAMEABLE = (Shape.THING, Shape.NUMBER, Shape.SET, Shape.LIST)


def subjects_of(question: Question, ruleset: Ruleset) -> dict[str, t.Expr]:
    """By name: those that its rule still has, and whatever else its text asks for in any language.

    That may be a function whose parameters are all among those names, or the player's own state.
    """
    span = question.asked.span
    known: dict[str, t.Expr] = {var.name: t.Local(span, var.type, var) for var in question.kept}
    found = dict(known)
    for name in _wanted(question, ruleset):
        function = next((each for each in ruleset.words_of(words.Function) if each.name == name), None)
        field = ruleset.players.fields.get(name)
        if name in found:
            continue
        if function and all(param.name in known for param in function.params):
            arguments = {param: known[param.name] for param in function.params}
            found[name] = t.Use(span, function.type, function, arguments)
        elif field:
            found[name] = t.FieldOf(
                span, field.type, t.Special(span, types.one(ruleset.players), "me"), field
            )
    return {name: value for name, value in found.items() if value.type.shape in _NAMEABLE}


def nameable_in(word: words.Word, ruleset: Ruleset) -> list[str]:
    """Every name that could be a subject of one of its questions."""
    nodes = word.body.walk() if isinstance(word, words.Verb) else ()
    bound = [node.var for node in nodes if isinstance(node, t.Let | t.Choose | t.Draw | t.ForEach)]
    functions = [function.name for function in ruleset.words_of(words.Function)]
    return [*(var.name for var in (*word.params, *bound)), *functions, *ruleset.players.fields]


def text_keys(question: Question) -> dict[str, str]:
    """Under its word's entry: the key of its prompt, by the empty string, and of each option's label."""
    asked = question.asked
    if isinstance(asked, t.Choose):
        return {"": f"asks.{asked.var.name}"}
    options = ["yes"] if isinstance(asked, t.May) else asked.branches
    return {"": "asks.option"} | {option: f"labels.{option}" for option in options}


def is_only_a_place(question: Question) -> bool:
    """Whether a fixed place is chosen and nothing is done to it, so that its text is beside the point."""
    asked, word = question.asked, question.word
    if not (isinstance(asked, t.Choose) and isinstance(word, words.Verb) and asked.var.type.kinds):
        return False
    are_places = all(
        kind.in_play and not (kind.starts_in or kind.per_player) for kind in asked.var.type.kinds
    )
    return are_places and not _acts_on(asked.var.name, word, set())


def _acts_on(name: str, verb: words.Verb, seen: set[tuple[str, words.Verb]]) -> bool:
    """Whether it moves the thing of that name, changes it or resolves its effect, itself or by its calls."""

    def is_named(expr: t.Expr) -> bool:
        return isinstance(expr, t.Local) and expr.var.name == name

    seen.add((name, verb))
    for node in verb.body.walk():
        match node:
            case (
                t.Move(things=subject)
                | t.Resolve(effect=t.FieldOf(subject=subject))
                | t.Assign(target=t.FieldOf(subject=subject) | t.Attribute(subject=subject))
            ) if is_named(subject):
                return True
            case t.Call(word=words.Verb() as called):
                passed = [param.name for param, value in node.args.items() if is_named(value)]
                if any((each, called) not in seen and _acts_on(each, called, seen) for each in passed):
                    return True
    return False


def _wanted(question: Question, ruleset: Ruleset) -> Iterator[str]:
    if question.word is None:
        return
    for language in ruleset.languages:
        for key in text_keys(question).values():
            line = ruleset.catalogues.latest(language, f"{question.word.path}.{key}")
            if isinstance(line, Text):
                yield from (each.name for each in placeholders(line.text) if not each.sign)
