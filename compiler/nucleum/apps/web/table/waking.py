"""Which actions a tile would give to whom if it were laid, found by laying it in a copy of the game.

Every offer that follows is declined, so the copy comes to each player in turn with the board unchanged.
"""

from collections.abc import Iterator
from contextlib import suppress

from nucleum.apps.web.table.seat_view import SeatView
from nucleum.model import tree as t
from nucleum_runtime.causes import Chosen
from nucleum_runtime.errors import RuleFault
from nucleum_runtime.game import Game
from nucleum_runtime.probe import Probe, Sight

_MOST_QUESTIONS = 40


def woken_by(view: SeatView, choice: str, half: int, place: int) -> dict[int, int]:
    """The halves, each with the player who may use it. `choice` lays the tile of `half` on `place`."""
    game, found = view.game.clone(reshuffle=1), list[tuple[int, int]]()
    with suppress(RuleFault):
        game.play(choice)
        found += _offered(view, game)
        found += _picked(view, game, view.present.place(place))
    kind = view.component(half).kind
    return {each: player for each, player in found if view.sees(each) and view.component(each).kind is kind}


def _offered(view: SeatView, game: Game) -> Iterator[tuple[int, int]]:
    """What the panels that are always shown newly list for each player who is asked in this turn."""
    known, turn = set(_listed(view, view.present)), Probe(view.game).record()[-1].cause.turn
    for _ in range(_MOST_QUESTIONS):
        if game.player is None or Probe(game).record()[-1].cause.turn != turn:
            return
        sight = Sight(game, game.player, view.localized.language)
        yield from ((thing, sight.player) for thing in _listed(view, sight) if thing not in known)
        game.play(_idlest_answer(view, game))


def _listed(view: SeatView, sight: Sight) -> Iterator[int]:
    for worded, rows in zip(view.wording.panels, sight.panels(), strict=True):
        if worded["always"]:
            yield from (thing for thing, _ in rows[sight.player])


def _idlest_answer(view: SeatView, game: Game) -> str:
    """The one that does nothing, or else the first."""
    asked, choices = view.build.program.questions[Probe(game).question or 0].asked, game.choices()
    if isinstance(asked, t.Either):
        return next((each for each in choices if not asked.branches[each].statements), choices[0])
    return "no" if isinstance(asked, t.May) else choices[0]


def _picked(view: SeatView, game: Game, link: int) -> Iterator[tuple[int, int]]:
    """An automatic seat is never asked, so this is what it has picked on that link in this turn."""
    past = Probe(view.game).record()
    for entry in Probe(game).record()[len(past) :]:
        deed, cause = entry.deed, entry.cause
        is_automatic = cause.player > game.players and cause.turn == past[-1].cause.turn
        if is_automatic and isinstance(deed, Chosen) and link in deed.holders:
            yield deed.value, cause.player
