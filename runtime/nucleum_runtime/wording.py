"""A game's text in one language. The compiler has done the grammar; this only fills in blanks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .log import DECIDED, Record
from .sets import members

Blank = tuple[int, str, list[str]]
"""Which particular goes here (0 is the player), its shape, and for a count the forms of its noun."""


class Wording:
    def __init__(self, text: Mapping[str, Any], people: int) -> None:
        """The seats beyond the `people` are named as automatic."""
        self.things: list[str] = [*text["things"]]
        self.things[people + 1 : len(text["automatic"]) + 1] = text["automatic"][people:]
        self.details: list[str] = text["details"]
        self.prompts: list[str] = text["prompts"]
        self.options: list[dict[str, str]] = text["options"]
        self.panels: list[dict[str, Any]] = text["panels"]
        self.reasons = frozenset(text["reasons"])
        """The records that tell why, rather than what."""
        self._records: list[list[str | Blank]] = text["records"]
        self._plurals: list[int] = text["plurals"]
        """The form that each number below 200 takes. Larger ones follow their last two digits."""
        self._truths: list[str] = text["truths"]
        self._unseen: str = text["unseen"]

    def lines(self, records: Iterable[Record]) -> list[str]:
        return list(filter(None, (self.line(record) for record in records if record[0] != DECIDED)))

    def line(self, record: Record, seen: int = -1) -> str:
        """It names only the things in the set `seen`."""
        what, *values = record
        parts = self._records[what]
        return "".join(
            part if isinstance(part, str) else self.fill(values[part[0]], *part[1:], seen) for part in parts
        )

    def fill(self, value: Any, shape: str, forms: Sequence[str] = (), seen: int = -1) -> str:
        match shape:
            case "thing" | "described" if value and not seen >> value & 1:
                return self._unseen
            case "thing":
                return self.things[int(value)]
            case "described":
                return f"{self.things[value]} — {self.details[value]}".rstrip(" —.")
            case "set" | "list":
                return "; ".join(
                    self.fill(thing, "thing", (), seen)
                    for thing in (members(value) if shape == "set" else value)
                )
            case "numbers":
                return ", ".join(map(str, value))
            case "condition":
                return self._truths[bool(value)]
        size = abs(value)
        return f"{value} {forms[self._plurals[min(size, 100 + size % 100)]]}" if forms else str(value)
