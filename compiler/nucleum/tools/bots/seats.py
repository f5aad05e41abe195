"""The bots at a table, among people."""

import zlib
from collections.abc import Sequence

from nucleum.backends.python import Program
from nucleum.tools.bots import bot_names, new_bot
from nucleum_runtime.errors import BadSetup
from nucleum_runtime.game import Game
from nucleum_runtime.probe import Probe


class Seats:
    def __init__(self, names: Sequence[str], program: Program, game: Game) -> None:
        """They take the last of the seats that people could."""
        players, seed = game.players, zlib.crc32(game.save().encode())
        if len(names) > players:
            raise BadSetup(f"there are {len(names)} bots for {players} players")
        if unknown := set(names) - set(bot_names(program.ruleset)):
            raise BadSetup(f'no bot is called "{min(unknown)}"')
        self.program = program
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
        probe = Probe(game)
        steps, chance = 0, probe.moment.chance
        for seat, chance_then in probe.before_each_choice():
            if seat not in self._bots:
                steps, chance = 1, chance_then
            elif steps:
                steps += 1
        return steps, chance != probe.moment.chance

    def undo(self, game: Game) -> None:
        steps, _ = self.undoing(game)
        if steps:
            game.undo(steps)
