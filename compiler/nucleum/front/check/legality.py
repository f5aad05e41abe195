"""Proving that no player can reach a dead end: every demand lies where the lookahead sees it."""

from collections.abc import Iterator, Sequence

from nucleum.analysis.demands import horizon, is_demand, is_payment, is_transparent, lookahead
from nucleum.analysis.reach import conversions, reachable, values_of
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.components import Field
from nucleum.model.types import Shape

_FALLBACK = 'put it in "may { … }" or "try { … }"'
_PLACES, _OWNERS = "where things lie", "who owns things"


def check_legality(ruleset: Ruleset, problems: Problems) -> None:
    _find_fallible_verbs(ruleset.words_of(words.Verb))
    for block in _certain_blocks(ruleset):
        _report_demand(block, problems)
    for priority in ruleset.words_of(words.Priority):
        for block in priority.before.values():
            _report_demand(block, problems)
            if any(
                isinstance(node, t.Choose | t.Either | t.May | t.While)
                for node in reachable([block], ruleset)
            ):
                problems.error("E0404", "nothing may ask or wait while a priority is applied", block.span)
    for root in [*ruleset.blocks(), *_scenario_blocks(ruleset)]:
        for node in root.walk():
            if isinstance(node, t.Block):
                _check_horizon(node.statements, problems)
                _check_payments(node.statements, ruleset, problems)
            elif isinstance(node, t.ForEach | t.Repeat | t.While | t.As):
                _report_demand(node.body, problems)
            elif isinstance(node, t.Try):
                _report_demand(node.otherwise, problems)


def _find_fallible_verbs(verbs: list[words.Verb]) -> None:
    while found := [verb for verb in verbs if not verb.fallible and lookahead(verb.body.statements)]:
        for verb in found:
            verb.fallible = True


def _scenario_blocks(ruleset: Ruleset) -> Iterator[t.Block]:
    steps = (step for scenario in ruleset.scenarios for step in scenario.steps)
    return (step.tree for step in steps if isinstance(step.tree, t.Block))


def _certain_blocks(ruleset: Ruleset) -> Iterator[t.Tree | None]:
    """Those that run without being offered first."""
    yield from (ruleset.outline.start, ruleset.outline.scenario_start)
    for field in ruleset.fields:
        if field.type.shape is Shape.EFFECT:
            yield from values_of(field)
    for word in ruleset.words:
        if isinstance(word, words.Resource):
            yield from (word.gain, word.spend)
        elif not (isinstance(word, words.Verb) and word.fallible):
            yield from (ability.body for ability in word.abilities if ability.key != "offers")


def _report_demand(block: t.Tree | None, problems: Problems) -> None:
    if isinstance(block, t.Block) and (demand := next(filter(is_demand, lookahead(block.statements)), None)):
        problems.error(
            "E0401", "this may be impossible, and nothing says what happens then", demand.span, _FALLBACK
        )


def _check_horizon(statements: Sequence[t.Statement], problems: Problems) -> None:
    seen = horizon(statements)
    if demand := next(filter(is_demand, statements[seen:]), None):
        message = "this may be impossible, and by then the game has changed"
        also = (statements[seen - 1].span, "the game changes here")
        problems.error("E0402", message, demand.span, f"move it earlier, or {_FALLBACK}", also)


def _check_payments(statements: Sequence[t.Statement], ruleset: Ruleset, problems: Problems) -> None:
    """The lookahead reads the game as it stands before any payment."""
    ahead = lookahead(statements)
    for position, statement in enumerate(ahead[:-1], 1):
        payments = [node for node in statement.walk() if isinstance(node, t.Transfer) and is_payment(node)]
        changed = _changed_by(payments, ruleset)
        for later in ahead[position:] if changed else ():
            if changed & _read_by(_tested_by(later, set()), ruleset):
                message = "whether this is possible depends on what an earlier payment changes"
                also = (statement.span, "paid here")
                problems.error("E0403", message, later.span, f"move it earlier, or {_FALLBACK}", also)
                return


def _tested_by(statement: t.Statement, entered: set[object]) -> Iterator[t.Tree]:
    """The expressions that the lookahead works out for this statement."""
    blocks = [child for child in statement.children() if isinstance(child, t.Block)]
    yield from (child for child in statement.children() if not isinstance(child, t.Block))
    if isinstance(statement, t.Call) and isinstance(verb := statement.word, words.Verb):
        blocks = [verb.body, *(a.body for a in verb.abilities if isinstance(a.body, t.Block))]
    for block in blocks:
        if block not in entered:
            entered.add(block)
            for inner in block.statements if is_transparent(statement) else lookahead(block.statements):
                yield from _tested_by(inner, entered)


def _changed_by(payments: list[t.Transfer], ruleset: Ruleset) -> set[object]:
    changed = set[object]()
    for node in reachable(payments, ruleset):
        match node:
            case t.Transfer():
                changed.update(
                    each.counter for amount in node.amounts for each in conversions(amount.resource)
                )
            case t.Assign():
                changed.update(_state_in(node.target))
            case t.Move():
                changed.add(_PLACES)
    return changed - {None}


def _read_by(trees: Iterator[t.Tree], ruleset: Ruleset) -> set[object]:
    read = set[object]()
    for node in reachable(trees, ruleset):
        read.update(_state_in(node))
        if isinstance(node, t.Can):
            read |= _changed_by([inner for inner in node.walk() if isinstance(inner, t.Transfer)], ruleset)
    return read


def _state_in(node: t.Tree) -> Iterator[object]:
    match node:
        case t.FieldOf():
            yield node.field
        case t.Use(word=words.Resource() as resource):
            yield resource.counter
        case t.Use():
            yield node.word
        case t.Attribute(name="owner"):
            yield _OWNERS
        case t.Attribute(name="place") | t.Enclosing() | t.Binary(operator="in" | "holding"):
            yield _PLACES
        case t.Selector():
            yield from (
                a.field if isinstance(a, t.Tag) else a
                for a in node.adjectives
                if isinstance(a, Field | t.Tag)
            )
            yield from [_PLACES] * node.in_play
            yield from [_OWNERS] * ("my" in node.adjectives or "rival" in node.adjectives)
