"""Running a rule set's scenarios."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.diagnostics import Problem, Problems, Span, one_of
from nucleum.model import Ruleset, types
from nucleum.model import tree as t
from nucleum.model.catalogues import ENGLISH
from nucleum.model.ruleset import Scenario, ScenarioStep
from nucleum.tools.coverage import Coverage
from nucleum_runtime.errors import BadSetup, RuleFault
from nucleum_runtime.rehearsal import Rehearsal
from nucleum_runtime.saves import Setup
from nucleum_runtime.sets import members

_LOG_SHOWN = 25
_RELATIONS = {">=": "at least ", ">": "more than ", "<=": "at most ", "<": "less than ", "among": "one of "}


class Failure(Exception):
    def __init__(self, message: str, span: Span, hint: str = "") -> None:
        self.message, self.span, self.hint = message, span, hint


def run_scenarios(
    ruleset: Ruleset, problems: Problems, coverage: Coverage | None = None
) -> Iterator[tuple[Scenario, bool]]:
    """Each with whether it passed. A scenario stops at its first failure, which is reported."""
    watched = coverage.watched(ruleset) if coverage else []
    runner = Runner(ruleset, ruleset.scenarios, watched)
    retracer: Runner | None = None
    for scenario in ruleset.scenarios:
        try:
            runner.run(scenario)
        except Failure as failure:
            message = f"{scenario.entry.id}: {failure.message}"
            retracer = retracer or Runner(ruleset, ruleset.scenarios, traced=True)
            notes = retracer.account(scenario)
            problems.add(Problem("error", "E0701", message, failure.span, failure.hint, notes=notes))
            yield scenario, False
        else:
            yield scenario, True
    if coverage and watched:
        coverage.visited(watched[index] for index in runner.rules.code.VISITS)


def _conditions(test: t.Expr) -> list[t.Expr]:
    if isinstance(test, t.Binary) and test.operator == "and":
        return _conditions(test.left) + _conditions(test.right)
    return [test]


def _sides(test: t.Expr) -> list[t.Expr]:
    """The values that explain a failure: those compared, or the set that was to be empty or not."""
    match test:
        case t.Not():
            return _sides(test.operand)
        case t.Binary() if test.left.type is not types.CONDITION:
            return [test.left, test.right]
        case t.Builtin(name="any" | "none"):
            return test.args
    return []


class Runner:
    """One program that can run any of these scenarios. Only a `traced` one keeps a log."""

    def __init__(
        self,
        ruleset: Ruleset,
        scenarios: Sequence[Scenario],
        watched: Sequence[t.Tree] = (),
        traced: bool = False,
    ) -> None:
        self.fewest_players = ruleset.outline.fewest_players
        self.possible: dict[t.Tree, t.Expr] = {}
        extras: list[t.Expr | t.Block] = []
        for step in (step for scenario in scenarios for step in scenario.steps):
            if isinstance(step.tree, t.Block):
                self.possible[step.tree] = t.Can(step.tree.span, types.CONDITION, step.tree)
                extras += [step.tree, self.possible[step.tree]]
            elif step.tree:
                extras += [each for test in _conditions(step.tree) for each in [test, *_sides(test)]]
        program = generate(ruleset, extras, watched, traced, for_bots=False)
        self.edition, self.functions = edition_of(program), program.extras
        self.rules = self.edition.rules

    def account(self, scenario: Scenario) -> tuple[str, ...]:
        """The end of its log, and the choices that are open where it stops."""
        with suppress(Failure):
            self.run(scenario)
        if not self.has_begun:
            return ()
        log = self.game.log(ENGLISH)
        if len(log) > _LOG_SHOWN:
            log = [f"… ({len(log) - _LOG_SHOWN} earlier lines)", *log[-_LOG_SHOWN:]]
        offered = ", ".join(self.game.choices()) or "none"
        return (*(f"log: {line}" for line in log), f"open choices: {offered}")

    def run(self, scenario: Scenario) -> Rehearsal:
        """Gives the game as the last step leaves it, or raises `Failure`."""
        span = scenario.entry.span
        self.has_begun = False
        try:
            players = max(2, self.fewest_players) if scenario.players is None else scenario.players
            self.game = Rehearsal(self.edition, Setup(players, scenario.seed, scenario.options))
            self.has_begun = True
            self.game.do("start" if scenario.full_setup else "scenario_start")
            for step in scenario.steps:
                span = step.written[0].span if step.written else span
                self._step(step, span)
        except (BadSetup, RuleFault) as error:
            raise Failure(str(error), span) from None
        return self.game

    def _value(self, expr: t.Expr) -> Any:
        return self.game.value(self.functions[expr])

    def _step(self, step: ScenarioStep, span: Span) -> None:
        if isinstance(step.tree, t.Block):
            self._act(step.key, step.tree, span)
        elif step.tree and step.key == "asks":
            asked = self.game.asked
            if not asked or asked != self._value(step.tree):
                raise Failure(f"the game asks {self.rules.name(asked) if asked else 'nobody'}", span)
        elif step.tree:
            for test in _conditions(step.tree):
                self._expect(test)
        else:
            self._choices(step, span)

    def _act(self, key: str, action: t.Block, span: Span) -> None:
        possible = self._value(self.possible[action])
        if self.game.asked:
            raise Failure("the game is still waiting for a choice", span, self._on_offer())
        if key == "cannot":
            if possible:
                raise Failure("this can be done", span)
        elif not possible:
            raise Failure("this cannot be done", span)
        else:
            self.game.do(self.functions[action])

    def _expect(self, test: t.Expr) -> None:
        if not self._value(test):
            found, *wanted = [*map(self._shown, _sides(test))] or ["false"]
            relation = _RELATIONS.get(test.operator, "") if isinstance(test, t.Binary) else "anything but "
            hint = f"it is {found}" + "".join(f", and {relation}{each} was expected" for each in wanted)
            raise Failure("this is not so", test.span, hint)

    def _shown(self, expr: t.Expr) -> str:
        value = self._value(expr)
        if expr.type.shape in (types.Shape.NUMBER, types.Shape.NUMBERS):
            return str(value if isinstance(value, int) else list(value))
        things = [value] if expr.type.shape is types.Shape.THING else value
        return (
            ", ".join(map(self.rules.name, members(things) if isinstance(things, int) else things))
            or "nothing"
        )

    def _on_offer(self) -> str:
        offered = self.game.choices()
        return (
            f"on offer: {', '.join(offered)}"
            if offered
            else "nothing is on offer; a lone option resolves itself"
        )

    def _choices(self, step: ScenarioStep, span: Span) -> None:
        for choice in step.written:
            offered = self.game.choices()
            if step.key == "not_offered":
                self._refused(choice.text, choice.span)
            elif choice.text not in offered:
                raise Failure(f'"{choice.text}" is not offered', choice.span, self._on_offer())
            elif step.key == "choose":
                self.game.play(choice.text)
        if step.key == "offered" and len(self.game.choices()) > len(step.written):
            raise Failure("more than this is offered", span, self._on_offer())

    def _refused(self, choice: str, span: Span) -> None:
        asked = self.game.asked
        if not asked or choice in self.game.choices():
            raise Failure(
                f'"{choice}" is offered' if asked else "no decision is waiting", span, self._on_offer()
            )
        # A misspelt thing is never offered, so the step would pass and prove nothing.
        known = [self.rules.name(thing, asked) for thing in range(len(self.rules.things))]
        if self.game.offers_things and choice not in known:
            raise Failure(f'nothing is called "{choice}"', span, one_of(choice, known))
