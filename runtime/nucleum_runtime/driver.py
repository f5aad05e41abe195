"""Running a position up to its next decision."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from traceback import walk_tb

from .errors import RuleFault
from .position import Frame, Position
from .rules import Rules

STEP_LIMIT = 100_000
_CHAIN_SAMPLE = 200


def run(rules: Rules, g: Position, frame: Frame) -> None:
    """Calls the frame, then works through the stack until someone must decide or nothing is left."""
    g.asking, stack = None, g.stack
    stack.append(frame)
    with faults_located(rules):
        for _ in range(STEP_LIMIT - _CHAIN_SAMPLE):
            function, *args = stack.pop()
            function(g, *args)
            if g.asking or not stack:
                return
        chain: list[int] = []
        while stack and not g.asking and len(chain) < _CHAIN_SAMPLE:
            function, *args = stack.pop()
            chain.append(function.__code__.co_firstlineno)
            function(g, *args)
    if stack and not g.asking:
        raise _runaway(rules, chain)


def choices(rules: Rules, g: Position) -> dict[str, Frame]:
    """What each choice would run, by its public string."""
    if g.asking is None:
        return {}
    question, player, options, resume = g.asking
    if rules.questions[question] != "thing":
        return {str(option): (*resume, option) for option in options}
    found = {rules.name(int(option), player): (*resume, option) for option in options}
    if len(found) < len(set(options)):
        found = {rules.name(int(option), player, full=True): (*resume, option) for option in options}
    return found


@contextmanager
def faults_located(rules: Rules) -> Iterator[None]:
    try:
        yield
    except (RuleFault, RecursionError) as error:
        lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_globals is vars(rules.code)]
        if isinstance(error, RecursionError):
            raise _runaway(rules, lines) from None
        raise RuleFault(f"{rules.origin(lines[-1])}: {error}") from None


def _runaway(rules: Rules, lines: Iterable[int]) -> RuleFault:
    visits = Counter(map(rules.origin, lines))
    chain = [origin for origin, count in visits.items() if count > 2] or list(visits)
    return RuleFault(f"these rules set one another off without end: {' → '.join(chain)}")
