"""From the games' ledgers to a figure for each component in each game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from statistics import fmean, median

import numpy as np

from nucleum.model import Ruleset, words
from nucleum.model.components import Kind
from nucleum.tools.study.findings.peers import Peers
from nucleum.tools.study.findings.prices import Prices
from nucleum.tools.study.ledger import Holding, Ledger, lead_in
from nucleum.tools.study.observing import signs_of_use
from nucleum.tools.study.reading import formula_of, sets_in
from nucleum.tools.study.statistics import Sample

TURN_ORDER = "turn_order"
"""Stands as the section of a place in turn order, which is no component."""

Samples = dict[str, Sample]
"""By path."""
Tallies = Mapping[tuple[int, int], float]
"""By seed and seat."""


class Gauge(StrEnum):
    YIELD = "yield"
    """Points and the worth of all else that it gives a player who uses it, in a game."""
    SUPPLY = "supply"
    """What it gives of one resource, as a share of all that a player gains of that in a game."""
    FARE = "fare"
    """Its taker's final lead, less what their position promised."""
    MET = "met"
    """The share of players who ever met its requirement."""
    UPTAKE = "uptake"
    """The share of players who took it, of those who could."""
    USE = "use"
    """The share of games in which anyone used it."""
    EASE = "ease"
    """The share of the game for which its requirement was met."""

    @property
    def is_rate(self) -> bool:
        return self not in (Gauge.YIELD, Gauge.FARE)

    @property
    def counts_hits(self) -> bool:
        return self in (Gauge.MET, Gauge.UPTAKE, Gauge.USE)


