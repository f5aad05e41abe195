"""The catalogues of one language, with English behind them."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TypeVar

from babel import Locale, UnknownLocaleError

from nucleum.diagnostics import Problems
from nucleum.front.load.nodes import Mapping, Node, Origin, Scalar, Sequence
from nucleum.front.load.packs import CORE, Pack, open_pack, shipped
from nucleum.front.merge.merged import Entry, Merged

ENGLISH = "en"
_MOST_LISTED = 6

Line = Scalar | Sequence
N = TypeVar("N", bound=Node)


@cache
def language_code(text: str) -> str | None:
    """As it is properly spelt; None if it is no language's."""
    try:
        return str(Locale.parse(text.replace("-", "_"))).replace("_", "-")
    except (ValueError, UnknownLocaleError):
        return None


def languages(merged: Merged) -> list[str]:
    return list(dict.fromkeys([ENGLISH, *(language for language, _ in merged.text)]))


@lru_cache(maxsize=256)
def flattened(node: Node) -> list[tuple[str, Line]]:
    """Nesting and dots are two ways to write one key."""
    return [(key, line) for key, line, _ in with_english(node)]


@lru_cache(maxsize=4)
def _index(text: tuple[tuple[str, Mapping], ...]) -> dict[tuple[str, str], list[Line]]:
    lines: dict[tuple[str, str], list[Line]] = {}
    for language, block in text:
        for key, line in flattened(block):
            lines.setdefault((language, key), []).append(line)
    return lines


def with_english(node: Node, path: str = "") -> Iterator[tuple[str, Line, Node | None]]:
    """Each line with the English that it says it translates, if it does. One left blank is missing."""
    if not isinstance(node, Mapping):
        yield path, node, None
    elif node.items.keys() != {"english", "translation"}:
        for key, inner in node.items.items():
            yield from with_english(inner, f"{path}.{key}" if path else key)
    elif not isinstance(line := node.items["translation"], Mapping):
        yield path, line, node.items["english"]


@cache
def newer_phrase(key: str, language: str) -> str:
    """A saved game carries the core pack of its day, which lacks the phrases that later releases need."""
    core = open_pack(shipped()[CORE], Problems())
    assert core
    lines = _index(tuple(_text_in(core)))
    found = lines.get((language, f"phrases.{key}")) or lines.get((ENGLISH, f"phrases.{key}"), [])
    return next((line.text for line in found if isinstance(line, Scalar)), key)


def _text_in(pack: Pack) -> Iterator[tuple[str, Mapping]]:
    blocks = (each for file in pack.files for each in file.mapping("text").items())
    return ((language, block) for language, block in blocks if isinstance(block, Mapping))


class Catalogue:
    def __init__(self, merged: Merged, language: str) -> None:
        self.merged, self.language = merged, language
        self._lines = _index(tuple(merged.text))
        self.missing: dict[str, dict[str, Node]] = defaultdict(dict)
        """By pack and key, the English that has had to stand in so far."""

    def lines(self, language: str) -> dict[str, Line]:
        """The last pack's line for each key."""
        return {key: lines[-1] for (written_in, key), lines in self._lines.items() if written_in == language}

    def own(self, key: str, about: Entry | None = None, language: str = "") -> Line | None:
        """The last pack's line. Where two packs have a word of one name, `about` says which is meant."""
        for line in reversed(self._lines.get((language or self.language, key), ())):
            if about is None or self.merged.find(about.section, about.id, line.origin.sees) is about:
                return line
        return None

    def seen_from(self, key: str, origin: Origin) -> Line | None:
        """The English that an author there could know of."""
        lines = reversed(self._lines.get((ENGLISH, key), ()))
        return next((line for line in lines if line.origin.pack in origin.sees), None)

    def get(self, key: str, about: Entry | None = None, describes: Node | None = None) -> Line | None:
        """A line is passed over if what it `describes` was changed by a pack that its author did not know."""
        for language in dict.fromkeys([self.language, ENGLISH]):
            line = self.own(key, about, language)
            if line and (describes is None or describes.origin.pack in line.origin.sees):
                return line if language == self.language else self.untranslated(key, line)
        return None

    def text(self, key: str, about: Entry | None = None, describes: Node | None = None) -> Scalar | None:
        line = self.get(key, about, describes)
        return line if isinstance(line, Scalar) else None

    def of(self, entry: Entry, key: str, describes: Node | None = None) -> Scalar | None:
        return self.text(f"{entry.path}.{key}", entry, describes)

    def written(self, path: str, body: Node, key: str, about: Entry | None = None) -> str:
        """A `name` or `ruling`, whose English may stand on the entry itself."""
        english = body.scalar(key) if isinstance(body, Mapping) else None
        if line := self.text(f"{path}.{key}", about, english):
            return line.text
        return self.untranslated(f"{path}.{key}", english).text if english else ""

    def untranslated(self, key: str, english: N) -> N:
        if self.language != ENGLISH:
            self.missing[english.origin.pack].setdefault(key, english)
        return english

    def report_missing(self, problems: Problems) -> None:
        for pack, missing in self.missing.items():
            listed = ", ".join([*missing][:_MOST_LISTED]) + ", …" * (len(missing) > _MOST_LISTED)
            message = f'{pack} has no "{self.language}" text for {listed}, so English stands in'
            hint = f'add it under "text: {self.language}:"'
            problems.warn("E0601", message, next(iter(missing.values())).span, hint)
