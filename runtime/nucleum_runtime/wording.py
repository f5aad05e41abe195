"""A game's names, prompts and panels in one language. The log has a `phrasebook` of its own."""

from collections.abc import Mapping
from typing import Any, TypedDict

from .log_text import Template
from .sets import members


class QuestionText(TypedDict):
    """Its blanks are for the question's subjects."""

    prompt: Template
    labels: dict[str, Template]
    """By option."""
    details: bool
    """Whether a thing on offer is told with its text."""


class Wording:
    def __init__(self, text: Mapping[str, Any], people: int) -> None:
        """The seats beyond the `people` are named as automatic."""
        self.things: list[str] = [*text["things"]]
        self.things[people + 1 : len(text["automatic"]) + 1] = text["automatic"][people:]
        self.details: list[str] = text["details"]
        self.questions: list[QuestionText] = text["questions"]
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
