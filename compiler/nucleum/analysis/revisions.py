"""What unofficial packs have changed, and which rules lean on that.

The shipped packs are written with one another in mind, so their prose and their setups allow for one
another's changes. Nobody has allowed for a fan's.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from nucleum.analysis import meaning_of
from nucleum.analysis.uses import Part, reachable
from nucleum.model import Ruleset, words
from nucleum.model import tree as t
from nucleum.model.components import Kind
from nucleum.model.entries import Change, Entry
from nucleum.model.provenance import Origin, Provenance
from nucleum.model.written import trees_of_word

_COMMENTARY = ("name", "source", "sources", "ruling", "unprinted")


@dataclass(eq=False)
class Revision(Provenance):
    entry: Entry
    operation: str
    """`declare`, `patch`, `add` or `remove`."""
    path: tuple[str, ...]
    """Within the entry; empty for the whole."""

    def touches(self, path: str) -> bool:
        """Whether it changes what a dotted path names, something inside or round that. `*` is any step."""
        own = (self.entry.section, self.entry.id, *self.path)
        return all(other in (one, "*") for one, other in zip(own, path.split("."), strict=False))


class Revisions:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self._official = {pack.id for pack in ruleset.packs if pack.official}
        self.all = [each for entry in [*ruleset.entries, *ruleset.removed] for each in self._found(entry)]
        self._by_entry: dict[Entry, list[Revision]] = defaultdict(list)
        for revision in self.all:
            if revision.operation != "declare":
                self._by_entry[revision.entry].append(revision)

    def is_unofficial(self, origin: Origin) -> bool:
        return origin.pack not in self._official or origin.source in ("fan", "owner")

    def _found(self, entry: Entry) -> Iterator[Revision]:
        if self.is_unofficial(entry.origin):
            yield Revision(entry.span, entry.origin, entry, "declare", ())
        for change in entry.changes:
            if self.is_unofficial(change.origin) and alters_rule(entry, change):
                yield Revision(change.span, change.origin, entry, change.operation, change.path)

    def to(self, entry: Entry) -> list[Revision]:
        """Those made after it was declared."""
        return self._by_entry.get(entry, [])

    def touching(self, path: str) -> list[Revision]:
        return [revision for revision in self.all if revision.touches(path)]

    def behind(self, trees: Iterable[t.Tree], stops: Callable[[words.Word], bool]) -> list[Revision]:
        """Those to the words that the trees lean on."""
        return [revision for word in leaned_on(trees, stops) for revision in self.to(word.entry)]

    def near(self, trees: Iterable[t.Tree]) -> Iterator[Revision]:
        """Those to the words that the trees lean on, their abilities, and what they handle; nearest first."""
        layer, seen = list(trees), set[words.Word | Kind]()
        while layer:
            met: list[words.Word | Kind] = []
            for tree in layer:
                met += [word for word in words_in(tree) if word not in seen]
                met += [kind for kind in _kinds_in(tree) if kind not in seen]
            met = list(dict.fromkeys(met))
            seen.update(met)
            for each in met:
                yield from self.touching(each.section if isinstance(each, Kind) else each.path)
                for ability in each.abilities if isinstance(each, words.Word) else ():
                    yield from self.touching(ability.component.path)
            layer = [tree for each in met if isinstance(each, words.Word) for tree in definition_of(each)]

    @cached_property
    def in_play(self) -> set[Part | words.Word]:
        """The words and fields that a real game may come to. The rest serve only scenarios and tools."""
        outline, weave = self.ruleset.outline, meaning_of(self.ruleset).weave
        roots = [
            outline.start,
            outline.seats,
            outline.score,
            outline.wins,
            outline.categories,
            outline.points,
        ]
        parts = set(reachable(roots, weave))
        return {*parts, *(word for part in parts for word in _words_at(part))}


@lru_cache(maxsize=4)
def revisions_of(ruleset: Ruleset) -> Revisions:
    return Revisions(ruleset)


def alters_rule(entry: Entry, change: Change) -> bool:
    """A kind's new field alters none: whatever uses it does."""
    is_new_field = entry.section == "kinds" and change.operation == "add" and len(change.path) == 2
    return not (is_new_field or is_commentary(change.path))


def is_commentary(path: tuple[str, ...]) -> bool:
    """Whether a path within an entry leads to what no game reads. A step may have any name."""
    if not path or path[0] in _COMMENTARY:
        return bool(path)
    return len(path) > 2 and path[-1] in _COMMENTARY


def leaned_on(trees: Iterable[t.Tree], stops: Callable[[words.Word], bool]) -> Iterator[words.Word]:
    """The words that the trees use as written, and those that these use, short of any that `stops` it.

    Unlike `uses.reachable`, it leaves out abilities and printed fields, which their components tell.
    """
    pending, seen = deque(trees), set[words.Word]()
    while pending:
        for word in words_in(pending.popleft()):
            if word not in seen and not stops(word):
                seen.add(word)
                pending += definition_of(word)
                yield word


def definition_of(word: words.Word) -> list[t.Tree]:
    trees = [tree for _, tree in trees_of_word(word)]
    return [*trees, word.floor] if isinstance(word, words.Value) and word.floor else trees


def words_in(tree: t.Tree) -> Iterator[words.Word]:
    return (word for node in tree.walk() for word in _words_at(node))


def _words_at(part: Part) -> list[words.Word]:
    if isinstance(part, t.Use | t.Call):
        return [part.word]
    if isinstance(part, t.Amount):
        return [part.resource]
    if isinstance(part, t.Selector):
        return [each for each in part.adjectives if isinstance(each, words.Adjective)]
    return []


def _kinds_in(tree: t.Tree) -> Iterator[Kind]:
    for node in tree.walk():
        if isinstance(node, t.AllOf):
            yield from sorted(node.type.kinds, key=lambda kind: kind.section)
