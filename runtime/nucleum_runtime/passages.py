"""Deciding which entries of the record make up each line of the log.

Every change has a line of its own, unless an event's or a verb's line declares that it covers it, or the
packs declare its field to be bookkeeping. The shipped packs declare that only of their own changes.
Like changes in a row share a line, and a first pick that is at once overruled has none.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, takewhile

from .causes import Announced, Cause, Change, Changed, Chosen, Entry, Given, Moved, Skipped
from .knowing import can_follow, known_owner, seen_by, unknown_arguments, veil_over
from .log_text import Template
from .phrasebook import Phrasebook

_DEEPEST = 20
"""How many calls up a verb's line is looked for."""


@dataclass(eq=False)
class Passage:
    """What one line is to tell. Entries are given by their positions in the record."""

    told: list[int]
    covered: list[int] = field(default_factory=list)
    decisions: list[int] = field(default_factory=list)
    """The choices that led to it."""
    verb: Cause | None = None
    """A statement of the verb whose line stands for these changes."""


def state_line(change: Changed, cause: Cause, book: Phrasebook) -> Template:
    text, holders = book.text["fields"][change.number], book.rules.fields[change.number].holders
    lines = text["lines"][text["line_of"][bisect_left(holders, change.thing)]]
    is_thing = book.rules.fields[change.number].shape == "thing"
    way = 0 if (change.after if is_thing else change.after > change.before) else 1
    if not lines[way] and book.text["sites"][cause.site].get("is_a_fans"):
        return text["unforeseen"][way]
    return lines[way]


