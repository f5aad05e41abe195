"""The packs that are being worked on, compiled anew whenever one of their files changes."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from nucleum import limits
from nucleum.diagnostics import Problems
from nucleum.load.packs import CORE, DEFAULT, Pack, files_of, known_by_id, open_pack, path_of
from nucleum.pipeline import compile_packs, read_packs
from nucleum.serve.builds import Build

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
        self.problems = Problems()
        self._kept: dict[Path, tuple[Stamp, Pack]] = {}
        self.offered = list(dict.fromkeys([*names, *(id for id in known_by_id() if id != CORE)]))
        """All that a page may choose from."""
        self.choose(names)

    def choose(self, names: Sequence[str]) -> None:
        self.chosen = [name for name in self.offered if name in names] or [DEFAULT]
        self._compile()

    def refresh(self) -> None:
        if any(stamp_of(path) != stamp for path, stamp in self._watched.items()):
            self._compile()

    def _compile(self) -> None:
        self._watched = {path: stamp_of(path) for path in map(path_of, self.chosen)}
        self.problems, self.version = Problems(), time.time_ns() // 1000  # which a restart does not repeat
        packs = read_packs(self.chosen, self.problems, self._open)
        # Validation takes faulty parts out of a pack, so only a faultless one can be used again.
        faulty = {problem.span.file for problem in self.problems if problem.span}
        for pack in packs:
            if pack.whole and faulty.isdisjoint(file.span.file for file in pack.files):
                self._kept[pack.path] = self._watched[pack.path], pack
        if ruleset := compile_packs(packs, self.problems):
            self.build = Build(packs, ruleset)

    def _open(self, path: Path, problems: Problems) -> Pack | None:
        if path not in self._watched:
            self._watched[path] = stamp_of(path)
        stamp, pack = self._kept.get(path, (None, None))
        return (
            replace(pack, named=False) if pack and stamp == self._watched[path] else open_pack(path, problems)
        )