class Gauges:
    """Of the games under one rule set."""

    def __init__(
        self, ruleset: Ruleset, ledgers: Mapping[int, Ledger], prices: Prices, are_equals: bool
    ) -> None:
        """`ledgers` go by seed. Seats are compared only if their bots `are_equals`."""
        self.ruleset, self.ledgers, self.prices, self._are_equals = ruleset, ledgers, prices, are_equals
        self.components = {each.path: each for each in ruleset.wholes()}
        self.sets = sets_in(ruleset)
        self.people = next(iter(ledgers.values())).people
        self.score = fmean(abs(score) for each in ledgers.values() for score in each.scores[: self.people])
        """Margins are shares of this."""
        self.tallies = self._tallies()
        self.supplied: dict[str, str] = {}
        """The resource that each component's supply is of."""
        self.samples = {
            Gauge.YIELD: self._yields(),
            Gauge.SUPPLY: self._supply(),
            Gauge.UPTAKE: self._uptake(),
            Gauge.USE: self._use(),
            Gauge.MET: _gathered(
                (path, seed, met.ever) for seed, each in ledgers.items() for path, met in each.met.items()
            ),
            Gauge.EASE: _gathered(
                (path, seed, met.time) for seed, each in ledgers.items() for path, met in each.met.items()
            ),
        }
        self.peers = Peers(ruleset, means_of(self.samples[Gauge.YIELD]))

    def holdings(self, path: str) -> list[Holding]:
        return [each for _, _, each in self._holdings.get(path, [])]

    @cached_property
    def takers(self) -> dict[str, list[tuple[int, int]]]:
        """The seeds and seats that took each component."""
        found = defaultdict(list)
        for seed, ledger in self.ledgers.items():
            for path, seat in ledger.takings:
                found[path].append((seed, seat))
        return dict(found)

    @cached_property
    def common(self) -> set[str]:
        """What works for every player in every game without being taken, as a variant's rule does."""
        everyone = self.people * len(self.ledgers)
        held = {path for path, tallies in self.tallies.items() if len(tallies) == everyone}
        counted = {each.path for kind in self.counted_kinds for each in kind.components}
        return held - self.takers.keys() - counted

    @cached_property
    def _holdings(self) -> dict[str, list[tuple[int, int, Holding]]]:
        found = defaultdict(list)
        for seed, ledger in self.ledgers.items():
            for (path, seat), holding in ledger.holdings.items():
                found[path].append((seed, seat, holding))
        return dict(found)

    def _tallies(self) -> dict[str, Tallies]:
        """Setting off another component is worth what one of that kind usually does."""
        runs: dict[str, list[float]] = defaultdict(list)
        for path in self._holdings:
            if count := sum(each.runs for each in self.holdings(path)):
                worth = sum(self.prices.worth(each.own) for each in self.holdings(path))
                runs[self.components[path].kind.section].append(worth / count)
        usual = {section: median(worths) for section, worths in runs.items()}

        def worth_of(holding: Holding) -> float:
            set_off = sum(usual.get(section, 0) * count for section, count in holding.set_off.items())
            return self.prices.worth(holding.own) + self.prices.worth(holding.beside) + set_off

        return {
            path: {(seed, seat): worth_of(each) for seed, seat, each in holdings}
            for path, holdings in self._holdings.items()
        }

    def _yields(self) -> Samples:
        found = _gathered(
            (path, seed, worth)
            for path, tallies in self.tallies.items()
            for (seed, _), worth in tallies.items()
        )
        for kind in self.counted_kinds:
            found |= self._by_formula(kind)
        for path, members in self.sets.items():
            tallies = [self.tallies.get(each, {}) for each in (path, *(member.path for member in members))]
            found |= _gathered(
                (path, seed, sum(each.get((seed, seat), 0) for each in tallies))
                for seed, seat in self.takers.get(path, [])
            )
        return found

    @cached_property
    def counted_kinds(self) -> list[Kind]:
        """Those that nobody takes, and that do nothing but give a formula to score by."""
        found = []
        for kind in filter(formula_of, self.ruleset.kinds.values()):
            holdings = [holding for each in kind.components for holding in self.holdings(each.path)]
            is_taken = any(each.path in self.takers for each in kind.components)
            if (
                any(each.beside for each in holdings)
                and not is_taken
                and not any(each.own for each in holdings)
            ):
                found.append(kind)
        return found

    def _by_formula(self, kind: Kind) -> Samples:
        """What each would score, at the kind's usual rate. So every game tells of it, in play or not."""
        counts = _gathered(
            (each.path, seed, ledger.formulas[each.path])
            for seed, ledger in self.ledgers.items()
            for each in kind.components
            if each.path in ledger.formulas
        )
        scored = [
            (worth, counts[path][seed])
            for path in counts
            for (seed, _), worth in self.tallies.get(path, {}).items()
        ]
        rate = sum(worth for worth, _ in scored) / (sum(count for _, count in scored) or 1)
        return {
            path: {seed: rate * count for seed, count in sample.items()} for path, sample in counts.items()
        }

    def _supply(self) -> Samples:
        """Bots may hoard what people would spend, so a flood of a resource counts whatever its price."""
        found: Samples = {}
        incomes = self._incomes()
        for path, holdings in self._holdings.items() if incomes else ():
            shares = {sort: sum(each.own[sort] for _, _, each in holdings) / n for sort, n in incomes.items()}
            sort = self.supplied[path] = max(shares, key=shares.__getitem__)
            found |= _gathered((path, seed, each.own[sort] / incomes[sort]) for seed, _, each in holdings)
        return found

    def _incomes(self) -> dict[str, float]:
        """What a player gains in a game, of each resource that is not points and is gained in every game."""
        sorts = {each.path for each in self.ruleset.words_of(words.Resource)} - self.prices.scoring
        gains: dict[str, Counter[int]] = defaultdict(Counter)
        for seed, ledger in self.ledgers.items():
            for sort, amount in (deed for step in ledger.steps for deed in step.deeds):
                if amount > 0 and sort in sorts:
                    gains[sort][seed] += amount
        games = len(self.ledgers)
        return {
            sort: each.total() / games / self.people
            for sort, each in sorted(gains.items())
            if len(each) == games
        }

    def _uptake(self) -> Samples:
        """What every player has a copy of is always there to be taken, even if it is never affordable."""
        offered = {self.components[path].kind for each in self.ledgers.values() for path, _ in each.offers}
        personal = [
            path for path, each in self.components.items() if each.per_player and each.kind in offered
        ]
        everyones = {(path, seat) for path in personal for seat in range(self.people)}
        return _gathered(
            (path, seed, float((path, seat) in ledger.takings))
            for seed, ledger in self.ledgers.items()
            for path, seat in sorted(ledger.offers | everyones)
            if path in self.judged
        )

    def _use(self) -> Samples:
        """What comes with a set has its chance only in the games where that is taken."""
        chances = {
            member.path: sorted({seed for seed, _ in self.takers.get(path, [])})
            for path, members in self.sets.items()
            for member in members
        }
        found: Samples = {}
        for path in sorted(self.judged - self.sets.keys()):
            used = {seed for seed, _ in self.tallies.get(path, {})}
            if seeds := chances.get(path, [*self.ledgers]):
                found[path] = {seed: float(seed in used) for seed in seeds}
        return found

    @cached_property
    def judged(self) -> set[str]:
        """Those of a kind with an effect or a score. A mere place on the board is none."""
        working = {
            each.kind
            for path, each in self.components.items()
            if path in self.tallies or any(signs_of_use(each))
        }
        return {path for path, each in self.components.items() if each.kind in working or path in self.sets}

    def seats(self) -> list[Samples]:
        """The leads of each seat, and of each place in turn order unless that is the same thing."""
        if self.people < 2 or not self._are_equals:
            return []
        players = self.ruleset.players.components[: self.people]
        by_seat, by_place = [], []
        for seed, ledger in self.ledgers.items():
            leads = [lead_in(ledger.scores[: self.people], seat) for seat in range(self.people)]
            by_seat += [(player.path, seed, lead) for player, lead in zip(players, leads, strict=True)]
            by_place += [(f"{TURN_ORDER}.{n}", seed, leads[seat]) for n, seat in enumerate(ledger.order, 1)]
        if all(each.order == sorted(each.order) for each in self.ledgers.values()):
            return [_gathered(by_seat)]
        return [_gathered(by_seat), _gathered(by_place)]

    def fares(self, kind: Kind, known: Sequence[Tallies]) -> Samples:
        """Leaders take more of everything, so a taker's final lead is set against what others who took one of
        the kind came to from the same lead, at the same stage, and with as much of each `known` advantage.

        A game in which every seat took it says nothing.
        """
        rows = [
            row for each in kind.components if each.path in self.judged for row in self._takings(each.path)
        ]
        if len(rows) < 12:
            return {}
        terms = []
        for path, seed, seat in rows:
            ledger = self.ledgers[seed]
            progress, lead, *_ = ledger.takings[path, seat]
            seats = range(len(ledger.scores))
            advantages = [lead_in([each.get((seed, other), 0) for other in seats], seat) for each in known]
            seated = [float(seat == other) for other in range(self.people)]
            # The best set goes to whoever picks first, so allowing for the moment would hide it.
            position = [] if path in self.sets else [lead, progress, lead * progress]
            terms.append([*seated, *position, *advantages])
        table = np.array(terms)
        leads = np.array([self.ledgers[seed].lead(seat) for _, seed, seat in rows])
        left = leads - table @ np.linalg.lstsq(table, leads, rcond=None)[0]
        return _gathered((path, seed, float(each)) for (path, seed, _), each in zip(rows, left, strict=True))

    def _takings(self, path: str) -> Iterator[tuple[str, int, int]]:
        takers = self.takers.get(path, [])
        counts = Counter(seed for seed, _ in takers)
        for seed, seat in takers:
            if counts[seed] < max(2, len(self.ledgers[seed].scores)):
                yield path, seed, seat


def means_of(samples: Samples) -> dict[str, float]:
    return {path: fmean(sample.values()) for path, sample in samples.items()}


def _gathered(figures: Iterable[tuple[str, int, float]]) -> Samples:
    """By path and seed. Several figures from one game count as one, their mean."""
    found: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for path, seed, figure in figures:
        found[path][seed].append(figure)
    return {
        path: {seed: sum(each) / len(each) for seed, each in games.items()} for path, games in found.items()
    }
