"""Work that one run keeps for the next, in the user's cache folder.

Only pure functions' results are kept, under a digest of their input and of the code that made them, so
an entry is never stale. One that is damaged, missing or unwritable is simply worked out again.
"""

import atexit
import hashlib
import marshal
import os
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import platformdirs

MOST_BYTES = 32_000_000
MOST_FILES = 500
BYTES_IN_A_MEMO = 6_000_000
_SUFFIX = ".nucleum-cache"
_SOURCES = (".py", ".lark", ".json", ".yaml", ".svg")
_LIBRARIES = ("babel", "jsonschema", "lark", "yaml")


def folder() -> Path | None:
    chosen = os.environ.get("NUCLEUM_CACHE")
    if chosen == "off":
        return None
    return Path(chosen) if chosen else platformdirs.user_cache_path("nucleum", appauthor=False)


def digest(*parts: Any) -> str:
    """Of plain data."""
    return hashlib.sha256(marshal.dumps(parts, 2)).hexdigest()[:32]  # Later versions mark shared objects.


@cache
def code_digest(*modules: str) -> str:
    """Of these modules or packages with their data files, of Python, and of the libraries installed."""
    found: list[object] = [sys.version]
    for library in _LIBRARIES:
        status = _location(library).stat()
        found += [status.st_mtime_ns, status.st_size]
    for module in (__name__, *modules):
        location = _location(module)
        if location.name != "__init__.py":
            found.append(location.read_bytes())
            continue
        for path in sorted(location.parent.rglob("*"), key=str):
            if path.suffix in _SOURCES and path.is_file():
                found += [path.parent.name, path.name, path.read_bytes()]
    return digest(*found)


def _location(module: str) -> Path:
    """Without importing it."""
    spec = find_spec(module)
    assert spec and spec.origin, module
    return Path(spec.origin)


def read(key: str) -> bytes | None:
    """What `write` was given, whole, or nothing: zlib's checksum sees to that."""
    if (home := folder()) is None:
        return None
    path = home / (key + _SUFFIX)
    try:
        content = zlib.decompress(path.read_bytes())
    except (OSError, zlib.error):
        return None
    with suppress(OSError):
        os.utime(path)  # so that what is in use is the last to go
    stored_key, _, value = content.partition(b"\n")
    return value if stored_key == key.encode() else None


def write(key: str, value: bytes) -> None:
    """Other processes see the old entry or the new one. The last writer wins."""
    if (home := folder()) is None:
        return
    draft = home / f"{key}.{os.urandom(8).hex()}{_SUFFIX}"
    with suppress(OSError):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            draft.write_bytes(zlib.compress(key.encode() + b"\n" + value, level=1))
            draft.replace(home / (key + _SUFFIX))
        finally:
            draft.unlink(missing_ok=True)
        _trim(home)


def _trim(home: Path) -> None:
    entries = {path: path.stat() for path in home.glob("*" + _SUFFIX)}
    newest_first = sorted(entries, key=lambda path: entries[path].st_mtime_ns, reverse=True)
    size = 0
    for count, path in enumerate(newest_first, 1):
        size += entries[path].st_size
        if size > MOST_BYTES or count > MOST_FILES:
            path.unlink(missing_ok=True)


class Memo:
    """Many small results of one function: read as one entry when first needed, and written at exit."""

    def __init__(self, name: str, *modules: str) -> None:
        """The function's results depend on no code outside `modules`."""
        self._name, self._modules, self._grown = name, modules, False
        atexit.register(self.save)

    @property
    def _key(self) -> str:
        return f"{self._name}-{code_digest(*self._modules)}"

    @cached_property
    def _results(self) -> dict[str, bytes]:
        """From the least recently used to the most."""
        stored = read(self._key)
        return marshal.loads(stored) if stored else {}

    def recall(self, question: object) -> Any:
        """None if it is not known."""
        key = digest(question)
        if (result := self._results.pop(key, None)) is None:
            return None
        self._results[key] = result
        return marshal.loads(result)

    def keep(self, question: object, result: Any) -> None:
        """Both are plain data."""
        self._results[digest(question)] = marshal.dumps(result)
        self._grown = True

    def answer(self, question: object, work: Callable[[], object]) -> Any:
        if (result := self.recall(question)) is None:
            result = work()
            self.keep(question, result)
        return result

    def save(self) -> None:
        if not self._grown:
            return
        self._grown, size, kept = False, 0, []
        for key, result in reversed(list(self._results.items())):
            size += len(key) + len(result)
            if size > BYTES_IN_A_MEMO:
                break
            kept.append((key, result))
        write(self._key, marshal.dumps(dict(reversed(kept))))
