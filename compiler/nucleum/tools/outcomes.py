"""What each choice would cost and give, found by playing it on copies of the game.

A choice is followed through every answer to the questions that it makes unavoidable, and no further: not
into an offer that may be declined, another seat's decision, or what was waiting to be done whatever is
chosen. Its outcome is the change in what the player holds and in where they stand on their own tracks,
however the rules bring that about.

The copies have their secrets drawn anew, and only what they agree on is told. So an outcome tells no secret.
A few copies may well agree by luck, so many more are tried where chance or a secret has a part.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import dropwhile
from typing import NamedTuple

from nucleum.backends.python import Program
from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import NOMINATIVE, Grammar
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.components import Component
from nucleum.model.playing import Transferred
from nucleum_runtime.errors import RuleFault
from nucleum_runtime.game import Game
from nucleum_runtime.probe import Probe

_TRIES, _FEWEST_TRIES = 300, 40
"""The answers that are tried for a whole decision, and at least for each of its choices."""
_FEWEST_COPIES, _MOST_COPIES = 4, 48
"""For a choice that may rest on chance or a secret. It gets more than the fewest while `_WORK` lasts."""
_WORK = 300
"""In moves and happenings, for one choice."""


class Amount(NamedTuple):
    resource: words.Resource
    least: int
    most: int | None
    """None if there were too many answers to try. The least is then what is paid first."""

    @property
    def figure(self) -> str:
        return str(self.least) if self.most in (None, self.least) else f"{self.least}–{self.most}"

    def told(self, grammar: Grammar, figure: str) -> str:
        """That figure, with the noun that agrees with it."""
        noun = grammar.noun(self.resource.name)
        return grammar.counted(self.most or self.least, noun, figure).inflect(NOMINATIVE, False)


class Steps(NamedTuple):
    """How far a row of one of the player's tracks moves. Backwards is negative."""

    row: Component
    least: int
    most: int

    @property
    def figure(self) -> str:
        sign = "+" if self.least > 0 else "−"
        near, far = sorted((abs(self.least), abs(self.most)))
        return f"{sign}{near}" if near == far else f"{sign}({near}–{far})"

    def told(self, writer: Writer) -> str:
        return f"{writer.names.alone(self.row)} {self.figure}"


@dataclass
class Outcome:
    costs: list[Amount] = field(default_factory=list)
    gains: list[Amount] = field(default_factory=list)
    steps: list[Steps] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.costs or self.gains or self.steps)

    @property
    def is_partial(self) -> bool:
        """Later answers may cost more."""
        return any(each.most is None for each in self.costs)

    def shared_with(self, other: "Outcome") -> "Outcome":
        return Outcome(
            [each for each in self.costs if each in other.costs],
            [each for each in self.gains if each in other.gains],
            [each for each in self.steps if each in other.steps],
        )

    def told(self, writer: Writer) -> str:
        grammar, cost = writer.grammar, "table.first_cost" if self.is_partial else "serve.cost"
        sentences = [
            grammar.say(key, amounts=grammar.listing([each.told(grammar, each.figure) for each in amounts]))
            for key, amounts in ((cost, self.costs), ("table.gain", self.gains))
            if amounts
        ]
        return ". ".join([*sentences, *(each.told(writer) for each in self.steps)])


