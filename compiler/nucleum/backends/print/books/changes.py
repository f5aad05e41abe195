"""What fans' packs have changed that no passage or table tells, for the reference and for each pack's aid."""

from collections.abc import Iterator

from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.document import Paragraph, Section
from nucleum.backends.text.particulars import GAME_TOPICS, Path, is_set
from nucleum.model.entries import Entry

_ESSENTIAL = ("most_players", "wins")


def changed_particulars(composer: Composer, pack: str | None = None) -> list[Section]:
    """Those of one pack, or of all."""
    changes = _Changes(composer, pack)
    found = [*changes.of_game(), *changes.of_kinds(), *changes.of_components()]
    return [section for section in found if section.blocks]


class _Changes:
    def __init__(self, composer: Composer, pack: str | None) -> None:
        self.composer, self.ruleset, self.pack = composer, composer.ruleset, pack
        self.particulars = composer.writer.particulars
        self.paths: dict[Entry, list[Path]] = {}
        """Of each entry that has been revised, or declared, in which case one path is empty."""
        for revision in self.particulars.revisions.all:
            if pack in (None, revision.origin.pack):
                self.paths.setdefault(revision.entry, []).append(revision.path)

    def of_game(self) -> Iterator[Section]:
        entries = {entry.id: entry for entry in self.paths if entry.section == "game"}
        for topic, ids in GAME_TOPICS.items():
            # Of a whole game of a fan's own, only what a player cannot gather from its rules.
            told = [id for id in ids if id in entries and (any(self.paths[entries[id]]) or id in _ESSENTIAL)]
            title = self.composer.say(f"particulars.topics.{topic}")
            sentences = [self.particulars.of_game(id) for id in told]
            yield _section(title, sentences, f"game.{topic}")

    def of_kinds(self) -> Iterator[Section]:
        for kind in self.ruleset.kinds.values():
            sentences = [
                self.particulars.of_kind(kind, path) for path in self.paths.get(kind.entry, ()) if path
            ]
            sentences += self.particulars.of_new_state(kind, self.pack)
            if any(sentences):
                yield _section(self.composer.lexicon.heading(kind), sentences)

    def of_components(self) -> Iterator[Section]:
        for component in self.composer.lexicon.told(self.ruleset.wholes()):
            paths = self.paths.get(component.entry, [])
            if () in paths:
                paths = [(flag,) for flag in ("hidden", "private") if is_set(component, flag)]
            sentences = [self.particulars.of_component(component, path) for path in paths]
            if any(sentences):
                yield _section(self.composer.writer.names.alone(component), sentences)


def _section(title: str, sentences: list[str], id: str = "") -> Section:
    text = " ".join(dict.fromkeys(filter(None, sentences)))
    return Section(title, [Paragraph(text)] if text else [], id)
