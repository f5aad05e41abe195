"""What each choice would cost and give, found by playing it on copies of the game.

A choice is followed through every answer to the questions that it makes unavoidable, and no further: not
into an offer that may be declined, the next action, or another seat's decision. Its outcome is the change
in what the player holds, however the rules bring that about.

The copies have their secrets drawn anew, and only what they agree on is told. So an outcome tells no secret.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile
from typing import NamedTuple

from nucleum.backends.python import Program
from nucleum.backends.text.grammar import NOMINATIVE, Grammar
from nucleum.model import tree as t
from nucleum.model import words
from nucleum.model.playing import Transferred
from nucleum_runtime.errors import RuleFault
from nucleum_runtime.game import Game
from nucleum_runtime.probe import Probe

_TRIES, _FEWEST_TRIES = 300, 40
"""The answers that are tried for a whole decision, and at least for each of its choices."""
_RESHUFFLES = (1, 2, 3, 4)


class Amount(NamedTuple):
    resource: words.Resource
    least: int
    most: int | None
    """None if there were too many answers to try."""

    @property
    def figure(self) -> str:
        if self.most is None:
            return f"{self.least}+"
        return str(self.least) if self.least == self.most else f"{self.least}–{self.most}"

    def told(self, grammar: Grammar, figure: str) -> str:
        """That figure, with the noun that agrees with it."""
        noun = grammar.noun(self.resource.name)
        return grammar.counted(self.most or self.least, noun, figure).inflect(NOMINATIVE, False)


@dataclass
class Outcome:
    costs: list[Amount]
    gains: list[Amount]

    def told(self, grammar: Grammar) -> str:
        sentences = [
            grammar.say(key, amounts=grammar.listing([each.told(grammar, each.figure) for each in amounts]))
            for key, amounts in (("serve.cost", self.costs), ("table.gain", self.gains))
            if amounts
        ]
        return ". ".join(sentences)


def outcomes(game: Game, program: Program) -> dict[str, Outcome]:
    """By choice."""
    trials = [_Trial(game.clone(reshuffle=seed), program) for seed in _RESHUFFLES] if not game.over else []
    tries = max(_FEWEST_TRIES, _TRIES // max(1, len(game.choices())))
    return {choice: _agreed(trials, choice, tries) for choice in game.choices()}


def _agreed(trials: Sequence["_Trial"], choice: str, tries: int) -> Outcome:
    """Two copies are enough, unless something is drawn or rolled."""
    agreed = trials[0].outcome(choice, tries)
    for trial in trials[1 : None if trials[0].met_chance else 2]:
        if agreed.costs or agreed.gains:
            other = trial.outcome(choice, tries)
            costs = [amount for amount in agreed.costs if amount in other.costs]
            agreed = Outcome(costs, [amount for amount in agreed.gains if amount in other.gains])
    return agreed


class _Ending(NamedTuple):
    changes: list[int]
    """By resource."""
    is_cut_short: bool


class _Trial:
    def __init__(self, game: Game, program: Program) -> None:
        self._game, self._program, self._seat = game, program, game.player or 0
        self._resources = program.ruleset.words_of(words.Resource)
        self._turn = program.number_of(program.ruleset.study.turn)
        probe = Probe(game)
        self._held, self._pending = probe.value("holdings", self._seat), probe.pending
        self._chance = probe.moment.chance
        self.met_chance = False
        """In the latest outcome."""

    def outcome(self, choice: str, tries: int) -> Outcome:
        self.met_chance = False
        outcome = Outcome([], [])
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
        return outcome

    def _endings(self, before: Game, choice: str, tries: int) -> Iterator[_Ending]:
        game = before.clone()
        game.play(choice)
        probe = Probe(game)
        self.met_chance |= probe.moment.chance != self._chance
        later = list(dropwhile(lambda each: each.what != self._turn, probe.happened_since_cloned()))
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
        yield _Ending(changes, must_answer)

    def _is_unavoidable(self, game: Game) -> bool:
        """Whether the game waits for a further answer that belongs to the choice."""
        probe = Probe(game)
        if probe.question is None or game.player != self._seat:
            return False
        asked = self._program.questions[probe.question].asked
        is_offer = isinstance(asked, t.May) or (isinstance(asked, t.Either) and asked.decision is not None)
        return not is_offer and probe.pending[: len(self._pending)] == self._pending
