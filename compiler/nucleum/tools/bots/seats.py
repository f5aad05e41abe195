"""The bots at a table, among people."""

import zlib
from collections.abc import Sequence

from nucleum.backends.python import Program
from nucleum.tools.bots import bot_names, new_bot
from nucleum_runtime.errors import BadSetup
from nucleum_runtime.game import Game


class Seats:
    def __init__(self, names: Sequence[str], program: Program, game: Game) -> None:
        """They take the last of the seats that people could."""
        players, seed = game._start[0], zlib.crc32(game.save().encode())
        if len(names) > players:
            raise BadSetup(f"there are {len(names)} bots for {players} players")
        if unknown := set(names) - set(bot_names(program.ruleset)):
            raise BadSetup(f'no bot is called "{min(unknown)}"')
        self.names = dict(enumerate(names, players - len(names)))
        self._bots = {seat: new_bot(name, program, f"{seed}/{seat}") for seat, name in self.names.items()}

    def move(self, game: Game) -> None:
        """Until a person is to decide."""
        while (seat := game.player) is not None and seat in self._bots:
            game.play(self._bots[seat](game))

    def undoing(self, game: Game) -> tuple[int, bool]:
        """How many choices lead back to a person's last, and whether that crosses a draw or a roll."""
        if not self._bots:
            return int(game.can_undo), game.chance_since_last_choice
        replay = game._edition.new_game(*game._start)
        steps, chance = 0, game._position.chance
        for move in game._moves():
            if replay.player not in self._bots:
                steps, chance = 1, replay._position.chance
            elif steps:
                steps += 1
            replay._make(move)
        return steps, chance != game._position.chance

    def undo(self, game: Game) -> None:
        moves = game._moves()
        game._replay(moves[: len(moves) - self.undoing(game)[0]])
