"""Warnings for text that YAML takes as a comment, a tag or an anchor, and so leaves out of a value."""

import re

import yaml

from nucleum.diagnostics import Problems, SourceFile, Span

PROSE = ("text", "name", "ruling", "title")
"""Keys whose values, to any depth, are read by people."""

_QUOTE_IT = "put the whole text in quotes"
_NUMBERED = re.compile(r" (#\d.*)")
_IN_PROSE = re.compile(r"(?: (?=#(?:[^\s#]| ?\d))|\n +(?=#\d))(#.*)")
_INSTEAD_OF_A_VALUE = re.compile(r" +(#(?:\d|[0-9a-fA-F]{3,8}\b).*)")
_INSTEAD_OF_PROSE = re.compile(r" +(#[^\s#].*)")
_PROPERTY = re.compile(r"&[\w-]+|![^!\s]\S*")


def warn_of_swallowed(node: yaml.Node, is_prose: bool, file: SourceFile, problems: Problems) -> None:
    """A comment is taken as meant if it stands apart or starts with "# " and a word, as comments do."""
    if node.style:  # type: ignore[attr-defined]
        return
    start, end = node.start_mark.index, node.end_mark.index
    if node.value:
        pattern = _IN_PROSE if is_prose else _NUMBERED
    else:
        pattern = _INSTEAD_OF_PROSE if is_prose else _INSTEAD_OF_A_VALUE
    kept = f'reads only "{node.value}"' if node.value else "is empty"
    if comment := pattern.match(file.text, end):
        message = f'"#" starts a comment, so this {kept}'
        hint = f'{_QUOTE_IT}; or, if it is a comment, start it with two spaces and "# "'
        problems.warn("E0115", message, Span(file, *comment.span(1)), hint)
    mark = _PROPERTY.match(file.text, start, end) if is_prose else None
    if mark and f"*{mark[0][1:]}" not in file.text:
        message = f'YAML drops a first word that starts with "{mark[0][0]}", so this {kept}'
        problems.warn("E0115", message, Span(file, *mark.span()), _QUOTE_IT)
