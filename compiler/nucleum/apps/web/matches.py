"""Games under way. The save file is the game: what is held in memory only saves replaying it."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from nucleum.apps.web.builds import Build
from nucleum.diagnostics import Problems
from nucleum.diagnostics.render import as_text
from nucleum.front.load.packs import from_sources, names_of, sources_of
from nucleum.pipeline import compilation_of
from nucleum.tools.bots.seats import Seats
from nucleum.tools.saves.savefile import SaveFile, is_savefile, read_savefile, unused_path
from nucleum_runtime.errors import BadSave, BadSetup, RuleFault
from nucleum_runtime.game import Game

_HELD = 4


class Match:
    def __init__(self, path: Path, build: Build, game: Game, saved: SaveFile) -> None:
        self.path, self.build, self.game, self.saved = path, build, game, saved
        self.seats = Seats(saved.bots, build.program, game)
        self.stamp = ""
        """Of the file that this agrees with. A page sends it back with each click."""

    def play(self, choice: str) -> None:
        self.game.play(choice)
        self.save()
        self.wake_bots()

    def undo(self) -> None:
        self.seats.undo(self.game)
        self.save()

    def wake_bots(self) -> None:
        if self.game.player in self.seats.names:
            try:
                self.seats.move(self.game)
            finally:
                self.save()

    def save(self) -> None:
        self.stamp = ""  # If writing fails, the game is read from its file again.
        self.saved.game = json.loads(self.game.save())
        self.saved.write(self.path)
        self.stamp = _stamp(self.path)


class SaveFolder:
    """The saved games in one folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._open: dict[str, Match] = {}

    def files(self) -> list[Path]:
        """Newest first."""
        return sorted(filter(_is_ours, self.folder.glob("*.json")), key=lambda path: -path.stat().st_mtime_ns)

    def next_name(self) -> str:
        return unused_path(self.folder).name

    def start(
        self,
        build: Build,
        language: str,
        players: int,
        seed: int | None,
        options: Mapping[str, int],
        bots: Sequence[str],
    ) -> Match:
        game = build.edition.new_game(players, seed, options)
        saved = SaveFile(names_of(build.packs), language, {}, sources_of(build.packs), [*bots])
        match = Match(unused_path(self.folder), build, game, saved)
        match.save()
        return self._hold(match)

    def open(self, name: str) -> Match | None:
        """None unless it is one of `files`. It raises BadSave."""
        path = next((path for path in self.folder.glob("*.json") if path.name == name), None)
        if path is None or not _is_ours(path):
            return None
        if (match := self._open.get(name)) and match.stamp == _stamp(path):
            return match
        stamp, problems = _stamp(path), Problems()
        if (saved := read_savefile(path, problems)) is None:
            raise BadSave("\n\n".join(map(as_text, problems)))
        build = _build_of(json.dumps(saved.sources))
        try:
            match = Match(path, build, build.edition.load(json.dumps(saved.game)), saved)
        except (BadSetup, RuleFault) as error:
            raise BadSave(str(error)) from None
        match.stamp = stamp
        return self._hold(match)

    def _hold(self, match: Match) -> Match:
        self._open = dict([*self._open.items()][1 - _HELD :]) | {match.path.name: match}
        return match


def _is_ours(path: Path) -> bool:
    return not path.is_symlink() and is_savefile(path)


def _stamp(path: Path) -> str:
    status = path.stat()
    return f"{status.st_mtime_ns}-{status.st_size}"


@lru_cache(maxsize=2)
def _build_of(sources: str) -> Build:
    problems = Problems()
    packs = from_sources(json.loads(sources), problems)
    if compilation := compilation_of(packs, problems):
        return Build(compilation)
    raise BadSave("\n\n".join(map(as_text, problems)))
