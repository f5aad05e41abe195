"""The command line of `nucleum train`."""

from pathlib import Path

import click

from nucleum.apps.cli.session import reporting
from nucleum.apps.cli.shared import FOLDER, packs_argument, players_option, setup_options, workers_options


@click.command()
@packs_argument
@click.option("-o", "--out", type=FOLDER, required=True, help="The folder of the pack to write.")
@click.option("--games", type=click.IntRange(1), default=400, metavar="N", help="400 by default.")
@players_option
@setup_options
@click.option(
    "--seed",
    type=int,
    default=100_001,
    metavar="S",
    help="The first game's. By default it is far from those that simulate plays.",
)
@workers_options
def train(
    packs: tuple[str, ...],
    out: Path,
    games: int,
    players: int | None,
    options: tuple[str, ...],
    seed: int,
    jobs: int | None,
    scheduler: str | None,
    wait: int,
) -> None:
    """Fit the bot "expert" to these packs by self-play. Ctrl-C stops it, and the same command goes on."""
    from nucleum.apps.cli import training

    with reporting(packs) as session:
        if course := training.prepare(session, out, players, options, range(seed, seed + games)):
            training.run(session, course, out, jobs, scheduler, wait)
