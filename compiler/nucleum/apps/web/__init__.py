"""`nucleum serve`: a workshop and a table. The server makes the pages, and a script swaps them in."""

from functools import partial
from pathlib import PurePosixPath

from flask import Flask, Response, request
from jinja2 import ChoiceLoader, PackageLoader
from werkzeug.exceptions import HTTPException

from nucleum import limits
from nucleum.apps.web.guards import guard
from nucleum.apps.web.matches import SaveFolder
from nucleum.apps.web.project import Project
from nucleum.apps.web.runs import runs_of
from nucleum.apps.web.table import table_routes
from nucleum.apps.web.workshop import workshop_routes
from nucleum.apps.web.workshop.tab import Tab
from nucleum.backends.pictures.icons import data_uri

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".pdf": "application/pdf"}
_REFUSALS = {403: "table.other_site", 404: "table.no_page"}


def create_app(project: Project, save_folder: SaveFolder) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=limits.BYTES_IN_A_PACK, MAX_FORM_MEMORY_SIZE=limits.BYTES_IN_A_PACK)
    app.jinja_env.loader = ChoiceLoader(
        [PackageLoader(__name__), PackageLoader("nucleum.backends.print.pages")]
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters["data_uri"] = data_uri
    app.jinja_env.filters["runs"] = runs_of
    guard(app)
    app.after_request(_state_type)
    for status, key in _REFUSALS.items():
        app.register_error_handler(status, partial(_refusal, project, key))
    app.register_blueprint(workshop_routes(project))
    app.register_blueprint(table_routes(project, save_folder))
    return app


def _refusal(project: Project, key: str, error: HTTPException) -> tuple[str, int]:
    """Another site may have made the request, so its address chooses the language and never the packs."""
    tab = Tab(project, project.selection(project.chosen), request.args.get("lang", project.language))
    return tab.plain_page(key), error.code or 400


def _state_type(response: Response) -> Response:
    """Flask asks the system, and a Windows registry may call a script plain text, which browsers block."""
    if response.status_code == 200 and (known := _TYPES.get(PurePosixPath(request.path).suffix)):
        response.mimetype = known
    return response
