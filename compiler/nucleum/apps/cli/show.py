"""`nucleum show`."""

from collections.abc import Iterator

from nucleum.backends.text import Writer
from nucleum.backends.text.lexicon import STAND_IN
from nucleum.diagnostics import Problems, did_you_mean
from nucleum.front.load.nodes import Node, children
from nucleum.front.merge.merged import Entry
from nucleum.model import Ruleset, words
from nucleum.model.components import Component

_DONE = {"patch": "Patched", "add": "Added", "remove": "Removed"}


def describe(ruleset: Ruleset, id: str, language: str, problems: Problems) -> str:
    """Every entry of that id, whatever its section or capitals."""
    subjects: list[Component | words.Word] = [*ruleset.wholes(), *ruleset.words]
    writer = Writer(ruleset, language)
    found = [_describe(subject, writer) for subject in subjects if _is_called(subject.entry, id)]
    for entry in ruleset.merged.removed:
        if _is_called(entry, id):
            found.append("\n".join([entry.path, *_history(entry)]))
    if not found:
        known = [name for subject in subjects for name in (subject.entry.id, subject.path)]
        problems.error("E0202", f'no entry is called "{id}"', None, did_you_mean(id, known))
    return "\n\n".join(found)


def _is_called(entry: Entry, id: str) -> bool:
    return id.casefold() in (entry.id.casefold(), entry.path.casefold())


def _describe(subject: Component | words.Word, writer: Writer) -> str:
    entry = subject.entry
    text = writer.component(subject) if isinstance(subject, Component) else writer.word(subject)
    lines = [entry.path + STAND_IN * (entry.body.origin.source == "stand-in"), f"  {text}"]
    exceptions = ", ".join(f"{path}: {source}" for path, source in _other_sources(entry.body, ""))
    lines += [
        f"  Source: {entry.body.origin.source}" + f" ({exceptions})" * bool(exceptions),
        *_history(entry),
    ]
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
