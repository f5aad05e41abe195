"""`nucleum diff`: what a pack does to the game, in sentences."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from nucleum.analysis.revisions import alters_rule
from nucleum.backends.text import Writer
from nucleum.backends.text.lexicon import STAND_IN
from nucleum.backends.text.particulars import GAME_TOPICS, Path, is_set, quoted
from nucleum.front.load.nodes import Node, children, plain
from nucleum.front.merge.merged import Merged
from nucleum.model import words
from nucleum.model.components import Component
from nucleum.model.entries import Entry
from nucleum.pipeline import Compilation

_LONGEST = 900
_LISTS = ("steps", "options", "prefer")


@dataclass
class _Told:
    title: str
    sentences: list[str]
    written: list[str] = field(default_factory=list)
    """What stands at each path that the pack changes, for when no sentence tells the difference."""
    definition: object = None
    """A word's YAML. Its sentences also change with every word that it uses, which is no news."""
    bearing: str = ""
    """Which rules it matters in."""

    def differs(self, other: "_Told") -> bool:
        return self.definition != other.definition if self.definition else self != other


def differences(before: Compilation | None, after: Compilation, pack: str, language: str) -> str:
    """`before` is the game without the pack, if that is a game at all."""
    changed = {_key(entry): paths for entry in after.ruleset.entries if (paths := _changed_by(pack, entry))}
    today = _Side(after, language, pack, changed)
    alike = _definitions(before) & _definitions(after) if before else set()
    old = dict(_Side(before, language, pack, changed).entries(alike)) if before else {}
    new, writer = dict(today.entries(alike)), today.writer
    parts = {
        "added": [_whole(told) for key, told in new.items() if key not in old],
        "changed": [
            _change(old[key], told, writer) for key, told in new.items() if told.differs(old.get(key, told))
        ],
        "removed": [_whole(told) for key, told in old.items() if key not in new],
    }
    say = writer.grammar.say
    blocks = ["\n".join([f"{say(f'diff.{key}')}:", *lines]) for key, lines in parts.items() if lines]
    if not blocks:
        blocks.append(say("diff.nothing"))
    if any(STAND_IN in block for block in blocks):
        blocks.append(say("footnote"))
    return "\n\n".join([writer.lexicon.pack(pack), *blocks])


def _definitions(compilation: Compilation) -> set[tuple[str, str]]:
    return {_definition(word, compilation.merged) for word in compilation.ruleset.words}


def _definition(word: words.Word, merged: Merged) -> tuple[str, str]:
    return _key(word.entry), repr(plain(merged.body(word.entry)))


def _key(entry: Entry) -> str:
    """Two packs may each have a word of one name."""
    return f"{entry.origin.pack}:{entry.path}"


def _changed_by(pack: str, entry: Entry) -> list[Path]:
    changes = (change for change in entry.changes if change.origin.pack == pack)
    return [each.path for each in changes if each.path and alters_rule(entry, each)]


