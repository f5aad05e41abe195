"""The arguments and options that several commands take."""

from pathlib import Path

import click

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
