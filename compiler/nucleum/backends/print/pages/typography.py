"""What a language asks of line breaks, from its catalogue's `grammar`."""

import re
from collections.abc import Callable

from nucleum.backends.text.grammar import Grammar


def binder(grammar: Grammar) -> Callable[[str], str]:
    """Ties each `clinging` word to the next, so that it cannot end a line."""
    words = "|".join(map(re.escape, grammar.listed("clinging")))
    pattern = re.compile(rf"(?<![^\s(„“\[])({words}) +", re.IGNORECASE)
    return lambda text: pattern.sub("\\1\N{NO-BREAK SPACE}", text) if words else text