class _Side:
    """The game with the pack, or without. Both tell the particulars at the same `changed` paths."""

    def __init__(
        self, compilation: Compilation, language: str, pack: str, changed: dict[str, list[Path]]
    ) -> None:
        self.ruleset, self.merged = compilation.ruleset, compilation.merged
        self.writer, self.pack, self.changed = Writer(self.ruleset, language), pack, changed
        self.particulars = self.writer.particulars

    def entries(self, alike: set[tuple[str, str]]) -> Iterator[tuple[str, _Told]]:
        """Without the words whose definitions are `alike` on both sides."""
        yield from self._game()
        yield from self._kinds()
        for component in self.ruleset.components():
            if component.has_own_id and not self._is_bookkeeping(component):
                yield component.path, self._component(component)
        in_play = self.particulars.revisions.in_play
        for word in (each for each in self.ruleset.words if _definition(each, self.merged) not in alike):
            is_own = word.entry.origin.pack == self.pack
            is_inner = is_own and (isinstance(word, words.Event) or word.name.startswith("_"))
            is_for_scenarios = self.writer.lexicon.is_hidden(word.entry) and word not in in_play
            if not (is_inner or is_for_scenarios):
                yield _key(word.entry), self._word(word)

    def _is_bookkeeping(self, component: Component) -> bool:
        """It only stands for an option of a decision, which is told by itself."""
        return "one_for_each" in component.kind.entry.written and component.entry.origin.pack != self.pack

    def _paths(self, entry: Entry) -> list[Path]:
        return self.changed.get(_key(entry), [])

    def _game(self) -> Iterator[tuple[str, _Told]]:
        entries = {entry.id: entry for entry in self.ruleset.entries if entry.section == "game"}
        for topic, ids in GAME_TOPICS.items():
            title = self.writer.grammar.say(f"particulars.topics.{topic}")
            bodies = [self.merged.body(entries[id]).items["is"] for id in ids]
            sentences = list(dict.fromkeys(map(self.particulars.of_game, ids)))
            written = [quoted(body.span) for body in bodies]
            yield f"game.{topic}", _Told(title, sentences, written, [plain(body) for body in bodies])

    def _kinds(self) -> Iterator[tuple[str, _Told]]:
        for kind in self.ruleset.kinds.values():
            sentences = [self.particulars.of_kind(kind, path) for path in self._paths(kind.entry)]
            if kind.entry.origin.pack == self.pack:
                sentences.append(self.writer.introduction(kind))
            else:
                sentences += self.particulars.of_new_state(kind, self.pack)
            if any(sentences):
                yield kind.entry.path, _Told(self.writer.lexicon.heading(kind), sentences)

    def _component(self, component: Component) -> _Told:
        writer, entry = self.writer, component.entry
        facts = [each for each in writer.facts.of(component) if not _are_named(component.parts.get(each.key))]
        sentences = [*map(writer.fact, facts), writer.ruling(component)]
        title = writer.names.alone(component)
        if component.parent:
            return _Told(f"{writer.names.alone(component.parent)}, {title}", sentences)
        paths = self._paths(entry)
        if entry.origin.pack == self.pack:
            paths = [(flag,) for flag in ("hidden", "private") if is_set(component, flag)]
            paths += [("copies",)] * (component.copies > 1)
        sentences += [self.particulars.of_component(component, path) for path in paths]
        if (
            not any(sentences)
            and entry.origin.pack == self.pack
            and component.kind.entry.origin.pack != self.pack
        ):
            title = f"{title} ({writer.lexicon.heading(component.kind)})"
        own = [path for path in self._paths(entry) if not _are_named(component.parts.get(path[0]))]
        return _Told(title, sentences, self._written(entry, own))

    def _word(self, word: words.Word) -> _Told:
        """A rule with no prose, and too much to spell out, is quoted as it is written."""
        passage, body = self.writer.plain_passage(word), self.merged.body(word.entry)
        about = passage.about
        if len(about) > _LONGEST and word.definition:
            about = quoted(word.definition.span)
        points = [
            quoted(each.body.span) if len(each.text) > _LONGEST else each.text for each in passage.items
        ]
        points = points if passage.ordered else [f"• {point}" for point in points]
        paths = self._paths(word.entry)
        if word.entry.origin.pack == self.pack:
            paths = self.particulars.declared(word) or paths
        notes = [self.particulars.of_word(word, path) for path in paths if path[0] not in _LISTS]
        bearing = self.particulars.bearing(word, self.writer.heading) if self._paths(word.entry) else ""
        sentences = list(dict.fromkeys([about, *points, *notes, passage.ruling]))
        written = self._written(word.entry, self._paths(word.entry))
        return _Told(self.writer.heading(word), sentences, written, repr(plain(body)), bearing)

    def _written(self, entry: Entry, paths: list[Path]) -> list[str]:
        found = (_at(self.merged.body(entry), path) for path in paths)
        return [
            self.particulars.as_written(path, node.span if node else None)
            for path, node in zip(paths, found, strict=True)
        ]


def _at(node: Node, path: Path) -> Node | None:
    for step in path:
        if step not in children(node):
            return None
        node = children(node)[step]
    return node


def _are_named(parts: list[Component] | None) -> bool:
    return bool(parts and parts[0].has_own_id)


def _whole(told: _Told) -> str:
    return f"- {told.title}: {' '.join(filter(None, told.sentences))}".removesuffix(": ")


def _change(old: _Told, new: _Told, writer: Writer) -> str:
    lines = [f"- {new.title}"]
    for was, now in _differing(old, new):
        keys = ("before", "after") if was and now else ("removed", "added")
        sides = [(key, " ".join(filter(None, side))) for key, side in zip(keys, (was, now), strict=True)]
        lines += [f"  {writer.grammar.say(f'diff.{key}')}: {text}" for key, text in sides if text]
    if new.bearing:
        lines.append(f"  {new.bearing}")
    return "\n".join(lines)


def _differing(old: _Told, new: _Told) -> list[tuple[list[str], list[str]]]:
    """Each run of sentences that differ; or all, if it is their order; or else what is written."""
    before, after = [old.title, *filter(None, old.sentences)], [new.title, *filter(None, new.sentences)]
    runs = []
    for _, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        was, now = _without(before[start:end], after), _without(after[new_start:new_end], before)
        if was or now:
            runs.append((was, now))
    if runs:
        return runs
    if before != after:
        return [(old.sentences, new.sentences)]
    return [(_without(old.written, new.written), _without(new.written, old.written))]


def _without(sentences: list[str], others: list[str]) -> list[str]:
    return [each for each in sentences if each and each not in others]
