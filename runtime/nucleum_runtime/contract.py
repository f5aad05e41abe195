"""What the compiler gives the kernel: a module of code, and a box of plain data that describes it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypedDict

if TYPE_CHECKING:
    from .limits import Meter
    from .memory import Readers
    from .position import Frame, Position

Holding = Literal["thing", "set", "list", "reading", ""]
"""How a value names things, if it does.

A reading tells how the next value was read off things' faces: it is a function and its arguments, or None.
"""


class Thing(NamedTuple):
    id: str
    path: str
    """Unique in the rule set, but for the copies that each seat has."""
    place: int
    player: int
    """Whose own copy it is; 0 for a shared thing."""
    secrecy: str
    """Whether what lies in it is `hidden`, `private`, or neither."""
    back: str
    """What shows of it face down."""


class Option(NamedTuple):
    name: str
    slot: int
    default: int
    least: int
    most: int


class StateField(NamedTuple):
    name: str
    shape: str
    """`number`, `condition` or `thing`."""
    slot: int
    holders: list[int]
    """In order. Empty for a variable of the whole game."""

    @property
    def slots(self) -> range:
        """Of a number or a thing: one for each holder, or the one of a variable."""
        return range(self.slot, self.slot + max(1, len(self.holders)))

    def of(self, g: Position, thing: int) -> int:
        """For one of its holders."""
        if self.shape == "condition":
            return g.state[self.slot] >> thing & 1
        return g.state[self.slot + bisect_left(self.holders, thing)]

    def put(self, g: Position, thing: int, value: int) -> None:
        if self.shape == "condition":
            g.mark(self.slot, 1 << thing, value)
        else:
            g.state[self.slot + bisect_left(self.holders, thing)] = value


class Site(NamedTuple):
    """Where a statement stands, as `causes.Cause` tells it."""

    rule: str
    step: str
    copies: list[int]
    """Of the component whose text it is."""
    starts_turn: bool


class Happening(NamedTuple):
    """What a record in the log is of."""

    sort: str
    """`announce`, `weigh`, `gain`, `pay` or `lose`."""
    rule: str
    """The path of the event, priority or resource."""
    preference: str
    shapes: list[str]
    """Of an event's particulars."""


class Demand(NamedTuple):
    rule: str
    step: str
    written: str


class Look(NamedTuple):
    """What an expression reads of the game that may be hidden. Each True means only the player's own."""

    placements: list[tuple[int, int, bool]]
    """Which of a set of things lie in a set of holders."""
    ownerships: list[tuple[int, bool]]
    """Whose a set of things are."""
    fields: list[int]
    """Of state, by number."""


class Box(TypedDict):
    """A package keeps it as JSON, which gives each named tuple back as a list."""

    packs: list[str]
    fingerprint: str
    earlier_fingerprints: list[str]
    fewest_players: int
    most_players: int
    chairs: int
    """The players are the things from 1 to this."""
    slots: int
    things: list[Thing]
    options: list[Option]
    state: list[StateField]
    questions: list[str]
    """What each one offers: `thing`, `number` or `option`."""
    frames: dict[str, list[Holding]]
    """By function, its frames' values after `me`, or a reading's arguments, where any may name things."""
    happenings: list[Happening]
    sites: list[Site]
    demands: list[Demand]
    looks: list[Look]
    holdings: list[Holding]
    """By name, as the recorder is told of them. Only a traced build has any of these four."""
    origins: list[tuple[int, str]]
    """From which line of the module on each place in the YAML applies."""


class Code(Protocol):
    """The generated module. Each function takes a position, and the player for whom it is asked."""

    METER: Meter
    READERS: Readers
    SETTLED: Sequence[Callable[[Position, int], Any]]
    DEMANDS: Mapping[object, Callable[[Position, Frame], object]]
    """By a frame's function, if it makes demands: whether it could be carried out."""
    TEXTS: Mapping[object, int]
    """By a frame's function, if it is of a component's own text: the copies of that component."""

    # Only a build that is watched has these: what has run, and the things that were offered and taken.
    VISITS: set[int]
    OFFERED: set[int]
    TAKEN: set[int]

    def start(self, g: Position, me: int) -> None: ...
    def scenario_start(self, g: Position, me: int) -> None: ...
    def seats(self, g: Position, me: int) -> int: ...
    def score(self, g: Position, me: int) -> int: ...
    def wins(self, g: Position, me: int) -> object: ...

    def worth(self, g: Position, me: int) -> int:
        """To a bot."""

    def breakdown(self, g: Position, me: int) -> list[tuple[int, int]]:
        """Each category, with its points."""

    def panels(self, g: Position, me: int) -> list[list[list[Any]]]:
        """Each panel's rows: the thing, then its cells."""

    def subjects(self, g: Position, me: int, question: int, held: Sequence[Any]) -> dict[str, Any]:
        """What that question is about, by name. `held` follows the player in its frame."""
