"""The ways to write yes and no, whether in a pack, a spreadsheet or a command."""

_TRUTHS = {
    **dict.fromkeys(("true", "yes", "on", "x", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


def truth_of(word: str) -> bool | None:
    """None for any other word, and for a blank, whose meaning depends on the place."""
    return _TRUTHS.get(word.lower())
