"""One file of a pack, read into nodes."""

import re
from pathlib import PurePosixPath
from unicodedata import normalize

import yaml

from nucleum import limits
from nucleum.diagnostics import Problems, SourceFile, Span, characters
from nucleum.front.load import remembered
from nucleum.front.load.measure import is_within_limits
from nucleum.front.load.nodes import UNSTAMPED, Mapping, Node, Scalar, Sequence
from nucleum.front.load.swallowed import PROSE, warn_of_swallowed

_MERGE = "tag:yaml.org,2002:merge"
_SCRATCH = ("_", "x-", ".")
"""A section named so only holds anchors."""
_ODD_SPACE = re.compile(r"^[ -]*(?:[\w.]+:)?([\xa0\u2000-\u200b\u202f\u3000])", re.MULTILINE)

_ADVICE = {
    "mapping values are not allowed": 'check the indentation; put text that holds ": " in quotes',
    "could not find expected ':'": 'write "name: value", with a space after the colon',
    "did not find expected key": "check the indentation, and put text that starts with { or [ in quotes",
    "did not find expected ',' or": "close the bracket, or put the whole text in quotes",
    "unexpected end of stream": "close the quotes",
    "another document": "a file holds one document: remove this line",
}


class _TooLarge(Exception):
    """Aliases lead round in a circle, or too deep."""


def read_source(file: SourceFile, problems: Problems) -> Mapping | None:
    """An SVG file reads as an entry of the section `icons`, and a PO file as a catalogue."""
    path = PurePosixPath(file.label)
    if path.suffix.lower() == ".po":
        from nucleum.front.load.po import read_po_file

        return read_po_file(file, problems)
    if path.suffix.lower() != ".svg":
        return read_yaml(file, problems)
    start, name = Span(file, 0, 0), normalize("NFC", path.stem)
    drawing = Scalar(file.text, Span(file, 0, len(file.text)), UNSTAMPED)
    icons = Mapping({name: drawing}, {name: start}, start, UNSTAMPED)
    return Mapping({"icons": icons}, {"icons": start}, start, UNSTAMPED)


def read_yaml(file: SourceFile, problems: Problems) -> Mapping | None:
    """The file's top mapping, or None if it cannot be read."""
    if root := remembered.recall(file):
        return root
    found = Problems()
    root = _read_afresh(file, found)
    for problem in found:
        problems.add(problem)
    if root and not list(found):
        remembered.remember(file, root)
    return root


def _read_afresh(file: SourceFile, problems: Problems) -> Mapping | None:
    start = Span(file, 0, 0)
    if odd := _ODD_SPACE.search(file.text):
        message = f"this is {characters.named(odd[1])}, as pasted text often has, and no plain space"
        problems.error("E0102", message, Span(file, *odd.span(1)), characters.remedy(odd[1]))
        return None
    try:
        if not is_within_limits(file, problems):
            return None
        root = yaml.compose(file.text, yaml.CSafeLoader)
        node = _Reader(file, problems).node(root, 0) if root else Mapping({}, {}, start, UNSTAMPED)
    except yaml.MarkedYAMLError as error:
        _report_syntax(file, error, problems)
    except yaml.reader.ReaderError as error:
        at = len(file.text.encode()[: error.position].decode(errors="ignore"))
        message = f"{characters.named(file.text[at])} cannot stand in a YAML file"
        problems.error("E0102", message, Span(file, at, at + 1), "delete it")
    except (_TooLarge, RecursionError):
        hint = f"the limits are {limits.YAML_DEPTH} levels and {limits.VALUES_IN_A_FILE:,} values"
        problems.error("E0103", "this file nests too deeply, or its aliases repeat too much", start, hint)
    else:
        if isinstance(node, Mapping):
            return node
        problems.error("E0102", 'a pack file is made of "name: value" lines', node.span)
    return None


