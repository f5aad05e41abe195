"""A game that is being played from its save file, in the terminal or the browser.

Others may have the same file open. One who has nothing unsaved follows what they write. One who has keeps
its own game in a file beside theirs. So no move is lost, and no state is replaced unseen.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from nucleum.diagnostics import Problems
from nucleum.tools.bots.seats import Seats
from nucleum.tools.saves.savefile import SaveFile, read_savefile
from nucleum.tools.saves.slot import Overtaken, Slot, write_anew
from nucleum_runtime.errors import BadSave, IllegalChoice, RuleFault
from nucleum_runtime.game import Edition, Game


@dataclass
class Notice:
    """Something that has befallen the file, for the players to be told."""

    key: str
    """In the catalogues."""
    slots: dict[str, str] = field(default_factory=dict)


class Sitting:
    def __init__(self, slot: Slot, saved: SaveFile, edition: Edition, game: Game, seats: Seats) -> None:
        self.saved, self.game, self.seats = saved, game, seats
        self._slot, self._edition = slot, edition
        self._spare: Slot | None = None
        """Holds the game while its own file cannot be written."""
        self._notices: list[Notice] = []
        self.is_behind = False
        """Whether its own file lacks something that has been done here."""
        self.failure: OSError | None = None
        """Why no file at all holds the game as it is now."""

    @property
    def path(self) -> Path:
        return self._slot.path

    @property
    def kept_at(self) -> Path:
        """The file to resume from."""
        return (self._spare or self._slot).path

    @property
    def bot_is_to_move(self) -> bool:
        return self.game.player in self.seats.names

    @property
    def is_overtaken(self) -> bool:
        return self._slot.has_changed()

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def play(self, choice: str) -> None:
        """A person's choice."""
        if self.bot_is_to_move:
            raise IllegalChoice(f"{choice!r} cannot be chosen; a bot is to decide")
        self.game.play(choice)
        self.save()

    def undo(self) -> None:
        self.seats.undo(self.game)
        self.save()

    def move_bots(self) -> None:
        """Until a person is to decide. Their moves are dropped if the file has gone on meanwhile."""
        while self.bot_is_to_move:
            try:
                self.seats.move(self.game)
            finally:
                self.follow()
                self.save()

    def refresh(self) -> bool:
        """Brings the game and its file together again. True if that has changed the game."""
        has_moved = self.follow()
        if self.is_behind:
            self.save()
        return has_moved

    def follow(self) -> bool:
        """Takes up another's state of this same game, unless a move would be lost. True if it differs."""
        if self.is_behind or not self.is_overtaken:
            return False
        slot = Slot.as_it_is(self.path)
        theirs = read_savefile(self.path, Problems())
        if theirs is None or not _is_same_game(theirs, self.saved):
            return False
        has_moved: bool = theirs.game != json.loads(self.game.save())
        if has_moved:
            try:
                self.game = self._edition.load(json.dumps(theirs.game))
            except (BadSave, RuleFault):
                return False
            self._notices.append(Notice("play.followed"))
        self._slot, self.saved = slot, theirs
        return has_moved

    def save(self) -> None:
        """It never raises, so that play goes on. Afterwards, see `failure` and the notices."""
        self.saved = replace(self.saved, game=json.loads(self.game.save()))
        content, file = self.saved.encoded(), str(self.path)
        try:
            self._slot.write(content)
        except Overtaken:
            if spare := self._write_spare(content):
                self._slot, self._spare, self.is_behind = spare, None, False
                self._notices.append(Notice("play.kept_beside", {"file": file, "other": str(spare.path)}))
        except OSError:
            before = self._spare
            if (spare := self._write_spare(content)) and spare is not before:
                self._notices.append(Notice("play.kept_meanwhile", {"file": file, "other": str(spare.path)}))
        else:
            if self.is_behind:
                self._notices.append(Notice("play.saved_again", {"file": file}))
            if self._spare:
                self._spare.remove()
            self._spare, self.is_behind, self.failure = None, False, None

    def _write_spare(self, content: bytes) -> Slot | None:
        """None if no file can be written in that folder."""
        self.is_behind = True
        if self._spare:
            with suppress(Overtaken, OSError):
                self._spare.write(content)
                self.failure = None
                return self._spare
        try:
            self._spare, self.failure = write_anew(self.path.parent, self.path.stem, content), None
        except OSError as error:
            if not self.failure:
                self._notices.append(Notice("play.not_saved", {"file": str(self.path)}))
            self.failure = error
            return None
        return self._spare


def _is_same_game(one: SaveFile, other: SaveFile) -> bool:
    """Whatever has been chosen in each."""
    same_start = all(one.game.get(key) == other.game.get(key) for key in ("players", "options", "seed"))
    return same_start and one.sources == other.sources and one.bots == other.bots
