"""The table's routes."""

from pathlib import Path

from flask import Blueprint, abort, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from nucleum.apps.web.builds import LOCK
from nucleum.apps.web.matches import Match, SaveFolder
from nucleum.apps.web.pages import alone
from nucleum.apps.web.project import Project
from nucleum.apps.web.table.lobby import lobby_page, start_game, summary_page
from nucleum.apps.web.table.page import game_page
from nucleum.apps.web.workshop.tab import keep_choice, open_tab, this_tab
from nucleum.tools.bots.hints import has_expert, hint_from
from nucleum_runtime.errors import BadSave, BadSetup, IllegalChoice, RuleFault

_PATIENCE = 1.5
"""How many seconds a page waits for the bots. After that it shows them thinking, and asks again."""


def table_routes(project: Project, save_folder: SaveFolder) -> Blueprint:
    routes = Blueprint("table", __name__, url_prefix="/games")
    routes.before_request(lambda: open_tab(project))
    started: dict[tuple[object, ...], Path] = {}
    """The save that each form has begun. Every lobby's form has a ticket, so only one sent twice is equal."""

    @routes.url_defaults
    def keep_choice_in_the_lobby(endpoint: str, values: dict[str, object]) -> None:
        """A game has packs and a language of its own."""
        if endpoint in ("table.lobby", "table.start", "table.prepare", "table.summary"):
            keep_choice(endpoint, values)

    @alone
    def opened(name: str) -> Match:
        try:
            match = save_folder.open(name)
        except BadSave as error:
            abort(make_response(this_tab().plain_page("refusal.cannot_resume", error, name=name), 422))
        return match or abort(make_response(lobby(this_tab().say("table.gone", name=name)), 404))

    def shown(match: Match, notice: str = "") -> str:
        """The bots move first, whatever has led here."""
        match.await_bots(_PATIENCE)
        with LOCK:
            return game_page(match, notice)

    @routes.errorhandler(RuleFault)
    def cannot_be_drawn(fault: RuleFault) -> ResponseReturnValue:
        return this_tab().plain_page("refusal.rule_failed", fault), 422

    @routes.get("")
    @alone
    def lobby(notice: str = "") -> str:
        tab = this_tab()
        build = tab.state.build or abort(redirect(url_for("workshop.browse")))
        return lobby_page(tab, build, save_folder, notice)

    @routes.post("")
    @alone
    def start() -> ResponseReturnValue:
        tab = this_tab()
        build = tab.state.build or abort(409)
        form = (request.query_string, *request.form.items())
        if form not in started or not started[form].exists():
            try:
                started[form] = start_game(build, tab.language, save_folder).path
            except BadSetup as error:
                return lobby(str(error)), 422
        return redirect(url_for(".show", name=started[form].name), 303)

    @routes.post("/prepare")
    def prepare() -> ResponseReturnValue:
        """The lobby asks for this, so that the wait passes while its form is filled in."""
        tab = this_tab()
        if tab.state.build:
            tab.state.build.prepare_for_play(tab.language)
        return "", 204

    @routes.get("/<name>")
    def show(name: str) -> ResponseReturnValue:
        return shown(opened(name))

    @routes.get("/<name>/summary")
    @alone
    def summary(name: str) -> ResponseReturnValue:
        return summary_page(opened(name), this_tab().language)

    @routes.post("/<name>")
    def click(name: str) -> ResponseReturnValue:
        with LOCK:
            match = opened(name)
            refusal, status = _carry_out(match)
        is_kept_beside = match.path.name != name  # Another wrote the file first.
        if refusal or is_kept_beside:
            return shown(match, refusal), status
        return redirect(url_for(".show", name=name), 303)

    @routes.post("/<name>/hint")
    def hint(name: str) -> ResponseReturnValue:
        """The expert thinks without the lock, so the game may have gone on by the time that it answers."""
        with LOCK:
            match = opened(name)
            can_ask = match.person_is_to_move and has_expert(match.build.ruleset)
            save = match.game.save() if can_ask and request.form.get("stamp") == match.stamp else None
        verdict = match.ask_expert(save) if save else None
        with LOCK:
            localized = match.build.localized(match.saved.language)
            if verdict and match.game.save() == save:
                return game_page(match, hint=hint_from(verdict, match.game, localized.writer))
            refusal = localized.say("serve.stale")
        return shown(match, refusal), 409

    return routes


def _carry_out(match: Match) -> tuple[str, int]:
    """What the form asks. If it is refused: why, and with which status."""
    form, say = request.form, match.build.localized(match.saved.language).say
    if form.get("stamp") != match.stamp:
        return say("serve.stale"), 409
    try:
        if "choice" in form:
            match.play(form["choice"])
        elif "undo" in form:
            match.undo()
        else:
            match.saved.language = match.build.localized(form["language"]).language
            match.save()
    except IllegalChoice:
        return say("refusal.illegal"), 422
    except RuleFault as fault:
        return f"{say('refusal.rule_failed')} {fault}", 422
    return "", 200
