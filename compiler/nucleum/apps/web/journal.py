"""The log's column: the latest round told in full, and each turn before it folded to its summary."""

from dataclasses import dataclass

from nucleum.apps.web.seat_view import SeatView
from nucleum_runtime.story import Item, Section

_FOLDED = 12
"""How many earlier turns are shown, unless the whole log is asked for."""


@dataclass
class Journal:
    folded: list[Item]
    unfolded: list[Item]
    inks: list[str]
    """By seat."""


def journal(view: SeatView, is_whole: bool) -> Journal:
    game = view.game
    story = game.story(view.localized.language, view.viewer - 1)
    sections = [index for index, item in enumerate(story) if isinstance(item, Section)]
    latest = sections[-game.seats] if len(sections) > game.seats else 0
    earliest = 0 if is_whole else max(0, latest - _FOLDED)
    inks = [view.strips.ink(view.component(seat + 1)) for seat in range(game.seats)]
    return Journal(story[earliest:latest], story[latest:], inks)
