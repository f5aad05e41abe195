"""A language's alphabetical order, from its catalogue's `grammar`."""

import re
from collections.abc import Callable
from unicodedata import combining, normalize

from nucleum.backends.text.grammar import Grammar


def sort_key(grammar: Grammar) -> Callable[[str], tuple[list[tuple[int, str]], str]]:
    """By `alphabet`, whose letters may be pairs such as Czech "ch". Any other accent only breaks ties."""
    alphabet = grammar.listed("alphabet")
    letter = re.compile(
        "|".join([*map(re.escape, sorted(alphabet, key=len, reverse=True)), r"\d+", r"[\w ]"])
    )

    def rank(found: str) -> tuple[int, str]:
        if found not in alphabet:
            found = "".join(char for char in normalize("NFD", found) if not combining(char))
        if found in alphabet:
            return alphabet.index(found), ""
        return (len(alphabet), found) if found.isalpha() else (-1, found.rjust(9))

    return lambda text: ([rank(found) for found in letter.findall(text.casefold())], text)
