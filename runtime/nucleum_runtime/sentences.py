"""Putting one passage of the record into words, with its cause."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple, assert_never

from .causes import Announced, Cause, Changed, Chosen, Entry, Given, Moved, Skipped, Transferred, Whereabouts
from .knowing import is_known, known_owner, seen_by, unknown_arguments, veil_over
from .log_text import Template
from .passages import Passage, state_line
from .phrasebook import Phrasebook, Viewpoint
from .sets import set_of, union
from .story import Line

_FURTHEST = 200
"""How many calls up a cause is looked for."""


class _NamedCause(NamedTuple):
    """The nearest rule or component that has a name, and a detail of it. Each may be missing."""

    name: str
    detail: str
    is_component: bool
    for_name: Template
    for_detail: Template


class Sentences:
    def __init__(self, entries: Sequence[Entry], book: Phrasebook, seat: int | None) -> None:
        self._entries, self._book, self._seat = entries, book, seat

    def line(self, passage: Passage, title: str) -> Line:
        """`title` is that of its section."""
        entry = self._entries[passage.told[0]]
        at = self._viewpoint(passage)
        deed = _tidied(self._verb(passage.verb, at) if passage.verb else self._deed(passage, at))
        name, detail, is_component, for_name, for_detail = self._named_cause(entry, at)
        cause = self._detailed(name, detail, at)
        if not passage.verb and self._is_a_bare_sum(entry, at):
            if for_detail:
                deed, detail = self._book.fill(for_detail, at, {"deed": deed.removesuffix(".")}), ""
            elif for_name and not detail:
                deed, name = self._book.fill(for_name, at, {"deed": deed.removesuffix(".")}), ""
        bracketed = self._detailed(name, detail, at)
        # An event or a decision says enough, unless a component has brought it about.
        is_plain = isinstance(entry.deed, Announced | Chosen | Skipped) and not is_component

        def because(said: str) -> str:
            if is_plain or not said:
                return deed
            return self._book.say("because", at, deed=deed.removesuffix("."), cause=said)

        return Line(
            because(bracketed),
            because(detail if name == title else bracketed),
            cause,
            entry.cause.player - 1,
            tuple(reason for index in passage.decisions for reason in self._reasons(self._entries[index])),
            tuple(sorted([*passage.told, *passage.covered])),
            isinstance(entry.deed, Chosen),
        )

    def _detailed(self, name: str, detail: str, at: Viewpoint) -> str:
        return self._book.say("detailed", at, name=name, detail=detail) if name and detail else name or detail

    def _is_a_bare_sum(self, entry: Entry, at: Viewpoint) -> bool:
        """A gain or a payment whose line does not yet say what it is for."""
        deed = entry.deed
        if not isinstance(deed, Transferred) or deed.verb == "lose":
            return False
        return not self._shares(entry, [deed.amount], at)

    def _viewpoint(self, passage: Passage) -> Viewpoint:
        entries = [self._entries[index] for index in passage.told]
        whereabouts = {thing: where for each in entries for thing, where in each.whereabouts.items()}
        return Viewpoint(seen_by(entries[-1], self._seat), entries[0].cause.player, whereabouts)

    def _deed(self, passage: Passage, at: Viewpoint) -> str:
        book, entry = self._book, self._entries[passage.told[0]]
        deed, slots = entry.deed, dict[str, Any](player=at.player)
        match deed:
            case Moved():
                return self._move(entry, deed, at)
            case Given():
                things = [*at.whereabouts]
                owner = deed.owner or at.player
                return book.say(
                    "owns" if deed.owner else "disowns",
                    at._replace(player=owner),
                    player=owner,
                    things=things,
                )
            case Changed():
                if 0 < deed.thing <= book.rules.chairs:
                    slots["player"] = deed.thing
                last = self._entries[passage.told[-1]].deed
                after = last.after if isinstance(last, Changed) else deed.after
                slots.update(
                    thing=deed.thing, before=deed.before, after=after, amount=abs(after - deed.before)
                )
                return book.fill(state_line(deed, entry.cause, book), at, slots)
            case Transferred():
                slots["amount"] = deed.amount if is_known(entry.grounds, entry, self._seat) else None
                text = book.fill(book.text["happenings"][deed.number]["line"], at, slots)
                shares = self._shares(entry, [slots["amount"]], at)
                return self._itemized(text, shares, "sole_share", at)
            case Announced():
                return self._event(entry, deed, at)
            case Chosen():
                chosen = book.say("chosen", at, thing=deed.value) if deed.holders else deed.value
                return book.say("chooses", at, player=at.player, chosen=chosen)
            case Skipped():
                slots.update((f"amount_{number}", amount) for number, amount in enumerate(deed.amounts, 1))
                return book.fill(book.text["demands"][deed.number]["line"], at, slots)
        assert_never(deed)

    def _event(self, entry: Entry, event: Announced, at: Viewpoint) -> str:
        """Where its first thing lies would tell which that is."""
        happening = self._book.text["happenings"][event.number]
        slots = dict(zip(happening["params"], event.particulars, strict=True))
        unknown = unknown_arguments(entry.cause, happening, entry, self._seat)
        shapes = zip(happening["params"], self._book.rules.happenings[event.number].shapes, strict=True)
        if next((param for param, shape in shapes if shape == "thing"), None) in unknown:
            unknown += ["@place", "@source"]
        first = next(iter(entry.whereabouts.values()), Whereabouts(0, 0, 0))
        slots = {"player": at.player, "@place": first.place, "@source": first.source, **slots}
        text = self._book.fill(happening["line"], at, slots | dict.fromkeys(unknown))
        return self._itemized(text, self._shares(entry, event.particulars, at), "sole_item", at)

    def _move(self, entry: Entry, move: Moved, at: Viewpoint) -> str:
        """A player is said to move only what is theirs, or goes to or from a place of theirs."""
        things, described = [*at.whereabouts], self._book.rules.things
        owner = known_owner(entry, self._book.rules, self._seat)
        owners = owner, described[move.source].player, described[move.place].player
        if at.player in owners:
            phrase = "fetches" if described[move.place].player == at.player else "moves"
            phrase += "_several" * (len(things) > 1)
        else:
            phrase, at = "goes" if self._book.is_singular(things, at) else "go", at._replace(player=0)
        slots = {"player": at.player, "things": things, "@source": move.source, "@place": move.place}
        return self._book.say(phrase, at, **slots)

    def _verb(self, within_it: Cause, at: Viewpoint) -> str:
        verb = self._book.text["sites"][within_it.site]["verb"]
        arguments = within_it.within.arguments if within_it.within else ()
        slots = {"player": within_it.player, **dict(zip(verb["params"], arguments, strict=True))}
        return self._book.fill(verb["line"], at._replace(player=within_it.player), slots)

    def _shares(self, entry: Entry, figures: Sequence[Any], at: Viewpoint) -> Sequence[tuple[int, int]]:
        """If a figure of the line is a sum that was passed to its rule, or to the one that called that."""
        if veil_over(entry, self._seat):
            return ()
        for each in islice(entry.cause.chain(), 1, 3):
            if not each.shares:
                continue
            grounds = set_of(thing for thing, _ in each.shares) | union(each.grounds)
            total = sum(amount for _, amount in each.shares)
            if not grounds & ~at.seen and (total in figures or -total in figures):
                return _by_thing(each.shares)
        return ()

    def _itemized(self, text: str, shares: Sequence[tuple[int, int]], if_sole: str, at: Viewpoint) -> str:
        if not shares:
            return text
        if len(shares) == 1:
            return self._book.say(if_sole, at, deed=text.removesuffix("."), thing=shares[0][0])
        told = [self._book.say("share", at, thing=thing, amount=amount) for thing, amount in shares]
        return self._book.say("itemized", at, deed=text.removesuffix("."), shares=self._book.listing(told))

    def _named_cause(self, entry: Entry, at: Viewpoint) -> _NamedCause:
        """Of a statement that veils it, only the rule is told: the step might say which way it went."""
        book, detail, for_detail = self._book, "", Template()
        veil = veil_over(entry, self._seat)
        for each in islice((veil or entry.cause).chain(), _FURTHEST):
            site = book.text["sites"][each.site]
            if not detail and each is not veil:
                detail, for_detail = site.get("detail", ""), site.get("for_detail", [])
            name, is_component = site.get("name", ""), site.get("names_thing", False)
            if is_component:
                thing = book.text["whole_of"][each.thing]
                name = book.fill(site.get("thing_as_cause", []), at, {"thing": thing})
                name = name or book.name(thing, book.text["case"], at)
            if name:
                return _NamedCause(name, detail, is_component, site.get("for_name", []), for_detail)
        return _NamedCause("", detail, False, [], for_detail)

    def _reasons(self, entry: Entry) -> list[str]:
        assert isinstance(entry.deed, Chosen)
        book, at = self._book, Viewpoint(seen_by(entry, self._seat), entry.cause.player, entry.whereabouts)
        if not entry.deed.reasons:
            return [
                book.fill(
                    book.text["sites"][entry.cause.site]["lone_candidate"], at, {"kept": [entry.deed.value]}
                )
            ]
        return [
            book.fill(
                book.text["happenings"][each.number]["line"], at, {"kept": each.kept, "dropped": each.dropped}
            )
            for each in entry.deed.reasons
        ]


def _by_thing(shares: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """A thing that counts twice is named once."""
    totals = Counter[int]()
    for thing, amount in shares:
        totals[thing] += amount
    return [*totals.items()]


def _tidied(sentence: str) -> str:
    """A blank may come to nothing, or start the sentence."""
    sentence = " ".join(sentence.split())
    return sentence[:1].upper() + sentence[1:]
