"""What stops a faulty rule from taking all time or memory. Each limit is far above real use."""

from collections.abc import Sized
from threading import local
from typing import TypeVar

from .errors import RuleFault

STEPS = 100_000
WORK = 300_000_000
LARGEST = 10**12
_LEAST = -LARGEST

S = TypeVar("S", bound=Sized)


class Meter:
    """The work of one move, as the compiler has estimated it for the costly loops and calls."""

    work: int

    def charge(self, work: int) -> None:
        self.work += work
        if self.work > WORK:
            raise RuleFault(f"this takes too long: the limit is {WORK:,} operations in one move")

    def rounds(self, items: S, work: int) -> S:
        self.work += len(items) * work
        if self.work > WORK:
            self.charge(0)
        return items


class ThreadMeter(Meter, local):
    """A position is its own meter. This is for what is the same in every game, and so is given none."""

    work = 0


def bounded(number: int) -> int:
    if _LEAST <= number <= LARGEST:
        return number
    raise RuleFault(f"this number has grown too large: the limit is {LARGEST:,}")
