"""What a component's text promises. It stands in for the games where the bots have hardly used it."""

from collections.abc import Iterable, Iterator
from statistics import fmean, median
from typing import NamedTuple

from nucleum.analysis.constants import figure
from nucleum.model import tree as t
from nucleum.model.components import Ability, Component
from nucleum.tools.study.findings.gauges import Gauges
from nucleum.tools.study.reading import formula_of, whole_of


class Promise(NamedTuple):
    worth: float
    """In points, to a player who uses it."""
    is_all: bool
    """Nothing in the text was left out of that."""


_UNKNOWN = Promise(0, False)


def promise_of(component: Component, side: Gauges) -> Promise:
    """Only plain gains, payments and scores are counted."""
    promises = [each for part in component.family() for each in _of_part(part, side)]
    if not promises or _has_figures_that_pay(component, side):
        promises.append(_UNKNOWN)
    return _together(promises)


def _has_figures_that_pay(component: Component, side: Gauges) -> bool:
    """The rules pay its kind by some printed number other than `scores`."""
    peers = [each for each in component.kind.components if "scores" not in each.written]
    return any(side.prices.worth(held.beside) > 0 for each in peers for held in side.holdings(each.path))


def _of_part(part: Component, side: Gauges) -> Iterator[Promise]:
    for name in part.written:
        value = part.values.get(name)
        if isinstance(value, t.Block):
            yield _of_statement(value, side)
        elif value and name == "scores":
            yield _of_score(part, value, side)
    for ability in part.abilities:
        if isinstance(ability.body, t.Block) and ability.key in ("after", "after_anyone"):
            once = _of_statement(ability.body, side)
            yield Promise(once.worth * _usual_runs(ability, side), once.is_all)
        else:
            yield _UNKNOWN


def _of_statement(statement: t.Tree, side: Gauges) -> Promise:
    match statement:
        case t.Block():
            return _together(_of_statement(each, side) for each in statement.statements)
        case t.Transfer():
            sign = 1 if statement.verb == "gain" else -1
            return _together(_of_amount(each, sign, side) for each in statement.amounts)
        case t.May():
            taken = _of_statement(statement.body, side)
            return Promise(max(0, taken.worth), taken.is_all)
        case t.Either():
            branches = [_of_statement(each, side) for each in statement.branches.values()]
            return Promise(max(each.worth for each in branches), all(each.is_all for each in branches))
    return _UNKNOWN


def _of_amount(amount: t.Amount, sign: int, side: Gauges) -> Promise:
    number, price = figure(amount.total), side.prices.of.get(amount.resource.path)
    if number is None or price is None:
        return _UNKNOWN
    return Promise(sign * number * price, True)


def _of_score(part: Component, score: t.Expr, side: Gauges) -> Promise:
    """A formula counts at what it came to for the mean player, who was not trying for it."""
    if (number := figure(score)) is not None:
        return Promise(number, True)
    formula = formula_of(part.kind)
    figures = [each.formulas[part.path] for each in side.ledgers.values() if part.path in each.formulas]
    if formula and formula.name == "scores" and figures:
        return Promise(fmean(figures), False)
    return _UNKNOWN


def _usual_runs(ability: Ability, side: Gauges) -> float:
    """How often in a game the abilities that hear the same event do something. Failing those, once."""
    hearers = {whole_of(each.component).path for each in ability.target.abilities if each.key == ability.key}
    runs = [fmean(each.runs for each in held) for path in hearers if (held := side.holdings(path))]
    return max(1, median(runs or [1]))


def _together(promises: Iterable[Promise]) -> Promise:
    parts = list(promises)
    return Promise(sum(each.worth for each in parts), all(each.is_all for each in parts))
