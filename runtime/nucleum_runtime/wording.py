"""A game's names, prompts and panels in one language. The log has a `phrasebook` of its own."""

from collections.abc import Mapping
from typing import Any

from .sets import members


class Wording:
    def __init__(self, text: Mapping[str, Any], people: int) -> None:
        """The seats beyond the `people` are named as automatic."""
        self.things: list[str] = [*text["things"]]
        self.things[people + 1 : len(text["automatic"]) + 1] = text["automatic"][people:]
        self.details: list[str] = text["details"]
        self.prompts: list[str] = text["prompts"]
        self.options: list[dict[str, str]] = text["options"]
        self.panels: list[dict[str, Any]] = text["panels"]
        self._truths: list[str] = text["truths"]

    def fill(self, value: Any, shape: str) -> str:
        """A value of that shape, standing alone."""
        match shape:
            case "thing":
                return self.things[int(value)]
            case "set" | "list":
                return "; ".join(
                    self.things[thing] for thing in (members(value) if shape == "set" else value)
                )
            case "numbers":
                return ", ".join(map(str, value))
            case "condition":
                return self._truths[bool(value)]
        return str(value)
