"""The public face of a generated package."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping, Sequence
from itertools import dropwhile, groupby
from typing import Any, TypeVar

from . import chronicle, driver, panels, reshuffling, saves, secrets
from .errors import BadSave, BadSetup, IllegalChoice, RuleFault
from .log import DECIDED, Record
from .rules import Rules
from .saves import Move, Save, Setup
from .wording import Wording

T = TypeVar("T")


class Edition:
    """A rule set with its text: what makes games."""

    def __init__(self, rules: Rules, languages: Mapping[str, Callable[[], Mapping[str, Any]]]) -> None:
        self.rules, self._languages = rules, languages
        self._wordings: dict[tuple[str, int], Wording] = {}

    def new_game(
        self, players: int = 2, seed: int | None = None, options: Mapping[str, int] | None = None
    ) -> Game:
        """A game at its first decision. Without a seed, one is picked at random."""
        seed = random.getrandbits(48) if seed is None else seed
        return Game(self, Setup(players, seed, dict(options or {})))

    def load(self, text: str, any_rules: bool = False) -> Game:
        """Replays `game.save()`. With `any_rules`, tries that even if it was saved under other rules."""
        save = saves.read(self.rules, text, any_rules)
        try:
            game = Game(self, Setup(save.players, save.seed, save.options))
        except BadSetup as error:
            raise BadSave(f"this saved game cannot be set up: {error}") from None
        for number, move in enumerate(save.moves, 1):
            try:
                game._make(move)
            except IllegalChoice as error:
                raise BadSave(f"choice {number} of this saved game does not fit: {error}") from None
        return game

    def wording(self, lang: str, people: int) -> Wording:
        if lang not in self._languages:
            raise BadSetup(f"this game has no text in {lang!r}; it has: {', '.join(self._languages)}")
        if (lang, people) not in self._wordings:
            self._wordings[lang, people] = Wording(self._languages[lang](), people)
        return self._wordings[lang, people]


class Game:
    """A game under way. Seats count from 0."""

    __slots__ = ("_chance_before", "_choices", "_edition", "_made", "_position", "_setup")
    _choices: Sequence[str]
    _made: int
    """How many moves. The log may hold one more, which has failed."""
    _chance_before: int

    def __init__(self, edition: Edition, setup: Setup) -> None:
        self._edition, self._setup = edition, setup
        self._replay([])

    @property
    def over(self) -> bool:
        return self._position.asking is None

    @property
    def player(self) -> int | None:
        """The seat that must decide; None once the game is over."""
        asking = self._position.asking
        return asking[1] - 1 if asking else None

    @property
    def players(self) -> int:
        """How many of the seats decide for themselves. The automatic ones come after them."""
        return self._setup.players

    @property
    def seats(self) -> int:
        return sum(
            self._position.present >> player & 1 for player in range(1, self._edition.rules.chairs + 1)
        )

    @property
    def can_undo(self) -> bool:
        return any(isinstance(move, str) for move in self._moves())

    @property
    def chance_since_last_choice(self) -> bool:
        """Whether `undo` would take back a draw or a roll."""
        return self._position.chance != self._chance_before

    def choices(self) -> list[str]:
        return list(self._choices)

    def play(self, choice: str) -> None:
        """If it raises, the game is as it was."""
        try:
            self._choose(choice)
        except (RuleFault, KeyboardInterrupt):
            self._replay(self._moves())
            raise

    def undo(self, count: int = 1) -> None:
        """Takes back the last choice, or the last `count`."""
        moves = self._moves()
        choices = [index for index, move in enumerate(moves) if isinstance(move, str)]
        if not choices:
            raise IllegalChoice("there is no choice to undo")
        if count not in range(1, len(choices) + 1):
            raise IllegalChoice(f"1 to {len(choices)} choices can be undone, not {count!r}")
        self._replay(moves[: choices[-count]])

    def clone(self, reshuffle: int | None = None) -> Game:
        """An independent copy. Given a seed, hidden things and future chance are drawn anew."""
        twin = Game.__new__(Game)
        twin._edition, twin._setup, twin._made = self._edition, self._setup, self._made
        twin._position, twin._choices = self._position.copy(), self._choices
        twin._chance_before = self._chance_before
        if reshuffle is not None:
            twin._make(int(reshuffle))
        return twin

    def scores(self) -> list[int]:
        return self._by_seat(self._edition.rules.code.score)

    def winners(self) -> list[int]:
        """Empty until the game is over."""
        return [
            seat for seat, won in enumerate(self._by_seat(self._edition.rules.code.wins)) if won and self.over
        ]

    def breakdown(self) -> list[dict[str, int]]:
        """For each seat, its points by category."""
        rules = self._edition.rules
        return [{rules.things[c].id: n for c, n in points} for points in self._by_seat(rules.code.breakdown)]

    def view(self, seat: int) -> dict[str, Any]:
        """What that seat may see, as plain data."""
        visible = secrets.view(self._edition.rules, self._position, self._player_at(seat))
        return {"seat": seat, "player": self.player, "over": self.over, **visible}

    def names(self, lang: str = "en") -> list[str]:
        """What each seat is called."""
        return self._wording(lang).things[1 : self.seats + 1]

    def prompt(self, lang: str = "en") -> str:
        """What the present decision is about; empty once the game is over."""
        asking = self._position.asking
        return self._wording(lang).prompts[asking[0]] if asking else ""

    def label(self, choice: str, lang: str = "en") -> str:
        """One of the present choices, in words."""
        answer, wording = self._answer(choice), self._wording(lang)
        assert self._position.asking
        question, player, _ = self._position.asking
        if self._edition.rules.questions[question] != "thing":
            return wording.options[question].get(choice, choice)
        name = panels.owned_name(self._position, wording, answer, player)
        return " — ".join(filter(None, [name, wording.details[answer]]))

    def log(self, lang: str = "en", seat: int | None = None) -> list[str]:
        """Given a seat, it names only what that seat could see."""
        wording = self._wording(lang)
        if seat is not None:
            self._player_at(seat)
            told = chronicle.witnessed(self._edition.rules, self._setup, self._moves())
            lines = (
                wording.line(record, seen[seat]) for record, seen in told if record[0] not in wording.reasons
            )
            return list(filter(None, lines))
        return wording.lines(each for each in self._position.records() if each[0] not in wording.reasons)

    def why(self, lang: str = "en") -> list[str]:
        """What the automatic seats last did, from one person's choice to the next, with their reasons."""
        stretches = groupby(self._position.records(), key=lambda record: record[0] == DECIDED)
        latest: list[Record] = []
        for _, stretch in stretches:
            latest = list(dropwhile(lambda record: record[1] <= self._position.players, stretch)) or latest
        while latest and latest[-1][1] <= self._position.players:
            latest.pop()
        return self._wording(lang).lines(latest)

    def panels(self, seat: int, lang: str = "en") -> list[dict[str, Any]]:
        """The game as tables of text, from that seat."""
        with driver.faults_located(self._edition.rules):
            return panels.drawn(
                self._edition.rules, self._position, self._player_at(seat), self._wording(lang)
            )

    def save(self) -> str:
        return saves.write(self._edition.rules, Save(*self._setup, self._moves()))

    def _wording(self, lang: str) -> Wording:
        return self._edition.wording(lang, self._position.players)

    def _player_at(self, seat: int) -> int:
        if seat not in range(self.seats):
            raise BadSetup(f"the seats are 0 to {self.seats - 1}, not {seat!r}")
        return seat + 1

    def _answer(self, choice: str) -> Any:
        if (asking := self._position.asking) is None or choice not in self._choices:
            offered = f"the choices are: {', '.join(self._choices)}" if self._choices else "the game is over"
            raise IllegalChoice(f"{choice!r} cannot be chosen; {offered}")
        return asking[2][self._choices.index(choice)]

    def _choose(self, choice: str) -> None:
        answer, rules, g = self._answer(choice), self._edition.rules, self._position
        self._chance_before = g.chance
        g.log += None, DECIDED, 0, choice
        driver.answer(rules, g, answer)
        self._choices, self._made = rules.choices(g.asking), self._made + 1

    def _make(self, move: Move) -> None:
        if isinstance(move, str):
            self._choose(move)
        else:
            reshuffling.reshuffle(self._edition.rules, self._position, move)
            self._position.log += None, DECIDED, 0, move
            self._made += 1

    def _replay(self, moves: list[Move]) -> None:
        self._position = self._edition.rules.unpack(*self._setup)
        self._made = 0
        driver.begin(self._edition.rules, self._position, self._edition.rules.code.start)
        self._choices = self._edition.rules.choices(self._position.asking)
        self._chance_before = self._position.chance
        for move in moves:
            self._make(move)

    def _moves(self) -> list[Move]:
        return [record[2] for record in self._position.records() if record[0] == DECIDED][: self._made]

    def _by_seat(self, function: Callable[..., T]) -> list[T]:
        with driver.faults_located(self._edition.rules):
            return [function(self._position, seat + 1) for seat in range(self.seats)]

    def __deepcopy__(self, memo: object) -> Game:
        return self.clone()

    __copy__ = clone
