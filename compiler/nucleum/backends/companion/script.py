"""The script: what is left of the rules once the table has taken its share. The page's code carries it out.

A **formula** is a number, a truth, or a tuple of an operator and its operands; `static/evaluate.js` has one
entry for each operator. An **instruction** is one of the classes below; `static/perform.js` has one entry for
each.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

from nucleum.backends.pictures.elements import Strip
from nucleum.model import tree as t
from nucleum.model.components import Component

Formula = int | bool | tuple[Any, ...]
ME: Formula = ("me",)
NOTHING: Formula = ("nothing",)
EMPTY: Formula = ("list",)

_NOT_FOR_THE_PAGE = {"internal": True}


@dataclass
class Blank:
    """A part of a text that is worked out in play."""

    formula: Formula
    forms: dict[str, str]
    """The noun that it counts, if any, by plural category."""


Text = list[str | Blank]


@dataclass
class Question:
    id: str
    text: Text
    source: t.Expr = field(metadata=_NOT_FOR_THE_PAGE)
    """The part of the rule that the player works out."""
    trail: tuple[t.Use, ...] = field(metadata=_NOT_FOR_THE_PAGE)
    """The calculations that this part lies in, outermost first."""
    is_worded: bool = False
    """A pack has put it in words. Otherwise its text is generated."""
    is_number: bool = False
    usually: bool | None = None
    """If set, this answer is assumed, and the text says what is so otherwise."""
    each: str = ""
    """For a number of rows: what each is called."""


@dataclass
class Let:
    name: str
    value: Formula


@dataclass
class Keep:
    """Changes a variable, or the state of a `holder`."""

    name: str
    holder: Formula
    value: Formula
    adds: bool


@dataclass
class Unkept:
    """A checklist asks no condition, so the player is told to correct this counter."""

    name: str


@dataclass
class Tally:
    """A checklist's loop that changes counters. The player enters how often it goes round."""

    question: Question
    body: list[Instruction]


@dataclass
class Roll:
    name: str
    faces: Formula


@dataclass
class PreferenceList:
    title: str
    preferences: list[str]


@dataclass
class Tell:
    """Something for the player's hands. With no text, it is the task of the step in hand."""

    text: Text | None
    lists: list[PreferenceList] = field(default_factory=list)


@dataclass
class Require:
    condition: Formula


@dataclass
class If:
    condition: Formula
    then: list[Instruction]
    otherwise: list[Instruction]


@dataclass
class While:
    condition: Formula
    body: list[Instruction]


@dataclass
class ForEach:
    name: str
    among: Formula
    order: Formula
    body: list[Instruction]


@dataclass
class As:
    player: Formula
    automatic: list[Instruction]
    person: list[Instruction]


@dataclass
class Call:
    routine: str
    args: dict[str, Formula]
    subject: str = ""
    """The component that it is given, which heads any question about its other arguments."""


@dataclass
class Step:
    """Names the rule in hand. Its `prose` stands above its questions."""

    id: str
    title: str
    anchor: str
    """Its place in the reference. Without a title or an anchor, it has those of the step round it."""
    prose: Text
    task: Text
    body: list[Instruction]


@dataclass
class Try:
    body: list[Instruction]
    otherwise: list[Instruction]


@dataclass
class Preference:
    id: str
    before: list[Instruction]
    text: Text = field(default_factory=list)
    merit: Formula = 0
    """`Narrow` shows the text, and `Best` works out the merit."""


@dataclass
class Narrow:
    """The player finds the candidates, and applies one preference at a time."""

    question: Question
    title: str
    preferences: list[Preference]
    may_fail: bool


@dataclass
class Best:
    """The page knows the candidates, and applies the preferences itself."""

    name: str
    among: Formula
    it: str
    preferences: list[Preference]


@dataclass
class Face:
    """The things whose effect in one field comes to the same."""

    label: str
    strip: Strip
    things: list[str]
    """Enough of the `components` to stand for all that a player may tap."""
    body: list[Instruction]
    components: list[Component] = field(metadata=_NOT_FOR_THE_PAGE)


@dataclass
class Identify:
    """Asks what is printed on some things."""

    name: str
    question: Question
    field: str
    """The key of the faces that they may show."""
    is_single: bool


@dataclass
class Resolve:
    field: str
    subject: Formula


@dataclass
class Option:
    label: Text
    body: list[Instruction]


@dataclass
class Branch:
    """A person's decision."""

    question: Question
    options: list[Option]


@dataclass
class Finish:
    """Play is over, and goes on at the page that scores."""

    page: str


Instruction = (
    Let | Keep | Unkept | Tally | Roll | Tell | Require | If | While | ForEach | As | Call | Step | Try
    | Narrow | Best | Identify | Resolve | Branch | Finish
)  # fmt: skip


@dataclass
class Library:
    """What instructions refer to by name."""

    routines: dict[str, list[Instruction]] = field(default_factory=dict)
    faces: dict[str, list[Face]] = field(default_factory=dict)

    def reached(self, start: object) -> Iterator[object]:
        """All the parts of it, and of the routines and faces that it leads to."""
        pending, seen = [start], set[str]()
        while pending:
            for part in parts_of(pending.pop()):
                yield part
                if isinstance(part, Call) and part.routine not in seen:
                    seen.add(part.routine)
                    pending.append(self.routines.get(part.routine))
                elif isinstance(part, Identify | Resolve) and part.field not in seen:
                    seen.add(part.field)
                    pending.append(self.faces.get(part.field))


def _shown(part: Any) -> dict[str, Any]:
    return {each.name: getattr(part, each.name) for each in fields(part) if not each.metadata}


def parts_of(start: object) -> Iterator[object]:
    """Every instruction, question and tuple in it, in the order written."""
    pending = [start]
    while pending:
        part = pending.pop()
        if isinstance(part, list):
            pending += reversed(part)
        elif isinstance(part, dict):
            pending += reversed(part.values())
        elif isinstance(part, tuple):
            yield part
            pending += reversed(part)
        elif is_dataclass(part):
            yield part
            pending.append(_shown(part))


def operands_of(operator: str, start: object) -> list[Any]:
    """The first operand of each use of an operator in it."""
    return [part[1] for part in parts_of(start) if isinstance(part, tuple) and part[:1] == (operator,)]


def as_data(part: Any) -> Any:
    """As JSON has it. An object says under `is` what it is."""
    if is_dataclass(part):
        return {"is": type(part).__name__, **as_data(_shown(part))}
    if isinstance(part, dict):
        return {key: as_data(inner) for key, inner in part.items()}
    if isinstance(part, list | tuple):
        return [as_data(inner) for inner in part]
    return part
