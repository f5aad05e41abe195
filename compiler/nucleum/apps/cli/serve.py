"""`nucleum serve`."""

import logging
import socket
from pathlib import Path

import click

from nucleum.apps.cli.session import reporting
from nucleum.apps.cli.shared import language_option, packs_argument

_USUAL_PORT = 8235


@click.command()
@packs_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=_USUAL_PORT,
    metavar="N",
    help=f"{_USUAL_PORT} by default; 0 for any free one.",
)
@language_option
def serve(packs: tuple[str, ...], port: int, language: str) -> None:
    """Open a workshop and a table in the browser. Games are saved in the present folder."""
    from werkzeug.serving import make_server

    from nucleum.apps.web import create_app
    from nucleum.apps.web.guards import LOOPBACK
    from nucleum.apps.web.matches import SaveFolder
    from nucleum.apps.web.project import Project
    from nucleum.front.load.packs import path_of

    with reporting(packs) as session:
        project = Project(packs, language)
        if not all(path_of(name).exists() for name in packs):
            session.problems = project.problems
            return
        if project.build:
            project.language = session.language(project.build.ruleset, language)
        try:
            listener = socket.create_server((LOOPBACK, port))
        except OSError as error:
            hint = "choose another with --port"
            session.problems.error("E1401", f"cannot listen on port {port}: {error.strerror}", None, hint)
            return
        with listener:
            logging.getLogger("werkzeug").setLevel(logging.ERROR)
            app = create_app(project, SaveFolder(Path()))
            server = make_server(LOOPBACK, port, app, threaded=True, fd=listener.fileno())
            click.echo(
                f"Open http://{LOOPBACK}:{listener.getsockname()[1]}/ in a browser. Ctrl-C stops the server."
            )
            server.serve_forever()
