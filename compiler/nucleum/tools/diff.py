"""`nucleum diff`: what a pack does to the game, in sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

from nucleum.backends.text import Writer
from nucleum.backends.text.lexicon import STAND_IN
from nucleum.diagnostics import Span
from nucleum.front.load.nodes import Mapping, plain
from nucleum.front.merge.merged import Merged
from nucleum.model import words
from nucleum.model.components import Component
from nucleum.pipeline import Compilation

_LONGEST = 900


@dataclass
class _Told:
    title: str
    sentences: list[str]
    definition: object = None
    """A word's YAML. Its sentences also change with every word that it uses, which is no news."""

    def differs(self, other: "_Told") -> bool:
        return self.definition != other.definition if self.definition else self != other


def differences(before: Compilation | None, after: Compilation, pack: str, language: str) -> str:
    """`before` is the game without the pack, if that is a game at all."""
    writer = Writer(after.ruleset, language)
    old = dict(_entries(Writer(before.ruleset, language), before.merged, pack)) if before else {}
    new = dict(_entries(writer, after.merged, pack))
    parts = {
        "added": [_whole(told) for path, told in new.items() if path not in old],
        "changed": [
            _change(old[path], told, writer)
            for path, told in new.items()
            if told.differs(old.get(path, told))
        ],
        "removed": [_whole(told) for path, told in old.items() if path not in new],
    }
    say = writer.grammar.say
    blocks = ["\n".join([f"{say(f'diff.{key}')}:", *lines]) for key, lines in parts.items() if lines]
    if not blocks:
        blocks.append(say("diff.nothing"))
    if any(STAND_IN in block for block in blocks):
        blocks.append(say("footnote"))
    return "\n\n".join([writer.lexicon.pack(pack), *blocks])


def _entries(writer: Writer, merged: Merged, pack: str) -> Iterator[tuple[str, _Told]]:
    for component in writer.ruleset.components():
        if component.has_own_id:
            facts = [
                each for each in writer.facts.of(component) if not _are_named(component.parts.get(each.key))
            ]
            title = writer.names.alone(component)
            if component.parent:
                title = f"{writer.names.alone(component.parent)}, {title}"
            yield component.path, _Told(title, [*map(writer.fact, facts), writer.ruling(component)])
    for word in writer.ruleset.words:
        if not (word.entry.origin.pack == pack and (isinstance(word, words.Event) or word.name[0] == "_")):
            body = merged.body(word.entry)
            told = _Told(writer.heading(word), _sentences(word, body, writer), repr(plain(body)))
            yield f"{word.entry.origin.pack}:{word.path}", told


def _sentences(word: words.Word, body: Mapping, writer: Writer) -> list[str]:
    """A rule with no prose, and too much to spell out, is quoted as it is written."""
    passage = writer.passage(word)
    about = body.text("do") or body.text("is") if len(passage.about) > _LONGEST else ""
    points = [_quoted(each.body.span) if len(each.text) > _LONGEST else each.text for each in passage.items]
    return [f"`{' '.join(about.split())}`" if about else passage.about, *points, passage.ruling]


def _quoted(span: Span) -> str:
    return f"`{' '.join(span.file.text[span.start : span.end].split())}`"


def _are_named(parts: list[Component] | None) -> bool:
    return bool(parts and parts[0].has_own_id)


def _whole(told: _Told) -> str:
    return f"- {told.title}: {' '.join(filter(None, told.sentences))}".removesuffix(": ")


def _change(old: _Told, new: _Told, writer: Writer) -> str:
    """Only the sentences that differ; or all, if it is their order."""
    was = [each for each in old.sentences if each not in new.sentences]
    now = [each for each in new.sentences if each not in old.sentences]
    if old.title != new.title:
        was, now = [old.title, *was], [new.title, *now]
    if not any([*was, *now]):
        was, now = old.sentences, new.sentences
    keys = ("before", "after") if any(was) and any(now) else ("removed", "added")
    sides = [(key, " ".join(filter(None, side))) for key, side in zip(keys, (was, now), strict=True)]
    lines = [f"  {writer.grammar.say(f'diff.{key}')}: {text}" for key, text in sides if text]
    return "\n".join([f"- {new.title}", *lines])
