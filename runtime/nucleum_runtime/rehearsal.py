"""A position that a scenario sets up and plays on, by running the program's functions in any order."""

from collections.abc import Sequence
from typing import Any

from . import driver
from .game import Edition
from .recorder import Recorder
from .saves import Setup
from .story import deeds_in
from .telling import tell

_FIRST_PLAYER = 1


class Rehearsal:
    """Unlike a game, it cannot be saved or undone, and is not to be used again after a fault."""

    def __init__(self, edition: Edition, setup: Setup) -> None:
        self._edition, self._rules = edition, edition.rules
        self._g = edition.rules.unpack(*setup)
        self._recorder = Recorder(self._rules, self._g) if self._rules.sites else None

    @property
    def asked(self) -> int | None:
        """The player who is to decide, if any is."""
        return self._g.asking[1] if self._g.asking else None

    @property
    def offers_things(self) -> bool:
        return self._g.asking is not None and self._rules.questions[self._g.asking[0]] == "thing"

    def choices(self) -> Sequence[str]:
        return self._rules.choices(self._g.asking)

    def play(self, choice: str) -> None:
        """One of `choices`."""
        assert self._g.asking
        driver.answer(self._rules, self._g, self._g.asking[2][self.choices().index(choice)])

    def do(self, function: str) -> None:
        """The first player carries it out, until someone must decide or nothing is left."""
        driver.begin(self._rules, self._g, getattr(self._rules.code, function))

    def value(self, function: str) -> Any:
        """For the first player."""
        with driver.faults_located(self._rules, self._g):
            return getattr(self._rules.code, function)(self._g, _FIRST_PLAYER)

    def has_happened(self, happening: int) -> bool:
        return any(record[0] == happening for record in self._g.records())

    def log(self, lang: str) -> list[str]:
        """Only an edition of a traced build has one."""
        if self._recorder is None:
            return []
        self._recorder.catch_up()
        telling = tell(self._recorder.entries, self._edition.phrasebook(lang, self._g.players), None)
        return deeds_in([*telling.closed, *telling.open])
