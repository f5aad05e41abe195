"""The arguments and options that several commands take."""

from collections.abc import Callable
from pathlib import Path

import click

Command = Callable[..., None]

FILE = click.Path(dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)

packs_argument = click.argument("packs", nargs=-1, metavar="[PACK]...")
language_option = click.option(
    "--lang", "language", default="en", metavar="L", help="The language of the text."
)
players_option = click.option(
    "--players", type=int, metavar="N", help="How many play; the fewest possible by default."
)
setup_options = click.option(
    "--option", "options", multiple=True, metavar="NAME=VALUE", help="A setup option, such as barons=2."
)


def workers_options(command: Command) -> Command:
    """`jobs`, `scheduler` and `wait`."""
    jobs = click.option(
        "--jobs", type=click.IntRange(1), metavar="N", help="How many games at once; one a core by default."
    )
    scheduler = click.option("--scheduler", metavar="ADDRESS", help="Play on a Dask cluster.")
    wait = click.option(
        "--wait",
        type=click.IntRange(0),
        default=20,
        metavar="SECONDS",
        help="How long the cluster may have no workers; 20 by default.",
    )
    return jobs(scheduler(wait(command)))
