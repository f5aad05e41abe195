"""What Ctrl-C and a request to terminate do to a long job."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType


def terminated_as_interrupted() -> AbstractContextManager[None]:
    """Within it, a request to terminate does what Ctrl-C does."""
    return _handled(signal.SIGTERM, signal.default_int_handler)


@contextmanager
def interruption_put_off() -> Iterator[None]:
    """Within it, both wait until it ends."""
    heard: list[int] = []

    def note(number: int, _: FrameType | None) -> None:
        heard.append(number)

    try:
        with _handled(signal.SIGINT, note), _handled(signal.SIGTERM, note):
            yield
    finally:
        for number in heard:
            signal.raise_signal(number)


@contextmanager
def _handled(number: int, handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():  # Only that one hears signals.
        yield
        return
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)