def outcomes(game: Game, program: Program) -> dict[str, Outcome]:
    """By choice."""
    if game.over:
        return {}

    @cache
    def trial(seed: int) -> _Trial:
        return _Trial(Probe(game).excerpt(reshuffle=seed), program)

    tries = max(_FEWEST_TRIES, _TRIES // len(game.choices()))
    return {choice: _agreed(trial, choice, tries) for choice in game.choices()}


def _agreed(trial: Callable[[int], "_Trial"], choice: str, tries: int) -> Outcome:
    first = trial(1)
    agreed = first.outcome(choice, tries)
    copies = 2
    if first.met_chance or first.names_a_secret:
        copies = max(_FEWEST_COPIES, min(_MOST_COPIES, _WORK // first.work))
    for seed in range(2, copies + 1):
        if agreed:
            agreed = agreed.shared_with(trial(seed).outcome(choice, tries))
    return agreed


class _Ending(NamedTuple):
    changes: list[int]
    """By resource."""
    steps: dict[int, int]
    """By the row of a track."""
    is_cut_short: bool


class _Trial:
    def __init__(self, game: Game, program: Program) -> None:
        self._game, self._program, self._seat = game, program, game.player or 0
        self._resources = program.ruleset.words_of(words.Resource)
        self._turn = program.number_of(program.ruleset.study.turn)
        probe = Probe(game)
        self._held: list[int] = probe.value("holdings", self._seat)
        self._standings: dict[int, int] = probe.value("standings", self._seat)
        self._chance = probe.moment.chance
        self.met_chance, self.work = False, 1
        """In the latest outcome."""

    @cached_property
    def names_a_secret(self) -> bool:
        return Probe(self._game).names_a_secret

    def outcome(self, choice: str, tries: int) -> Outcome:
        self.met_chance, self.work = False, 1
        outcome = Outcome()
        try:
            endings = list(self._endings(self._game, choice, tries))
        except RuleFault:
            return outcome
        is_open = any(ending.is_cut_short for ending in endings)
        for number, resource in enumerate(self._resources):
            changes = [ending.changes[number] for ending in endings]
            least, most = max(0, -max(changes)), -min(changes)
            if is_open and least:
                outcome.costs.append(Amount(resource, least, None))
            elif not is_open and most > 0:
                outcome.costs.append(Amount(resource, least, most))
            elif not is_open and min(changes) > 0:
                outcome.gains.append(Amount(resource, min(changes), max(changes)))
        for row in () if is_open else self._standings:
            steps = [ending.steps.get(row, 0) for ending in endings]
            if min(steps) > 0 or max(steps) < 0:
                component = self._program.numbering.things[row - 1].component
                outcome.steps.append(Steps(component, min(steps), max(steps)))
        return outcome

    def _endings(self, before: Game, choice: str, tries: int) -> Iterator[_Ending]:
        game = before.clone()
        game.play(choice)
        probe = Probe(game)
        self.met_chance |= probe.moment.chance != self._chance
        happened = probe.happened_since_cloned()
        self.work += 1 + len(happened)
        later = list(dropwhile(lambda each: each.what != self._turn, happened))
        must_answer = not later and self._is_unavoidable(game)
        answers = game.choices()
        if must_answer and len(answers) <= tries:
            for answer in answers:
                yield from self._endings(game, answer, tries // len(answers) - 1)
            return
        held = probe.value("holdings", self._seat)
        changes = [now - then for now, then in zip(held, self._held, strict=True)]
        for what, player, particulars in later:  # Automatic seats may have played their turns already.
            happening = self._program.happenings[what]
            if player == self._seat + 1 and isinstance(happening, Transferred):
                sign = 1 if happening.verb == "gain" else -1
                changes[self._resources.index(happening.resource)] -= sign * particulars[0]
        # A step has no happening by which to take it back, so none is told if later turns reach the player.
        is_reached = any(each.player == self._seat + 1 and each.what != self._turn for each in later)
        yield _Ending(changes, {} if is_reached else self._steps(probe), must_answer)

    def _steps(self, probe: Probe) -> dict[int, int]:
        now = probe.value("standings", self._seat)
        return {row: now[row] - then for row, then in self._standings.items() if row in now}

    def _is_unavoidable(self, game: Game) -> bool:
        """Whether the game waits for a further answer that the player cannot decline to give."""
        probe = Probe(game)
        if probe.question is None or game.player != self._seat:
            return False
        asked = self._program.questions[probe.question].asked
        is_offer = isinstance(asked, t.May) or (isinstance(asked, t.Either) and asked.decision is not None)
        return not is_offer
