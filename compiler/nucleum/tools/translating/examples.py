"""A whole sentence for each line, so that its translator sees what it becomes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random

from nucleum.backends.editions import edition_of
from nucleum.backends.python import generate
from nucleum.model import Ruleset
from nucleum.model.catalogues import ENGLISH
from nucleum.model.templates import Placeholder, pieces
from nucleum.tools.translating.texts import Printed
from nucleum_runtime.errors import BadSetup, RuleFault

_SENTENCE_END = re.compile(r"(?<=[.!?†])\s+(?=[A-Z“])|\n")
_WORD = re.compile(r"\w+")
_CHOICES_PLAYED = 400
_FEWEST_WORDS = 4
_ENOUGH_TRIED = 300
_USUAL = {
    "Anna": ("player", "subject", "owner", "recipient", "seat"),
    "draw a card": ("action", "then", "deed", "verb", "usual"),
    "pass": ("otherwise", "before"),
    "2 points": ("amount", "amounts", "points"),
    "3": ("number", "times", "most", "limit"),
    "the price": ("value", "target", "rule"),
    "you have no cards": ("test", "condition"),
    "after you draw": ("when", "event"),
    "the board": ("other", "where", "place", "start"),
    "cards": ("things", "pieces", "kept"),
    "a card": ("it", "one", "what"),
}
"""Something that suits each of the commonest names of a blank."""


class Examples:
    def __init__(self, printed: Iterable[Printed], others: Iterable[str] = ()) -> None:
        self._by_key: dict[str, set[str]] = defaultdict(set)
        self._by_word: dict[str, set[str]] = defaultdict(set)
        self._fillings: dict[str, str] = {}
        """For each name of a placeholder, something that has been seen in its place."""
        for text in printed:
            sentences = self._index(text.english)
            for key in text.keys:
                self._by_key[key] |= sentences
        self._index(others)

    def found(self, key: str, english: str) -> str:
        """The shortest full sentence with this line in it, by preference from a text that uses its key."""
        parts = pieces(english)
        words = [word for part in parts if isinstance(part, str) for word in _WORD.findall(part.lower())]
        candidates = set.intersection(*(self._by_word[word] for word in words)) if words else set()
        pattern = re.compile("".join(map(_pattern, parts)), re.IGNORECASE)

        def rank(sentence: str) -> tuple[bool, bool, int, str]:
            is_short = len(sentence.split()) < _FEWEST_WORDS
            return sentence not in self._by_key[key], is_short, len(sentence), sentence

        for sentence in sorted(candidates, key=rank)[:_ENOUGH_TRIED]:
            if match := pattern.search(sentence):
                self._learn(parts, match)
                return sentence
        return ""

    def made_up(self, english: str) -> str:
        """For a line that no text at hand uses: with blanks filled as they have been in others."""
        return "".join(part if isinstance(part, str) else self._filling(part) for part in pieces(english))

    def _index(self, texts: Iterable[str]) -> set[str]:
        sentences = {each.strip() for text in texts for each in _SENTENCE_END.split(text) if each.strip()}
        for sentence in sentences:
            for word in _WORD.findall(sentence.lower()):
                self._by_word[word].add(sentence)
        return sentences

    def _learn(self, parts: tuple[str | Placeholder, ...], match: re.Match[str]) -> None:
        """Only a blank with words on both sides is known to have been matched whole."""
        for number, group in enumerate(match.groups()):
            before, blank, after = parts[2 * number : 2 * number + 3]
            if isinstance(blank, Placeholder) and str(before).strip() and str(after).strip():
                self._fillings.setdefault(_name_of(blank), group)

    def _filling(self, blank: Placeholder) -> str:
        if blank.sign:
            return blank.name
        if blank.unit:
            return self._fillings.get(_name_of(blank), f"2 {blank.unit}s")
        usual = next((text for text, names in _USUAL.items() if blank.name in names), "")
        return usual or self._fillings.get(_name_of(blank), f"[{blank.name}]")


def _name_of(blank: Placeholder) -> str:
    return f"{blank.name} {blank.unit}"


def _pattern(part: str | Placeholder) -> str:
    return re.escape(part) if isinstance(part, str) else "(.{0,80}?)"


def said_in_play(ruleset: Ruleset) -> Iterator[str]:
    """The prompts, labels and log of the start of a game. One that cannot be played says less."""
    rng = Random(0)
    try:
        game = edition_of(generate(ruleset)).new_game(ruleset.outline.fewest_players, 0)
        for _ in range(_CHOICES_PLAYED):
            if game.over:
                break
            choice = rng.choice(game.choices())
            yield from (game.prompt(ENGLISH), game.label(choice, ENGLISH))
            game.play(choice)
        yield from game.log(ENGLISH)
    except (BadSetup, RuleFault):
        return