class Passages:
    """Of one stretch of the record, such as a turn."""

    def __init__(self, entries: Sequence[Entry], stretch: range, book: Phrasebook, seat: int | None) -> None:
        self._entries, self._stretch, self._book, self._seat = entries, stretch, book, seat
        self._found: list[Passage] = []
        self._of_verbs: dict[Cause | None, Passage] = {}
        self._of_events = {index: Passage([index]) for index in stretch if self._is_told_event(index)}
        self._covering = {
            change: passage
            for index, passage in self._of_events.items()
            for change in self._covered_by(index)
        }

    def in_order(self) -> list[Passage]:
        for index in self._stretch:
            self._place(index)
        deeds = [*self._found]
        for index in self._stretch:
            if isinstance(self._entries[index].deed, Chosen):
                self._attach(index, deeds)
        return sorted(self._found, key=self._position)

    def _position(self, passage: Passage) -> int:
        """An event is often announced last, but is told where its thing is moved; a verb, once done."""
        if passage.verb:
            return max(passage.told + passage.covered)
        moves = [index for index in passage.covered if isinstance(self._entries[index].deed, Moved)]
        return min([passage.told[0], *moves])

    def _place(self, index: int) -> None:
        entry = self._entries[index]
        deed = entry.deed
        if isinstance(deed, Change):
            self._place_change(index, deed)
        elif isinstance(deed, Announced):
            if index in self._of_events:
                self._found.append(self._of_events[index])
        elif isinstance(deed, Skipped):
            # A `try` round its own rule's demands is only that rule's way of saying "if there is any".
            is_news = deed.rule != entry.cause.rule or self._book.text["demands"][deed.number]["is_written"]
            if is_news and can_follow(entry, self._seat):
                self._found.append(Passage([index]))
        elif not isinstance(deed, Chosen):
            self._found.append(Passage([index]))

    def _place_change(self, index: int, change: Change) -> None:
        entry, last = self._entries[index], self._found[-1] if self._found else None
        if index in self._covering:
            self._covering[index].covered.append(index)
        elif verb := self._verb_covering(entry, _aspect(change)):
            if verb.within in self._of_verbs:
                self._of_verbs[verb.within].covered.append(index)
            else:
                self._of_verbs[verb.within] = Passage([index], verb=verb)
                self._found.append(self._of_verbs[verb.within])
        elif not self._is_told(entry, change):
            return
        elif last and not last.verb and self._overrules(entry, self._entries[last.told[-1]]):
            last.covered += last.told
            last.told = [index]
        elif last and self._goes_without_saying(change, last):
            last.covered.append(index)
        elif last and not last.verb and self._is_alike(entry, self._entries[last.told[0]]):
            last.told.append(index)
        else:
            self._found.append(Passage([index]))

    def _is_told(self, entry: Entry, change: Change) -> bool:
        seen = seen_by(entry, self._seat) | 1
        if isinstance(change, Moved):
            return bool(seen >> change.source & 1 or seen >> change.place & 1)
        if isinstance(change, Changed):
            is_transfer = entry.cause.rule == self._book.text["fields"][change.number]["resource"] != ""
            if is_transfer or not state_line(change, entry.cause, self._book):
                return False
        return bool(seen >> change.thing & 1)

    def _overrules(self, entry: Entry, earlier: Entry) -> bool:
        """Whether it names another thing in place of one that has only just been named."""
        change, first = entry.deed, earlier.deed
        return (
            isinstance(change, Changed)
            and isinstance(first, Changed)
            and (entry.move, change.thing, change.number) == (earlier.move, first.thing, first.number)
            and self._book.rules.fields[change.number].shape == "thing"
            and not first.before
            and bool(change.after)
        )

    def _goes_without_saying(self, change: Change, last: Passage) -> bool:
        """That a thing is a player's, or nobody's, when it has just been moved to such a place."""
        moved = self._entries[last.told[-1]].deed
        return (
            isinstance(change, Given)
            and isinstance(moved, Moved)
            and moved.thing == change.thing
            and self._book.rules.things[moved.place].player == change.owner
        )

    def _is_alike(self, entry: Entry, other: Entry) -> bool:
        if (entry.cause.site, entry.cause.player) != (other.cause.site, other.cause.player):
            return False
        one, another = entry.deed, other.deed
        if isinstance(one, Moved) and isinstance(another, Moved):
            owners = [known_owner(each, self._book.rules, self._seat) for each in (entry, other)]
            return (one.source, one.place, owners[0]) == (another.source, another.place, owners[1])
        if isinstance(one, Changed) and isinstance(another, Changed):
            is_count = self._book.rules.fields[one.number].shape == "number"
            is_same_way = (one.after > one.before) == (another.after > another.before)
            return is_count and is_same_way and (one.thing, one.number) == (another.thing, another.number)
        return isinstance(one, Given) and isinstance(another, Given) and one.owner == another.owner

    # Covering

    def _is_told_event(self, index: int) -> bool:
        deed = self._entries[index].deed
        return isinstance(deed, Announced) and bool(self._book.text["happenings"][deed.number]["line"])

    def _covered_by(self, index: int) -> Iterator[int]:
        """The changes that the rule which announces an event makes to the things that the event names."""
        event = self._entries[index]
        assert isinstance(event.deed, Announced) and event.cause.within
        line, call = self._book.text["happenings"][event.deed.number], event.cause.within.within
        if not line["covers"] or unknown_arguments(event.cause, line, event, self._seat):
            return
        for side in (range(index - 1, self._stretch.start - 1, -1), range(index + 1, self._stretch.stop)):
            for near in takewhile(lambda each: self._entries[each].cause.is_within(call), side):
                change, cause = self._entries[near].deed, self._entries[near].cause
                if not isinstance(change, Change) or _aspect(change) not in line["covers"]:
                    continue
                if _names(event, change) and _is_own_work(cause, call):
                    yield near

    def _verb_covering(self, entry: Entry, aspect: str) -> Cause | None:
        """The outermost, short of a component that has stepped in. It must tell no secret."""
        found, cause = None, veil_over(entry, self._seat) or entry.cause
        for each in takewhile(lambda each: not each.thing, islice(cause.chain(), _DEEPEST)):
            verb = self._book.text["sites"][each.site].get("verb")
            if verb and aspect in verb["covers"] and not unknown_arguments(each, verb, entry, self._seat):
                found = each
        return found

    # Reasons

    def _attach(self, index: int, deeds: list[Passage]) -> None:
        """A choice goes with the event that its rule comes to, or else with its change to that thing."""
        entry = self._entries[index]
        assert isinstance(entry.deed, Chosen)
        is_by_priority = "lone_candidate" in self._book.text["sites"][entry.cause.site]
        if not is_by_priority or entry.cause.player <= self._book.people:
            return
        if not can_follow(entry, self._seat):
            return
        own = []
        for passage in deeds:
            if later := [each for each in passage.told if each > index]:
                if not self._entries[later[0]].cause.is_within(entry.cause.within):
                    break
                own.append(passage)
        events = [each for each in own if self._announces(each, entry.deed.holders)]
        changes = [each for each in own if self._changes(each, entry.deed.holders[:1])]
        if events or changes:
            (events or changes)[0].decisions.append(index)
        elif entry.deed.reasons and not self._is_explained(entry.deed):
            self._found.append(Passage([index], decisions=[index]))

    def _is_explained(self, choice: Chosen) -> bool:
        """Whether a line of this stretch already bears the very same reasons."""
        earlier = (self._entries[index].deed for passage in self._found for index in passage.decisions)
        return any(isinstance(deed, Chosen) and deed.reasons == choice.reasons for deed in earlier)

    def _announces(self, passage: Passage, things: Sequence[int]) -> bool:
        entry = self._entries[passage.told[0]]
        return isinstance(entry.deed, Announced) and not entry.whereabouts.keys().isdisjoint(things)

    def _changes(self, passage: Passage, things: Sequence[int]) -> bool:
        deeds = (self._entries[index].deed for index in [*passage.told, *passage.covered])
        return any(isinstance(deed, Change) and not _involved(deed).isdisjoint(things) for deed in deeds)


def _aspect(change: Change) -> str:
    return change.field if isinstance(change, Changed) else "place" if isinstance(change, Moved) else "owner"


def _involved(change: Change) -> set[int]:
    return {change.thing, change.source, change.place} if isinstance(change, Moved) else {change.thing}


def _names(event: Entry, change: Change) -> bool:
    """An event that names no thing speaks for any."""
    named = event.whereabouts
    if isinstance(change, Moved) and change.thing in named:
        return change.place == named[change.thing].place
    if not named or change.thing in (0, event.cause.player):
        return True
    return not _involved(change).isdisjoint(named.keys() - {0})


def _is_own_work(cause: Cause, call: Cause | None) -> bool:
    """Whether that call made the change itself or through plain verbs, and not through some component."""
    return not any(each.thing for each in takewhile(lambda each: each.within is not call, cause.chain()))
