"""Taking turns with the user's other `nucleum` processes."""

import hashlib
import os
import tempfile
from pathlib import Path

from filelock import FileLock


def lock_for(path: Path, seconds: float) -> FileLock:
    """Entering it raises an OSError if the turn has not come in that time. A killed holder lets go.

    Its file is a temporary one, since the user's own folder may be synchronized, or unable to lock.
    """
    user = os.path.expanduser("~")  # noqa: PTH111 (pathlib raises for a user who has no home)
    key = os.fsencode(os.path.normcase(f"{user}\0{os.path.realpath(path)}"))
    name = f"nucleum-{hashlib.sha256(key).hexdigest()[:24]}.lock"
    return FileLock(Path(tempfile.gettempdir(), name), timeout=seconds)
