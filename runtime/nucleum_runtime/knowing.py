"""What a seat may be told of an entry in the record. With no seat, it is whatever any seat may."""

from .causes import Announced, Cause, Entry, Moved
from .log_text import Standing
from .rules import Rules
from .sets import union


def seen_by(entry: Entry, seat: int | None) -> int:
    """With no seat, that takes in all that is announced."""
    if seat is not None:
        return entry.seen[seat]
    return -1 if isinstance(entry.deed, Announced) else union(entry.seen)


def is_known(grounds: int, entry: Entry, seat: int | None) -> bool:
    """Whether the seat could, by then, work out what rests on those things."""
    return not grounds & ~seen_by(entry, seat)


def veil_over(entry: Entry, seat: int | None) -> Cause | None:
    """The statement beyond which the seat cannot follow what led to it, if there is one."""
    for grounds, statement in entry.cause.veils:
        if not is_known(grounds, entry, seat):
            return statement
    return None


def can_follow(entry: Entry, seat: int | None) -> bool:
    """Whether the seat may know of a skip, or of the reasons for a choice. Neither shows on the table."""
    return is_known(entry.grounds, entry, seat) and not veil_over(entry, seat)


def unknown_arguments(statement: Cause, line: Standing, entry: Entry, seat: int | None) -> list[str]:
    """The parameters that the seat may not be told, of the event or verb in which the statement stands."""
    passed = zip(line["params"], statement.within.grounds if statement.within else (), strict=True)
    return [param for param, grounds in passed if not is_known(grounds, entry, seat)]


def known_owner(entry: Entry, rules: Rules, seat: int | None) -> int:
    """Of a thing that is moved; 0 if it could be seen neither before nor after."""
    move = entry.deed
    assert isinstance(move, Moved)
    is_secret = rules.closed >> move.source & 1 and not is_known(1 << move.thing, entry, seat)
    return 0 if is_secret else entry.whereabouts[move.thing].owner
