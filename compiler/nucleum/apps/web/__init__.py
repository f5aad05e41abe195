"""`nucleum serve`: a workshop and a table. The server makes the pages, and a script swaps them in."""

from flask import Flask
from jinja2 import ChoiceLoader, PackageLoader

from nucleum import limits
from nucleum.apps.web.guards import guard
from nucleum.apps.web.matches import SaveFolder
from nucleum.apps.web.project import Project
from nucleum.apps.web.table import table_routes
from nucleum.apps.web.workshop import workshop_routes
from nucleum.backends.pictures.icons import data_uri


def create_app(project: Project, save_folder: SaveFolder) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=limits.BYTES_IN_A_PACK, MAX_FORM_MEMORY_SIZE=limits.BYTES_IN_A_PACK)
    app.jinja_env.loader = ChoiceLoader(
        [PackageLoader(__name__), PackageLoader("nucleum.backends.print.pages")]
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters["data_uri"] = data_uri
    guard(app)
    app.register_blueprint(workshop_routes(project))
    app.register_blueprint(table_routes(project, save_folder))
    return app
