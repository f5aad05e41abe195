"""The page of a game."""

from flask import request

from nucleum.apps.terminal.scores import score_rows
from nucleum.apps.web.matches import Match
from nucleum.apps.web.pages import page
from nucleum.apps.web.table.decision import decision_of
from nucleum.apps.web.table.displays import Displays
from nucleum.apps.web.table.hindsight import Hindsight
from nucleum.apps.web.table.journal import Journal
from nucleum.apps.web.table.maps import Maps
from nucleum.apps.web.table.seat_view import SeatView
from nucleum.tools.bots.hints import Hint, has_expert

_RECENT = 12
"""How many turns the log shows, unless all are asked for."""


def game_page(match: Match, notice: str = "", hint: Hint | None = None) -> str:
    """With `at` in the address, the map is as it was at that step of the log."""
    build, game = match.build, match.game
    localized = build.localized(match.saved.language)
    view = SeatView(build, localized, game, match.seat_at_screen)
    if match.bot_is_to_move:
        view.question, view.answers = None, {}
    journal = Journal(view)
    index = request.args.get("at", type=int)
    step = None if index is None else journal.step_at(index)
    view.new = journal.touched([step] if step else journal.news())
    decision = decision_of(view)
    if step:
        earlier = SeatView(build, localized, game, view.seat)
        earlier.sight, earlier.new = Hindsight(view.present, journal.record, step.last), view.new
        earlier.answers, earlier.subjects = {}, []
        maps = Maps(earlier)
    else:
        maps = Maps(view, decision.alternatives)
    notices = [localized.say(each.key, **each.slots) for each in match.take_notices()]
    undoable, crosses_chance = match.seats.undoing(game)
    return page(
        "table/game.html",
        build,
        localized.language,
        match=match,
        notice=" ".join(filter(None, [notice, match.fault, *notices])),
        view=view,
        players={player: view.token(player) for player in range(1, game.seats + 1)},
        decision=decision,
        has_expert=has_expert(build.ruleset),
        hint=hint,
        maps=maps.maps,
        displays=Displays(view, maps.drawn),
        journal=journal,
        step=step,
        story=journal.story if "whole_log" in request.args else journal.story[-_RECENT:],
        can_undo=bool(undoable),
        crosses_chance=crosses_chance,
        scores=game.over and score_rows(game, localized.writer),
        winners=", ".join(view.wording.things[seat + 1] for seat in game.winners()),
    )