def _report_syntax(file: SourceFile, error: yaml.MarkedYAMLError, problems: Problems) -> None:
    problem = error.problem or ""
    # These two are noticed only later than where the author went wrong.
    late = "expected ':'" in problem or "end of stream" in problem
    mark = (error.context_mark if late else None) or error.problem_mark
    at = mark.index if mark else 0
    line_start = file.text.rfind("\n", 0, at) + 1
    if tab := re.compile(r" *(\t)").match(file.text, line_start):
        span = Span(file, *tab.span(1))
        problems.error("E0102", "YAML is indented with spaces, and this is a tab", span, "use spaces")
        return
    hint = next((advice for words, advice in _ADVICE.items() if words in problem), "")
    line = file.text[line_start:].partition("\n")[0]
    if line.startswith("```"):
        hint = "remove this line, which only marks code in a forum or a chat"
    elif (odd := characters.first_impostor(line)) is not None:
        hint += (
            "; " * bool(hint) + f"this line has {characters.named(line[odd])}: {characters.remedy(line[odd])}"
        )
    problems.error("E0102", f"this is not valid YAML: {problem}", Span(file, at, at + 1), hint)


class _Reader:
    def __init__(self, file: SourceFile, problems: Problems) -> None:
        self.file, self.problems, self.budget = file, problems, limits.VALUES_IN_A_FILE

    def span(self, node: yaml.Node) -> Span:
        return Span(self.file, node.start_mark.index, node.end_mark.index)

    def node(self, node: yaml.Node, depth: int, is_prose: bool = False) -> Node:
        self.budget -= 1
        if self.budget < 0 or depth > limits.YAML_DEPTH:
            raise _TooLarge
        if isinstance(node, yaml.MappingNode):
            return self.mapping(node, depth + 1, is_prose)
        if isinstance(node, yaml.SequenceNode):
            items = [self.node(item, depth + 1, is_prose) for item in node.value]
            return Sequence(items, self.span(node), UNSTAMPED)
        warn_of_swallowed(node, is_prose, self.file, self.problems)
        if _is_blank(node):
            return Mapping({}, {}, self.span(node), UNSTAMPED)
        return Scalar(_text(node), self.span(node), UNSTAMPED)

    def mapping(self, node: yaml.MappingNode, depth: int, is_prose: bool) -> Mapping:
        result = Mapping({}, {}, self.span(node), UNSTAMPED)
        previous: Node | None = None
        inherited: set[str] = set()
        for key, value in node.value:
            span = self.span(key)
            if not isinstance(key, yaml.ScalarNode):
                self.problems.error("E0102", "a name is needed before the colon", span)
            elif key.tag == _MERGE:
                inherited |= self.inherit(result, self.node(value, depth))
            elif depth == 1 and key.value.startswith(_SCRATCH):
                continue
            elif node.flow_style and isinstance(previous, Scalar) and self.is_cut_off(key, value):
                self.rejoin(previous, span)
            elif (name := _text(key)) in result.items and name not in inherited:
                first = (result.keys[name], "first defined here")
                self.problems.error(
                    "E0104", f'"{name}" is defined twice', span, "rename or remove one", first
                )
            else:
                previous = self.node(value, depth, is_prose or name.rpartition(".")[2] in PROSE)
                result.put(name, span, previous)
                inherited.discard(name)
        return result

    def inherit(self, heir: Mapping, merged: Node) -> set[str]:
        """Carries out `<<`, and returns the keys that it brought."""
        own = set(heir.items)
        for source in merged.items if isinstance(merged, Sequence) else [merged]:
            if not isinstance(source, Mapping):
                self.problems.error("E0102", '"<<" needs an alias of "name: value" lines', source.span)
                continue
            for name in [name for name in source.items if name not in heir.items]:
                heir.put(name, source.keys[name], source.items[name])
        return heir.items.keys() - own

    def is_cut_off(self, key: yaml.Node, value: yaml.Node) -> bool:
        return _is_blank(value) and ":" not in self.file.text[key.end_mark.index : value.end_mark.index]

    def rejoin(self, head: Scalar, tail: Span) -> None:
        """Reports text cut at a comma, then reads it as meant, so that nothing cascades."""
        comma = self.file.text.rfind(",", 0, tail.start)
        head.text += self.file.text[head.span.end : tail.end]
        head.span = Span(self.file, head.span.start, tail.end)
        message = "inside { }, YAML splits this text at its comma"
        self.problems.error(
            "E0105", message, Span(self.file, comma, comma + 1), "put the whole text in quotes"
        )


def _is_blank(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and node.value in ("", "~", "null") and not node.style


def _text(node: yaml.Node) -> str:
    return normalize("NFC", node.value).strip()
