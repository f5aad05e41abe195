"""What each pack takes out of the box, puts in and changes, to be done before setup."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from nucleum.backends.pictures.elements import Item
from nucleum.backends.text.grammar import NOMINATIVE
from nucleum.backends.text.lexicon import STAND_IN
from nucleum.model import Ruleset
from nucleum.model.components import Component, Kind
from nucleum.model.entries import Entry
from nucleum.model.types import Shape

if TYPE_CHECKING:
    from nucleum.backends.print.books.composer import Composer

_MOST_NAMES, _MOST_TOLD = 8, 2
"""Of one kind: how many are named, and how many changed ones have their changes spelt out."""
_CODE = re.compile(r"[A-Z]+\d+[a-z]?")
_NUMBERED = re.compile(r"(\D+)(\d+)(\W*)")


def box_changes(composer: "Composer", shown_by: str = "") -> list[Item]:
    """An item for each pack that has any, with a line for each thing to do. The game itself has none.

    What is `shown_by` an expansion tells of that alone.
    """
    items, expansions = [], [pack for pack in composer.ruleset.packs if pack.requires]
    for pack in [pack for pack in expansions if pack.id == shown_by] or expansions:
        changes = _Changes(composer, pack.id)
        found = {"take_out": changes.taken_out(), "put_in": changes.put_in(), "changed": changes.changed()}
        listed = {key: "; ".join(parts) for key, parts in found.items()}
        lines = [Item(f"{text}.", composer.say(f"box.{key}")) for key, text in listed.items() if text]
        if prose := composer.writer.catalogue.text(f"packs.{pack.id}.setup"):
            lines += map(Item, composer.writer.prose.filled(prose).splitlines())
        if lines:
            items.append(Item("", composer.lexicon.pack(pack.id), inner=lines))
    return items


class _Changes:
    def __init__(self, composer: "Composer", pack: str) -> None:
        self.writer, self.lexicon, self.ruleset, self.pack = (
            composer.writer,
            composer.lexicon,
            composer.ruleset,
            pack,
        )
        self.grammar = self.writer.grammar

    def taken_out(self) -> Iterator[str]:
        """What it removes, and what goes because it has brought another map, say."""
        displaces = _last_to_displace(self.ruleset) == self.pack
        removed = [entry for entry in self.ruleset.removed if entry.changes[-1].origin.pack == self.pack]
        for kind in filter(_is_in_the_box, self.ruleset.kinds.values()):
            own = [entry for entry in removed if entry.section == kind.section]
            # An id is as sure as the word of the pack that names it, whatever we made up for its text.
            names = [self._name(entry, entry.changes[-1].origin.source == "stand-in") for entry in own]
            displaced = _displaced(self.ruleset, kind) if displaces else []
            names += [self._name(entry, entry.provenance.is_stand_in) for entry in displaced]
            if names:
                yield self._counted(kind, len(names), names)

    def put_in(self) -> Iterator[str]:
        for kind in self.ruleset.kinds.values():
            if not (_is_in_the_box(kind) or self._extends_player_boards(kind)):
                continue
            added = [
                each for each in kind.components if not each.parent and each.entry.origin.pack == self.pack
            ]
            if added:
                is_new = kind.entry.origin.pack == self.pack
                names = (
                    [] if is_new else [self._name(each.entry, each.provenance.is_stand_in) for each in added]
                )
                counted = self._counted(kind, sum(each.copies for each in added), names)
                yield self.grammar.say("box.for_each_player", things=counted) if kind.per_player else counted

    def _extends_player_boards(self, kind: Kind) -> bool:
        """Spaces with effects are printed on the player boards, so one more must be laid beside each."""
        has_effect = any(
            field.type.shape is Shape.EFFECT for field in kind.fields.values() if field.name != "now"
        )
        return kind.per_player and has_effect and kind.entry.origin.pack != self.pack

    def changed(self) -> Iterator[str]:
        for kind in self.ruleset.kinds.values():
            patched = {each: keys for each in self.lexicon.printed(kind) if (keys := self._patched(each))}
            unnamed = [each for each in kind.components if self._is_withheld(each) and self._patched(each)]
            if unnamed:
                yield self._counted(kind, len(patched) + len(unnamed), [])
                continue
            if len(patched) > _MOST_TOLD:
                yield self._counted(kind, len(patched), [*map(self.writer.names.in_table, patched)])
                continue
            for component, keys in patched.items():
                facts = [
                    self.writer.fact(fact) for fact in self.writer.facts.of(component) if fact.key in keys
                ]
                told = f" ({' '.join(facts).removesuffix('.')})" if facts and not component.parts else ""
                yield self.writer.names.alone(component) + told

    def _is_withheld(self, component: Component) -> bool:
        return component.parent is None and self.lexicon.withholds(component.provenance)

    def _patched(self, component: Component) -> set[str]:
        """Its printed fields that the pack has set anew."""
        changes = (each for each in component.entry.changes if each.origin.pack == self.pack and each.path)
        keys = {change.path[0] for change in changes if change.operation == "patch"}
        is_rule = component.kind.active and not _is_in_the_box(component.kind)
        return set() if is_rule else keys - component.kind.unprinted - {"ruling", "source", "sources"}

    def _name(self, entry: Entry, is_stand_in: bool) -> str:
        """What it can be found by: the code that is printed on it, or its name. Empty if it has neither."""
        if is_stand_in and not self.lexicon.stand_ins:
            return ""
        name = entry.id if _CODE.fullmatch(entry.id) else self.lexicon.catalogue.name(entry)
        return name and name + STAND_IN * is_stand_in

    def _counted(self, kind: Kind, count: int, names: list[str]) -> str:
        things = self.grammar.counted(count, self.grammar.noun(kind.noun)).inflect(NOMINATIVE, False)
        runs = [*_runs(names)] if all(names) else []
        return self.grammar.finished(things) + (
            f" ({', '.join(runs)})" if 0 < len(runs) <= _MOST_NAMES else ""
        )


def _is_in_the_box(kind: Kind) -> bool:
    """A piece that can be picked up, rather than something printed on one, or a rule."""
    is_several = any(component.parts or component.copies > 1 for component in kind.components)
    return not kind.layout.unlisted and bool(kind.layout.size or kind.starts_in or is_several)


def _displaced(ruleset: Ruleset, kind: Kind) -> list[Entry]:
    """Those that nobody removed, and yet are not in this game."""
    present = {component.entry for component in kind.components}
    return [entry for entry in ruleset.entries if entry.section == kind.section and entry not in present]


def _last_to_displace(ruleset: Ruleset) -> str:
    """The last pack whose components are all that is left of a kind."""
    packs = set()
    for kind in ruleset.kinds.values():
        authors = {component.entry.origin.pack for component in kind.components}
        if len(authors) == 1 and any(entry.origin.pack not in authors for entry in _displaced(ruleset, kind)):
            packs |= authors
    return next((pack.id for pack in reversed(ruleset.packs) if pack.id in packs), "")


def _runs(names: list[str]) -> Iterator[str]:
    """Three or more that are numbered in a row make one range."""

    def run_of(place: tuple[int, str]) -> object:
        found = _NUMBERED.fullmatch(place[1])
        return (found[1], int(found[2]) - place[0], found[3]) if found else place

    for _, members in groupby(enumerate(names), run_of):
        run = [name for _, name in members]
        yield from run if len(run) < 3 else [f"{run[0]}–{run[-1]}"]
