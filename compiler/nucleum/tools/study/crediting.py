"""Putting each entry of a game's record of causes down to the components that it is due to.

A deed is due to the nearest component whose text led to it, so a reward that unlocks a broken ability is not
blamed for it. It is also due to a thing whose printed number the rule at work reads, such as a price, and to
each thing with a share in a sum.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from nucleum.backends.python import Program
from nucleum.model import types, words
from nucleum.model.components import Component
from nucleum.tools.study.ledger import Deeds, Holding
from nucleum.tools.study.reading import kinds_read, whole_of
from nucleum_runtime.causes import Cause, Changed, Chosen, Entry, Given, Moved, Transferred
from nucleum_runtime.contract import StateField


class Crediting:
    """What holds for every game of one program."""

    def __init__(self, program: Program, fields: Sequence[StateField]) -> None:
        ruleset, self.fields = program.ruleset, fields
        self.components = {thing.number: thing.component for thing in program.numbering.things}
        self.paths = {number: whole_of(each).path for number, each in self.components.items()}
        self.resources = {each.path for each in ruleset.words_of(words.Resource)}
        self.reads_numbers = kinds_read(ruleset, types.NUMBER)
        self.reads = kinds_read(ruleset, types.NUMBER, types.EFFECT, types.ACTION)
        self.thing_params = {
            verb.path: [
                index for index, each in enumerate(verb.params) if each.type.shape is types.Shape.THING
            ]
            for verb in ruleset.words_of(words.Verb)
        }

    def sort_of(self, entry: Entry) -> tuple[str, int] | None:
        """Its sort of deed, and how much of that it is. None if it is no gain or loss of its own."""
        deed = entry.deed
        if isinstance(deed, Transferred):
            return deed.resource, deed.amount if deed.verb == "gain" else -deed.amount
        if not isinstance(deed, Changed | Moved | Given):
            return None
        if any(cause.rule in self.resources for cause in entry.cause.chain()):
            return None
        if isinstance(deed, Given):
            return f"{self.components[deed.thing].kind.section} {'owned' if deed.owner else 'disowned'}", 1
        if isinstance(deed, Moved):
            place = _place_sort(self.components[deed.place]) if deed.place else "nowhere"
            return f"{self.components[deed.thing].kind.section} to {place}", 1
        shape = self.fields[deed.number].shape
        if shape == "thing":
            return None
        holder = self.components.get(deed.thing)
        if holder is None:
            return deed.field, deed.after - deed.before
        is_own_track = holder.per_player and shape == "number"
        return (
            f"{holder.path if is_own_track else holder.kind.section}.{deed.field}",
            deed.after - deed.before,
        )


def _place_sort(place: Component) -> str:
    return place.path if place.kind.section in ("places", "areas") else place.kind.section


class Accounts:
    """Of one game."""

    def __init__(self, crediting: Crediting, record: Iterable[Entry]) -> None:
        self._crediting = crediting
        self.holdings: dict[tuple[str, int], Holding] = defaultdict(Holding)
        self.moves: dict[tuple[int, int], Deeds] = defaultdict(Deeds)
        """By move and seat."""
        self._subjects: dict[Cause | None, int] = {}
        """By call, the thing that the called rule is about."""
        self._runs: set[tuple[Cause | None, int]] = set()
        self._calls: set[Cause | None] = set()
        for entry in record:
            self._note_subjects(entry)
            if found := crediting.sort_of(entry):
                self.moves[entry.move, entry.cause.player - 1][found[0]] += found[1]
                self._credit(entry.cause, *found, isinstance(entry.deed, Transferred))

    def _holding(self, thing: int, player: int) -> Holding:
        return self.holdings[self._crediting.paths[thing], player - 1]

    def _note_subjects(self, entry: Entry) -> None:
        """A rule is about the thing that it was passed, chose or took, if it reads that thing's fields."""
        cause, deed = entry.cause, entry.deed
        if cause.within and cause.within not in self._calls:
            self._calls.add(cause.within)
            for index in self._crediting.thing_params.get(cause.rule, ()):
                self._note_subject(cause, cause.within.arguments[index])
        if isinstance(deed, Chosen) and deed.holders:
            self._note_subject(cause, deed.value)
        elif isinstance(deed, Given) and deed.owner:
            self._note_subject(cause, deed.thing)

    def _note_subject(self, cause: Cause, thing: int) -> None:
        crediting = self._crediting
        kind = crediting.components[thing].kind if thing else None
        if kind in crediting.reads.get(cause.rule, ()):
            self._holding(thing, cause.player)  # It is in use, even if it proves to do nothing.
        if kind in crediting.reads_numbers.get(cause.rule, ()):
            self._subjects[cause.within] = thing

    def _credit(self, start: Cause, sort: str, amount: int, is_transfer: bool) -> None:
        for cause in start.chain():
            if cause.shares:
                total = sum(share.amount for share in cause.shares)
                for thing, part in cause.shares if total else ():
                    self._holding(thing, start.player).beside[sort] += round(amount * part / total)
                if not cause.thing:
                    return
            if is_transfer and (subject := self._subjects.get(cause.within)) and cause.player == start.player:
                self._holding(subject, start.player).beside[sort] += amount
                is_transfer = False
            if cause.thing:
                self._credit_text(cause, sort, amount if cause.player == start.player else 0)
                if cause.step != "instead":
                    return

    def _credit_text(self, cause: Cause, sort: str, amount: int) -> None:
        holding = self._holding(cause.thing, cause.player)
        holding.own[sort] += amount
        if (cause.within, cause.thing) in self._runs or cause.within is None:
            return
        self._runs.add((cause.within, cause.thing))
        holding.runs += 1
        outer = next((each for each in cause.within.chain() if each.thing), None)
        if outer and cause.step not in ("after", "after_anyone", "instead"):
            section = whole_of(self._crediting.components[cause.thing]).kind.section
            self._holding(outer.thing, outer.player).set_off[section] += 1
