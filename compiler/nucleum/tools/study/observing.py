"""The figures of one finished game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.components import Component
from nucleum.model.study import Measure
from nucleum.tools.study.bookkeeping import Bookkeeper, Enquiries, as_set
from nucleum_runtime.game import Game
from nucleum_runtime.probe import Probe
from nucleum_runtime.sets import members

Key = tuple[str, str]
"""A chart, and a row of it. A game that says nothing of a row has no figure for it."""
Figures = Iterator[tuple[Key, float]]

STAGES = ("offered", "taken", "used")


def signs_of_use(component: Component) -> Iterator[t.Tree]:
    """What runs when one of its effects or abilities does."""
    for part in component.family():
        written = [value for name, value in part.values.items() if name in part.written]
        bodies: list[t.Expr | t.Block] = [value for value in written if isinstance(value, t.Block)]
        if "scores" in part.written:
            bodies.append(part.values["scores"])
        bodies += [ability.body for ability in part.abilities]
        for body in bodies:
            yield from body.statements[:1] if isinstance(body, t.Block) else [body]


class Observer:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.wholes = ruleset, ruleset.wholes()
        self.signs = [(sign, whole) for whole in self.wholes for sign in signs_of_use(whole)]
        self.sets = {
            measure.entry.id: as_set(measure.of)
            for measure in ruleset.study.measures
            if isinstance(measure.of, t.Expr)
        }
        watched = list(dict.fromkeys(sign for sign, _ in self.signs))
        enquiries = Enquiries(ruleset)
        self.program = generate(ruleset, [*self.sets.values(), *enquiries.trees()], watched)
        self.edition, self.numbers = edition_of(self.program), {sign: n for n, sign in enumerate(watched)}
        self.bookkeeper = Bookkeeper(self.program, self.edition, enquiries)

    def figures(self, save: str, bots: Sequence[str]) -> dict[Key, float]:
        """The game is replayed, so that nothing is noted of what the bots only tried."""
        code = self.edition.rules.code
        for notes in (code.VISITS, code.OFFERED, code.TAKEN):
            notes.clear()
        game = self.edition.load(save)
        winners = game.winners()
        shares = [(seat in winners) / max(1, len(winners)) for seat in range(game.seats)]
        found = dict([*self._scores(game, len(bots), shares), *self._components()])
        for measure in self.ruleset.study.measures:
            found.update(self._measured(measure, game, shares[: len(bots)]))
        return found

    def _scores(self, game: Game, people: int, shares: list[float]) -> Figures:
        for seat, score in enumerate(game.scores()):
            yield ("score_by_seat", str(seat + 1)), score
            yield ("wins_by_seat", str(seat + 1)), shares[seat]
        breakdown = game.breakdown()[:people]
        for category in breakdown[0]:
            yield ("score_by_category", category), fmean(each.get(category, 0) for each in breakdown)
        if (turn := self.ruleset.study.turn) and people > 1:
            for place, player in enumerate(dict.fromkeys(self._actors(turn, game)), 1):
                yield ("wins_by_turn_order", str(place)), shares[player - 1]
        yield ("per_game", "choices"), Probe(game).moment.moves

    def _actors(self, event: words.Event, game: Game) -> list[int]:
        """For each time that it happened, to whom."""
        number = self.program.number_of(event)
        return [each.player for each in Probe(game).happened() if each.what == number]

    def _components(self) -> Figures:
        code, things = self.edition.rules.code, self.program.numbering.things
        offered, taken = (
            {things[n - 1].component for n in notes if n} for notes in (code.OFFERED, code.TAKEN)
        )
        used = {whole for sign, whole in self.signs if self.numbers[sign] in code.VISITS}
        for stage, found in zip(STAGES, (offered, taken, used), strict=True):
            yield from (((stage, whole.path), float(whole in found)) for whole in self.wholes)

    def _measured(self, measure: Measure, game: Game, shares: list[float]) -> Figures:
        id, people = measure.entry.id, range(1, len(shares) + 1)
        if isinstance(measure.of, words.Event):
            counts = Counter(self._actors(measure.of, game))
            yield (
                ("per_game", id),
                fmean(counts[who] for who in people) if measure.per_player else counts.total(),
            )
            return
        things = self.program.numbering.things
        function = self.program.extras[self.sets[id]]
        sets = [Probe(game).value(function, seat) for seat in range(len(shares))]
        held = [{things[thing - 1].component for thing in members(each)} for each in sets]
        for component in self.ruleset.components():
            if not measure.per_player:
                if component.kind in measure.of.type.kinds or not measure.of.type.kinds:
                    yield (f"measures.{id}", component.path), float(component in held[0])
            elif wins := [share for share, own in zip(shares, held, strict=True) if component in own]:
                yield (f"measures.{id}", component.path), fmean(wins)
