"""The members of a set, in order.

Play asks for nothing more often, so this is written for speed: a set that was met lately is one look-up, and
any other is read off a byte at a time, with no further call.
"""

from functools import cache

Members = tuple[int, ...]
Byte = tuple[int, list[Members], int]
"""Its first thing, the things that each of its values stands for, and the mask of all the bytes below it."""

_MOST_SETS = 1024
"""Sparse bit masks hash much alike, so a larger table is no quicker."""
_HEADROOM = 256


@cache
def _byte(start: int) -> Byte:
    by_value: list[Members] = [()]
    for thing in range(start, start + 8):
        by_value += [(*earlier, thing) for earlier in by_value]
    return start, by_value, (1 << start) - 1


_TOP_BYTES: list[Byte] = []
"""By the length of a set."""


def _prepare_for(longest: int) -> None:
    """In one step that never shortens the list, since other threads may be reading it."""
    lengths = range(longest + _HEADROOM)
    _TOP_BYTES[: len(lengths)] = [_byte(max(0, length - 1) // 8 * 8) for length in lengths]


class _Sets(dict[int, Members]):
    def __missing__(self, things: int) -> Members:
        if things.bit_length() >= len(_TOP_BYTES):
            _prepare_for(things.bit_length())
        found: Members = ()
        rest = things
        while rest:
            start, by_value, below = _TOP_BYTES[rest.bit_length()]
            found = by_value[rest >> start] + found
            rest &= below
        if len(self) >= _MOST_SETS:
            self.clear()
        self[things] = found
        return found


members = _Sets().__getitem__
