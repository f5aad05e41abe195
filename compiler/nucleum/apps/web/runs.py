"""Where an icon strip may be broken across lines."""

from nucleum.backends.pictures.elements import Strip

_JOINTS = ("·", ":", "/", "→", "×", "|", "&")
_DEPTHS = {"[": 1, "(": 1, "]": -1, ")": -1}


def runs_of(strip: Strip) -> list[Strip]:
    """Each but the last ends in a sign that joins two clauses, outside any brackets."""
    runs: list[Strip] = [[]]
    depth = 0
    for sign in strip:
        runs[-1].append(sign)
        depth += _DEPTHS.get(sign.value, 0)
        if depth == 0 and sign.value in _JOINTS:
            runs.append([])
    return [run for run in runs if run]
