"""Trying a fan's packs: setting a game up in every way that it offers, and playing on at random.

All that it finds is a warning, since a pack's author may mean it.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from nucleum.analysis.revisions import Revision, revisions_of
from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.diagnostics import Problem, Problems, Span
from nucleum.model import Ruleset, types, words
from nucleum.model import tree as t
from nucleum.model.components import Component
from nucleum.model.expectations import Expectation
from nucleum.model.written import all_trees
from nucleum_runtime.errors import BadSetup, RuleFault
from nucleum_runtime.limits import WORK
from nucleum_runtime.rehearsal import Rehearsal
from nucleum_runtime.saves import Setup
from nucleum_runtime.sets import members

_SEEDS = 4
_MOST_CHOICES, _MOST_IN_SETUP = 3000, 300
"""Of one game. Random players finish the shipped ones in about 2,000."""
_MOST_WORK = WORK
"""Of a whole trial, after which it makes no further choice."""
_MOST_NAMED = 5


def try_out(ruleset: Ruleset, problems: Problems) -> None:
    """The shipped packs alone need no trial: the tests give them theirs."""
    if revisions_of(ruleset).all:
        Trial(ruleset).run(problems)


class Trial:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.revisions = ruleset, revisions_of(ruleset)
        self.counts = range(ruleset.outline.fewest_players, ruleset.outline.most_players + 1)
        self.offending = {each: things for each in ruleset.after_setup if (things := _offending(each.holds))}
        conditions = [each.holds for each in ruleset.after_setup]
        self.program = generate(ruleset, [*conditions, *self.offending.values()], for_bots=False)
        self.failures: dict[Expectation, list[Setup]] = defaultdict(list)
        self.offenders: dict[Expectation, list[Component]] = {}
        """Those of the first failure."""
        self.chance, self.work = random.Random(0), 0

    def run(self, problems: Problems) -> None:
        """It stops at the first fault in play, which may have taken as long as a move can."""
        if not self.counts:
            message = f"this game is for {self.counts.start} to {self.counts.stop - 1} players, so for nobody"
            problems.warn("E1106", message, self._at("game.fewest_players", "game.most_players"))
        setup = None
        try:
            self.edition = edition_of(self.program)
            begun = []
            for setup in self._setups():
                if game := self._set_up(setup, problems):
                    begun.append((setup, game))
            for setup, game in begun:
                if setup.seed == 0 and all(map(self._is_fans, setup.options)):
                    self._play(game, until=None)
        except RuleFault as fault:
            message = f"{_when([setup]) if setup else 'at once'}, a trial game fails: {fault}"
            problems.warn("E1106", message, self._cited_in(str(fault)))
        for expectation, setups in self.failures.items():
            problems.add(self._unmet(expectation, setups))

    def _setups(self) -> Iterator[Setup]:
        """Several deals with the usual options, then one with each option at either end of its range."""
        for players in self.counts:
            yield from (Setup(players, seed, {}) for seed in range(_SEEDS))
        for option in self.ruleset.words_of(words.Option):
            for value in sorted({option.least, option.most} - {option.default}):
                yield from (Setup(players, 0, {option.name: value}) for players in self.counts)

    def _set_up(self, setup: Setup, problems: Problems) -> Rehearsal | None:
        """The game at its first turn, once it has been inspected."""
        if self.work > _MOST_WORK:
            return None
        try:
            game = Rehearsal(self.edition, setup)
        except BadSetup as error:
            # An option may well suit only some tables.
            if not setup.options:
                message = f"{_when([setup])}, the game cannot start: {error}"
                problems.warn("E1106", message, self._at("game.seats", "game.most_players"))
            return None
        game.do("start")
        self.work += self.edition.rules.meter.work
        turn = self.program.number_of(self.ruleset.study.turn)
        if turn is not None and not self._play(game, until=turn):
            return None
        self._inspect(game, setup)
        return game

    def _play(self, game: Rehearsal, until: int | None) -> bool:
        """At random, up to a happening or to the end. False if it gives up before."""
        for _ in range(_MOST_CHOICES if until is None else _MOST_IN_SETUP):
            if not game.asked or (until is not None and game.has_happened(until)):
                return True
            if self.work > _MOST_WORK:
                break
            game.play(self.chance.choice(game.choices()))
            self.work += self.edition.rules.meter.work
        return False

    def _is_fans(self, option: str) -> bool:
        return bool(self.revisions.touching(f"options.{option}"))

    def _inspect(self, game: Rehearsal, setup: Setup) -> None:
        functions, things = self.program.extras, self.program.numbering.things
        for expectation in self.ruleset.after_setup:
            if game.value(functions[expectation.holds]):
                continue
            self.failures[expectation].append(setup)
            if expectation in self.offending and expectation not in self.offenders:
                found = game.value(functions[self.offending[expectation]])
                self.offenders[expectation] = [
                    *dict.fromkeys(things[n - 1].component for n in members(found))
                ]

    def _unmet(self, expectation: Expectation, setups: list[Setup]) -> Problem:
        entry, offenders = expectation.entry, self.offenders.get(expectation, [])
        usual = [setup for setup in setups if not setup.options]
        setups = usual or [setup for setup in setups if setup.options == setups[0].options]
        is_by_chance = len(usual) < _SEEDS * len({setup.players for setup in usual})
        what = expectation.otherwise or f'"{entry.id}" does not hold after setup'
        message = f"{_when(setups)}{', in some deals' * is_by_chance}, {what}"
        if offenders:
            names = ", ".join(each.id for each in offenders[:_MOST_NAMED])
            message += f" ({names}{', …' * (len(offenders) > _MOST_NAMED)})"
        culprit = self._culprit(expectation, setups, offenders)
        if culprit is None:
            return Problem("warning", "E1105", message, expectation.holds.span, expectation.hint)
        also = (expectation.holds.span, "this must hold after setup")
        note = f'if you mean this, write "remove: [{entry.path}]"'
        return Problem("warning", "E1105", message, culprit.span, expectation.hint, also, (note,))

    def _culprit(
        self, expectation: Expectation, setups: list[Setup], offenders: Sequence[Component]
    ) -> Revision | None:
        """The likeliest of the changes that the expectation's author did not know of."""
        revisions, failing = self.revisions, {setup.players for setup in setups}
        suspects: list[Revision] = []
        if self.counts[0] not in failing:
            suspects += revisions.touching("game.most_players") * (self.counts[-1] in failing)
        elif self.counts[-1] not in failing:
            suspects += revisions.touching("game.fewest_players")
        for offender in offenders:
            suspects += revisions.touching(offender.path) if offender.kind is not self.ruleset.players else []
        trees: list[t.Tree] = [expectation.holds]
        if step := expectation.step:
            suspects += [each for each in revisions.all if each.path == ("steps", step.name)]
            trees.append(step.body)
        suspects += revisions.near(trees)
        if not revisions.is_unofficial(expectation.entry.origin):
            suspects += [*revisions.touching("game"), *revisions.near([self.ruleset.outline.start])]
            suspects += revisions.all
        return next(
            (each for each in suspects if each.origin.pack not in expectation.entry.origin.sees), None
        )

    def _at(self, *paths: str) -> Span | None:
        """Where a fan has changed the first of these that any has, or else anything."""
        found = [revision for path in paths for revision in self.revisions.touching(path)]
        return next((revision.span for revision in [*found, *self.revisions.all]), None)

    def _cited_in(self, fault: str) -> Span | None:
        """The first of a fan's rules whose line the kernel's message cites."""
        files = {revision.span.file for revision in self.revisions.all}
        for _, tree in all_trees(self.ruleset):
            for node in tree.walk() if tree.span.file in files else ():
                if re.search(rf"{re.escape(node.span.citation)}\b", fault):
                    return node.span
        return self._at()


def _offending(holds: t.Expr) -> t.Expr | None:
    """The things that make a condition false, where it is about each of some things."""
    match holds:
        case t.Builtin(name="none", args=[things]) if things.type.shape is types.Shape.SET:
            return things
        case t.Builtin(name="all", args=[things, test], it=t.Var() as it) if (
            things.type.shape is types.Shape.SET
        ):
            return t.Where(holds.span, things.type, things, it, t.Not(test.span, types.CONDITION, test))
    return None


def _when(setups: Sequence[Setup]) -> str:
    """Their player counts, and the first one's options."""
    *others, last = dict.fromkeys(str(setup.players) for setup in setups)
    counts = f"{', '.join(others)} or {last}" if others else last
    options = "".join(f' and the option "{name}={value}"' for name, value in setups[0].options.items())
    return f"with {counts} {'player' if counts == '1' else 'players'}{options}"
