"""The public face of a generated package."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from . import driver, panels, reshuffling, saves, secrets
from .chronicle import Chronicle
from .errors import BadSave, BadSetup, IllegalChoice, RuleFault
from .log import DECIDED
from .log_text import LogText, Template
from .phrasebook import Phrasebook, Viewpoint
from .rules import Rules
from .saves import Move, Save, Setup
from .story import Item, deeds_in, last_automatic_turns, lines_in
from .wording import Wording

T = TypeVar("T")


class Tracing(NamedTuple):
    """How to get what only the log needs."""

    rules: Callable[[], Rules]
    """The traced build."""
    text: Callable[[str], LogText]


class Edition:
    """A rule set with its text: what makes games."""

    def __init__(
        self, rules: Rules, languages: Mapping[str, Callable[[], Mapping[str, Any]]], tracing: Tracing
    ) -> None:
        self.rules, self._languages, self._tracing = rules, languages, tracing
        self._wordings: dict[tuple[str, int], Wording] = {}
        self._log_texts: dict[str, LogText] = {}
        self._phrasebooks: dict[tuple[str, int], Phrasebook] = {}

    @cached_property
    def traced_rules(self) -> Rules:
        return self._tracing.rules()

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

    def phrasebook(self, lang: str, people: int) -> Phrasebook:
        wording = self.wording(lang, people)
        if lang not in self._log_texts:
            self._log_texts[lang] = self._tracing.text(lang)
        if (lang, people) not in self._phrasebooks:
            book = Phrasebook(self.traced_rules, self._log_texts[lang], wording, people)
            self._phrasebooks[lang, people] = book
        return self._phrasebooks[lang, people]


class Game:
    """A game under way. Seats count from 0."""

    __slots__ = ("_chance_before", "_choices", "_chronicle", "_edition", "_made", "_position", "_setup")
    _choices: Sequence[str]
    _made: int
    """How many moves. The log may hold one more, which has failed."""
    _chance_before: int

    def __init__(self, edition: Edition, setup: Setup) -> None:
        self._edition, self._setup = edition, setup
        self._chronicle: Chronicle | None = None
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
        twin._chance_before, twin._chronicle = self._chance_before, self._chronicle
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
        return self._filled(self._wording(lang).questions[asking[0]]["prompt"], lang) if asking else ""

    def label(self, choice: str, lang: str = "en") -> str:
        """One of the present choices, in words."""
        answer, wording = self._answer(choice), self._wording(lang)
        assert self._position.asking
        question, player, _ = self._position.asking
        text = wording.questions[question]
        if self._edition.rules.questions[question] != "thing":
            return self._filled(text["labels"].get(choice, [choice]), lang)
        name = panels.owned_name(self._position, wording, answer, player)
        return " — ".join(filter(None, [name, wording.details[answer] if text["details"] else ""]))

    def story(self, lang: str = "en", seat: int | None = None) -> list[Item]:
        """All that has happened, by turn and action. Given a seat, it names only what that seat could see."""
        if seat is not None:
            self._player_at(seat)
        return self._record().story(self._edition.phrasebook(lang, self.players), seat)

    def log(self, lang: str = "en", seat: int | None = None) -> list[str]:
        """The same, as plain lines."""
        return deeds_in(self.story(lang, seat))

    def why(self, lang: str = "en", seat: int | None = None) -> list[str]:
        """What the automatic seats last did, each line after the reasons that led to it."""
        latest = last_automatic_turns(self.story(lang, seat), self.players)
        return [text for line in lines_in(latest) for text in (*line.reasons, line.text)]

    def panels(self, seat: int, lang: str = "en") -> list[dict[str, Any]]:
        """The game as tables of text, from that seat."""
        with driver.faults_located(self._edition.rules, self._position):
            return panels.drawn(
                self._edition.rules, self._position, self._player_at(seat), self._wording(lang)
            )

    def save(self) -> str:
        return saves.write(self._edition.rules, Save(*self._setup, self._moves()))

    def _record(self) -> Chronicle:
        moves, chronicle = self._moves(), self._chronicle
        if chronicle is None or not chronicle.leads_to(moves):
            chronicle = Chronicle.of_setup(self._edition.traced_rules, self._setup)
        self._chronicle = chronicle.continued(moves)
        return self._chronicle

    def _wording(self, lang: str) -> Wording:
        return self._edition.wording(lang, self._position.players)

    def _filled(self, template: Template, lang: str) -> str:
        """With the subjects of the present question, as the seat that is asked sees them."""
        if all(isinstance(piece, str) for piece in template):
            return "".join(map(str, template))
        rules, g = self._edition.rules, self._position
        assert g.asking
        question, player, _ = g.asking
        with driver.faults_located(rules, g):
            subjects = rules.code.subjects(g, player, question, g.stack[-1][2:])
        viewpoint = Viewpoint(secrets.visible(rules, g, player), player, {})
        return self._edition.phrasebook(lang, self.players).fill(template, viewpoint, subjects)

    def _player_at(self, seat: int) -> int:
        if seat not in range(self.seats):
            raise BadSetup(f"the seats are 0 to {self.seats - 1}, not {seat!r}")
        return seat + 1

    def _answer(self, choice: str) -> Any:
        if (asking := self._position.asking) is None:
            raise self._refusal(choice)
        try:
            return asking[2][self._choices.index(choice)]
        except ValueError:
            raise self._refusal(choice) from None

    def _refusal(self, choice: str) -> IllegalChoice:
        offered = f"the choices are: {', '.join(self._choices)}" if self._choices else "the game is over"
        return IllegalChoice(f"{choice!r} cannot be chosen; {offered}")

    def _choose(self, choice: str) -> None:
        rules, g = self._edition.rules, self._position
        answer = self._answer(choice)
        self._chance_before = g.chance
        g.log += None, DECIDED, 0, choice
        driver.answer(rules, g, answer)
        self._choices = rules.choices(g.asking)
        self._made += 1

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
        with driver.faults_located(self._edition.rules, self._position):
            return [function(self._position, seat + 1) for seat in range(self.seats)]

    def __deepcopy__(self, memo: object) -> Game:
        return self.clone()

    __copy__ = clone
