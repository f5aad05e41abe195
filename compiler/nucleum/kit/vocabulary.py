"""`nucleum words`: all that a pack can use, as Markdown."""

from collections.abc import Iterable, Iterator

from nucleum.merge.merged import VOCABULARY
from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.components import Kind
from nucleum.text import Writer
from nucleum.text.expressions import Context

_HOW = {
    "settings": "Numbers to `patch`.",
    "options": "Chosen when a game starts.",
    "variables": "State of the whole game.",
    "resources": "For `gain`, `pay`, `lose` and `my …`.",
    "nouns": "Sets of things, beside those of the kinds.",
    "adjectives": "They go before a noun, as do flags and the ids that a field names.",
    "functions": "Calculations.",
    "values": "Calculations that `modifies` joins in.",
    "verbs": "Statements, written with brackets.",
    "procedures": "Verbs whose steps can be patched, removed or added to.",
    "decisions": "Verbs that offer options, to which `add` and `offers` bring more.",
    "priorities": "For `choose … by`. Their preferences can be patched, moved or added to.",
    "events": "For `after`, which sees their parameters.",
}
_LONGEST = 220


def vocabulary(ruleset: Ruleset, language: str) -> str:
    writer = Writer(ruleset, language)
    lines = ["# Vocabulary", "", "`nucleum words PACK…` writes this page, for any packs."]
    kinds = (row for kind in ruleset.kinds.values() for row in [_kind(kind)])
    lines += _table(
        "Kinds", "The sections that hold components.", ["Section", "Noun", "Pack", "Fields", "State"], kinds
    )
    for section in VOCABULARY:
        public = [word for word in ruleset.words if word.section == section and not word.name.startswith("_")]
        rows = ([f"`{_signature(word)}`", word.entry.origin.pack, _meaning(word, writer)] for word in public)
        lines += (
            _table(section.capitalize(), _HOW[section], ["Word", "Pack", "Meaning"], rows) if public else []
        )
    return "\n".join(lines)


def _table(title: str, about: str, headings: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    yield from ("", f"## {title}", "", about, "")
    for cells in (headings, ["---"] * len(headings), *rows):
        yield (
            "| "
            + " | ".join(" ".join(cell.split()).replace("|", "\\|").replace("<", "\\<") for cell in cells)
            + " |"
        )


def _kind(kind: Kind) -> list[str]:
    fields, state = (
        [f"`{name}: {written.text}`" for name, _, written in kind.entry.body.named_scalars(key)]
        for key in ("fields", "state")
    )
    abilities = ["abilities"] * bool(kind.active)
    return [
        f"`{kind.section}`",
        f"`{kind.noun}`",
        kind.entry.origin.pack,
        ", ".join(fields + abilities),
        ", ".join(state),
    ]


def _signature(word: words.Word) -> str:
    takes = ", ".join(
        f"{name}: {written.text}" for name, _, written in word.entry.body.named_scalars("takes")
    )
    return f"{word.name}({takes})" if takes or isinstance(word, words.Verb) else word.name


def _meaning(word: words.Word, writer: Writer) -> str:
    body, phrase = word.entry.body, writer.statements.phrase
    parts = [f"`{name}`" for key in ("steps", "options", "prefer") for name in body.mapping(key)]
    if trigger := writer.catalogue.of(word.entry, "after"):
        said = writer.sentence(writer.grammar.fill(trigger.text, {}))
    elif spoken := phrase.spoken(word, {}, Context()):
        said = writer.sentence(writer.grammar.fill("{it}", {"it": spoken}))
    else:
        said = writer.passage(word).about
        said = said if said and len(said) <= _LONGEST else writer.sentence(writer.lexicon.title(word))
    gives = isinstance(word, words.Function | words.Value | words.Variable) and word.type is not types.UNKNOWN
    is_figure = isinstance(word, words.Value) and isinstance(word.body, t.Literal)
    return " ".join(
        [f"*{word.type}:*"] * gives
        + [f"starts at {said}" if is_figure and said[:1].isdecimal() else said, ", ".join(parts)]
    )
