"""`nucleum diff`: what a pack does to the game, in sentences."""

from collections.abc import Iterator
from dataclasses import dataclass

from nucleum.model import Ruleset, words
from nucleum.model.components import Component
from nucleum.text import Writer
from nucleum.text.lexicon import STAND_IN


@dataclass
class _Told:
    title: str
    sentences: list[str]


def differences(before: Ruleset | None, after: Ruleset, pack: str, language: str) -> str:
    """`before` is the game without the pack, if that is a game at all."""
    writer = Writer(after, language)
    old, new = dict(_entries(Writer(before, language), pack)) if before else {}, dict(_entries(writer, pack))
    parts = {
        "added": [_whole(told) for path, told in new.items() if path not in old],
        "changed": [
            _change(old[path], told, writer) for path, told in new.items() if old.get(path, told) != told
        ],
        "removed": [_whole(told) for path, told in old.items() if path not in new],
    }
    say = writer.grammar.say
    blocks = ["\n".join([f"{say(f'diff.{key}')}:", *lines]) for key, lines in parts.items() if lines]
    footnote = [say("footnote")] * any(STAND_IN in block for block in blocks)
    return "\n\n".join([writer.lexicon.pack(pack), *(blocks or [say("diff.nothing")]), *footnote])


def _entries(writer: Writer, pack: str) -> Iterator[tuple[str, _Told]]:
    for component in writer.ruleset.components():
        if _has_a_row(component):
            facts = [
                each for each in writer.facts.of(component) if not _are_named(component.parts.get(each.key))
            ]
            title = writer.names.alone(component)
            if component.parent:
                title = f"{writer.names.alone(component.parent)}, {title}"
            yield component.path, _Told(title, [*map(writer.fact, facts), writer.ruling(component)])
    for word in writer.ruleset.words:
        if not (word.entry.origin.pack == pack and (isinstance(word, words.Event) or word.name[0] == "_")):
            passage = writer.passage(word)
            sentences = [passage.about, *(point.text for point in passage.items), passage.ruling]
            yield f"{word.entry.origin.pack}:{word.path}", _Told(writer.heading(word), sentences)


def _are_named(parts: list[Component] | None) -> bool:
    return bool(parts and not parts[0].step[-1].isdecimal())


def _has_a_row(component: Component) -> bool:
    return component.parent is None or _are_named([component])


def _whole(told: _Told) -> str:
    return f"- {told.title}: {' '.join(filter(None, told.sentences))}".removesuffix(": ")


def _change(old: _Told, new: _Told, writer: Writer) -> str:
    """Only the sentences that differ; or all, if it is their order."""
    was, now = (
        [each for each in one.sentences if each not in other.sentences]
        for one, other in [(old, new), (new, old)]
    )
    if old.title != new.title:
        was, now = [old.title, *was], [new.title, *now]
    if not any([*was, *now]):
        was, now = old.sentences, new.sentences
    sides = {"before": was, "after": now}
    lines = [
        f"  {writer.grammar.say(f'diff.{key}')}: {' '.join(filter(None, side)) or '—'}"
        for key, side in sides.items()
    ]
    return "\n".join([f"- {new.title}", *lines])
