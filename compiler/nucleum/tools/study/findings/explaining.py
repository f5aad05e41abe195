"""What a study concludes, in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil

from nucleum.analysis.warnings.unmeetable import unmeetable
from nucleum.backends.text import Writer
from nucleum.backends.text.grammar import capitalized, humanized
from nucleum.backends.text.lexicon import STAND_IN
from nucleum.model import words
from nucleum.model.catalogues import ENGLISH, NOMINATIVE
from nucleum.model.components import Component
from nucleum.tools.study.figures import figure_told, ordinal, told
from nucleum.tools.study.findings.cases import Case
from nucleum.tools.study.findings.gauges import TURN_ORDER, Gauge
from nucleum.tools.study.findings.judging import Judge
from nucleum.tools.study.findings.modifiers import Outsized, outsized
from nucleum.tools.study.findings.numbers import likeliest, numbers_under
from nucleum.tools.study.reading import is_stand_in, works_unseen
from nucleum.tools.study.statistics import Estimate

_MOST_NAMED = 6


@dataclass
class Finding:
    component: str
    name: str
    direction: str
    """`strong` or `weak`."""
    reason: str
    measure: str
    """A gauge's name, or `modifier`."""
    estimate: Estimate
    """How far it lies above its peers, in the `unit`."""
    unit: str
    """`points`, `share`, or a modifier's `amount`."""
    figure: Estimate
    peers_figure: float
    peers: list[str]
    chance: float | None
    """Of such figures, if it were in line. None if it rests on no games."""
    sureness: str
    evidence: list[str]
    stand_in: bool
    tune: str | None
    """The path to give `--tune`."""

    @property
    def headline(self) -> str:
        return f"{self.name} is too {self.direction}"


@dataclass
class OpenQuestion:
    component: str
    name: str
    direction: str | None
    reason: str
    more_games: int | None
    """None if no likely number would settle it; 0 if only its margin keeps it from being a finding."""
    estimate: Estimate | None = None

    @property
    def outlook(self) -> str:
        if self.more_games is None:
            return "More games of these bots are unlikely to tell."
        if not self.more_games:
            return "The gap is real, but within the wide margin that published components are allowed."
        return f"About {self.more_games:,} more games should tell."


@dataclass
class Conclusions:
    findings: list[Finding] = field(default_factory=list)
    open_questions: list[OpenQuestion] = field(default_factory=list)
    worths: dict[str, float] = field(default_factory=dict)
    """Of each resource in points, by its name."""


