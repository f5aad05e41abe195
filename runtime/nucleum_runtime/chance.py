"""Chance, as SplitMix64. Saved games replay it, so it must never change."""

_WORD = (1 << 64) - 1


def seeded(seed: int) -> int:
    return roll(seed & _WORD, _WORD)[1]


def roll(state: int, sides: int) -> tuple[int, int]:
    """The next state, and a number from 0 to `sides - 1`."""
    state = mixed = (state + 0x9E3779B97F4A7C15) & _WORD
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _WORD
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _WORD
    return state, (mixed ^ mixed >> 31) * sides >> 64
