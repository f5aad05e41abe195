"""The packs that are being worked on, compiled anew whenever one of their files changes."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from nucleum import limits
from nucleum.apps.web.builds import Build
from nucleum.apps.web.trying import Trials
from nucleum.diagnostics import Problem, Problems
from nucleum.diagnostics.render import as_text
from nucleum.front.load.packs import DEFAULT, Pack, files_of, known_by_id, load, open_pack, path_of, shipped
from nucleum.front.validate import validate_files
from nucleum.model.provenance import CORE
from nucleum.pipeline import compile_unreviewed, review

Stamp = list[tuple[Path, int, int, int]]


def stamp_of(pack: Path) -> Stamp:
    """It differs after any save."""
    found = []
    for path in islice(files_of(pack), limits.FILES_IN_A_PACK + 1):
        with suppress(OSError):  # An editor may be replacing it.
            status = path.stat()
            found.append((path, status.st_mtime_ns, status.st_size, status.st_ino))
    return found


class Project:
    def __init__(self, names: Sequence[str], language: str) -> None:
        self.language = language
        self.build: Build | None = None
        """The last that had no errors."""
        self.problems, self._trials = Problems(), Trials()
        self._remarks: dict[str, list[Problem]] = {"review": [], "trial": []}
        self._reviewed: Build | None = None
        self._kept: dict[Path, tuple[Stamp, Pack]] = {}
        self.offered = list(dict.fromkeys([*names, *(id for id in known_by_id() if id != CORE)]))
        """All that a page may choose from."""
        self.choose(names)

    def choose(self, names: Sequence[str]) -> None:
        self.chosen = [name for name in self.offered if name in names] or [DEFAULT]
        self._compile()

    def refresh(self, shipped_too: bool = False) -> None:
        """The shipped packs have many files, and seldom change."""
        paths = (path for path in self._watched if shipped_too or path not in shipped().values())
        if any(stamp_of(path) != self._watched[path] for path in paths):
            self._compile()
        if (found := self._trials.finished()) is not None:
            self._remark("trial", found)

    @property
    def remarks(self) -> list[Problem]:
        """The warnings of the last review and the last trial, which follow a build."""
        return [problem for found in self._remarks.values() for problem in found]

    def folders(self) -> set[Path]:
        """Where the packs' files lie. An editor may save by replacing a file, which only its folder shows."""
        return {path.parent for stamp in self._watched.values() for path, *_ in stamp}

    def review(self) -> None:
        if self.build and self.build is not self._reviewed:
            self._reviewed, found = self.build, Problems()
            review(self.build.compilation, found)
            self._remark("review", list(found))
            self._trials.begin(self.build.compilation.ruleset)

    def _remark(self, source: str, found: list[Problem]) -> None:
        if [*map(as_text, found)] != [*map(as_text, self._remarks[source])]:
            self.version = _new_version()
        self._remarks[source] = found

    def _compile(self) -> None:
        self._watched = {path: stamp_of(path) for path in map(path_of, self.chosen)}
        self.problems, self.version = Problems(), _new_version()
        packs = load(self.chosen, self.problems, self._open) or []
        validate_files(packs, self.problems, only=[pack for pack in packs if not self._is_kept(pack.path)])
        # Validation takes faulty parts out of a pack, so only a faultless one can be used again.
        faulty = {problem.span.file for problem in self.problems if problem.span}
        for pack in packs:
            if pack.whole and faulty.isdisjoint(file.span.file for file in pack.files):
                self._kept[pack.path] = self._watched[pack.path], pack
        if compilation := compile_unreviewed(packs, self.problems):
            self.build = Build(compilation)

    def _open(self, path: Path, problems: Problems) -> Pack | None:
        if path not in self._watched:
            self._watched[path] = stamp_of(path)
        return replace(self._kept[path][1], named=False) if self._is_kept(path) else open_pack(path, problems)

    def _is_kept(self, path: Path) -> bool:
        return path in self._kept and self._kept[path][0] == self._watched[path]


def _new_version() -> int:
    """A restart does not repeat it."""
    return time.time_ns() // 1000
