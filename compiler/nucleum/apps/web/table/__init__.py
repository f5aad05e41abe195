"""The table's routes."""

from flask import Blueprint, abort, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue

from nucleum.apps.web.builds import LOCK
from nucleum.apps.web.matches import Match, SaveFolder
from nucleum.apps.web.pages import alone, plain_page
from nucleum.apps.web.project import Project
from nucleum.apps.web.table.lobby import lobby_page, start_game, summary_page
from nucleum.apps.web.table.page import game_page
from nucleum.apps.web.workshop.tab import keep_choice, open_tab, this_tab
from nucleum_runtime.errors import BadSave, BadSetup, IllegalChoice, RuleFault

_PATIENCE = 1.5
"""How many seconds a page waits for the bots. After that it shows them thinking, and asks again."""


def table_routes(project: Project, save_folder: SaveFolder) -> Blueprint:
    routes = Blueprint("table", __name__, url_prefix="/games")
    routes.before_request(lambda: open_tab(project))

    @routes.url_defaults
    def keep_choice_in_the_lobby(endpoint: str, values: dict[str, object]) -> None:
        """A game has packs and a language of its own."""
        if endpoint in ("table.lobby", "table.start", "table.summary"):
            keep_choice(endpoint, values)

    def say(key: str, **slots: object) -> str:
        return project.build.localized(this_tab().language).say(key, **slots) if project.build else ""

    @alone
    def opened(name: str) -> Match:
        try:
            match = save_folder.open(name)
        except BadSave as error:
            message = say("refusal.cannot_resume", name=name)
            abort(make_response(plain_page(message, fault=error), 422))
        return match or abort(make_response(lobby(say("table.gone", name=name)), 404))

    def shown(match: Match, notice: str = "") -> str:
        """The bots move first, whatever has led here."""
        match.await_bots(_PATIENCE)
        with LOCK:
            return game_page(match, notice)

    @routes.errorhandler(RuleFault)
    def cannot_be_drawn(fault: RuleFault) -> ResponseReturnValue:
        return plain_page(say("refusal.rule_failed"), fault=fault), 422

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
        if request.form.get("name") != save_folder.next_name():
            return lobby(say("serve.stale")), 409
        try:
            match = start_game(build, tab.language, save_folder)
        except BadSetup as error:
            return lobby(str(error)), 422
        return redirect(url_for(".show", name=match.path.name), 303)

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
        if (
            refusal or match.path.name != name
        ):  # If another wrote the file first, this game is kept beside it.
            return shown(match, refusal), status
        return redirect(url_for(".show", name=name), 303)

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
