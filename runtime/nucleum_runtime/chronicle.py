"""A game's record of causes, made by replaying its moves on the traced build of its rules.

Fast play therefore pays nothing for it. A chronicle never changes: asked for more moves, it gives another,
which starts from where this one stands. So a game and its clones share what they have in common.
"""

from __future__ import annotations

from collections.abc import Sequence

from . import driver, reshuffling
from .causes import Entry
from .phrasebook import Phrasebook
from .recorder import Recorder
from .rules import Rules
from .saves import Move, Setup
from .story import Item
from .telling import Telling, tell


class Chronicle:
    def __init__(self, rules: Rules, recorder: Recorder, moves: Sequence[Move]) -> None:
        self._rules, self._recorder, self._moves = rules, recorder, [*moves]
        self._tellings: dict[tuple[Phrasebook, int | None], Telling] = {}

    @classmethod
    def of_setup(cls, rules: Rules, setup: Setup) -> Chronicle:
        g = rules.unpack(*setup)
        recorder = Recorder(rules, g)
        driver.begin(rules, g, rules.code.start)
        recorder.catch_up()
        return cls(rules, recorder, [])

    @property
    def entries(self) -> Sequence[Entry]:
        return self._recorder.entries

    def leads_to(self, moves: list[Move]) -> bool:
        return moves[: len(self._moves)] == self._moves

    def continued(self, moves: list[Move]) -> Chronicle:
        """`moves` are all the game's, from its start."""
        if len(moves) == len(self._moves):
            return self
        rules = self._rules
        g, recorder = self._recorder.fork()
        for move in moves[len(self._moves) :]:
            recorder.move += 1
            if isinstance(move, int):
                reshuffling.reshuffle(rules, g, move)
                recorder.look_again()
            else:
                assert g.asking
                driver.answer(rules, g, g.asking[2][rules.choices(g.asking).index(move)])
                recorder.catch_up()
        later = Chronicle(rules, recorder, moves)
        later._tellings = {**self._tellings}
        return later

    def story(self, phrasebook: Phrasebook, seat: int | None) -> list[Item]:
        """Only the part that may have grown since it was last asked for is told again."""
        telling = tell(self.entries, phrasebook, seat, self._tellings.get((phrasebook, seat)))
        self._tellings[phrasebook, seat] = telling
        return [*telling.closed, *telling.open]
