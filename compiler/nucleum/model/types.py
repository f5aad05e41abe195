"""The types of the language."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nucleum.model.components import Kind


class Shape(Enum):
    NUMBER = auto()
    CONDITION = auto()
    THING = auto()
    SET = auto()
    LIST = auto()
    """Things in a given order, which may repeat."""
    NUMBERS = auto()
    EFFECT = auto()
    ACTION = auto()
    """An effect that may be impossible."""
    UNKNOWN = auto()
    """The type of faulty text. It fits anywhere, so one fault gives one message."""


@dataclass(frozen=True)
class Type:
    shape: Shape
    kinds: frozenset[Kind] = frozenset()
    """What a thing, or the things of a set or list, can be. Empty means anything."""

    def shaped(self, shape: Shape) -> Type:
        return Type(shape, self.kinds)

    def overlaps(self, other: Type) -> bool:
        return not self.kinds or not other.kinds or bool(self.kinds & other.kinds)

    @property
    def element(self) -> Type:
        """The type of each member of a collection."""
        if self.shape is Shape.UNKNOWN:
            return self
        return NUMBER if self.shape is Shape.NUMBERS else self.shaped(Shape.THING)

    def __reduce__(self) -> str | tuple[Any, ...]:
        """The types below are compared with `is`, so they are pickled by name."""
        for name, value in globals().items():
            if value is self:
                return name
        return Type, (self.shape, self.kinds)

    def __str__(self) -> str:
        nouns = " or ".join(sorted(kind.noun for kind in self.kinds)) or "thing"
        return {
            Shape.NUMBER: "a number",
            Shape.CONDITION: "a condition",
            Shape.THING: f"one {nouns}",
            Shape.SET: f"a set of {nouns}",
            Shape.LIST: f"a list of {nouns}",
            Shape.NUMBERS: "a list of numbers",
            Shape.EFFECT: "an effect",
            Shape.ACTION: "an action",
            Shape.UNKNOWN: "something",
        }[self.shape]


NUMBER = Type(Shape.NUMBER)
CONDITION = Type(Shape.CONDITION)
NUMBERS = Type(Shape.NUMBERS)
EFFECT = Type(Shape.EFFECT)
ACTION = Type(Shape.ACTION)
UNKNOWN = Type(Shape.UNKNOWN)
ANY_THING = Type(Shape.THING)
ANY_SET = Type(Shape.SET)


def one(kind: Kind) -> Type:
    return Type(Shape.THING, frozenset([kind, *kind.varieties]))


def several(kind: Kind) -> Type:
    return Type(Shape.SET, frozenset([kind, *kind.varieties]))
