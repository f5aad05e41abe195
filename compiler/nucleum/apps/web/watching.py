"""Waiting for files to change."""

import time
from collections.abc import Iterable, Iterator
from pathlib import Path

_QUIET_MS = 10
"""A save is over when nothing more has happened for this long."""
_LOOK_ANYWAY_MS = 250
"""A network drive may tell of no change, and none is told of before the watch has begun."""


def stirrings(folders: Iterable[Path], seconds: float) -> Iterator[bool]:
    """For about that long: True as soon as something changes in a folder, and False now and then."""
    from watchfiles import watch  # The table has no need of it.

    end = time.monotonic() + seconds
    for changes in watch(
        *filter(Path.is_dir, folders),
        recursive=False,
        watch_filter=None,
        step=_QUIET_MS,
        debounce=_LOOK_ANYWAY_MS,
        rust_timeout=_LOOK_ANYWAY_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    ):
        yield bool(changes)
        if time.monotonic() >= end:
            return
