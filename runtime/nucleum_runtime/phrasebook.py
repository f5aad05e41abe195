"""The log's text in one language. The compiler has done the grammar; this only fills in blanks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .causes import Whereabouts
from .log_text import Blank, LogText, Template
from .rules import Rules
from .sets import members
from .wording import Wording


class Viewpoint(NamedTuple):
    """What decides how things are named in one line."""

    seen: int
    """Any other thing is called by its back."""
    player: int
    """Any other player's thing is named with its owner."""
    whereabouts: Mapping[int, Whereabouts]


class Phrasebook:
    def __init__(self, rules: Rules, text: LogText, wording: Wording, people: int) -> None:
        self.rules, self.text, self._wording, self.people = rules, text, wording, people

    def player(self, player: int) -> str:
        return self._wording.things[player]

    def say(self, phrase: str, at: Viewpoint, /, **slots: Any) -> str:
        return self.fill(self.text["phrases"][phrase], at, slots)

    def fill(self, template: Template, at: Viewpoint, slots: Mapping[str, Any]) -> str:
        """From the end, since some words depend on the next: a or an, w or we."""
        said = ""
        for piece in reversed(template):
            if isinstance(piece, str):
                said = piece + said
            elif piece[1] == "before":
                word, _, other, beginnings = piece
                said = (other if said.lstrip().lower().startswith(tuple(beginnings)) else word) + said
            else:
                said = self._blank(piece, at, slots) + said
        return said

    def listing(self, texts: Sequence[str]) -> str:
        if len(texts) < 2:
            return "".join(texts)
        return f"{', '.join(texts[:-1])} {self.text['and_word']} {texts[-1]}"

    def counted(self, number: int, forms: Sequence[str]) -> str:
        numeral = str(number).replace("-", "−")
        return f"{numeral} {forms[self._plural_form(abs(number))]}" if forms else numeral

    def _plural_form(self, number: int) -> int:
        return self.text["plurals"][min(number, 100 + number % 100)]

    def is_singular(self, things: Sequence[int], at: Viewpoint) -> bool:
        """As a subject. Unseen things are counted, and some numerals take a singular verb."""
        if len(things) == 1 or any(at.seen >> thing & 1 for thing in things):
            return len(things) == 1
        backs = Counter(self.text["back_of"][thing] for thing in things)
        return all(self.text["singular_verbs"][self._plural_form(count)] for count in backs.values())

    def name(self, thing: int, form: str, at: Viewpoint) -> str:
        if thing and not at.seen >> thing & 1:
            return self.text["backs"][self.text["back_of"][thing]][form]
        if self.people < thing <= self.rules.chairs:
            return self.player(thing)
        name = self.text["names"][form][thing]
        owner = at.whereabouts[thing].owner if thing in at.whereabouts else self.rules.things[thing].player
        return name if owner in (0, at.player) else f"{name} ({self.player(owner)})"

    def _blank(self, blank: Blank, at: Viewpoint, slots: Mapping[str, Any]) -> str:
        slot, shape, form, forms = blank
        value = slots.get(slot, 0)
        match shape:
            case "player":
                return self.player(value)
            case "thing":
                return self.name(value, form, at)
            case "described":
                details = self._wording.details[value] if at.seen >> value & 1 else ""
                return f"{self.name(value, form, at)} — {details}".rstrip(" —.")
            case "set" | "list":
                return self._things(members(value) if shape == "set" else value, form, at)
            case "candidates":
                # There may be many, so each has the short name that it has in a menu.
                seen = [self._wording.things[thing] for thing in value if at.seen >> thing & 1]
                unseen = [thing for thing in value if not at.seen >> thing & 1]
                return "; ".join(filter(None, [*seen, self._things(unseen, form, at)]))
            case "number":
                return self.counted(value, forms)
            case "text":
                return str(value)
        return self._wording.fill(value, shape)

    def _things(self, things: Sequence[int], form: str, at: Viewpoint) -> str:
        """Those that look alike are counted. The unseen come last, in an order that tells nothing."""
        seen = [thing for thing in things if at.seen >> thing & 1]
        backs = Counter(self.text["back_of"][thing] for thing in things if not at.seen >> thing & 1)
        texts = self._with_shared_nouns(seen, form, at)
        for back, count in sorted(backs.items()):
            alone, many = self.text["backs"][back][form], self.text["counted_backs"][back][form]
            texts.append(self.counted(count, many) if count > 1 else alone)
        return self.listing(texts)

    def _with_shared_nouns(self, things: Sequence[int], form: str, at: Viewpoint) -> list[str]:
        """Those whose names are one noun and a code come first, and say it once: "Contracts C14", "C17"."""
        counts = Counter((self.text["back_of"][thing], self.name(thing, form, at)) for thing in things)
        codes: dict[tuple[str, str], list[str]] = {}
        others = []
        for (back, name), count in counts.items():
            one, many = self.text["heads"][back][form]
            code = name.removeprefix(f"{one} ")
            if count == 1 and code != name and _is_a_code(code):
                codes.setdefault((one, many), []).append(code)
            else:
                others.append(f"{name} × {count}" if count > 1 else name)
        texts = []
        for (one, many), (first, *rest) in codes.items():
            texts += [f"{many if rest else one} {first}", *rest]
        return texts + self._with_shared_ends(others)

    def _with_shared_ends(self, names: Sequence[str]) -> list[str]:
        """Those that differ only in the ordinal that opens them say the rest once: "1. i 3. działka"."""
        openings: dict[str, list[str]] = {}
        for name in names:
            ordinal, stop, rest = name.partition(". ")
            if stop and ordinal.isdecimal():
                openings.setdefault(f" {rest}", []).append(f"{ordinal}.")
            else:
                openings[name] = []
        return [self.listing(ordinals) + rest for rest, ordinals in openings.items()]


def _is_a_code(text: str) -> bool:
    """Such as C14, or a name in quotes; and not a description that runs on from its noun."""
    is_quoted = not text[:1].isalnum()
    return is_quoted or not any(word.islower() for word in text.split())
