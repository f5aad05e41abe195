"""`nucleum words`: all that a pack can use, as Markdown."""

from collections.abc import Iterable, Iterator
from textwrap import shorten

from nucleum.analysis.revisions import is_commentary
from nucleum.backends.text import Writer
from nucleum.backends.text.particulars import is_set
from nucleum.front.load.nodes import Mapping
from nucleum.front.merge.merged import VOCABULARY
from nucleum.model import Ruleset, types, words
from nucleum.model.components import Component, Kind
from nucleum.model.entries import Entry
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
    lines += [
        "`nucleum show ID --yaml` gives an entry as a patch. A pack in brackets has added what it follows."
    ]
    game = [[f"`{each.path}`", _packs(each), _code(merged.body(each).text("is"))] for each in _game(ruleset)]
    lines += _table("Game", "What ties the rules together, to `patch`.", ["Entry", "Pack", "Is"], game)
    kinds = [_kind(kind, merged.body(kind.entry)) for kind in ruleset.kinds.values()]
    headings = ["Section", "Noun", "Pack", "Fields", "State"]
    lines += _table("Kinds", "The sections that hold components.", headings, kinds)
    places = [_place(each, writer) for each in ruleset.wholes() if _is_public_place(each)]
    about = "For `move … to`, `in` and `starts_in`. Any component can hold others too."
    lines += _table("Places", about, ["Place", "Pack", "Whose", "Seen by", "Name"], places)
    for section in VOCABULARY:
        public = [word for word in ruleset.words if word.section == section and not word.name.startswith("_")]
        if rows := [_word(word, merged.body(word.entry), writer) for word in public]:
            lines += _table(section.capitalize(), _HOW[section], ["Word", "Pack", "Meaning"], rows)
    return "\n".join(lines)


def _game(ruleset: Ruleset) -> list[Entry]:
    return [entry for entry in ruleset.entries if entry.section == "game"]


def _packs(entry: Entry) -> str:
    """What is shown of it is the work of the last that has patched it."""
    patches = (each for each in entry.changes if each.operation == "patch" and not is_commentary(each.path))
    patchers = [*dict.fromkeys(each.origin.pack for each in patches if each.origin.pack != entry.origin.pack)]
    return f"{entry.origin.pack}, patched by {' and '.join(patchers)}" if patchers else entry.origin.pack


def _credited(text: str, entry: Entry, *path: str) -> str:
    """A step or field, with the pack that has added it."""
    additions = (each for each in entry.changes if each.operation == "add" and each.path == path)
    adder = next((each.origin.pack for each in additions), entry.origin.pack)
    return f"`{text}`" if adder == entry.origin.pack else f"`{text}` ({adder})"


def _code(written: str) -> str:
    return f"`{shorten(written, _LONGEST, placeholder=' …')}`"


def _is_public_place(component: Component) -> bool:
    return component.kind.section in ("places", "areas") and not component.id.startswith("_")


def _place(place: Component, writer: Writer) -> list[str]:
    whose = "each player's own" if place.per_player else "shared"
    seen_by = "nobody" if is_set(place, "hidden") else "its owner" if is_set(place, "private") else "all"
    return [f"`{place.id}`", _packs(place.entry), whose, seen_by, writer.names.alone(place)]


def _table(title: str, about: str, headings: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    yield from ("", f"## {title}", "", about, "")
    for cells in (headings, ["---"] * len(headings), *rows):
        yield ("| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in cells) + " |")


def _kind(kind: Kind, body: Mapping) -> list[str]:
    fields = _fields(kind, body, "fields")
    if kind.active:
        fields.append("abilities")
    state = _fields(kind, body, "state")
    pack = _packs(kind.entry)
    return [f"`{kind.section}`", f"`{kind.noun}`", pack, ", ".join(fields), ", ".join(state)]


def _fields(kind: Kind, body: Mapping, key: str) -> list[str]:
    fields = body.named_scalars(key)
    return [_credited(f"{name}: {written.text}", kind.entry, key, name) for name, _, written in fields]


def _signatures(body: Mapping, key: str) -> list[str]:
    return [f"{name}: {written.text}" for name, _, written in body.named_scalars(key)]


def _word(word: words.Word, body: Mapping, writer: Writer) -> list[str]:
    takes = ", ".join(_signatures(body, "takes"))
    use = f"{word.name}({takes})" if takes or isinstance(word, words.Verb) else word.name
    parts = [
        _credited(name, word.entry, key, name)
        for key in ("steps", "options", "prefer")
        for name in body.mapping(key)
    ]
    meaning = f"{_told(word, body, writer)} {', '.join(parts)}"
    for key, lead in (("terms", "Terms"), ("sees", "Sees")):
        if names := [f"`{name}`" for name in body.mapping(key)]:
            meaning = f"{meaning.strip().rstrip('.')}. {lead}: {', '.join(names)}."
    if isinstance(word, words.Function | words.Value | words.Variable) and word.type is not types.UNKNOWN:
        meaning = f"*{word.type}:* {meaning}"
    return [f"`{use}`", _packs(word.entry), meaning]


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
        return _code(written)
    is_list = isinstance(word, words.Setting)
    return writer.passage(word).about if is_list else writer.sentence(writer.lexicon.title(word))
