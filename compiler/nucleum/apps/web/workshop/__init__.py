"""The workshop, where packs are browsed, written, tried and printed."""

from flask import Blueprint, g, request

from nucleum.apps.web.project import Project
from nucleum.apps.web.workshop import browsing, editing, my_pack, printing, stand_ins
from nucleum.apps.web.workshop.tab import Tab, keep_choice, refusal
from nucleum.tools.authoring.revision import Refused


def workshop_routes(project: Project) -> Blueprint:
    routes = Blueprint("workshop", __name__)

    @routes.before_request
    def open_tab() -> None:
        names = request.args.getlist("pack") or project.chosen
        g.tab = Tab(project, project.selection(names), request.args.get("lang", project.language))

    routes.url_defaults(keep_choice)
    routes.register_error_handler(Refused, refusal)
    for area in (browsing, editing, stand_ins, my_pack, printing):
        area.add_routes(routes)
    return routes
