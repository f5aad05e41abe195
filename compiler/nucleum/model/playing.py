"""What a running game asks and records. The Python back end numbers these; the text back end words them."""

from dataclasses import dataclass
from typing import NamedTuple

from nucleum.model import tree as t
from nucleum.model import types, words


@dataclass(frozen=True)
class Question:
    asked: t.Choose | t.Either | t.May
    word: words.Word | None
    """The word whose definition asks it."""

    @property
    def offers(self) -> str:
        if not isinstance(self.asked, t.Choose):
            return "option"
        return "number" if self.asked.var.type is types.NUMBER else "thing"


class Transferred(NamedTuple):
    """Its one particular is the amount."""

    verb: str
    resource: words.Resource


class Weighed(NamedTuple):
    """Its particulars are the options kept, and those ruled out."""

    priority: words.Priority
    preference: str | None
    """None for the candidates, before any preference."""


Happening = words.Event | Transferred | Weighed
