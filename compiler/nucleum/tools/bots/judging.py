"""What a position is worth to a fitted bot."""

from collections.abc import Sequence
from operator import mul

from nucleum.backends.python import Program
from nucleum.model.study import EVALUATION, UNIT
from nucleum_runtime.game import Game
from nucleum_runtime.probe import Probe

POINT = 10_000
"""Worth is counted in whole parts of a point, so that it adds up the same on every machine."""
_DECIDED = POINT * 10**12
"""A game that is won beats any estimate, and one that is lost is below any."""


class Judge:
    def __init__(self, bot: str, program: Program) -> None:
        fit = program.ruleset.study.bots[bot].fit
        assert fit
        self.fit = fit
        self._terms, self._clock = program.fitted[bot, "terms"], program.fitted[bot, "clock"]
        self._declared = {EVALUATION + id for id in program.ruleset.study.evaluation}

    def take_stock(self, game: Game, seat: int) -> None:
        """Settles the weights for a turn, so that no line gains by moving the clock."""
        if 0 < self.fit.patience * game.players < Probe(game).moment.moves and self._declared:
            weights = [UNIT * (term.key in self._declared) for term in self.fit.terms]
        else:
            lateness = self._lateness(game, seat)
            weights = [weight_at(lateness, term.weights) for term in self.fit.terms]
        self._seat, self._weights = seat, [round(POINT * weight) for weight in weights]

    def worth(self, game: Game) -> int:
        return sum(map(mul, self._weights, Probe(game).value(self._terms, self._seat)))

    def result(self, game: Game) -> int:
        """The worth of a game that is over."""
        outcome = _DECIDED if self._seat in game.winners() else -_DECIDED
        return outcome + round(POINT * lead(game.scores(), self._seat))

    def parts(self, game: Game) -> list[int]:
        """Each term's share of the worth."""
        return list(map(mul, self._weights, Probe(game).value(self._terms, self._seat)))

    def _lateness(self, game: Game, seat: int) -> float:
        total = 0.0
        for each in range(game.seats):
            for term, value in zip(self.fit.clock, Probe(game).value(self._clock, each), strict=True):
                weight = term.weights[0] if each == seat else term.weights[-1] / (game.seats - 1)
                total += weight * value
        return min(1.0, max(0.0, total))


def weight_at(lateness: float, weights: Sequence[float]) -> float:
    """On the straight line between the two nearest."""
    place = lateness * (len(weights) - 1)
    before = int(place)
    after = min(before + 1, len(weights) - 1)
    return weights[before] + (place - before) * (weights[after] - weights[before])


def lead(scores: Sequence[int], seat: int) -> float:
    """Over the mean of the other seats."""
    return scores[seat] - (sum(scores) - scores[seat]) / max(1, len(scores) - 1)
