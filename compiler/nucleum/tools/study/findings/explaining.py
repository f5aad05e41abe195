"""From the cases that are judged to a ranked list of findings, and the questions that stay open."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from math import ceil

from nucleum.analysis.warnings.unmeetable import unmeetable
from nucleum.backends.text.grammar import humanized
from nucleum.tools.study.findings.cases import Case
from nucleum.tools.study.findings.conclusions import Conclusions, Finding, OpenQuestion
from nucleum.tools.study.findings.gauges import Gauge
from nucleum.tools.study.findings.judging import Judge
from nucleum.tools.study.findings.modifiers import Outsized, outsized
from nucleum.tools.study.findings.numbers import likeliest, numbers_under
from nucleum.tools.study.findings.wording import Wording, listed
from nucleum.tools.study.reading import is_stand_in, works_unseen
from nucleum.tools.study.statistics import Estimate


class Explainer:
    def __init__(self, judge: Judge) -> None:
        self._judge, self._side, self._ruleset = judge, judge.ours, judge.ours.ruleset
        self._words = Wording(judge)

    def conclusions(self) -> Conclusions:
        findings = self._findings()
        named = {each.component for each in findings}
        questions: dict[str, OpenQuestion] = {}
        for question in [*self._doubts(), *self._unjudged()]:
            if question.component not in named:
                questions.setdefault(question.component, question)
        return Conclusions(findings, [*questions.values()], self._words.worths())

    def _findings(self) -> list[Finding]:
        """One for each component. What the games show comes before what is only read off a text."""
        judge = self._judge
        cases = {case.path: case for case in judge.sure}
        for path in self._impossible:
            if case := judge.case_of(path, Gauge.MET):
                cases[path] = case
        found = {case.path: self._finding(case) for case in sorted(cases.values(), key=self._rank)}
        for case in sorted(judge.likely(), key=self._rank):
            found.setdefault(case.path, self._of_promise(case))
        for modifier in outsized(self._ruleset, judge.comparer.own - self._side.common):
            found.setdefault(modifier.component, self._of_modifier(modifier))
        return [*found.values()]

    def _rank(self, case: Case) -> tuple[bool, float, str]:
        """By the points at stake; but what follows from another finding comes after those that do not."""
        size = abs(case.gap)
        if case.gauge.is_rate:
            yields = self._side.samples[Gauge.YIELD]
            usual = [abs(each) for path in case.group.members for each in yields.get(path, {}).values()]
            size *= sum(usual) / max(1, len(usual))
        return bool(self._words.causes(case)), -size, case.path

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
            name=self._words.name(case.path),
            direction="strong" if case.sign > 0 and not proof else "weak",
            reason=proof or self._words.reason(case),
            measure=case.gauge.value,
            estimate=case.estimate(),
            unit="share" if case.gauge.is_rate else "points",
            figure=case.figure(),
            peers_figure=case.usual,
            peers=[*case.group.members],
            chance=chance,
            sureness="certain" if proof else "very sure" if chance < 1e-6 else "sure",
            evidence=[*self._words.evidence(case)],
            stand_in=bool(component and is_stand_in(component)),
            tune=self._tunable(case),
        )

    def _of_promise(self, case: Case) -> Finding:
        return replace(
            self._finding(case),
            reason=self._words.promise(case),
            measure="text",
            estimate=Estimate(case.gap, None, None, 0),
            figure=Estimate(case.own.mean, None, None, 0),
            chance=None,
            sureness="likely",
        )

    def _of_modifier(self, found: Outsized) -> Finding:
        path, amount, largest = found.component, found.amount, max(found.peers.values(), key=abs)
        value = humanized(found.value.name)
        reason = f"It changes “{value}” by {amount}; no published component does by more than {largest}."
        fare = self._judge.case_of(path, Gauge.FARE)
        return Finding(
            component=path,
            name=self._words.name(path),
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
            evidence=[*([self._words.reason(fare)] if fare else []), listed([*found.peers])],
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
            reason = f"{verdict}. {self._words.reason(case)}"
            yield OpenQuestion(
                case.path, self._words.name(case.path), direction, reason, more, case.estimate()
            )

    def _unjudged(self) -> Iterator[OpenQuestion]:
        """The author's components of which the games have said too little to clear them."""
        side, games = self._side, len(self._side.ledgers)
        for path in sorted(self._judge.comparer.own & side.judged - side.sets.keys() - side.common):
            fare = self._judge.case_of(path, Gauge.FARE)
            if path not in side.samples[Gauge.YIELD]:
                reason = "Nobody used it in these games, so what it yields is not known."
                # By the rule of three, it is used in fewer than 3 in this many games.
                yield OpenQuestion(path, self._words.name(path), None, reason, 3 * games)
            elif works_unseen(side.components[path]) and fare:
                estimate, margin = fare.estimate(), fare.limits[1] - fare.usual
                reach = margin * 10 if estimate.high is None else estimate.high - estimate.value
                if reach > margin > 0:
                    reason = f"What it saves shows only in how its takers fare. {self._words.reason(fare)}"
                    more = 10 * ceil(games * ((reach / margin) ** 2 - 1) / 10)
                    yield OpenQuestion(path, self._words.name(path), None, reason, more, estimate)
