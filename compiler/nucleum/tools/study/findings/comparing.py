"""Setting every component beside its peers, on every gauge."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from nucleum.tools.study.findings.cases import NARROW, WIDE, Case, Margins, Summary
from nucleum.tools.study.findings.gauges import Gauge, Gauges, Samples, Tallies
from nucleum.tools.study.findings.peers import ENOUGH, Group
from nucleum.tools.study.reading import has_a_fans_text, named_by_fans, wording_of, works_unseen

Cases = dict[tuple[str, Gauge], Case]


class Comparer:
    def __init__(self, ours: Gauges, theirs: Gauges | None, also_own: Collection[str]) -> None:
        self._ours, self._theirs = ours, theirs
        others = theirs.components if theirs else {}
        differing = {
            path
            for path, each in ours.components.items()
            if path not in others or wording_of(each) != wording_of(others[path])
        }
        fans = {path for path in differing if has_a_fans_text(ours.components[path], ours.ruleset)}
        self.differing = self._with_their_sets(differing)
        """From the other rule set's. With none, all do."""
        self.own = self._with_their_sets(fans | set(also_own))
        """Those of them that a fan has written or patched."""
        self._singled_out = fans | set(also_own) | named_by_fans(ours.ruleset)

    def _with_their_sets(self, paths: set[str]) -> set[str]:
        sets = self._ours.sets.items()
        return paths | {path for path, members in sets if any(each.path in paths for each in members)}

    def is_of_setup(self, case: Case) -> bool:
        """A seat, a place in turn order, or a set."""
        return case.group.kind is self._ours.ruleset.players or case.path in self._ours.sets

    def cases(self, known: Sequence[Case]) -> Cases:
        """What is `known` to be out of line is nobody's peer, and is allowed for in how takers fare."""
        theirs = self._of_side(self._theirs, known) if self._theirs else ()
        before = {(case.path, case.gauge): case for case in theirs}
        score, found = self._sound_score(known), {}
        for case in self._of_side(self._ours, known):
            key = case.path, case.gauge
            is_unchanged = self._theirs is not None and case.path not in self.differing
            if is_unchanged and key not in before:
                continue
            if case.path in self.own or self.is_of_setup(case) or len(case.peers) >= ENOUGH:
                needs_change = is_unchanged or (key in before and case.path in self._ours.sets)
                margins = NARROW if needs_change else self._margins(case, known)
                found[key] = replace(
                    case, margins=margins, score=score, before=before.get(key), needs_change=needs_change
                )
        return found

    def supposing(self, yields: Mapping[str, float], known: Sequence[Case]) -> Iterator[Case]:
        """The cases of these components, if they yielded so much."""
        ours, named = self._ours, {case.path for case in known}
        supposed: Samples = {path: {0: worth} for path, worth in yields.items()}
        score = self._sound_score(known)
        for case in self._beside_peers(ours, Gauge.YIELD, supposed, ours.samples[Gauge.YIELD], named):
            yield replace(case, margins=self._margins(case, known), score=score)

    def _margins(self, case: Case, known: Sequence[Case]) -> Margins:
        return NARROW if self._is_held_closely(case, known) else WIDE

    def _is_held_closely(self, case: Case, known: Sequence[Case]) -> bool:
        if (members := self._ours.sets.get(case.path)) is not None:
            # A fair change to one of its members does not make a fan answer for a published set.
            written = self.own.intersection(each.path for each in members)
            is_spoilt = any(each.path in written and each.sign == case.sign for each in known)
            return is_spoilt or case.path in self._singled_out
        if case.gauge is Gauge.FARE:
            # A lead takes in all that goes with a component, so it counts for less where the record tells.
            return self.is_of_setup(case) or (case.path in self.own and self._is_unrecorded(case.path))
        has_only_other_kinds = case.group.kind is None and not case.is_whole
        return case.path in self.own and not has_only_other_kinds

    def _is_unrecorded(self, path: str) -> bool:
        ours = self._ours
        return works_unseen(ours.components[path]) or not any(ours.tallies.get(path, {}).values())

    def _sound_score(self, known: Sequence[Case]) -> float:
        """Without what the known faults add, so that one huge reward does not hide a lesser one."""
        ours = self._ours
        inflating = [
            each
            for each in known
            if each.gauge is Gauge.YIELD and each.sign > 0 and each.path not in ours.sets
        ]
        excess = sum(
            worth - each.usual for each in inflating for worth in ours.tallies.get(each.path, {}).values()
        )
        return max(ours.score / 4, ours.score - excess / (ours.people * len(ours.ledgers)))

    def _of_side(self, side: Gauges, known: Sequence[Case]) -> Iterator[Case]:
        named = {case.path for case in known}
        for gauge, samples in side.samples.items():
            yield from self._beside_peers(side, gauge, samples, samples, named)
        for kind in dict.fromkeys(side.components[path].kind for path in side.takers):
            # A set is as strong as its members make it, so they are not allowed for.
            members = {member.path for each in kind.components for member in side.sets.get(each.path, [])}
            advantages = [_advantage(case, side) for case in known if case.path not in members]
            fares = side.fares(kind, advantages)
            yield from self._beside_peers(side, Gauge.FARE, fares, fares, named)
        for leads in side.seats():
            for path, sample in leads.items():
                group = Group(tuple(each for each in leads if each != path), side.ruleset.players)
                if named.isdisjoint(group.members):
                    yield Case(path, Gauge.FARE, sample, group, [], WIDE, side.score)

    def _beside_peers(
        self, side: Gauges, gauge: Gauge, subjects: Samples, others: Samples, named: set[str]
    ) -> Iterator[Case]:
        summaries = {path: Summary.of(sample) for path, sample in others.items()}
        sound = summaries.keys() - named
        if gauge is Gauge.YIELD:
            sound = {path for path in sound - side.common if not works_unseen(side.components[path])}
        for path, sample in subjects.items():
            if gauge in (Gauge.USE, Gauge.SUPPLY) and path not in self.own:
                continue  # A published box has things meant for other tables, and things meant to supply.
            group = self._group(side, gauge, path, sound)
            if gauge is Gauge.USE and len(group.members) < ENOUGH:
                continue  # Of two maps, only one is played.
            if group.members and not (gauge is Gauge.SUPPLY and path in side.common):
                peers = [summaries[each] for each in group.members]
                is_whole = gauge is Gauge.YIELD and (path in side.sets or path in side.common)
                trials = side.people if gauge is Gauge.MET else 1
                yield Case(path, gauge, sample, group, peers, WIDE, side.score, is_whole, trials)

    def _group(self, side: Gauges, gauge: Gauge, path: str, sound: set[str]) -> Group:
        """Published peers if there are enough. A fan's yield that has no peers goes by all other kinds."""
        component, published = side.components[path], sound - self.own
        group, wider = side.peers.of(component, published), side.peers.of(component, sound)
        if len(group.members) < ENOUGH or group.shared != wider.shared:
            group = wider
        if gauge is Gauge.YIELD and path in self.own and (path in side.common or not group.members):
            return Group(tuple(sorted((published or sound) - {path} - side.sets.keys())))
        return group


def _advantage(case: Case, side: Gauges) -> Tallies:
    """Who had how much of something that is out of line."""
    if case.gauge is Gauge.YIELD and case.path not in side.sets:
        return side.tallies.get(case.path, {})
    return dict.fromkeys(side.takers.get(case.path, []), 1)
