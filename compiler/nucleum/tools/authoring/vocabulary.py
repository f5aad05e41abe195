"""`nucleum words`: all that a pack can use, as Markdown."""

from collections.abc import Iterable, Iterator
from textwrap import shorten

from nucleum.backends.text import Writer
from nucleum.backends.text.expressions import Context
from nucleum.front.merge.merged import VOCABULARY
from nucleum.model import Ruleset, types, words
from nucleum.model.components import Kind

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
    kinds = map(_kind, ruleset.kinds.values())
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
        yield ("| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in cells) + " |")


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
    parts = [f"`{name}`" for key in ("steps", "options", "prefer") for name in word.entry.body.mapping(key)]
    gives = isinstance(word, words.Function | words.Value | words.Variable) and word.type is not types.UNKNOWN
    return " ".join([f"*{word.type}:*"] * gives + [_told(word, writer), ", ".join(parts)])


def _told(word: words.Word, writer: Writer) -> str:
    """Its phrase or its prose; with neither, its definition, which is what an author would read next."""
    if trigger := writer.catalogue.of(word.entry, "after"):
        return writer.sentence(writer.grammar.fill(trigger.text, {}))
    if spoken := writer.statements.phrase.spoken(word, {}, Context()):
        return writer.sentence(writer.grammar.fill("{it}", {"it": spoken}))
    if writer.catalogue.of(word.entry, "about") and 0 < len(about := writer.passage(word).about) <= _LONGEST:
        return about.replace("<", "&lt;")
    written = (
        "" if isinstance(word, words.Variable) else word.entry.body.text("is") or word.entry.body.text("do")
    )
    if written:
        return f"`{shorten(written, _LONGEST, placeholder=' …')}`"
    is_list = isinstance(word, words.Setting)
    return writer.passage(word).about if is_list else writer.sentence(writer.lexicon.title(word))
