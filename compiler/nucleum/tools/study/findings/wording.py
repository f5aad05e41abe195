"""A case in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import capitalized
from nucleum.backends.text.lexicon import STAND_IN
from nucleum.model import words
from nucleum.model.catalogues import ENGLISH, NOMINATIVE
from nucleum.model.components import Component
from nucleum.tools.study.figures import figure_told, ordinal, told
from nucleum.tools.study.findings.cases import Case
from nucleum.tools.study.findings.gauges import TURN_ORDER, Gauge
from nucleum.tools.study.findings.judging import Judge
from nucleum.tools.study.reading import is_stand_in

_MOST_NAMED = 6


class Wording:
    def __init__(self, judge: Judge) -> None:
        self._judge, self._side, self._ruleset = judge, judge.ours, judge.ours.ruleset
        self._writer = Writer(self._ruleset, ENGLISH)
        self._resources = {each.path: each for each in self._ruleset.words_of(words.Resource)}
        scoring = [path for path in self._resources if path in judge.prices.scoring]
        self._points = self._plural(self._resources[scoring[0]].name) if len(scoring) == 1 else "points"

    def worths(self) -> dict[str, float]:
        """Of each resource in points, by its name."""
        prices = self._judge.prices.of
        return {
            self._plural(each.name): round(prices[path], 2)
            for path, each in self._resources.items()
            if path in prices
        }

    def name(self, path: str) -> str:
        section, _, id = path.partition(".")
        if section == TURN_ORDER:
            return f"Playing {ordinal(int(id))}"
        component = self._side.components[path]
        if component.kind is self._ruleset.players:
            return f"Seat {self._ruleset.players.components.index(component) + 1}"
        lexicon = self._writer.lexicon
        name = capitalized(
            lexicon.grammar.finished(lexicon.grammar.fill("{it}", {"it": lexicon.named(component)}))
        )
        if name.startswith("The "):  # Such a name may be plural, and a headline goes on with "is".
            name = f"{capitalized(self._noun(component.kind.noun, many=False))} “{name}”"
        return name + STAND_IN * is_stand_in(component)

    def peers(self, case: Case) -> str:
        group = case.group
        if group.kind is None:
            return "components of other kinds"
        if group.kind is self._ruleset.players:
            return "the other players"
        many = self._plural(group.kind.noun)
        if group.scores:
            return f"other {many} that score"
        if not group.shared:
            return f"other {many}"
        lexicon, (printed, value) = self._writer.lexicon, group.shared
        if isinstance(value, Component):
            return f"other {lexicon.name(value)} {many}"
        return f"other {many} of {lexicon.field(printed, group.kind).lower()} {value}"

    def _noun(self, noun: str, many: bool) -> str:
        return self._writer.grammar.noun(noun).inflect(NOMINATIVE, many)

    def _plural(self, noun: str) -> str:
        return self._noun(noun, many=True)

    def reason(self, case: Case) -> str:
        is_rate, peers, is_ever = case.gauge.is_rate, self.peers(case), bool(case.own.mean)
        figure, usual = told(case.figure(), is_rate, steady=True), figure_told(case.usual, is_rate)
        match case.gauge:
            case Gauge.YIELD:
                what = "With all that comes with it, it" if case.path in self._side.sets else "It"
                gap = f"{abs(case.gap):.1f} {'more' if case.sign > 0 else 'less'}"
                worth = f"{what} is worth {figure} {self._points} a game to a player who uses it"
                return f"{worth}: {gap} than the {usual} of {peers}."
            case Gauge.FARE if case.group.kind is self._ruleset.players:
                return f"That player finishes {self._lead(case)} than {peers}."
            case Gauge.FARE:
                return f"Its takers finish {self._lead(case)} than those of {peers}{self._allowance(case)}."
            case Gauge.EASE:
                ease = f"Its requirement is met for {figure} of the game, and that of {peers} for {usual}"
                return f"{ease}; yet it yields no less."
            case Gauge.SUPPLY:
                resource = self._plural(self._resources[self._side.supplied[case.path]].name)
                share = f"It gives {figure} of all the {resource} that a player gains in a game"
                return f"{share}, where {peers} give {usual} of any resource."
            case Gauge.USE:
                start = "It is seldom used" if is_ever else "It was never used"
                return f"{start}: in {figure} of games, against {usual} for {peers}."
            case Gauge.MET:
                start = "Its requirement is seldom met" if is_ever else "Its requirement was never met"
                return f"{start}: by {figure} of players, against {usual} for {peers}."
            case Gauge.UPTAKE:
                start = "It is seldom worth taking" if is_ever else "It was never worth taking"
                return f"{start}: {figure} of players took it when they could, against {usual} for {peers}."

    def _lead(self, case: Case) -> str:
        gap = case.estimate() if case.sign > 0 else case.estimate().negated()
        return f"{told(gap, False)} {self._points} {'better' if case.sign > 0 else 'worse'}"

    def _allowance(self, case: Case) -> str:
        return "" if case.path in self._side.sets else ", allowing for who was ahead"

    def promise(self, case: Case) -> str:
        worth, usual = figure_told(case.own.mean, False), figure_told(case.usual, False)
        uses = len(self._side.samples[Gauge.YIELD].get(case.path, {}))
        use = f"It was used in only {uses} of these games" if uses else "Nobody used it in these games"
        promise = f"its text promises about {worth} {self._points} a game"
        return f"{use}, but {promise}, where {self.peers(case)} give {usual}."

    def evidence(self, case: Case) -> Iterator[str]:
        judge, path = self._judge, case.path
        if causes := self.causes(case):
            yield f"That may be due to {', '.join(map(self.name, causes))}."
        elif changed := [
            each.path for each in self._side.sets.get(path, []) if each.path in judge.comparer.own
        ]:
            yield f"Of what comes with it, your packs write {', '.join(map(self.name, changed))}."
        if case.before and case.gauge is not Gauge.FARE:
            yield f"Under the other packs it was {figure_told(case.before.own.mean, case.gauge.is_rate)}."
        elif case.change:
            yield f"That has changed by {told(case.change, False, signed=True)} from the other packs."
        if gains := self._gains(path):
            yield f"In a game it gives {gains}."
        if case.gauge is not Gauge.UPTAKE and (uptake := judge.case_of(path, Gauge.UPTAKE)):
            yield f"When on offer, {uptake.own.mean:.0%} of players take it (peers: {uptake.usual:.0%})."
        if case.gauge is not Gauge.FARE and (fare := judge.case_of(path, Gauge.FARE)) and fare.own.count > 2:
            yield f"Its takers finish {self._lead(fare)} than its peers'{self._allowance(fare)}."
        if case.group.kind not in (None, self._ruleset.players):
            yield listed(case.group.members)

    def causes(self, case: Case) -> list[str]:
        """The members of a set that are out of line in the same way."""
        members = {each.path for each in self._side.sets.get(case.path, [])}
        return [each.path for each in self._judge.sure if each.path in members and each.sign == case.sign]

    def _gains(self, path: str) -> str:
        holdings, prices = self._side.holdings(path), self._judge.prices
        totals: Counter[str] = Counter()
        other = 0.0
        for deeds in (each for holding in holdings for each in (holding.own, holding.beside)):
            for sort, amount in deeds.items():
                if sort in prices.scoring:
                    totals[self._points] += round(prices.of[sort] * amount)
                elif sort in self._resources:
                    totals[self._plural(self._resources[sort].name)] += amount
                else:
                    other += prices.worth({sort: amount})
        means = {name: total / len(holdings) for name, total in totals.most_common()}
        gains = [f"{figure_told(mean, False)} {name}" for name, mean in means.items() if abs(mean) >= 0.05]
        if holdings and abs(other := other / len(holdings)) >= 0.05:
            gains.append(f"other things worth {figure_told(other, False)} {self._points}")
        return ", ".join(gains)


def listed(peers: Sequence[str]) -> str:
    ids = [each.partition(".")[2] for each in peers]
    if len(ids) > _MOST_NAMED + 1:
        return f"Peers: {', '.join(ids[:_MOST_NAMED])} and {len(ids) - _MOST_NAMED} more."
    return f"Peers: {', '.join(ids)}."
