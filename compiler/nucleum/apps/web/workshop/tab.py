"""What one tab of the browser has chosen. It stands in every address, so tabs do not disturb each other."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from flask import abort, g, make_response, request
from flask.typing import ResponseReturnValue

from nucleum.apps.web.builds import LOCK, Build
from nucleum.apps.web.pages import page
from nucleum.apps.web.project import Project
from nucleum.apps.web.selection import Selection, State
from nucleum.front.load.packs import Pack
from nucleum.tools.authoring.revision import Refused, is_editable


@dataclass
class Tab:
    project: Project
    selection: Selection
    language: str

    @cached_property
    def state(self) -> State:
        return self.selection.refresh()

    @property
    def build(self) -> Build:
        """If the packs have never compiled, the request is answered with their errors."""
        return self.state.preview or self.stop("workshop.mend", 200 if request.endpoint == _HOME else 409)

    @property
    def current_build(self) -> Build:
        """Only this may be edited from, since an older one no longer tells what the files hold."""
        return self.build if self.state.is_current else self.stop("workshop.mend", 409)

    @property
    def own_packs(self) -> list[Pack]:
        """Those that the workshop may write to."""
        return [pack for pack in self.build.packs if is_editable(pack)]

    def say(self, key: str, /, **slots: object) -> str:
        with LOCK:
            return self._worded_by().localized(self.language).say(key, **slots)

    def page(self, template: str, build: Build | None = None, /, **context: object) -> str:
        build = build or self._worded_by()
        with LOCK:
            return page(f"workshop/{template}.html", build, self.language, tab=self, **context)

    def plain_page(self, key: str, fault: Exception | None = None, /, **slots: object) -> str:
        """One message, outside the workshop."""
        message = self.say(key, **slots)
        with LOCK:
            return page("plain.html", self._worded_by(), self.language, message=message, fault=fault)

    def stop(self, key: str, status: int, /, **slots: object) -> Any:
        """Ends the request with a message: on a page, or for a script by itself."""
        message = self.say(key, **slots)
        answer = {"refusal": message} if request.is_json else self.page("message", message=message)
        abort(make_response(answer, status))

    def _worded_by(self) -> Build:
        return self.state.preview or self.project.any_build() or abort(500)


_HOME = "workshop.browse"


def open_tab(project: Project) -> None:
    """An address that names no packs or no language gets those that were chosen last."""
    names = request.args.getlist("pack") or project.chosen
    g.tab = Tab(project, project.selection(names), request.args.get("lang", project.language))


def this_tab() -> Tab:
    tab: Tab = g.tab
    return tab


def keep_choice(endpoint: str, values: dict[str, Any]) -> None:
    if "tab" in g:
        values.setdefault("pack", list(this_tab().selection.names))
        values.setdefault("lang", this_tab().language)


def refusal_text(refused: Refused) -> str:
    return this_tab().say(f"workshop.refused.{refused.reason}", name=refused.name)


def refusal(refused: Refused) -> ResponseReturnValue:
    message = refusal_text(refused)
    return {"refusal": message} if request.is_json else this_tab().page("message", message=message), 409
