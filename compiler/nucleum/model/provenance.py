"""Where each fact was written, by which pack, and on what authority."""

from dataclasses import dataclass, replace

from nucleum.diagnostics import Span

SOURCES = ("rulebook", "reported", "stand-in", "fan", "owner")
CORE = "core"
"""The pack that every other requires."""


@dataclass(frozen=True)
class Origin:
    pack: str
    sees: tuple[str, ...]
    """The packs whose words this text may use: its own first, then dependents before their dependencies."""
    source: str
    """Where the fact comes from: one of `SOURCES`."""

    def credited(self, source: str) -> "Origin":
        return replace(self, source=source) if source in SOURCES else self


@dataclass(eq=False)
class Provenance:
    """Of one entry, part or field as it stands after patches: a patched field has its patcher's."""

    span: Span
    origin: Origin

    @property
    def is_stand_in(self) -> bool:
        return self.origin.source == "stand-in"


@dataclass(eq=False)
class Text(Provenance):
    """An author's own words, such as a name or a line of a catalogue."""

    text: str
