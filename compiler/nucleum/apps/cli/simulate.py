"""The command line of `nucleum simulate`."""

from pathlib import Path

import click

from nucleum.apps.cli.session import reporting
from nucleum.apps.cli.shared import FILE, packs_argument, players_option, setup_options, workers_options


class _TwoListsOfPacks(click.Command):
    """Every name after `--against` belongs to it, up to the next option."""

    def parse_args(self, context: click.Context, arguments: list[str]) -> list[str]:
        spelt, option = list[str](), ""
        for argument in arguments:
            if argument.startswith("-"):
                option = argument.partition("=")[0]
            elif option == "--against" and spelt[-1] != option:
                spelt.append(option)
            spelt.append(argument)
        return super().parse_args(context, spelt)


@click.command(cls=_TwoListsOfPacks)
@packs_argument
@click.option("--games", type=click.IntRange(1), default=100, metavar="N", help="100 by default.")
@players_option
@setup_options
@click.option("--bot", "bots", multiple=True, metavar="B", help="For every seat, or once for each in turn.")
@click.option(
    "--against", multiple=True, metavar="PACK...", help="Other packs, to compare on the same seeds."
)
@click.option("--tune", metavar="PATH", help="Try other values of a number, such as contracts.C08.reward.")
@click.option(
    "--seed", type=int, default=1, metavar="S", help="The first game's; the others count on from it."
)
@workers_options
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option("-o", "--out", type=FILE, help="Write the report as a page, with charts.")
def simulate(
    packs: tuple[str, ...],
    games: int,
    players: int | None,
    options: tuple[str, ...],
    bots: tuple[str, ...],
    against: tuple[str, ...],
    tune: str | None,
    seed: int,
    jobs: int | None,
    scheduler: str | None,
    wait: int,
    as_json: bool,
    out: Path | None,
) -> None:
    """Have bots play many games, and name what is too strong or too weak. Ctrl-C keeps the finished games."""
    from nucleum.apps.cli.studying import Studying

    with reporting(packs) as session:
        studying = Studying(session, out)
        if studying.prepare(against, players, options, bots):
            if tune is not None:
                studying.choose_number(tune)
            studying.run(range(seed, seed + games), jobs, scheduler, wait)
            studying.conclude(as_json)
