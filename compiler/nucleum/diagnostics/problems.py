"""Problems, which passes collect rather than raise, so that one run reports them all."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from typing import Literal

from nucleum.diagnostics.spans import Span

_NEAREST = 5
_COMPARED = 80
"""So many characters of a name."""


@dataclass(frozen=True)
class Problem:
    severity: Literal["error", "warning"]
    code: str
    message: str
    span: Span | None
    hint: str = ""
    """The suggested fix, shown beside the marked text."""
    also: tuple[Span, str] | None = None
    """The second place involved, and what it is."""
    notes: tuple[str, ...] = ()


class Problems:
    """The problems of one run, each kept once."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self.errors = 0

    def error(
        self, code: str, message: str, span: Span | None, hint: str = "", also: tuple[Span, str] | None = None
    ) -> None:
        self.add(Problem("error", code, message, span, hint, also))

    def warn(
        self, code: str, message: str, span: Span | None, hint: str = "", also: tuple[Span, str] | None = None
    ) -> None:
        self.add(Problem("warning", code, message, span, hint, also))

    def add(self, problem: Problem) -> None:
        self.errors += problem.severity == "error" and problem not in self._found
        self._found[problem] = None

    @contextmanager
    def set_aside(self) -> Iterator["Problems"]:
        """What is reported within goes to the collection that this gives, once it is left, and not here."""
        aside = Problems()
        kept = self._found, self.errors
        self._found, self.errors = {}, 0
        try:
            yield aside
        finally:
            aside._found, aside.errors = self._found, self.errors
            self._found, self.errors = kept

    def __iter__(self) -> Iterator[Problem]:
        """By file, then from top to bottom."""
        return iter(sorted(self._found, key=_place))


def _place(problem: Problem) -> tuple[str, int]:
    return (problem.span.file.path, problem.span.start) if problem.span else ("", 0)


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A hint naming the closest known word, or "" when none is close."""
    by_lowercase = {word.lower(): word for word in sorted(known)}
    close = get_close_matches(typed.lower(), by_lowercase, n=1, cutoff=0.66)
    return f'did you mean "{by_lowercase[close[0]]}"?' if close else ""


def one_of(typed: str, known: Iterable[str], most: int = 12) -> str:
    """A hint naming the closest known word; or else all of them if they are few, or the nearest few."""
    words = list(dict.fromkeys(known))
    if (close := did_you_mean(typed, words)) or not (words and most):
        return close
    if len(words) <= most:
        return f"write one of: {', '.join(words)}"
    nearest = sorted(words, key=lambda word: _likeness(typed.lower(), word.lower()), reverse=True)
    return f"the nearest of {len(words)} are: {', '.join(nearest[:_NEAREST])}"


def _likeness(typed: str, word: str) -> tuple[int, float]:
    """Parts in common count first: "thaler_at_start" is near to "starting_thaler"."""
    parts = re.findall(r"[^\W_]{3,}", typed)
    return sum(part in word for part in parts), SequenceMatcher(None, typed[:_COMPARED], word).ratio()
