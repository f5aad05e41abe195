"""One JSON Schema for any file of a pack, with the kinds, ids and words of the packs in use."""

import json
from collections.abc import Iterator

from nucleum.backends.text import Writer
from nucleum.front.load.nodes import Node, children
from nucleum.front.load.signatures import read_signature
from nucleum.front.merge.merged import SHORT_FORMS
from nucleum.front.validate.schemas import CORE_SECTIONS, Schema, definitions
from nucleum.model import words
from nucleum.model.catalogues import ENGLISH
from nucleum.model.components import Field, Kind
from nucleum.pipeline import Compilation

_STALE = "This is not among the known ids. If you have just added it, run `nucleum schema` again."
_MOST_IDS, _PATCH_DEPTH = 200, 2
_HELP = {
    "requires": "The packs that this one uses or changes.",
    "patch": "Sets fields that exist, by dotted path.",
    "add": "Inserts steps, options, preferences or fields, by dotted path.",
    "remove": "Drops entries or fields, by dotted path.",
    "with": "Blocks that apply only when another pack is in the game.",
    "text": "Names and prose, by language.",
}


def editor_schema(compilation: Compilation) -> str:
    return json.dumps(_Schemas(compilation).whole(), ensure_ascii=False, indent=1) + "\n"


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _section(entry: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": entry}


class _Schemas:
    def __init__(self, compilation: Compilation) -> None:
        self.ruleset, self.merged = compilation.ruleset, compilation.merged
        self.writer = Writer(self.ruleset, ENGLISH)
        # Editors know draft 7 best.
        self.core: Schema = json.loads(json.dumps(definitions()).replace("#/$defs/", "#/definitions/"))

    def whole(self) -> Schema:
        entries = list(self._entries())
        sections = {name: _section(self._core_entry(name)) for name in CORE_SECTIONS}
        sections |= {name: _section(_ref(f"kind.{name}")) for name in self.ruleset.kinds}
        properties = self.core["file"]["properties"] | self.core["header"]["properties"] | sections
        properties |= {
            "patch": {"type": ["object", "null"], "properties": {path: {} for path in entries}},
            "add": {"type": ["object", "null"]},
            "remove": {
                "type": ["array", "string", "null"],
                "items": {"type": "string", "examples": [path for path in entries if path.count(".") == 1]},
            },
            "with": _section(
                {
                    "type": "object",
                    "properties": {key: {"$ref": f"#/properties/{key}"} for key in CORE_SECTIONS},
                }
            ),
            "text": _section({"type": ["object", "null"]}),
        }
        for key, text in _HELP.items():
            properties[key] = {**properties[key], "description": text}
        kinds = {f"kind.{name}": self._component(kind) for name, kind in self.ruleset.kinds.items()}
        return {
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": "A file of a Nucleum Rules pack",
            "type": ["object", "null"],
            "properties": properties,
            "patternProperties": {r"^(_|x-|\.)": {}},
            "additionalProperties": {"not": {}, "errorMessage": _STALE},
            "definitions": self.core | kinds | self._abilities(),
        }

    def _entries(self) -> Iterator[str]:
        """The paths that a patch is likely to want."""

        def paths(node: Node, path: str, depth: int) -> Iterator[str]:
            yield path
            if depth == 0:
                return
            for key, child in children(node).items():
                if key not in ("source", "sources", "is", "do") and not key.isdecimal():
                    yield from paths(child, f"{path}.{key}", depth - 1)

        for section in (*self.ruleset.kinds, *dict.fromkeys(word.section for word in self.ruleset.words)):
            for entry in self.merged.entries(section):
                if not entry.id.startswith("_"):
                    yield from paths(entry.body, entry.path, _PATCH_DEPTH)

    def _core_entry(self, section: str) -> Schema:
        short = self.core[section]["properties"].get(SHORT_FORMS.get(section), {"type": "null"})
        return {"if": {"type": "object"}, "then": _ref(section), "else": short}

    def _abilities(self) -> Schema:
        def targets(*sorts: type[words.Word]) -> Schema:
            found = (word for word in self.ruleset.words if isinstance(word, sorts) and word.name[0] != "_")
            described = {word.name: {"description": self._about(word)} for word in found}
            return {"type": "object", "properties": described, "additionalProperties": _ref("value")}

        return {
            "on.events": targets(words.Event),
            "on.values": targets(words.Value, words.Noun),
            "on.verbs": targets(words.Verb),
        }

    def _about(self, word: words.Word) -> str:
        seen = ", ".join(f"{param.name} ({param.type})" for param in word.params)
        heading = self.writer.heading(word)
        return f"{heading}. It sees: {seen}." if seen else heading

    def _component(self, kind: Kind) -> Schema:
        properties, required = dict(self.core["component"]["properties"]), []
        if kind.active:
            sorts = {
                "after": "events",
                "after_anyone": "events",
                "modifies": "values",
                "instead": "verbs",
                "offers": "verbs",
            }
            properties |= self.core["abilities"]["properties"] | {
                key: _ref(f"on.{sort}") for key, sort in sorts.items()
            }
        for name, written in kind.signatures.items():
            if signature := read_signature(written.text):
                if signature.required:
                    required.append(name)
                if name in kind.parts:
                    part = _ref(f"kind.{kind.parts[name].section}")
                    shape = self.core["parts"] | {"items": part, "additionalProperties": part}
                else:
                    shape = self._field(kind.fields[name], signature.container is not None, signature.element)
                properties[name] = shape | {
                    "description": f"{self.writer.lexicon.field(name, kind)}: {written.text}"
                }
        return {
            "type": ["object", "null"],
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }

    def _field(self, field: Field, is_list: bool, element: str) -> Schema:
        ids = [entry.id for kind in field.type.kinds for entry in self.merged.entries(kind.section)]
        one = self.core["flag" if element == "flag" else "value"]
        if element == "flag":
            one = one | {"examples": [True, False]}
        elif 0 < len(ids) <= _MOST_IDS:
            one = {"enum": [*sorted(ids), "nothing"], "errorMessage": _STALE}
        return {"if": {"type": "array"}, "then": {"items": one}, "else": one} if is_list else dict(one)
