"""The workshop, where packs are browsed, written, tried and printed."""

from flask import Blueprint

from nucleum.apps.web.project import Project
from nucleum.apps.web.workshop import browsing, editing, my_pack, printing, stand_ins
from nucleum.apps.web.workshop.tab import keep_choice, open_tab, refusal
from nucleum.tools.authoring.revision import Refused


def workshop_routes(project: Project) -> Blueprint:
    routes = Blueprint("workshop", __name__)
    routes.before_request(lambda: open_tab(project))
    routes.url_defaults(keep_choice)
    routes.register_error_handler(Refused, refusal)
    for area in (browsing, editing, stand_ins, my_pack, printing):
        area.add_routes(routes)
    return routes
