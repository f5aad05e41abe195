"""What each seat can tell apart, as a game is recorded."""

from copy import copy

from .position import Position
from .rules import Rules
from .secrets import visible
from .sets import members, union


class Sights:
    """A seat also keeps track of what leaves its own private place, until that may have been mixed up."""

    def __init__(self, rules: Rules, g: Position) -> None:
        self._rules = rules
        self._players = members(g.present & (2 << rules.chairs) - 1)
        self._visible = (0,) * len(self._players)
        self.seen = self._visible
        """For each seat, the things that it sees or keeps track of."""
        self.hidden = 0
        """The things that some seat cannot see."""

    def fork(self) -> "Sights":
        return copy(self)

    def look(self, g: Position) -> None:
        self._visible = tuple(visible(self._rules, g, player) for player in self._players)
        self.seen = tuple(now | was & self.hidden for now, was in zip(self._visible, self.seen, strict=True))
        self.hidden = union(g.present & ~now for now in self._visible)

    def lose_track(self, things: int = -1) -> None:
        if self.seen != self._visible:
            self.seen = tuple(now | was & ~things for now, was in zip(self._visible, self.seen, strict=True))
