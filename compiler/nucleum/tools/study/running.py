"""Sharing a study's games among workers."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent import futures
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from multiprocessing import active_children, get_context, parent_process
from threading import Thread
from typing import TypeVar

from nucleum.tools.collecting import collect_seldom
from nucleum.tools.stopping import interruption_put_off
from nucleum.tools.study.arena import Outcome, Setting, play

T = TypeVar("T")

_AHEAD = 512
"""How many games wait at the workers. The rest are not yet asked for."""
_QUIET = 1.0
"""After this many seconds with no game finished, the workers are looked in on."""
_MOST_ON_WINDOWS = 61
"""It cannot wait for more processes at once."""


class Lost(Exception):
    """A worker has failed, rather than a game."""


@dataclass(frozen=True)
class Workers:
    executor: futures.Executor
    look_in: Callable[[], None] = lambda: None
    """It raises Lost if there is no point in waiting."""


def outcomes(
    settings: Sequence[Setting], seeds: Sequence[int], workers: Workers
) -> Iterator[tuple[int, Outcome]]:
    """As they finish, each with the index of its setting."""
    jobs = ((setting, seed) for seed in seeds for setting in settings)
    for number, outcome in results(play, jobs, workers):
        yield number % len(settings), outcome


def results(
    function: Callable[..., T], jobs: Iterable[Sequence[object]], workers: Workers
) -> Iterator[tuple[int, T]]:
    """Calls it with each job's arguments. They come as they finish, each with the index of its job."""
    waiting = enumerate(jobs)
    running: dict[futures.Future[T], int] = {}
    while True:
        # Ctrl-C amid a call to an executor can leave a lock held, and the program then never ends.
        with interruption_put_off():
            for number, arguments in islice(waiting, _AHEAD - len(running)):
                running[workers.executor.submit(_work, function, *arguments)] = number
            if not running:
                return
            finished = futures.wait(running, _QUIET, futures.FIRST_COMPLETED).done
        if not finished:
            workers.look_in()
        for done in finished:
            yield running.pop(done), _result(done)


def _work(function: Callable[..., T], *arguments: object) -> T:
    collect_seldom()
    return function(*arguments)


def _result(done: futures.Future[T]) -> T:
    if done.cancelled() or done.exception():
        raise Lost("a worker was stopped" if done.cancelled() else repr(done.exception()))
    return done.result()


@contextmanager
def local(jobs: int) -> Iterator[Workers]:
    others = set(active_children())
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    pool = futures.ProcessPoolExecutor(jobs, get_context("spawn"), _serve_the_parent)
    try:
        yield Workers(pool)
    finally:
        _leave_the_pipes_to_the_workers(pool)
        for worker in set(active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _leave_the_pipes_to_the_workers(pool: futures.ProcessPoolExecutor) -> None:
    """A pool keeps the workers' ends open too, and so would wait forever on a half-sent job or result.

    It has no public way to close them.
    """
    pool._call_queue._reader.close()  # type: ignore[attr-defined]
    pool._result_queue._writer.close()  # type: ignore[attr-defined]


def _serve_the_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it, even if that is killed."""

    def end_with_it() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_it, daemon=True).start()


@contextmanager
def cluster(address: str, patience: float, tell: Callable[[str], None]) -> Iterator[Workers]:
    """It waits `patience` seconds whenever there are no workers, since some clusters start them on demand."""
    from distributed import Client

    deadline: float | None = None

    def look_in() -> None:
        nonlocal deadline
        if client.nthreads():
            deadline = None
        elif deadline is None:
            deadline = time.monotonic() + patience
            tell(f"The scheduler has no workers. Waiting up to {patience:g} s for one; --wait changes that.")
        elif time.monotonic() >= deadline:
            raise Lost(f"the scheduler at {address} has no workers; start one with: dask worker {address}")

    with Client(address, timeout=10, set_as_default=False) as client:  # type: ignore[no-untyped-call]
        yield Workers(client.get_executor(pure=False), look_in)
