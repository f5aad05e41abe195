"""Some packs that are being worked on, compiled anew whenever one of their files changes."""

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from threading import Lock

from nucleum import limits
from nucleum.apps.web.builds import Build
from nucleum.apps.web.trying import Trials
from nucleum.diagnostics import Problem, Problems
from nucleum.diagnostics.render import as_text
from nucleum.front.load.packs import Pack, files_of, load, open_pack, path_of, shipped
from nucleum.front.validate import validate_files
from nucleum.pipeline import compile_unreviewed, review
from nucleum.tools.authoring.previews import without_scenarios

Stamp = list[tuple[Path, int, int, int]]
Kept = dict[Path, tuple[Stamp, Pack]]
"""Packs that have been read without a fault, which any selection may use again."""


def stamp_of(pack: Path) -> Stamp:
    """It differs after any save."""
    found = []
    for path in islice(files_of(pack), limits.FILES_IN_A_PACK + 1):
        with suppress(OSError):  # An editor may be replacing it.
            status = path.stat()
            found.append((path, status.st_mtime_ns, status.st_size, status.st_ino))
    return found


def _new_version() -> int:
    """A restart does not repeat it."""
    return time.time_ns() // 1000


@dataclass(frozen=True)
class State:
    """It is replaced as a whole, so a page can be made from it while the next is compiled."""

    build: Build | None = None
    """The last that had no errors."""
    preview: Build | None = None
    """The last that had none outside its scenarios."""
    is_current: bool = False
    """The preview is of the files as they are."""
    problems: Problems = field(default_factory=Problems)
    remarks: list[Problem] = field(default_factory=list)
    """The warnings of the last review and the last trial, which follow a build."""
    compiled: int = 0
    """It differs whenever the files do."""
    version: int = field(default_factory=_new_version)
    """It differs whenever the files or the remarks do."""


class Selection:
    def __init__(self, names: tuple[str, ...], kept: Kept) -> None:
        self.names, self.state = names, State()
        self._kept, self._lock = kept, Lock()
        self._watched: dict[Path, Stamp] = {}
        self._reviewed: Build | None = None
        self._trials = Trials()
        self._remarks: dict[str, list[Problem]] = {"review": [], "trial": []}

    def refresh(self, shipped_too: bool = False) -> State:
        """The shipped packs have many files, and seldom change."""
        with self._lock:
            paths = (path for path in self._watched if shipped_too or path not in shipped().values())
            if not self._watched or any(stamp_of(path) != self._watched[path] for path in paths):
                self._compile()
            if (found := self._trials.finished()) is not None:
                self._remark("trial", found)
            return self.state

    def folders(self) -> set[Path]:
        """Where the packs' files lie. An editor may save by replacing a file, which only its folder shows."""
        with self._lock:
            return {path.parent for stamp in self._watched.values() for path, *_ in stamp}

    def review(self) -> None:
        """It is slow, so pages are served meanwhile."""
        with self._lock:
            build, found = self.state.preview, Problems()
            if build is None or build is self._reviewed:
                return
            self._reviewed = build
        review(build.compilation, found)
        with self._lock:
            if build is self.state.preview:
                self._remark("review", list(found))
                self._trials.begin(build.ruleset)

    def _remark(self, source: str, found: list[Problem]) -> None:
        is_news = [*map(as_text, found)] != [*map(as_text, self._remarks[source])]
        self._remarks[source] = found
        if is_news:
            remarks = [problem for each in self._remarks.values() for problem in each]
            self.state = replace(self.state, remarks=remarks, version=_new_version())

    def _compile(self) -> None:
        self._watched = {path: stamp_of(path) for path in map(path_of, self.names)}
        problems = Problems()
        packs = load(self.names, problems, self._open) or []
        validate_files(packs, problems, only=[pack for pack in packs if not self._is_kept(pack.path)])
        # Validation takes faulty parts out of a pack, so only a faultless one can be used again.
        faulty = {problem.span.file for problem in problems if problem.span}
        for pack in packs:
            if pack.whole and faulty.isdisjoint(file.span.file for file in pack.files):
                self._kept[pack.path] = self._watched[pack.path], pack
        version = _new_version()
        state = replace(self.state, is_current=False, problems=problems, compiled=version, version=version)
        if compilation := compile_unreviewed(packs, problems):
            build = Build(compilation)
            state = replace(state, build=build, preview=build, is_current=True)
        elif compilation := without_scenarios(packs, problems):
            state = replace(state, preview=Build(compilation), is_current=True)
        self.state = state

    def _open(self, path: Path, problems: Problems) -> Pack | None:
        if path not in self._watched:
            self._watched[path] = stamp_of(path)
        return replace(self._kept[path][1], named=False) if self._is_kept(path) else open_pack(path, problems)

    def _is_kept(self, path: Path) -> bool:
        return path in self._kept and self._kept[path][0] == self._watched[path]
