"""What the compiler gives the kernel to word the log with, for one language. A package keeps it as JSON."""

from collections.abc import Sequence
from typing import TypedDict

Blank = tuple[str, str, str, list[str]]
"""A slot; the shape of its value; for things, the form of their names; for a number, the forms of its noun.

With the shape `before`, it is a word, and then what that becomes before any of the beginnings listed.
With `ending`, the slot holds a list, and then come the endings for one and for several.
"""

Template = list[str | Blank]
"""An empty one tells nothing."""


class Standing(TypedDict):
    """A line that stands for some of the changes made along with it: an event's or a verb's."""

    line: Template
    params: list[str]
    covers: list[str]
    """Fields of state, `place` and `owner`."""


class SiteText(TypedDict, total=False):
    name: str
    """What its rule is called as a cause."""
    names_thing: bool
    """Its component is the cause."""
    thing_as_cause: Template
    """If that takes more than its name: "the reward for {thing}"."""
    detail: str
    """What more it tells of the nearest cause that has a name."""
    for_name: Template
    for_detail: Template
    """Each words a gain or a payment with that part of its cause, which then needs no brackets."""
    is_action: bool
    """Its rule makes a section."""
    is_a_fans: bool
    verb: Standing
    lone_candidate: Template
    """For a choice by a priority."""


class FieldText(TypedDict):
    lines: list[tuple[Template, Template]]
    """Each for a change upwards, and one downwards."""
    line_of: list[int]
    """For each holder, in order; or for the variable."""
    unforeseen: tuple[Template, Template]
    """For a fan's rule, in place of a line that a shipped pack has left blank."""
    resource: str
    """Its path, if this is the count of a resource, whose own rules tell what they do to it."""


class DemandText(TypedDict):
    line: Template
    is_written: bool


class LogText(TypedDict):
    names: dict[str, list[str]]
    """By form, then by thing. The forms are the language's cases, `to`, `from` and `gist`."""
    case: str
    """The form of a name that stands alone."""
    whole_of: list[int]
    """For each thing, the one that names it as a cause: itself, or the tile that it is one half of."""
    back_of: list[int]
    backs: list[dict[str, str]]
    plural_nouns: list[dict[str, str]]
    """For each of the backs, by case: what opens a list of several."""
    labels: list[Sequence[str]]
    """For each thing in such a list: what precedes its position, that, and what follows. It may have none."""
    sources_beside: list[str]
    """For each thing, a short `from` for a move to another of its kind. It may be empty."""
    counted_backs: list[dict[str, list[str]]]
    plurals: list[int]
    """The form that each number below 200 takes. Larger ones follow their last two digits."""
    singular_verbs: list[bool]
    """For each of those forms, whether a subject so counted takes a verb in the singular."""
    and_word: str
    phrases: dict[str, Template]
    resources: dict[str, list[str]]
    """The forms of each after a number."""
    happenings: list[Standing]
    sites: list[SiteText]
    fields: list[FieldText]
    demands: list[DemandText]
