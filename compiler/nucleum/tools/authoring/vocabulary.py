"""`nucleum words`: all that a pack can use, as Markdown."""

from collections.abc import Iterable, Iterator
from textwrap import shorten

from nucleum.backends.text import Writer
from nucleum.front.load.nodes import Mapping
from nucleum.front.merge.merged import VOCABULARY
from nucleum.model import types, words
from nucleum.model.components import Kind
from nucleum.pipeline import Compilation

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


def vocabulary(compilation: Compilation, language: str) -> str:
    ruleset, merged = compilation.ruleset, compilation.merged
    writer = Writer(ruleset, language)
    lines = ["# Vocabulary", "", "`nucleum words PACK…` writes this page, for any packs."]
    kinds = [_kind(kind, merged.body(kind.entry)) for kind in ruleset.kinds.values()]
    headings = ["Section", "Noun", "Pack", "Fields", "State"]
    lines += _table("Kinds", "The sections that hold components.", headings, kinds)
    for section in VOCABULARY:
        public = [word for word in ruleset.words if word.section == section and not word.name.startswith("_")]
        if rows := [_word(word, merged.body(word.entry), writer) for word in public]:
            lines += _table(section.capitalize(), _HOW[section], ["Word", "Pack", "Meaning"], rows)
    return "\n".join(lines)


def _table(title: str, about: str, headings: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    yield from ("", f"## {title}", "", about, "")
    for cells in (headings, ["---"] * len(headings), *rows):
        yield ("| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in cells) + " |")


def _kind(kind: Kind, body: Mapping) -> list[str]:
    fields = [f"`{each}`" for each in _signatures(body, "fields")]
    if kind.active:
        fields.append("abilities")
    state = [f"`{each}`" for each in _signatures(body, "state")]
    pack = kind.entry.origin.pack
    return [f"`{kind.section}`", f"`{kind.noun}`", pack, ", ".join(fields), ", ".join(state)]


def _signatures(body: Mapping, key: str) -> list[str]:
    return [f"{name}: {written.text}" for name, _, written in body.named_scalars(key)]


def _word(word: words.Word, body: Mapping, writer: Writer) -> list[str]:
    takes = ", ".join(_signatures(body, "takes"))
    use = f"{word.name}({takes})" if takes or isinstance(word, words.Verb) else word.name
    parts = [f"`{name}`" for key in ("steps", "options", "prefer") for name in body.mapping(key)]
    meaning = f"{_told(word, body, writer)} {', '.join(parts)}"
    for key, lead in (("terms", "Terms"), ("sees", "Sees")):
        if names := [f"`{name}`" for name in body.mapping(key)]:
            meaning = f"{meaning.strip().rstrip('.')}. {lead}: {', '.join(names)}."
    if isinstance(word, words.Function | words.Value | words.Variable) and word.type is not types.UNKNOWN:
        meaning = f"*{word.type}:* {meaning}"
    return [f"`{use}`", word.entry.origin.pack, meaning]


def _told(word: words.Word, body: Mapping, writer: Writer) -> str:
    """Its phrase or its prose; with neither, its definition, which is what an author would read next."""
    if trigger := writer.catalogue.of(word.entry, "after"):
        return writer.sentence(writer.grammar.fill(trigger.text, {}))
    if spoken := writer.teller.spoken(word):
        return writer.sentence(spoken)
    if writer.catalogue.of(word.entry, "about") and 0 < len(about := writer.passage(word).about) <= _LONGEST:
        return about.replace("<", "&lt;")
    written = "" if isinstance(word, words.Variable) else body.text("is") or body.text("do")
    if written:
        return f"`{shorten(written, _LONGEST, placeholder=' …')}`"
    is_list = isinstance(word, words.Setting)
    return writer.passage(word).about if is_list else writer.sentence(writer.lexicon.title(word))
