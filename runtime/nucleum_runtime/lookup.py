"""Tables that fill themselves, for the pure functions that play asks most often."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class _Table(dict[K, V]):
    __slots__ = ("_calculate", "_most")

    def __init__(self, calculate: Callable[[K], V], most: int) -> None:
        self._calculate, self._most = calculate, most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        answer = self[key] = self._calculate(key)
        return answer


def looked_up(most: int) -> Callable[[Callable[[K], V]], Callable[[K], V]]:
    """Like `lru_cache`, but a call that is answered from the table is a bare dictionary look-up.

    Keep it small where sets are the keys: sparse bit masks hash much alike, so a large table is a slow one.
    """
    return lambda calculate: _Table(calculate, most).__getitem__
