"""The tiles, aids and chapters that a player reads, each with the lines that it is made of."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Literal, TypeVar

from nucleum.backends.pictures.tiles import is_wanted, tile_of
from nucleum.backends.print.books.aids import each_aid
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.books.reference import each_chapter
from nucleum.backends.print.pages.imposition import tile_sheets
from nucleum.backends.text import Writer
from nucleum.backends.text.reliance import reliance_of
from nucleum.model import Ruleset
from nucleum.model.catalogues import ENGLISH, Catalogues, Line
from nucleum.model.entries import Entry

T = TypeVar("T")
Sort = Literal["tiles", "aids", "chapters", "margins"]


@dataclass
class Printed:
    sort: Sort
    keys: set[str]
    """Of every line that wording it looks for."""
    english: list[str]


@dataclass(eq=False)
class _Watched(Catalogues):
    asked: set[str] = field(default_factory=set)

    def latest(self, language: str, key: str, about: Entry | None = None) -> Line | None:
        self.asked.add(key)
        return super().latest(language, key, about)


def printed_texts(ruleset: Ruleset, only: Sequence[str] = ()) -> list[Printed]:
    """All of them; or just the tiles and aids of the packs in `only`, with those pages' margins."""
    watcher = _Watcher(ruleset)
    texts = [*watcher.tiles(only), *watcher.aids(only), *watcher.margins(only)]
    return texts if only else [*texts, *watcher.chapters()]


class _Watcher:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset, known = copy(ruleset), ruleset.catalogues
        # Made first, it keeps the plain catalogues: it looks through much English that no text prints.
        reliance_of(self._ruleset)
        self._ruleset.catalogues = self._watched = _Watched(known.languages, known.lines, known.spare)
        self._writer = Writer(self._ruleset, ENGLISH)
        self._composer = Composer(self._writer)

    def tiles(self, only: Sequence[str]) -> Iterator[Printed]:
        writer, strips = self._writer, self._composer.strips
        kinds = [kind for kind in self._ruleset.kinds.values() if kind.layout.size]
        wanted = [each for kind in kinds for each in writer.lexicon.printed(kind) if is_wanted(each, only)]
        worded = ((writer.component(each), tile_of(strips, each)) for each in wanted)
        return (Printed("tiles", _on_tiles(keys), [whole]) for (whole, _), keys in self._each(worded))

    def aids(self, only: Sequence[str]) -> Iterator[Printed]:
        authors = {plan.entry.path: plan.entry.origin.pack for plan in self._ruleset.aids}
        authors |= {each.path: each.entry.origin.pack for each in self._ruleset.components()}
        for (_, aid), keys in self._each(each_aid(self._composer)):
            if not only or authors.get(aid.id, aid.id) in only:
                yield Printed("aids", keys, list(_prose_in(aid)))

    def chapters(self) -> Iterator[Printed]:
        for chapter, keys in self._each(each_chapter(self._composer)):
            if chapter.sections:
                yield Printed("chapters", keys, list(_prose_in(chapter)))

    def margins(self, only: Sequence[str]) -> Iterator[Printed]:
        if only:
            self._start()
            tile_sheets(self._composer, "a4", only)
            self._composer.imprint(self._composer.say("aids"))
            yield Printed("margins", _on_tiles(self._watched.asked), [])

    def _each(self, worded: Iterable[T]) -> Iterator[tuple[T, set[str]]]:
        """Each is worded as it is reached, with nothing remembered from the last."""
        self._start()
        for text in worded:
            keys = self._watched.asked
            yield text, keys
            self._start()

    def _start(self) -> None:
        self._writer.forget()
        self._watched.asked = set()


def _on_tiles(keys: set[str]) -> set[str]:
    """A kind's prose is looked into for what it explains, and is not printed on its tiles."""
    return {key for key in keys if not (key.startswith("kinds.") and key.endswith(".about"))}


def _prose_in(value: object) -> Iterator[str]:
    """The running text of a document."""
    if isinstance(value, list):
        for member in value:
            yield from _prose_in(member)
    elif is_dataclass(value):
        for each in fields(value):
            inner = getattr(value, each.name)
            yield from [inner] if each.name == "text" and inner else _prose_in(inner)
