"""The core schemas, and the schema that each declared kind implies."""

from __future__ import annotations

import json
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from nucleum.front.cache import Memo, digest
from nucleum.front.load.signatures import Signature, read_signature
from nucleum.front.merge.merged import NOT_PLAYED, VOCABULARY, Merged, WrittenEntry

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

CORE_SECTIONS = ("kinds", "game", *VOCABULARY, *NOT_PLAYED)

Schema = dict[str, Any]
_passed = Memo("valid", __name__)


@cache
def definitions() -> Schema:
    schema = json.loads((files("nucleum_schema") / "pack.schema.json").read_text(encoding="utf-8"))
    return dict(schema["$defs"])


def _inlined(schema: Any) -> Any:
    """Following references costs the validator more than all else."""
    if isinstance(schema, list):
        return [_inlined(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _inlined(definitions()[schema["$ref"].removeprefix("#/$defs/")])
    return {key: _inlined(value) for key, value in schema.items()}


class Validator:
    """It remembers what has passed, since from one compilation to the next most entries stay the same.

    When all has, jsonschema is not even imported.
    """

    def __init__(self, schema: str) -> None:
        self.schema: Schema = json.loads(schema)
        self._digest = digest(schema)

    def errors(self, instance: object) -> list[ValidationError]:
        question = (self._digest, instance)
        if _passed.recall(question):
            return []
        found = list(self._validator.iter_errors(instance))
        if not found:
            _passed.keep(question, True)
        return found

    @cached_property
    def _validator(self) -> Draft202012Validator:
        from jsonschema import Draft202012Validator

        return Draft202012Validator(self.schema)


_validator = lru_cache(maxsize=256)(Validator)


@cache
def core_validator(name: str) -> Validator:
    return _validator(json.dumps(_inlined(definitions()[name])))


def kind_validator(kind: WrittenEntry, merged: Merged) -> Validator:
    return _validator(json.dumps(kind_schema(kind, merged)))


def kind_schema(kind: WrittenEntry, merged: Merged, within: tuple[WrittenEntry, ...] = ()) -> Schema:
    properties, required = dict(_core("component")["properties"]), []
    if "active" in kind.body.items:
        properties |= _core("abilities")["properties"]
    for name, _, written in kind.body.named_scalars("fields"):
        if signature := read_signature(written.text):
            properties[name] = _field_schema(signature, merged, (*within, kind))
            if signature.required:
                required.append(name)
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _core(name: str) -> Schema:
    return core_validator(name).schema


def _field_schema(signature: Signature, merged: Merged, within: tuple[WrittenEntry, ...]) -> Schema:
    if signature.container is None:
        return _core("flag" if signature.element == "flag" else "value")
    if signature.container != "parts":
        return _core("values_list")
    kinds = (kind for kind in merged.entries("kinds") if kind.body.text("noun") == signature.element)
    kind = next(kinds, None)
    part = kind_schema(kind, merged, within) if kind and kind not in within else {}
    return {**_core("parts"), "items": part, "additionalProperties": part}
