"""Which of a fan's words go by their ids, as if by names, and so are explained once in the aid."""

from collections.abc import Callable

from nucleum.backends.text.usage import is_played
from nucleum.model import Ruleset, words
from nucleum.model import tree as t

_MOST_DEEDS = 4
"""A verb with more is too long to spell out wherever it is used."""


def is_self_titled(word: words.Word, ruleset: Ruleset, has_wording: Callable[[words.Word], bool]) -> bool:
    if word.entry.origin.source not in ("fan", "owner") or has_wording(word):
        return False
    if isinstance(word, words.Verb):
        deeds = _deeds(word, has_wording)
        is_long = deeds is None or (deeds > _MOST_DEEDS and not word.name.startswith("_"))
        return is_long and is_played(word, ruleset)
    return isinstance(word, words.Option) or (isinstance(word, words.Priority) and is_played(word, ruleset))


def _deeds(verb: words.Verb, has_wording: Callable[[words.Word], bool]) -> int | None:
    """How many statements it has, with those of its own helpers. None if it calls itself."""
    count, pending, seen = 0, [verb], {verb}
    while pending:
        for node in pending.pop().body.walk():
            called = node.word if isinstance(node, t.Call) else None
            if called is verb:
                return None
            if isinstance(called, words.Verb) and called.name.startswith("_") and not has_wording(called):
                pending += [called] if called not in seen else []
                seen.add(called)
            elif isinstance(node, t.Statement) and not isinstance(node, t.Let | t.As):
                count += not isinstance(called, words.Event)
    return count
