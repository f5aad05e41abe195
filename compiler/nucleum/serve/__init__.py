"""`nucleum serve`: a workshop and a table. The server makes the pages, and a script swaps them in."""

from flask import Flask
from jinja2 import ChoiceLoader, PackageLoader

from nucleum import limits
from nucleum.documents.icons import data_uri
from nucleum.serve.guards import guard
from nucleum.serve.matches import Shelf
from nucleum.serve.project import Project
from nucleum.serve.table import table_routes
from nucleum.serve.workshop import workshop_routes


def create_app(project: Project, shelf: Shelf) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=limits.BYTES_IN_A_PACK, MAX_FORM_MEMORY_SIZE=limits.BYTES_IN_A_PACK)
    app.jinja_env.loader = ChoiceLoader([PackageLoader(__name__), PackageLoader("nucleum.documents")])
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters["data_uri"] = data_uri
    guard(app)
    app.register_blueprint(workshop_routes(project))
    app.register_blueprint(table_routes(project, shelf))
    return app
