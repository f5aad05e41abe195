"""Running a position up to its next decision."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from traceback import walk_tb

from .errors import RuleFault
from .position import Frame, Position
from .rules import Rules

STEP_LIMIT = 100_000
_CHAIN_SAMPLE = 200
_STEPS = range(STEP_LIMIT - _CHAIN_SAMPLE)


def run(rules: Rules, g: Position, frame: Frame) -> None:
    """Calls the frame, then works through the stack until someone must decide or nothing is left."""
    g.asking, stack = None, g.stack
    stack.append(frame)
    try:
        for _ in _STEPS:
            frame = stack.pop()
            frame[0](g, *frame[1:])
            if g.asking or not stack:
                return
        chain: list[int] = []
        while stack and not g.asking and len(chain) < _CHAIN_SAMPLE:
            function, *args = stack.pop()
            chain.append(function.__code__.co_firstlineno)
            function(g, *args)
    except (RuleFault, RecursionError) as error:
        raise _located(rules, error) from None
    if stack and not g.asking:
        raise _runaway(rules, chain)


def choices(rules: Rules, g: Position) -> Mapping[str, int | str]:
    """Each answer to the present question, by its public string."""
    return rules.named(*g.asking[:3]) if g.asking else {}


def answer(rules: Rules, g: Position, option: int | str) -> None:
    assert g.asking
    run(rules, g, (*g.asking.resume, option))


@contextmanager
def faults_located(rules: Rules) -> Iterator[None]:
    try:
        yield
    except (RuleFault, RecursionError) as error:
        raise _located(rules, error) from None


def _located(rules: Rules, error: Exception) -> RuleFault:
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_globals is vars(rules.code)]
    if isinstance(error, RecursionError):
        return _runaway(rules, lines)
    return RuleFault(f"{rules.origin(lines[-1])}: {error}" if lines else str(error))


def _runaway(rules: Rules, lines: Iterable[int]) -> RuleFault:
    visits = Counter(map(rules.origin, lines))
    chain = [origin for origin, count in visits.items() if count > 2] or list(visits)
    return RuleFault(f"these rules set one another off without end: {' → '.join(chain)}")
