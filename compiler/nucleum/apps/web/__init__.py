"""`nucleum serve`: a workshop and a table. The server makes the pages, and a script swaps them in."""

from pathlib import PurePosixPath

from flask import Flask, Response, request
from jinja2 import ChoiceLoader, PackageLoader

from nucleum import limits
from nucleum.apps.web.guards import guard
from nucleum.apps.web.matches import SaveFolder
from nucleum.apps.web.project import Project
from nucleum.apps.web.table import table_routes
from nucleum.apps.web.workshop import workshop_routes
from nucleum.backends.pictures.icons import data_uri

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".pdf": "application/pdf"}


def create_app(project: Project, save_folder: SaveFolder) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=limits.BYTES_IN_A_PACK, MAX_FORM_MEMORY_SIZE=limits.BYTES_IN_A_PACK)
    app.jinja_env.loader = ChoiceLoader(
        [PackageLoader(__name__), PackageLoader("nucleum.backends.print.pages")]
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters["data_uri"] = data_uri
    guard(app)
    app.after_request(_state_type)
    app.register_blueprint(workshop_routes(project))
    app.register_blueprint(table_routes(project, save_folder))
    return app


def _state_type(response: Response) -> Response:
    """Flask asks the system, and a Windows registry may call a script plain text, which browsers block."""
    if response.status_code == 200 and (known := _TYPES.get(PurePosixPath(request.path).suffix)):
        response.mimetype = known
    return response
