"""Games under way. The save file is the game: what is held in memory only saves replaying it."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Lock, Thread

from nucleum.apps.web.builds import LOCK, Build
from nucleum.backends.editions import edition_of
from nucleum.diagnostics import Problems
from nucleum.diagnostics.render import as_text
from nucleum.front.load.packs import from_sources, names_of, sources_of
from nucleum.pipeline import compile_unreviewed
from nucleum.tools.bots.hints import Verdict, verdict_on
from nucleum.tools.bots.seats import Seats
from nucleum.tools.saves.savefile import SaveFile, is_savefile, read_savefile, unused_path
from nucleum.tools.saves.sitting import Sitting
from nucleum.tools.saves.slot import Slot
from nucleum_runtime.errors import BadSave, BadSetup, RuleFault
from nucleum_runtime.game import Edition, Game

_HELD = 4


class Match(Sitting):
    def __init__(self, slot: Slot, saved: SaveFile, build: Build, game: Game) -> None:
        super().__init__(slot, saved, build.edition, game, Seats(saved.bots, build.program, game))
        self.build = build
        self._thinking: Thread | None = None
        self._bots_lock = Lock()
        self._failed = "", ""
        """The game at which a rule stopped the bots, and its fault."""

    @property
    def fault(self) -> str:
        game, fault = self._failed
        return fault if game == self.game.save() else ""

    @property
    def bots_are_thinking(self) -> bool:
        return self.bot_is_to_move and not self.fault

    @property
    def person_is_to_move(self) -> bool:
        return not (self.game.over or self.bot_is_to_move)

    @property
    def seat_at_screen(self) -> int:
        """People sit before the bots, so the first seat is a person's if any is."""
        return 0 if self.bot_is_to_move else self.game.player or 0

    def await_bots(self, seconds: float) -> None:
        """They think in a thread of their own, and go on after that time. It is called without the lock."""
        with LOCK:
            if self.bots_are_thinking and not self._thinking:
                self._thinking = Thread(target=self._think, daemon=True)
                self._thinking.start()
            thinking = self._thinking
        if thinking:
            thinking.join(seconds)

    def ask_expert(self, save: str) -> Verdict:
        """It is called without the lock."""
        with self._copy_for_bots(save) as copy:
            return verdict_on(copy, self.seats.program)

    @contextmanager
    def _copy_for_bots(self, save: str) -> Iterator[Game]:
        """Games of one edition share its caches, so the bots have their own, and take turns at it."""
        with self._bots_lock:
            yield self._bots_edition.load(save)

    @cached_property
    def _bots_edition(self) -> Edition:
        return edition_of(self.seats.program)

    def _think(self) -> None:
        """On a copy of the game. Their moves are dropped if the game or its file has gone on meanwhile."""
        try:
            with LOCK:
                before, fault = self.game.save(), ""
            with self._copy_for_bots(before) as copy:
                try:
                    self.seats.move(copy)
                except RuleFault as error:
                    fault = str(error)
            with LOCK:
                self.follow()
                if self.game.save() == before and self.path.exists():
                    for choice in _choices(copy.save())[len(_choices(before)) :]:
                        self.game.play(choice)
                    self._failed = self.game.save(), fault
                    self.save()
        finally:
            self._thinking = None

    @property
    def stamp(self) -> str:
        """It differs after any change, and not after a restart. A page sends it back with each click."""
        written = 0
        with suppress(OSError):
            written = self.kept_at.stat().st_mtime_ns
        return hashlib.sha256(f"{written} {self.game.save()}".encode()).hexdigest()[:16]


class SaveFolder:
    """The saved games in one folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._open: dict[str, Match] = {}

    def files(self) -> list[Path]:
        """Newest first."""
        return sorted(filter(_is_ours, self.folder.glob("*.json")), key=lambda path: -path.stat().st_mtime_ns)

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
        match = Match(Slot(unused_path(self.folder)), saved, build, game)
        match.save()
        if match.failure:
            raise match.failure
        return self._hold(match)

    def open(self, name: str) -> Match | None:
        """None unless it is one of `files`. It raises BadSave.

        A game with moves that its file lacks is saved now, which may give it another name.
        """
        match = self._open.pop(name, None)
        if match and match.is_behind:
            match.save()
            return self._hold(match)
        if match and match.path.name == name and match.path.exists() and not match.is_overtaken:
            return self._hold(match)
        path = next((path for path in self.folder.glob("*.json") if path.name == name), None)
        return self._hold(_read(path)) if path and _is_ours(path) else None

    def _hold(self, match: Match) -> Match:
        """The games that were opened longest ago are let go, unless their files lack some moves."""
        self._open[match.path.name] = match
        for name, held in list(self._open.items())[:-_HELD]:
            if not held.is_behind:
                del self._open[name]
        return match


def _choices(save: str) -> list[str]:
    return list(json.loads(save)["choices"])


def _is_ours(path: Path) -> bool:
    return not path.is_symlink() and is_savefile(path)


def _read(path: Path) -> Match:
    slot, problems = Slot.as_it_is(path), Problems()
    if (saved := read_savefile(path, problems)) is None:
        raise BadSave("\n\n".join(map(as_text, problems)))
    build = _build_of(json.dumps(saved.sources))
    try:
        return Match(slot, saved, build, build.edition.load(json.dumps(saved.game)))
    except (BadSetup, RuleFault) as error:
        raise BadSave(str(error)) from None


@lru_cache(maxsize=2)
def _build_of(sources: str) -> Build:
    problems = Problems()
    packs = from_sources(json.loads(sources), problems)
    if compilation := compile_unreviewed(packs, problems):
        return Build(compilation)
    raise BadSave("\n\n".join(map(as_text, problems)))
