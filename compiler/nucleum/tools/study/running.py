"""Sharing a study's games among workers."""

import os
import signal
from collections.abc import Iterator, Sequence
from concurrent import futures
from contextlib import contextmanager
from itertools import islice
from multiprocessing import active_children, get_context

from nucleum.tools.study.arena import Outcome, Setting, play

_AHEAD = 512
"""How many games wait at the workers. The rest are not yet asked for."""


class Lost(Exception):
    """A worker has failed, rather than a game."""


def outcomes(
    settings: Sequence[Setting], seeds: Sequence[int], executor: futures.Executor
) -> Iterator[tuple[int, Outcome]]:
    """As they finish, each with the index of its setting."""
    games = ((side, seed) for seed in seeds for side in range(len(settings)))
    running: dict[futures.Future[Outcome], tuple[int, int]] = {}
    while True:
        for side, seed in islice(games, _AHEAD - len(running)):
            running[executor.submit(play, settings[side], seed)] = side, seed
        if not running:
            return
        for done in futures.wait(running, return_when=futures.FIRST_COMPLETED).done:
            yield running.pop(done)[0], _result(done)


def _result(done: futures.Future[Outcome]) -> Outcome:
    if done.cancelled() or done.exception():
        raise Lost("a worker was stopped" if done.cancelled() else repr(done.exception()))
    return done.result()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local(jobs: int) -> Iterator[futures.Executor]:
    """Ctrl-C is left to the parent, which stops the workers."""
    others = set(active_children())
    pool = futures.ProcessPoolExecutor(
        jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield pool
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in set(active_children()) - others:
            worker.terminate()


@contextmanager
def cluster(address: str) -> Iterator[futures.Executor]:
    from distributed import Client

    with Client(address, timeout=10, set_as_default=False) as client:  # type: ignore[no-untyped-call]
        yield client.get_executor(pure=False)
