"""The table's routes."""

from dataclasses import dataclass
from datetime import datetime

from flask import Blueprint, abort, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from nucleum.apps.terminal.scores import score_rows
from nucleum.apps.web.board import Board
from nucleum.apps.web.builds import Build, Localized
from nucleum.apps.web.costs import Cost, costs
from nucleum.apps.web.displays import displays
from nucleum.apps.web.journal import journal
from nucleum.apps.web.matches import Match, SaveFolder
from nucleum.apps.web.pages import alone, page, plain_page
from nucleum.apps.web.project import Project
from nucleum.apps.web.seat_view import SeatView
from nucleum.backends.text.grammar import NOMINATIVE
from nucleum.model import types, words
from nucleum.tools.bots import bot_names
from nucleum_runtime.errors import BadSave, BadSetup, IllegalChoice, RuleFault


@dataclass
class Choice:
    id: str
    label: str
    cost: str


def table_routes(project: Project, save_folder: SaveFolder) -> Blueprint:
    routes = Blueprint("table", __name__, url_prefix="/games")

    def opened(name: str) -> Match:
        try:
            return save_folder.open(name) or abort(404)
        except BadSave as error:
            abort(
                make_response(plain_page(f'"{name}" cannot be resumed, and is unchanged.', fault=error), 422)
            )

    @routes.errorhandler(RuleFault)
    def cannot_be_drawn(fault: RuleFault) -> ResponseReturnValue:
        return plain_page("A rule has failed.", fault=fault), 422

    @routes.get("")
    @alone
    def lobby(notice: str = "") -> ResponseReturnValue:
        project.refresh()
        if (build := project.build) is None:
            return redirect(url_for("workshop.browse"))
        writer, outline = build.localized(project.language).writer, build.ruleset.outline
        return page(
            "lobby.html",
            build,
            project.language,
            project=project,
            notice=notice,
            title=build.localized(project.language).composer.imprint("").title,
            counts=range(outline.fewest_players, outline.most_players + 1),
            bots=bot_names(build.ruleset),
            options=[
                (each, each.type is types.CONDITION, writer.heading(each), writer.passage(each).about)
                for each in build.ruleset.words_of(words.Option)
            ],
            name=save_folder.next_name(),
            saves={path.name: datetime.fromtimestamp(path.stat().st_mtime) for path in save_folder.files()},
        )

    @routes.post("")
    @alone
    def start() -> ResponseReturnValue:
        project.refresh()
        build = project.build or abort(409)
        localized = build.localized(project.language)
        if request.form.get("name") != save_folder.next_name():
            return lobby(localized.say("serve.stale")), 409  # type: ignore[return-value]
        try:
            players, seed = _number("players") or 0, _number("seed")
            bots = [request.form.get("bot", "")] * min(
                _number("bots") or 0, build.ruleset.outline.most_players + 1
            )
            match = save_folder.start(build, localized.language, players, seed, _options(build), bots)
        except (BadSetup, RuleFault, OSError) as error:
            return lobby(str(error)), 422  # type: ignore[return-value]
        return redirect(url_for(".show", name=match.path.name), 303)

    @routes.get("/<name>")
    @alone
    def show(name: str) -> ResponseReturnValue:
        return _table(opened(name))

    @routes.post("/<name>")
    @alone
    def click(name: str) -> ResponseReturnValue:
        match, form = opened(name), request.form
        localized = match.build.localized(match.saved.language)
        if form.get("stamp") != match.stamp:
            return _table(match, localized.say("serve.stale")), 409
        try:
            if "choice" in form:
                match.play(form["choice"])
            elif "undo" in form:
                match.undo()
            else:
                match.saved.language = match.build.localized(form["language"]).language
                match.save()
        except (IllegalChoice, RuleFault) as error:
            return _table(match, str(error)), 422
        _move_bots(match)
        if match.path.name != name:  # Another wrote the file first, and this game is now kept beside it.
            return _table(match)
        return redirect(url_for(".show", name=name), 303)

    return routes


def _number(name: str) -> int | None:
    text = request.form.get(name, "").strip()
    try:
        return int(text) if text else None
    except ValueError:
        raise BadSetup(f'{name} needs a whole number, not "{text}"') from None


def _options(build: Build) -> dict[str, int]:
    """A box that is not ticked is not sent."""
    return {
        each.name: bool(value) if each.type is types.CONDITION else each.default if value is None else value
        for each in build.ruleset.words_of(words.Option)
        for value in [_number(f"option.{each.name}")]
    }


def _move_bots(match: Match) -> str:
    """The fault that has stopped them, if one has."""
    try:
        match.move_bots()
    except RuleFault as fault:
        return str(fault)
    return ""


def _table(match: Match, notice: str = "") -> str:
    """The bots move first, whatever has led here, so that no page offers a decision of theirs."""
    fault = _move_bots(match)
    build, game = match.build, match.game
    localized = build.localized(match.saved.language)
    news = [localized.say(each.key, **each.slots) for each in match.take_notices()]
    # People sit before the bots, so the first seat is a person's if any is.
    view = SeatView(build, localized, game, 0 if match.bot_is_to_move else game.player or 0)
    view.hints = {choice: _cost(localized, cost) for choice, cost in costs(game, build.program).items()}
    offered = view.answers.values()
    board, names = Board(view), game.names(localized.language)
    steps, crosses_chance = match.seats.undoing(game)
    return page(
        "table.html",
        build,
        localized.language,
        match=match,
        notice=" ".join(filter(None, [notice, fault, *news])),
        maps=board.maps,
        players={player: view.token(player) for player in range(1, game.seats + 1)},
        viewer=view.viewer,
        prompt=game.prompt(localized.language),
        choices=[Choice(id, game.label(id, localized.language), view.hints.get(id, "")) for id in offered],
        displays=displays(view, board.drawn),
        journal=journal(view, "whole_log" in request.args),
        can_undo=bool(steps),
        crosses_chance=crosses_chance,
        scores=game.over and score_rows(game, localized.writer),
        winners=", ".join(names[seat] for seat in game.winners()),
    )


def _cost(localized: Localized, cost: Cost) -> str:
    grammar = localized.writer.grammar
    amounts = [
        grammar.counted(n, grammar.noun(each.name)).inflect(NOMINATIVE, False)
        for each, n in cost.amounts.items()
    ]
    return localized.say(
        "serve.least_cost" if cost.is_least else "serve.cost", amounts=grammar.listing(amounts)
    )
