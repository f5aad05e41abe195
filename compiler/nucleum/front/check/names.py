"""What a name means to the pack that writes it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import TypeVar

from nucleum.diagnostics import Problems, Span, did_you_mean, one_of
from nucleum.front.load.elsewhere import shipped_owner
from nucleum.front.merge.merged import Merged
from nucleum.model.components import Component, Field, Kind
from nucleum.model.provenance import Origin
from nucleum.model.words import Calculation, Option, Variable, Word

Meaning = Word | Kind | Field | Component
Fits = Callable[[Meaning], bool]
M = TypeVar("M", bound=Meaning)

BUILT_IN = (
    "me",
    "it",
    "this",
    "my",
    "rival",
    "every",
    "players",
    "ability",
    "true",
    "false",
    "nothing",
    "thing",
)


class Names:
    def __init__(self, merged: Merged, problems: Problems) -> None:
        self.merged, self.problems = merged, problems
        self._meanings: dict[str, list[tuple[str, Meaning]]] = defaultdict(list)
        self._parts: dict[str, list[Component]] = defaultdict(list)

    def declare_part(self, part: Component) -> None:
        self._parts[part.id].append(part)

    def parts(self, id: str, origin: Origin, fits: Fits) -> list[Component]:
        """Wholes of one kind may each have a part of this id. Ask only if it has no other meaning."""
        found = [part for part in self._parts.get(id, ()) if fits(part)]
        for pack in origin.sees:
            if nearest := [part for part in found if part.provenance.origin.pack == pack]:
                return nearest
        return []

    def is_id(self, hyphenated: str, origin: Origin) -> bool:
        """Of a component or a part, and no subtraction."""
        first = hyphenated.partition("-")[0]
        if self.find(first, origin, lambda meaning: isinstance(meaning, Calculation | Option | Variable)):
            return False
        return hyphenated in self._parts or hyphenated in self._meanings

    def declare(self, name: str, pack: str, meaning: Meaning) -> None:
        if (pack, meaning) not in self._meanings[name]:
            self._meanings[name].append((pack, meaning))

    def find(self, name: str, origin: Origin, fits: Fits) -> list[Meaning]:
        """The fitting meanings in the nearest pack that has any."""
        found = [(pack, meaning) for pack, meaning in self._meanings.get(name, ()) if fits(meaning)]
        for pack in origin.sees[:1] if name.startswith("_") else origin.sees:
            if nearest := [meaning for owner, meaning in found if owner == pack]:
                return nearest
        return []

    def is_an_authors(self, name: str, origin: Origin) -> bool:
        """Whether a pack that is seen there, and is not shipped, gives it a meaning."""
        packs = (pack for pack, _ in self._meanings.get(name, ()))
        return any(pack in origin.sees and not self.merged.is_official(pack) for pack in packs)

    def first(self, name: str, origin: Origin, sort: type[M]) -> M | None:
        found = self.find(name, origin, lambda meaning: isinstance(meaning, sort))
        return next((meaning for meaning in found if isinstance(meaning, sort)), None)

    def visible(self, origin: Origin, fits: Fits) -> Iterator[str]:
        yield from (name for name in self._meanings if self.find(name, origin, fits))
        yield from (id for id in self._parts if id not in self._meanings and self.parts(id, origin, fits))

    def report(
        self,
        name: str,
        span: Span,
        origin: Origin,
        what: str,
        fits: Fits,
        code: str = "E0202",
        hint: str = "",
    ) -> None:
        """Says why a name means no `what` here. `hint` serves where no better one is found."""
        owners = [pack for pack, meaning in self._meanings.get(name, ()) if fits(meaning)]
        owners += [part.provenance.origin.pack for part in self._parts.get(name, ()) if fits(part)]
        removed = [entry for entry in self.merged.removed if entry.id == name]
        other = self.find(name, origin, lambda meaning: isinstance(meaning, Word))
        if owners and name.startswith("_"):
            self.problems.error("E0204", f'"{name}" is private to the pack {owners[0]}', span)
        elif removed:
            removal = removed[0].changes[-1]
            message = f'{removal.origin.pack} removes "{name}", which is needed here'
            self.problems.error("E0505", message, span, also=(removal.span, "removed here"))
        elif other and isinstance(other[0], Word):
            self.problems.error(
                code, f'"{name}" is no {what}: it is one of the {other[0].section}', span, hint
            )
        elif owner := next(iter(owners), None) or shipped_owner(name, origin.sees):
            message = f'"{name}" comes from the pack {owner}, which {origin.pack} does not require'
            self.problems.error("E0204", message, span, f'add {owner} to "requires"')
        elif self.merged.whole:
            known = list(self.visible(origin, fits))
            hint = did_you_mean(name, known) or hint or one_of(name, known)
            self.problems.error(code, f'no {what} is called "{name}"', span, hint)
