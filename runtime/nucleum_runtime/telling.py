"""From the record of causes to a story: its lines, in sections for turns and actions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from .causes import Cause, Entry, Transferred
from .knowing import is_known, veil_over
from .passages import Passage, Passages
from .phrasebook import Phrasebook, Viewpoint
from .sentences import Sentences
from .story import Item, Section, lines_in

_DEEPEST = 4
"""How many actions may lie one inside another."""


class Telling(NamedTuple):
    closed: tuple[Item, ...]
    """What no later move can add to."""
    open: tuple[Item, ...]
    open_from: int
    """The position in the record at which that starts."""


class _Action(NamedTuple):
    """One call of a rule that makes a section."""

    call: Cause | None
    title: str


def tell(
    entries: Sequence[Entry], book: Phrasebook, seat: int | None, earlier: Telling | None = None
) -> Telling:
    """`earlier` is the telling of some beginning of the same record."""
    closed, _, start = earlier or Telling((), (), 0)
    teller, latest = _Teller(entries, book, seat), tuple[Item, ...]()
    for stretch in teller.stretches(start):
        closed, latest, start = closed + latest, teller.told(stretch), stretch.start
    return Telling(closed, latest, start)


class _Teller:
    def __init__(self, entries: Sequence[Entry], book: Phrasebook, seat: int | None) -> None:
        self._entries, self._book, self._seat = entries, book, seat
        self._sentences = Sentences(entries, book, seat)
        self._actions: dict[Cause, tuple[_Action, ...]] = {}

    def stretches(self, start: int) -> Iterator[range]:
        """Each turn, and each run of entries between turns."""
        for _, indexes in groupby(
            range(start, len(self._entries)), lambda index: self._entries[index].cause.turn
        ):
            first, *rest = indexes
            yield range(first, first + 1 + len(rest))

    def told(self, stretch: range) -> tuple[Item, ...]:
        passages = Passages(self._entries, stretch, self._book, self._seat).in_order()
        items, first = self._nested(passages, 0, ""), self._entries[stretch.start].cause
        if not (first.turn and items):
            return items
        at = Viewpoint(-1, first.player, {})
        title = heading = self._book.say("turn", at, number=first.turn, player=first.player)
        if actions := [*dict.fromkeys(_titles(items))]:
            heading = self._book.say("turn_with", at, turn=title, actions=", ".join(actions))
        return (
            Section(title, self._summary(heading, items, first.player), first.player - 1, first.turn, items),
        )

    def _nested(self, passages: list[Passage], depth: int, title: str) -> tuple[Item, ...]:
        def action(passage: Passage) -> tuple[_Action, ...]:
            entry = self._entries[passage.told[0]]
            return self._actions_round(veil_over(entry, self._seat) or entry.cause)[depth : depth + 1]

        items: list[Item] = []
        for found, run in groupby(passages, action):
            if found:
                items.append(self._section(found[0], [*run], depth))
            else:
                items += [self._sentences.line(passage, title) for passage in run]
        return tuple(items)

    def _section(self, action: _Action, passages: list[Passage], depth: int) -> Section:
        items = self._nested(passages, depth + 1, action.title)
        player = action.call.player if action.call else 1
        is_in_a_turn = self._entries[passages[0].told[0]].cause.turn > 0
        summary = self._summary(action.title, items, player) if is_in_a_turn else action.title
        return Section(action.title, summary, player - 1, 0, items)

    def _actions_round(self, cause: Cause) -> tuple[_Action, ...]:
        """Outermost first, from the start of its turn."""
        unknown, actions = [], tuple[_Action, ...]()
        for each in cause.chain():
            if each.turn != cause.turn:
                break
            if each in self._actions:
                actions = self._actions[each]
                break
            unknown.append(each)
        for each in reversed(unknown):
            site = self._book.text["sites"][each.site]
            if site.get("is_action") and len(actions) < _DEEPEST:
                actions += (_Action(each.within, site["name"]),)
            self._actions[each] = actions
        return actions

    def _summary(self, heading: str, items: tuple[Item, ...], player: int) -> str:
        """With what the player has gained and spent on balance, unless it would be unclear whose that is."""
        net, concerned = Counter[str](), set[int]()
        for entry in (self._entries[index] for line in lines_in(items) for index in line.entries):
            if isinstance(deed := entry.deed, Transferred):
                concerned.add(entry.cause.player)
                if entry.cause.player == player and is_known(entry.grounds, entry, self._seat):
                    net[deed.resource] += deed.amount if deed.verb == "gain" else -deed.amount
        amounts = [
            ("+" if net[resource] > 0 else "") + self._book.counted(net[resource], forms)
            for resource, forms in self._book.text["resources"].items()
            if net[resource]
        ]
        if not amounts or (len(concerned) > 1 and self._book.player(player) not in heading):
            return heading
        return self._book.say(
            "summed_up", Viewpoint(-1, player, {}), heading=heading, amounts=", ".join(amounts)
        )


def _titles(items: Sequence[Item]) -> Iterator[str]:
    for item in items:
        if isinstance(item, Section):
            yield item.title
            yield from _titles(item.items)
