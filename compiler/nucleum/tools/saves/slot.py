"""A file that several programs write, none of them over what it has not seen."""

import glob
import os
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

from nucleum import limits
from nucleum.tools.locks import lock_for
from nucleum.tools.saves.savefile import unused_path

_PATIENCE = 3
"""How many seconds to wait for another writer."""
_PAUSES = (0.02, 0.05, 0.1)
"""In seconds, between tries. Windows replaces no file that is being read, as by a virus scanner."""


class Overtaken(Exception):
    """The file holds something that this writer has not seen."""


class Slot:
    def __init__(self, path: Path) -> None:
        """It has seen nothing yet, so it writes only where there is no file."""
        self.path = path
        self._seen: bytes | None = None

    @classmethod
    def as_it_is(cls, path: Path) -> "Slot":
        """Make it before reading the file. Then it can mistake only a seen state for an unseen one."""
        slot = cls(path)
        with suppress(OSError):
            slot._seen = slot._content()
        return slot

    def has_changed(self) -> bool:
        """Whether another has written it. One that is gone or cannot be read has no news."""
        try:
            return self._content() not in (None, self._seen)
        except OSError:
            return False

    def write(self, content: bytes) -> None:
        """Whenever the program is stopped, the file is either the old one or the new one, whole.

        It raises Overtaken or an OSError, and the file is then unchanged.
        """
        with lock_for(self.path, _PATIENCE):
            present = self._content()
            if present not in (None, self._seen, content):
                raise Overtaken
            if present != content:
                _replace(self.path.resolve(), content)
            self._seen = content

    def remove(self) -> None:
        """Unless another has written it, or holds it."""
        with suppress(OSError), lock_for(self.path, _PATIENCE):
            if self._content() == self._seen:
                self.path.unlink()

    def _content(self) -> bytes | None:
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            return file.read(limits.BYTES_IN_A_SAVE + 1)
        return None


def write_anew(folder: Path, stem: str, content: bytes) -> Slot:
    """As STEM-N.json, with the first number that no other writer takes."""
    while True:
        slot = Slot(unused_path(folder, stem))
        with suppress(Overtaken):
            slot.write(content)
            return slot


def _replace(path: Path, content: bytes) -> None:
    for abandoned in path.parent.glob(f".{glob.escape(path.name)}.{'?' * 8}.writing"):
        with suppress(OSError):
            abandoned.unlink()
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.writing")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if os.access(path, os.W_OK):
            with suppress(OSError):  # Not every disk has permissions.
                shutil.copymode(path, draft)
        for pause in _PAUSES:
            with suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(pause)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
