"""Which cases are beyond doubt, among so many that some look bad by luck."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from nucleum.model import Ruleset, words
from nucleum.tools.study import statistics
from nucleum.tools.study.findings.cases import NARROW, WIDE, Case
from nucleum.tools.study.findings.comparing import Comparer
from nucleum.tools.study.findings.gauges import Gauge, Gauges
from nucleum.tools.study.findings.prices import Prices
from nucleum.tools.study.findings.promises import promise_of
from nucleum.tools.study.ledger import Ledger
from nucleum.tools.study.reading import works_unseen

_MOST_TIMES = 100
"""A question that needs so many times the games is given up."""
_PALTRY = 0.2
"""A text is too weak if it promises less than this part of what its peers yield."""


class Family(NamedTuple):
    """Cases that share one chance of a false alarm. The three levels add up to 5%."""

    name: str
    level: float
    suspect: float
    """A case with a greater chance than this is not even an open question."""


_OWN = Family("own", level=0.02, suspect=0.5)
_SETUP = Family("setup", level=0.02, suspect=0.05)
_OTHERS = Family("others", level=0.01, suspect=0.001)


@dataclass(frozen=True)
class Side:
    ruleset: Ruleset
    ledgers: Mapping[int, Ledger]
    """By seed."""


class Judge:
    def __init__(
        self, sides: Sequence[Side], are_equals: bool = True, also_own: Collection[str] = ()
    ) -> None:
        """The first side is judged. With a second, which has the same seeds, only what differs from it is."""
        ledgers = [side.ledgers[seed] for seed in sorted(sides[0].ledgers) for side in sides]
        resources = [each for side in sides for each in side.ruleset.words_of(words.Resource)]
        self.prices = Prices(ledgers, resources)
        self.ours, *others = (
            Gauges(each.ruleset, dict(sorted(each.ledgers.items())), self.prices, are_equals)
            for each in sides
        )
        self.comparer = Comparer(self.ours, others[0] if others else None, also_own)
        self.sure: list[Case] = []
        self.cases = self._unadjusted = self.comparer.cases([])
        # One broken component makes its peers look weak, and whatever goes with it look strong. So the
        # plainest findings are set aside, and allowed for, before the rest are judged again.
        while new := [case for case in self._beyond_doubt() if not self.is_named(case.path)]:
            self.sure += self._independent(new)
            self.cases = self.comparer.cases(self.sure)
            self.sure = [self._renewed(case) for case in self.sure]
            self.cases |= {(case.path, case.gauge): case for case in self.sure}

    def _renewed(self, case: Case) -> Case:
        """Beside the peers that are left. A lead is not, since it has now been allowed for itself."""
        latest = self.cases.get((case.path, case.gauge))
        if latest and case.gauge is not Gauge.FARE and latest.group.kind is case.group.kind:
            return latest if latest.sign == case.sign and self.chance(latest) < _OTHERS.suspect else case
        return case

    def is_named(self, path: str) -> bool:
        return any(case.path == path for case in self.sure)

    def case_of(self, path: str, gauge: Gauge) -> Case | None:
        """A finding's own cases are as they stood before it was allowed for."""
        first, last = self._unadjusted.get((path, gauge)), self.cases.get((path, gauge))
        return (first or last) if self.is_named(path) else (last or first)

    def chance(self, case: Case, more: float = 1) -> float:
        return case.chance(more) if self._can_tell(case) else 1

    def likely(self) -> Iterator[Case]:
        """The author's components that are out of line by their text, if no games say otherwise."""
        ours = self.ours
        paths = (self.comparer.own & ours.judged) - ours.sets.keys() - ours.common
        promises = {path: promise_of(ours.components[path], ours) for path in sorted(paths)}
        worths = {path: promise.worth for path, promise in promises.items() if not self.is_named(path)}
        for case in self.comparer.supposing(worths, self.sure):
            played = self.cases.get((case.path, Gauge.YIELD))
            if played and not (played.is_beyond_limits and played.sign == case.sign):
                continue
            if case.sign > 0:
                is_out_of_line = replace(case, margins=WIDE).is_beyond_limits
            else:
                is_paltry = case.is_beyond_limits and case.own.mean < _PALTRY * case.usual
                is_out_of_line = is_paltry and promises[case.path].is_all and case.group.kind is not None
            if is_out_of_line:
                yield case

    def doubtful(self) -> Iterator[tuple[Case, int | None]]:
        """Those that look out of line, each with how many more games like these would settle it.

        A published set that fares differently is always worth a word, so it is tried by the narrow margins.
        """
        games = len(self.ours.ledgers)
        for family, cases in self._families().items():
            for held in cases:
                case = (
                    replace(held, margins=NARROW) if family is _SETUP and held.gauge is Gauge.FARE else held
                )
                if self.chance(case) >= family.suspect or self.is_named(case.path) or self._is_an_echo(case):
                    continue
                more = 1.0
                while more < _MOST_TIMES and self.chance(case, more) > family.level / len(cases):
                    more *= 1.1
                yield case, 10 * ceil(games * (more - 1) / 10) if more < _MOST_TIMES else None

    def _is_an_echo(self, case: Case) -> bool:
        """Of two players, one loses just what the other gains."""
        return case.group.kind is self.ours.ruleset.players and self.ours.people == 2 and case.sign < 0

    def _beyond_doubt(self) -> Iterator[Case]:
        for family, cases in self._families().items():
            chances = {number: self.chance(case) for number, case in enumerate(cases)}
            yield from (cases[number] for number in sorted(statistics.beyond_noise(chances, family.level)))

    def _families(self) -> dict[Family, list[Case]]:
        found = defaultdict(list)
        for case in self.cases.values():
            if self.comparer.is_of_setup(case):
                found[_SETUP].append(case)
            else:
                found[_OWN if case.path in self.comparer.own else _OTHERS].append(case)
        return found

    def _can_tell(self, case: Case) -> bool:
        """What is easy or generous may be worth little, and a low yield may leave out what is saved."""
        if case.gauge in (Gauge.EASE, Gauge.SUPPLY):
            reward = self.cases.get((case.path, Gauge.YIELD))
            return bool(reward and reward.own.mean >= reward.quartiles[0])
        if case.gauge is not Gauge.YIELD or case.sign > 0:
            return True
        if case.path in self.ours.sets and case.before:
            return True
        parts = [self.ours.components[case.path], *self.ours.sets.get(case.path, [])]
        return case.group.kind is not None and not any(map(works_unseen, parts))

    def _independent(self, cases: list[Case]) -> list[Case]:
        """Those of the new findings that none of the others can have brought about."""

        def unlikeliness(case: Case) -> tuple[bool, bool, float, int]:
            is_of_setup = self.comparer.is_of_setup(case)
            return (
                is_of_setup or case.path not in self.comparer.own,
                not is_of_setup,
                case.chance(),
                -case.sign,
            )

        direct = [case for case in cases if case.gauge is not Gauge.FARE]
        if not direct:
            return [min(cases, key=unlikeliness)]
        direct.sort(key=lambda case: ([*Gauge].index(case.gauge), -case.sign, -abs(case.gap)))
        kept: dict[str, Case] = {}
        for case in direct:
            if kept.keys().isdisjoint([case.path, *case.group.members]):
                kept[case.path] = case
        return [*kept.values()]
