"""Schema violations, retold in the author's words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from nucleum.diagnostics import Problems, Span, did_you_mean, one_of
from nucleum.front.load.nodes import Mapping, Node, Scalar, Sequence, plain
from nucleum.front.validate.schemas import Validator

if TYPE_CHECKING:
    from jsonschema import ValidationError


def conform(root: Mapping, validator: Validator, name: str, span: Span, problems: Problems) -> bool:
    """Reports what is wrong with `root` and cuts it out. True if nothing was."""
    faults = [_Fault(error, root, name, span) for error in validator.errors(plain(root))]
    for fault in faults:
        fault.report(problems)
    for fault in faults:
        fault.cut_out()
    return not faults


class _Fault:
    def __init__(self, error: ValidationError, root: Mapping, name: str, span: Span) -> None:
        self.error, self.schema = error, dict[str, Any](error.schema)  # type: ignore[arg-type]
        self.node: Node = root
        self.parent: Node | None = None
        self.name, self.name_span = name, span
        for step in error.absolute_path:
            self.parent = self.node
            if isinstance(self.parent, Mapping):
                self.node, self.name = self.parent.items[str(step)], str(step)
                self.name_span = self.parent.keys[self.name]
            elif isinstance(self.parent, Sequence):
                self.node, self.name = self.parent.items[int(step)], f"item {int(step) + 1} of {self.name}"
                self.name_span = self.node.span
        self.unknown: list[str] = []
        if isinstance(self.node, Mapping) and self.schema.get("additionalProperties") is False:
            self.unknown = [key for key in self.node.items if key not in self.schema["properties"]]

    def report(self, problems: Problems) -> None:
        node, known = self.node, self.schema.get("properties", {})
        if self.error.validator == "additionalProperties" and isinstance(node, Mapping):
            for key in self.unknown:
                hint = one_of(key, [field for field in known if field not in node.items], most=16)
                problems.error("E0111", f'{self.name} can have no field called "{key}"', node.keys[key], hint)
        elif self.error.validator == "required" and isinstance(node, Mapping):
            for key in self.schema["required"]:
                # A misspelt field is one fault, not two.
                if key not in node.items and not any(did_you_mean(typed, [key]) for typed in self.unknown):
                    problems.error("E0110", f'{self.name} has no "{key}"', self.name_span, f'add "{key}: …"')
        elif "propertyNames" in self.error.schema_path and isinstance(node, Mapping):
            key = str(self.error.instance)
            problems.error("E0112", f'"{key}" is not {self.schema["title"]}', node.keys[key])
        elif self.error.validator == "enum" and isinstance(node, Scalar):
            hint = one_of(node.text, self.schema["enum"])
            problems.error("E0112", f'{self.name} cannot be "{node.text}"', node.span, hint)
        else:
            self._report_shape(problems)

    def _report_shape(self, problems: Problems) -> None:
        node, span, hint = self.node, self.node.span, ""
        if isinstance(node, Scalar):
            found = f'this is "{node.text}"'
        elif isinstance(node, Sequence):
            found = "this is a list"
        elif node.items:
            found = 'this is "name: value"'
            if "string" in self.schema.get("type", ""):
                hint = 'put text that holds ": " or starts with { in quotes'
        else:
            found, span = "it is empty", self.name_span
        wanted = self.schema.get("title", 'indented "name: value" lines')
        problems.error("E0112", f"{self.name} needs {wanted}, and {found}", span, hint)

    def cut_out(self) -> None:
        if self.error.validator == "additionalProperties" and isinstance(self.node, Mapping):
            self.node.items = {key: item for key, item in self.node.items.items() if key not in self.unknown}
        elif self.error.validator == "required" or "propertyNames" in self.error.schema_path:
            return
        elif isinstance(self.parent, Mapping):
            self.parent.items = {
                key: item for key, item in self.parent.items.items() if item is not self.node
            }
        elif isinstance(self.parent, Sequence):
            self.parent.items = [item for item in self.parent.items if item is not self.node]
