"""The interface through which this project's own tools look into a game, beyond what `Game` offers everyone.

It speaks in the numbers of the compiled program: of things, questions and happenings. Seats count from 0,
and the players that sit in them are the things from 1. Nothing outside the kernel touches a position.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from . import driver, panels, reshuffling, secrets
from .causes import Entry
from .game import Game
from .log import DECIDED, Halted, HaltingPage, Record, records_on
from .sets import members


class Happened(NamedTuple):
    what: int
    """The number of the happening."""
    player: int
    particulars: tuple[Any, ...]


class Moment(NamedTuple):
    """Two are equal only for one game, with nothing chosen, drawn or undone in between."""

    position: object
    moves: int
    chance: int


class Probe:
    """It follows its game, and knows its secrets."""

    __slots__ = ("_game",)

    def __init__(self, game: Game) -> None:
        self._game = game

    @property
    def question(self) -> int | None:
        """None once the game is over."""
        asking = self._game._position.asking
        return asking[0] if asking else None

    @property
    def moment(self) -> Moment:
        position = self._game._position
        return Moment(position, self._game._made, position.chance)

    @property
    def held(self) -> Sequence[Any]:
        """The values that the rule which asks keeps while it waits."""
        return self._game._position.stack[-1][2:] if self.question is not None else ()

    @property
    def names_a_secret(self) -> bool:
        """Whether a waiting step, a variable or a field names a thing that the deciding seat cannot see."""
        return reshuffling.names_unseen(self._game._edition.rules, self._game._position)

    def answers(self) -> dict[int | str, str]:
        """The choice for each thing, number or option on offer."""
        asking = self._game._position.asking
        return dict(zip(asking[2] if asking else (), self._game.choices(), strict=True))

    def worth(self, seat: int) -> int:
        """By the packs' evaluation."""
        return int(self.value("worth", seat))

    def value(self, function: str, seat: int) -> Any:
        """What a function of the program gives for that seat."""
        rules = self._game._edition.rules
        with driver.faults_located(rules, self._game._position):
            return getattr(rules.code, function)(self._game._position, seat + 1)

    def excerpt(self, reshuffle: int) -> Game:
        """A copy, its secrets drawn anew, that ends once the rule which now asks is through.

        It can be played and looked at, but it has no true log or save.
        """
        twin = self._game.clone(reshuffle)
        del twin._position.stack[:-1]
        return twin

    def try_until(self, choice: str, happening: int | None) -> tuple[Game, bool]:
        """A copy in which the choice is played, and whether that has led to the happening.

        If it has, the copy is halted there. It can then be valued, but not played.
        """
        twin = self._game.clone()
        twin._position.log = page = HaltingPage()
        page.halts_at = happening
        try:
            twin._choose(choice)
        except Halted:
            return twin, True
        return twin, False

    def happened(self) -> list[Happened]:
        return _happened(self._game._position.records())

    def happened_since_cloned(self) -> list[Happened]:
        """Since this game was made by `clone`, or last copied by it."""
        return _happened(records_on(self._game._position.log))

    def record(self) -> Sequence[Entry]:
        """Every change so far, with its cause. A clone goes on from as much of it as its game had made."""
        return self._game._record().entries

    def before_each_choice(self) -> Iterator[tuple[int, int]]:
        """The seat that made it, and the state of chance. It replays the game."""
        game = self._game
        replay = Game(game._edition, game._setup)
        for move in game._moves():
            if isinstance(move, str) and replay.player is not None:
                yield replay.player, replay._position.chance
            replay._make(move)


def _happened(records: Iterable[Record]) -> list[Happened]:
    return [Happened(record[0], record[1], record[2:]) for record in records if record[0] != DECIDED]


class Sight:
    """What one seat sees of a game as it stands, thing by thing. It is not to be kept past a move."""

    def __init__(self, game: Game, seat: int, lang: str) -> None:
        self._rules, self._g = game._edition.rules, game._position
        self.player = game._player_at(seat)
        self.wording = game._wording(lang)
        self._visible = secrets.visible(self._rules, self._g, self.player)

    def sees(self, thing: int) -> bool:
        return bool(self._visible >> thing & 1)

    def owner(self, thing: int) -> int:
        return self._g.owner[thing]

    def place(self, thing: int) -> int:
        return self._g.at[thing]

    def inside(self, thing: int) -> list[int]:
        """Itself, and all that shows in it at any depth."""
        return list(members(self._g.inside[thing] & self._visible))

    def state(self, thing: int, name: str) -> int:
        """A field that names a hidden thing reads as nothing."""
        field = next(each for each in self._rules.fields if each.name == name and thing in each.holders)
        value = field.of(self._g, thing)
        return value if field.shape != "thing" or self.sees(value) else 0

    def name_with_owner(self, thing: int) -> str:
        return panels.owned_name(self._g, self.wording, thing, 0)

    def panels(self) -> list[dict[int, list[panels.Row]]]:
        """Each panel's rows by player."""
        with driver.faults_located(self._rules, self._g):
            return panels.filled(self._rules, self._g, self.player, self.wording)
