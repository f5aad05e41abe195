"""Running a position up to its next decision."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from traceback import walk_tb

from .errors import RuleFault
from .limits import STEPS
from .position import Position
from .rules import Rules

_CHAIN_SAMPLE = 200
_STEPS = range(STEPS - _CHAIN_SAMPLE)


def begin(rules: Rules, g: Position, effect: Callable[[Position, int], None]) -> None:
    """Carries it out for the first player, until someone must decide or nothing is left."""
    g.stack.append((lambda *_: effect(g, 1),))
    answer(rules, g, 0)


def answer(rules: Rules, g: Position, option: int | str) -> None:
    """Gives the option to the frame on top of the stack, and goes on in the same way."""
    stack = g.stack
    frame = stack.pop() + (option,)  # noqa: RUF005 (it is quicker than unpacking)
    g.asking = None
    g.work = rules.meter.work = 0
    try:
        for _ in _STEPS:
            frame[0](g, frame)
            if g.asking or not stack:
                return
            frame = stack.pop()
        chain: list[int] = []
        for _ in range(_CHAIN_SAMPLE):
            chain.append(frame[0].__code__.co_firstlineno)
            frame[0](g, frame)
            if g.asking or not stack:
                return
            frame = stack.pop()
    except (RuleFault, RecursionError) as error:
        raise _located(rules, error) from None
    raise _runaway(rules, chain)


@contextmanager
def faults_located(rules: Rules, g: Position) -> Iterator[None]:
    g.work = rules.meter.work = 0
    try:
        yield
    except (RuleFault, RecursionError) as error:
        raise _located(rules, error) from None


def lines_in(code: object, error: Exception) -> list[int]:
    """The generated module's lines that were running, outermost first."""
    return [line for frame, line in walk_tb(error.__traceback__) if frame.f_globals is vars(code)]


def _located(rules: Rules, error: Exception) -> RuleFault:
    lines = lines_in(rules.code, error)
    if isinstance(error, RecursionError):
        return _runaway(rules, lines)
    return RuleFault(f"{rules.origin(lines[-1])}: {error}" if lines else str(error))


def _runaway(rules: Rules, lines: Iterable[int]) -> RuleFault:
    visits = Counter(map(rules.origin, lines))
    chain = [origin for origin, count in visits.items() if count > 2] or list(visits)
    return RuleFault(f"these rules set one another off without end: {' → '.join(chain)}")
