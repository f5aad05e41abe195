"""`nucleum show`."""

from collections.abc import Iterator

from nucleum.backends.text import Writer
from nucleum.backends.text.lexicon import STAND_IN
from nucleum.diagnostics import Problems, one_of
from nucleum.front.load.nodes import Node, children
from nucleum.model import words
from nucleum.model.components import Component
from nucleum.model.entries import Entry
from nucleum.pipeline import Compilation

_DONE = {"patch": "Patched", "add": "Added", "remove": "Removed"}


def describe(compilation: Compilation, id: str, language: str, problems: Problems) -> str:
    """Every entry of that id, whatever its section or capitals."""
    ruleset = compilation.ruleset
    subjects: list[Component | words.Word] = [*ruleset.wholes(), *ruleset.words]
    writer = Writer(ruleset, language)
    called = [subject for subject in subjects if _is_called(subject.entry, id)]
    found = [_describe(subject, compilation.merged.body(subject.entry), writer) for subject in called]
    for entry in ruleset.removed:
        if _is_called(entry, id):
            found.append("\n".join([entry.path, *_history(entry)]))
    if not found:
        known = [name for subject in subjects for name in (subject.entry.id, subject.path)]
        problems.error("E0202", f'no entry is called "{id}"', None, one_of(id, known))
    return "\n\n".join(found)


def _is_called(entry: Entry, id: str) -> bool:
    return id.casefold() in (entry.id.casefold(), entry.path.casefold())


def _describe(subject: Component | words.Word, body: Node, writer: Writer) -> str:
    entry = subject.entry
    text = writer.component(subject) if isinstance(subject, Component) else writer.word(subject)
    title = entry.path + STAND_IN if entry.provenance.is_stand_in else entry.path
    source = entry.provenance.origin.source
    if exceptions := ", ".join(f"{path}: {other}" for path, other in _other_sources(body, "")):
        source += f" ({exceptions})"
    lines = [title, f"  {text}", f"  Source: {source}", *_history(entry)]
    if STAND_IN in lines[0] + text:
        lines.append(f"  {writer.grammar.say('footnote')}")
    return "\n".join(lines)


def _other_sources(node: Node, path: str) -> Iterator[tuple[str, str]]:
    for key, child in children(node).items():
        if child.origin.source != node.origin.source:
            yield path + key, child.origin.source
        yield from _other_sources(child, f"{path}{key}.")


def _history(entry: Entry) -> Iterator[str]:
    yield f"  Declared by {entry.origin.pack}, at {entry.span.citation}"
    for change in entry.changes:
        field = f" {'.'.join(change.path)}" if change.path not in ((), ("is",), ("do",)) else ""
        yield f"  {_DONE[change.operation]}{field} by {change.origin.pack}, at {change.span.citation}"
