"""The log's text in one language. The compiler has done the grammar; this only fills in blanks."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .causes import Whereabouts
from .log_text import Blank, LogText, Template
from .rules import Rules
from .sets import members
from .wording import Wording

_MANY = 5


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
        return self.text["names"][form][thing] + self._owner(thing, at)

    def _owner(self, thing: int, at: Viewpoint) -> str:
        owner = at.whereabouts[thing].owner if thing in at.whereabouts else self.rules.things[thing].player
        return "" if owner in (0, at.player) else f" ({self.player(owner)})"

    def _source(self, source: int, place: int, at: Viewpoint) -> str:
        """Between two of a kind, the second may say what both are: "from the 3rd to the 5th space"."""
        is_alike = self.text["back_of"][source] == self.text["back_of"][place]
        return (is_alike and self.text["sources_beside"][source]) or self.name(source, "from", at)

    def _blank(self, blank: Blank, at: Viewpoint, slots: Mapping[str, Any]) -> str:
        slot, shape, form, forms = blank
        value = slots.get(slot, 0)
        if value is None:
            return self._unknown(shape, forms)
        match shape:
            case "player":
                return self.player(value)
            case "thing":
                return self.name(value, form, at)
            case "source":
                return self._source(value, slots["@place"], at)
            case "sentence":
                text = self.name(value, form, at)
                return text[:1].upper() + text[1:]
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
            case "ending":
                return form if self.is_singular(value, at) else forms[0]
            case "text":
                return str(value)
        return self._wording.fill(value, shape)

    def _unknown(self, shape: str, forms: Sequence[str]) -> str:
        """For a slot that holds None, since the reader may not know it. Words agree with it as with many."""
        if shape == "ending":
            return forms[0]
        return f"? {forms[self._plural_form(_MANY)]}" if forms else "?"

    def _things(self, things: Sequence[int], form: str, at: Viewpoint) -> str:
        """Those that look alike are counted. The unseen come last, in an order that tells nothing."""
        seen = [thing for thing in things if at.seen >> thing & 1]
        backs = Counter(self.text["back_of"][thing] for thing in things if not at.seen >> thing & 1)
        groups = self._by_noun(seen)
        texts = [self._group(group, form, at) for group in groups]
        grouped = {thing for group in groups for thing in group}
        names = Counter(self.name(thing, form, at) for thing in seen if thing not in grouped)
        texts += [f"{name} × {count}" if count > 1 else name for name, count in names.items()]
        for back, count in sorted(backs.items()):
            alone, many = self.text["backs"][back][form], self.text["counted_backs"][back][form]
            texts.append(self.counted(count, many) if count > 1 else alone)
        return self._list_of_lists(texts, at) if groups else self.listing(texts)

    def _by_noun(self, things: Sequence[int]) -> list[list[int]]:
        """Those that can share their noun with another. Copies cannot, since they are counted."""
        labels = {thing: (self.text["back_of"][thing], *self.text["labels"][thing]) for thing in things}
        copies, groups = Counter(labels.values()), defaultdict[int, list[int]](list)
        for thing in things:
            if self.text["labels"][thing] and copies[labels[thing]] == 1:
                groups[self.text["back_of"][thing]].append(thing)
        return [group for group in groups.values() if len(group) > 1]

    def _group(self, things: Sequence[int], form: str, at: Viewpoint) -> str:
        """The noun is said once, as is all that stands round a position: "sites 1 and 3 in Praha"."""
        positions = defaultdict[tuple[str, str], list[str]](list)
        for thing in things:
            before, position, after = self.text["labels"][thing]
            positions[before, after + self._owner(thing, at)].append(position)
        labels = [before + self.listing(each) + after for (before, after), each in positions.items()]
        listed = self.listing(labels) if len(labels) == len(things) else self._list_of_lists(labels, at)
        return f"{self.text['plural_nouns'][self.text['back_of'][things[0]]][form]} {listed}"

    def _list_of_lists(self, texts: Sequence[str], at: Viewpoint) -> str:
        *first, last = texts
        return self.say("as_well_as", at, first=", ".join(first), last=last) if first else last
