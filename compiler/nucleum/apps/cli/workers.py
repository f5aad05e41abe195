"""The options that say where games are played, and the bar that shows how far they are."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from nucleum.tools.cores import cores
from nucleum.tools.stopping import terminated_as_interrupted
from nucleum.tools.study import running


@contextmanager
def at_work(
    games: int, jobs: int | None, scheduler: str | None, patience: float
) -> Iterator[tuple[running.Workers, Callable[[], None]]]:
    """The workers, and what to call after each game."""
    if scheduler and not find_spec("distributed"):
        raise click.UsageError('--scheduler needs Dask: install this program with its extra "dask"')
    console = Console(stderr=True)
    if scheduler:
        pool = running.cluster(scheduler, patience, partial(console.out, highlight=False))
    else:
        pool = running.local(min(games, jobs or cores()))
    progress = Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=console, transient=True
    )
    played = 0

    def count() -> None:
        nonlocal played
        played += 1
        progress.advance(task)
        if not console.is_terminal and played * 10 // games > (played - 1) * 10 // games:
            click.echo(f"Played {played} of {games}", err=True)

    with terminated_as_interrupted(), progress, pool as workers:
        task = progress.add_task("Playing", total=games)
        yield workers, count
