"""What can be settled only once clauses have been joined: where a clitic stands, and where a comma is due.

A command is worded before anyone knows what will precede it. Czech says "vezměte si" if the verb opens the
clause, but "poté si vezměte" if it does not. All the words come from the language's `grammar`.
"""

import re
from functools import cached_property

from nucleum.backends.text.catalogue import Catalogue
from nucleum.model.catalogues import forms_of

_LAST_WORD = re.compile(r"(\w+)[“”]? $")
"""Of a text that stops in the middle of a clause, rather than at a pause."""


class Joints:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def settled(self, text: str) -> str:
        if self._listed("commas.before"):
            text = self._needing_comma.sub(self._with_comma, text)
        if self._listed("clitics.words"):
            text = self._verb_and_clitic.sub(self._with_clitic_second, text)
            text = self._opening_clitic.sub(_with_verb_first, text)
        return text

    def _listed(self, key: str) -> list[str]:
        return forms_of(self._catalogue.own(f"grammar.{key}"))

    @cached_property
    def _needing_comma(self) -> re.Pattern[str]:
        return re.compile(rf"\b(\w+)[“”]?(?= {_any_of(self._listed('commas.before'))} )")

    def _with_comma(self, before: re.Match[str]) -> str:
        return before[0] if before[1].lower() in self._listed("commas.never_after") else f"{before[0]},"

    @cached_property
    def _verb(self) -> str:
        """Only those that the grammar lists are known for verbs."""
        phrases = self._listed("clitics.modals")
        for key, line in self._catalogue.lines(self._catalogue.language).items():
            if key.startswith("grammar.verbs."):
                phrases += [key.removeprefix("grammar.verbs."), *forms_of(line)]
        clitics = self._listed("clitics.words")
        return _any_of([word for phrase in phrases for word in phrase.split() if word not in clitics])

    @cached_property
    def _verb_and_clitic(self) -> re.Pattern[str]:
        """In either order."""
        verb, clitic = self._verb, _any_of(self._listed("clitics.words"))
        subject = _any_of(["", *(f"{each} " for each in self._listed("clitics.subjects"))])
        return re.compile(rf"\b({subject})({verb} {clitic}|{clitic} {verb})\b")

    @cached_property
    def _opening_clitic(self) -> re.Pattern[str]:
        """It comes to open a sentence whose subject has been dropped. With no verb after it, "Je" is "is"."""
        clitic = _any_of([each.capitalize() for each in self._listed("clitics.words")])
        return re.compile(rf"\b({clitic}) ({self._verb})\b")

    def _with_clitic_second(self, match: re.Match[str]) -> str:
        subject, (verb, clitic) = match[1], match[2].split()
        if verb in self._listed("clitics.words"):
            verb, clitic = clitic, verb
        before = match.string[: match.start()]
        host = _LAST_WORD.search(before)
        if host and host[1].lower() not in self._listed("clitics.never_after"):
            return f"{clitic} {subject}{verb}"
        if subject:
            return f"{subject}{clitic} {verb}"
        if before.endswith(", "):  # A clause may start here, or go on: "hráč, který vede, si vezme".
            return match[0]
        return f"{verb} {clitic}"


def _with_verb_first(opening: re.Match[str]) -> str:
    return f"{opening[2].capitalize()} {opening[1].lower()}"


def _any_of(words: list[str]) -> str:
    return "(?:{})".format("|".join(map(re.escape, sorted(set(words)))))
