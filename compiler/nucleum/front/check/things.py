"""The limit on a game's things, and whose doing it is when they are too many."""

from collections import Counter, defaultdict

from nucleum import limits
from nucleum.diagnostics import Problems, Span
from nucleum.front.merge.merged import Merged
from nucleum.model.provenance import Origin


class Tally:
    """Things are counted kind by kind, so the one that passes the limit may well be a shipped one."""

    def __init__(self) -> None:
        self.total = 0
        self._by_pack: dict[str, Counter[Span]] = defaultdict(Counter)

    def add(self, count: int, span: Span, origin: Origin) -> None:
        """`span` is the text that asks for them."""
        self.total += count
        self._by_pack[origin.pack][span] += count

    @property
    def is_too_many(self) -> bool:
        return self.total > limits.THINGS

    def report(self, problems: Problems) -> None:
        """In the pack that brings the most, at the last of the places that ask for the most."""
        pack, places = max(self._by_pack.items(), key=lambda item: item[1].total())
        span = max(reversed(places), key=places.__getitem__)
        message = f"a game can hold {limits.THINGS:,} things at most, and {pack} takes it past that"
        problems.error("E0206", message, span, "use fewer components, parts or copies")


def has_too_many_entries(merged: Merged, problems: Problems) -> bool:
    """A first count, which is quick, before each entry is validated."""
    tally = Tally()
    for kind in merged.entries("kinds"):
        for entry in merged.entries(kind.id):
            if entry.body.text("copies") != "0":
                tally.add(1, entry.span, entry.origin)
            if tally.is_too_many:
                tally.report(problems)
                return True
    return False