class Explainer:
    def __init__(self, judge: Judge) -> None:
        self._judge, self._side, self._ruleset = judge, judge.ours, judge.ours.ruleset
        self._writer = Writer(self._ruleset, ENGLISH)
        self._resources = {each.path: each for each in self._ruleset.words_of(words.Resource)}
        scoring = [path for path in self._resources if path in judge.prices.scoring]
        self._points = self._plural(self._resources[scoring[0]].name) if len(scoring) == 1 else "points"

    def conclusions(self) -> Conclusions:
        judge = self._judge
        cases = {case.path: case for case in judge.sure}
        cases |= {path: case for path in self._impossible if (case := judge.case_of(path, Gauge.MET))}
        findings = [self._finding(case) for case in sorted(cases.values(), key=self._rank)]
        modifiers = outsized(self._ruleset, judge.comparer.own - self._side.common)
        findings += {
            each.component: self._of_modifier(each) for each in modifiers if each.component not in cases
        }.values()
        named = {each.component for each in findings}
        questions: dict[str, OpenQuestion] = {}
        for question in [*self._doubts(), *self._unjudged()]:
            if question.component not in named:
                questions.setdefault(question.component, question)
        prices = judge.prices.of
        worths = {
            self._plural(each.name): round(prices[path], 2)
            for path, each in self._resources.items()
            if path in prices
        }
        return Conclusions(findings, [*questions.values()], worths)

    def _rank(self, case: Case) -> tuple[bool, float, str]:
        """By the points at stake; but what follows from another finding comes after those that do not."""
        size = abs(case.gap)
        if case.gauge.is_rate:
            yields = self._side.samples[Gauge.YIELD]
            usual = [abs(each) for path in case.group.members for each in yields.get(path, {}).values()]
            size *= sum(usual) / max(1, len(usual))
        return bool(self._causes(case)), -size, case.path

    @cached_property
    def _impossible(self) -> dict[str, str]:
        """The requirements that the box rules out, which need no games."""
        return {
            component.path: f"It can never be met: “{test.span.text}” needs {needed}, of {most} at most."
            for component, test, needed, most in unmeetable(self._ruleset)
            if component.path in self._judge.comparer.differing
            and component.path in self._side.samples[Gauge.MET]
        }

    def _finding(self, case: Case) -> Finding:
        component, proof = self._side.components.get(case.path), self._impossible.get(case.path)
        chance = 0 if proof else self._judge.chance(case)
        return Finding(
            component=case.path,
            name=self.name(case.path),
            direction="strong" if case.sign > 0 and not proof else "weak",
            reason=proof or self._reason(case),
            measure=case.gauge.value,
            estimate=case.estimate(),
            unit="share" if case.gauge.is_rate else "points",
            figure=case.figure(),
            peers_figure=case.usual,
            peers=[*case.group.members],
            chance=chance,
            sureness="certain" if proof else "very sure" if chance < 1e-6 else "sure",
            evidence=[*self._evidence(case)],
            stand_in=bool(component and is_stand_in(component)),
            tune=self._tunable(case),
        )

    def _of_modifier(self, found: Outsized) -> Finding:
        path, amount, largest = found.component, found.amount, max(found.peers.values(), key=abs)
        value = humanized(found.value.name)
        reason = f"It changes “{value}” by {amount}; no published component does by more than {largest}."
        fare = self._judge.case_of(path, Gauge.FARE)
        return Finding(
            component=path,
            name=self.name(path),
            direction="strong",
            reason=reason,
            measure="modifier",
            estimate=Estimate(amount - largest, None, None, 0),
            unit="amount",
            figure=Estimate(amount, None, None, 0),
            peers_figure=largest,
            peers=[*found.peers],
            chance=None,
            sureness="likely",
            evidence=[*([self._reason(fare)] if fare else []), _listed([*found.peers])],
            stand_in=is_stand_in(self._side.components[path]),
            tune=next(
                (each.path for each in numbers_under(self._ruleset, f"{path}.modifies.{found.value.name}")),
                None,
            ),
        )

    def _tunable(self, case: Case) -> str | None:
        in_conditions = case.gauge in (Gauge.MET, Gauge.EASE)
        numbers = [
            each for each in numbers_under(self._ruleset, case.path) if each.is_in_condition == in_conditions
        ]
        return likeliest(numbers, self._ruleset).path if numbers else None

    # Open questions

    def _doubts(self) -> Iterator[OpenQuestion]:
        doubts = sorted(self._judge.doubtful(), key=lambda each: self._judge.chance(each[0]))
        for case, more in doubts:
            direction = "strong" if case.sign > 0 else "weak"
            verdict = f"It leans {direction}" if more == 0 else f"It may be too {direction}"
            reason = f"{verdict}. {self._reason(case)}"
            yield OpenQuestion(case.path, self.name(case.path), direction, reason, more, case.estimate())

    def _unjudged(self) -> Iterator[OpenQuestion]:
        """The author's components of which the games have said too little to clear them."""
        side, games = self._side, len(self._side.ledgers)
        for path in sorted(self._judge.comparer.own & side.judged - side.sets.keys() - side.common):
            fare = self._judge.case_of(path, Gauge.FARE)
            if path not in side.samples[Gauge.YIELD]:
                reason = "Nobody used it in these games, so what it yields is not known."
                # By the rule of three, it is used in fewer than 3 in this many games.
                yield OpenQuestion(path, self.name(path), None, reason, 3 * games)
            elif works_unseen(side.components[path]) and fare:
                estimate, margin = fare.estimate(), fare.limits[1] - fare.usual
                reach = margin * 10 if estimate.high is None else estimate.high - estimate.value
                if reach > margin > 0:
                    reason = f"What it saves shows only in how its takers fare. {self._reason(fare)}"
                    more = 10 * ceil(games * ((reach / margin) ** 2 - 1) / 10)
                    yield OpenQuestion(path, self.name(path), None, reason, more, estimate)

    # Words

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
        shown = lexicon.name(value) if isinstance(value, Component) else value
        return f"other {many} of {lexicon.field(printed, group.kind).lower()} {shown}"

    def _plural(self, noun: str) -> str:
        return self._writer.grammar.noun(noun).inflect(NOMINATIVE, True)

    def _reason(self, case: Case) -> str:
        is_rate, points, peers = case.gauge.is_rate, self._points, self.peers(case)
        figure, usual = told(case.figure(), is_rate, steady=True), figure_told(case.usual, is_rate)
        if case.gauge is Gauge.YIELD:
            what = "With all that comes with it, it" if case.path in self._side.sets else "It"
            gap = f"{abs(case.gap):.1f} {'more' if case.sign > 0 else 'less'}"
            worth = f"{what} is worth {figure} {points} a game to a player who uses it"
            return f"{worth}: {gap} than the {usual} of {peers}."
        if case.gauge is Gauge.FARE:
            gap = told(case.estimate(), False, signed=True)
            if case.group.kind is self._ruleset.players:
                return f"That player finishes {gap} {points} beside {peers}."
            return f"Its takers finish {gap} {points} beside those of {peers}, allowing for who was ahead."
        if case.gauge is Gauge.EASE:
            ease = f"Its requirement is met for {figure} of the game, and that of {peers} for {usual}"
            return f"{ease}; yet it yields no less."
        if case.gauge is Gauge.SUPPLY:
            resource = self._plural(self._resources[self._side.supplied[case.path]].name)
            share = f"It gives {figure} of all the {resource} that a player gains in a game"
            return f"{share}, where {peers} give {usual} of any resource."
        if case.gauge is Gauge.USE:
            start = "It seldom comes into play" if case.own.mean else "It never came into play"
            return f"{start}: it was used in {figure} of games, and {peers} in {usual}."
        if case.gauge is Gauge.MET:
            start = "Its requirement is seldom met" if case.own.mean else "Its requirement was never met"
            return f"{start}: {figure} of players met it, and {usual} met that of {peers}."
        start = "It is seldom worth taking" if case.own.mean else "It was never worth taking"
        return f"{start}: {figure} of players took it when it was on offer, and {usual} took {peers}."

    def _evidence(self, case: Case) -> Iterator[str]:
        judge, path = self._judge, case.path
        if causes := self._causes(case):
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
            gap = told(fare.estimate(), False, signed=True)
            yield f"Its takers finish {gap} {self._points} beside its peers', allowing for who was ahead."
        if case.group.kind not in (None, self._ruleset.players):
            yield _listed(case.group.members)

    def _causes(self, case: Case) -> list[str]:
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


def _listed(peers: Sequence[str]) -> str:
    ids = [each.partition(".")[2] for each in peers]
    if len(ids) > _MOST_NAMED + 1:
        return f"Peers: {', '.join(ids[:_MOST_NAMED])} and {len(ids) - _MOST_NAMED} more."
    return f"Peers: {', '.join(ids)}."
