"""A compiled rule set: its generated module, and the plain data that describes its box."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from operator import itemgetter

from .chance import seeded
from .contract import Box, Code, Demand, Happening, Look, Option, Site, StateField, Thing
from .errors import BadSetup
from .memory import settled
from .position import Offer, Position
from .sets import set_of, union


def origin_at(origins: Sequence[tuple[int, str]], line: int) -> str:
    """The YAML that a line of the generated module came from."""
    return origins[max(0, bisect_right(origins, line, key=lambda row: row[0]) - 1)][1]


class Rules:
    def __init__(self, code: Code, box: Box) -> None:
        self.code = code
        self.meter = code.METER
        self.packs = box["packs"]
        self.fingerprint = box["fingerprint"]
        self.fingerprints = [self.fingerprint, *box["earlier_fingerprints"]]
        """All that a saved game may call these rules."""
        self.player_counts = range(box["fewest_players"], box["most_players"] + 1)
        self.chairs = box["chairs"]
        self.things = [Thing(*row) for row in box["things"]]
        self.closed = set_of(number for number, thing in enumerate(self.things) if thing.secrecy)
        """The places that some seat cannot look into."""
        self.options = {row[0]: Option(*row) for row in box["options"]}
        self.fields = [StateField(*row) for row in box["state"]]
        self.questions = box["questions"]
        self.frames = box["frames"]
        self.happenings = [Happening(*row) for row in box["happenings"]]
        self.sites = [Site(*row) for row in box["sites"]]
        self.demands = [Demand(*row) for row in box["demands"]]
        self.looks = [Look(*row) for row in box["looks"]]
        self.holdings = box["holdings"]
        self._seated = lru_cache(maxsize=64)(self._seat)
        self._slots = box["slots"]
        self._origins = box["origins"]

    def origin(self, line: int) -> str:
        return origin_at(self._origins, line)

    def field_at(self, slot: int) -> tuple[int, StateField]:
        """The one that this slot of the state belongs to, with its number."""
        number = bisect_right(self.fields, slot, key=lambda field: field.slot) - 1
        return number, self.fields[number]

    def name(self, thing: int, viewer: int = 0, full: bool = False) -> str:
        """A thing's id, saying whose copy it is unless it is the viewer's."""
        described = self.things[thing]
        whose = f"@{self.things[described.player].id}" if described.player not in (0, viewer) else ""
        return (described.path if full else described.id) + whose

    def choices(self, offer: Offer | None) -> Sequence[str]:
        """The public string of each option."""
        if offer is None:
            return ()
        question, player, options = offer
        if (sort := self.questions[question]) != "thing":
            return options if sort == "option" else [*map(str, options)]
        names: Sequence[str] = itemgetter(*options)(self._names[player])
        if not self._namesakes.isdisjoint(options) and len(set(names)) < len(names):
            return [self.name(option, player, full=True) for option in options]
        return names

    @cached_property
    def _names(self) -> list[list[str]]:
        things = range(len(self.things))
        return [[self.name(thing, viewer) for thing in things] for viewer in range(self.chairs + 1)]

    @cached_property
    def _namesakes(self) -> set[int]:
        """The things whose id something of another kind has too."""
        paths = Counter(id for id, _ in {(thing.id, thing.path) for thing in self.things})
        return {number for number, thing in enumerate(self.things) if paths[thing.id] > 1}

    @cached_property
    def _boxed(self) -> Position:
        position = Position(len(self.things), self.chairs, self._slots, self.code.READERS)
        for number, thing in enumerate(self.things):
            position.move(number, thing.place)
            position.give(number, thing.player)
        return position

    def unpack(self, players: int, seed: int, options: Mapping[str, int]) -> Position:
        """The position before setup."""
        if type(players) is not int or players not in self.player_counts:
            counts = self.player_counts
            raise BadSetup(f"this game is for {counts[0]} to {counts[-1]} players, not {players!r}")
        if not isinstance(seed, int):
            raise BadSetup(f"the seed is a whole number, not {seed!r}")
        defaults = {option.name: option.default for option in self.options.values()}
        chosen = {**defaults, **options}
        slots = tuple((self._option(name, value).slot, int(value)) for name, value in chosen.items())
        position = self._seated(players, slots).copy()
        position.chance = seeded(seed)
        return position

    def _seat(self, players: int, options: tuple[tuple[int, int], ...]) -> Position:
        """Games that are set up alike are copies of this, and so share what is settled."""
        position = self._boxed.copy()
        position.players = players
        for slot, value in options:
            position.state[slot] = value
        self._settle(position)
        seats = self.code.seats(position, 1)
        if not 1 <= seats <= self.chairs:
            raise BadSetup(f"this needs {seats} seats, and the game has {self.chairs}")
        empty = range(seats + 1, self.chairs + 1)
        absent = set_of(empty) | union(position.owned[player] for player in empty)
        position.present = (1 << len(self.things)) - 2 & ~absent
        self._settle(position)
        return position

    def _settle(self, position: Position) -> None:
        """What was worked out before no longer holds."""
        position.forget()
        position.settled = settled(position, self.code.SETTLED)

    def _option(self, name: str, value: object) -> Option:
        if name not in self.options:
            raise BadSetup(
                f"no option is called {name!r}; this game has: {', '.join(self.options) or 'none'}"
            )
        option = self.options[name]
        if not isinstance(value, int) or not option.least <= value <= option.most:
            wanted = (
                "true or false" if isinstance(option.default, bool) else f"{option.least} to {option.most}"
            )
            raise BadSetup(f"the option {name} can be {wanted}, not {value!r}")
        return option
