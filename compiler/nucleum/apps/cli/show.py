"""`nucleum show`."""

from collections.abc import Iterator

from nucleum.backends.text import Writer
from nucleum.backends.text.lexicon import STAND_IN
from nucleum.diagnostics import Problems, one_of
from nucleum.front.load.nodes import Node, children
from nucleum.model import Ruleset, words
from nucleum.model.components import Component, Kind
from nucleum.model.entries import Entry
from nucleum.pipeline import Compilation
from nucleum.tools.authoring.patches import CREDITS, as_patch

_DONE = {"patch": "Patched", "add": "Added", "remove": "Removed"}
_NO_RULES = ("after_setup", "panels", "chapters", "aids")
"""These are shown only where no rule has the name."""


def describe(compilation: Compilation, id: str, language: str, problems: Problems) -> str:
    """Every entry of that id, whatever its section or capitals."""
    ruleset = compilation.ruleset
    writer = Writer(ruleset, language)
    found = [
        _describe(entry, _text(entry, writer), compilation.merged.body(entry), writer)
        for entry in _called(id, _shown(ruleset))
    ]
    found += ["\n".join([entry.path, *_history(entry)]) for entry in _called(id, ruleset.removed)]
    if not found:
        _report_unknown(id, ruleset, problems)
    return "\n\n".join(found)


def to_patch(compilation: Compilation, path: str, problems: Problems) -> str:
    """The same entries as YAML. The path may go on to one field, as a patch's does."""
    ruleset, merged = compilation.ruleset, compilation.merged
    steps = path.split(".")
    id, inner = ".".join(steps[:2]), steps[2:]
    entries = _called(id, _shown(ruleset))[-1 if inner else 0 :]
    if not entries:
        _report_unknown(id, ruleset, problems)
        return ""
    node: Node = merged.body(entries[0])
    for step in inner:
        fields = {key: child for key, child in children(node).items() if key not in CREDITS}
        if step not in fields:
            problems.error("E0502", f'{id} has no field "{step}" there', None, one_of(step, fields, most=20))
            return ""
        node = fields[step]
    return as_patch(entries, inner, merged)


def _shown(ruleset: Ruleset) -> list[Entry]:
    subjects: list[Component | words.Word | Kind] = [
        *ruleset.wholes(),
        *ruleset.words,
        *ruleset.kinds.values(),
    ]
    others = [entry for entry in ruleset.entries if entry.section in ("game", *_NO_RULES)]
    return [*(subject.entry for subject in subjects), *others]


def _called(id: str, entries: list[Entry]) -> list[Entry]:
    """`game` alone means all of that section."""
    id = id.casefold().removesuffix(".*")
    found = [entry for entry in entries if id in (entry.id.casefold(), entry.path.casefold())]
    rules = [entry for entry in found if entry.section not in _NO_RULES]
    return rules or found or [entry for entry in entries if entry.section == id == "game"]


def _report_unknown(id: str, ruleset: Ruleset, problems: Problems) -> None:
    if gone := _called(id, ruleset.removed):
        problems.error("E0505", f'{gone[0].changes[-1].origin.pack} removes "{id}"', gone[0].changes[-1].span)
    else:
        known = [entry.path if "." in id else entry.id for entry in _shown(ruleset)]
        problems.error("E0202", f'no entry is called "{id}"', None, one_of(id, known))


def _text(entry: Entry, writer: Writer) -> str:
    ruleset = writer.ruleset
    if component := next((each for each in ruleset.wholes() if each.entry is entry), None):
        return writer.component(component)
    if word := next((each for each in ruleset.words if each.entry is entry), None):
        return writer.word(word)
    if entry.section == "kinds":
        heading = writer.lexicon.heading(ruleset.kinds[entry.id])
        return " ".join([f"{heading}.", writer.prose.of(entry, "about") or ""]).strip()
    return writer.particulars.of_game(entry.id) if entry.section == "game" else ""


def _describe(entry: Entry, text: str, body: Node, writer: Writer) -> str:
    title = entry.path + STAND_IN if entry.provenance.is_stand_in else entry.path
    source = entry.provenance.origin.source
    if exceptions := ", ".join(f"{path}: {other}" for path, other in _other_sources(body, "")):
        source += f" ({exceptions})"
    lines = [title, *(f"  {line}" for line in text.splitlines()), f"  Source: {source}", *_history(entry)]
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
