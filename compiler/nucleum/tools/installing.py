"""Putting a build's files in place, over those of earlier builds and nothing else.

The files are staged in a hidden folder with their manifest, and then renamed into place, the manifest last.
So whenever a build is killed, each file that it leaves is listed in one manifest or the other.
"""

import hashlib
import json
import secrets
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from nucleum.diagnostics import Problems
from nucleum.tools.locks import lock_for

MANIFEST = ".nucleum-build.json"
"""The digest of each file that a build wrote, by its path."""
_STAGE = ".nucleum-stage-"
_PATIENCE = 30
"""How many seconds to wait for another build of the same folder."""


def install(files: dict[str, bytes], folder: Path, problems: Problems) -> None:
    """All of them or none: a failure leaves the folder as it was."""
    try:
        with lock_for(folder, _PATIENCE):
            abandoned = sorted(folder.glob(f"{_STAGE}*"))
            ours = {name for each in [folder, *abandoned] for name in _unchanged(each / MANIFEST, folder)}
            for name, content in files.items():
                path = folder / name
                if path.exists() and name not in ours and not _holds(path, _digest(content)):
                    message = f'"{path}" is in the way, and is not as a build left it'
                    problems.error(
                        "E0901", message, None, "move it away, or build into another folder with -o"
                    )
            if not problems.errors:
                _replace(folder, files, stale=sorted(ours - files.keys()))
                for stage in abandoned:
                    shutil.rmtree(stage, ignore_errors=True)
    except OSError as error:
        hint = "if another program has it open, close it there" if isinstance(error, PermissionError) else ""
        problems.error("E0902", f'cannot write "{error.filename or folder}": {error.strerror}', None, hint)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _holds(path: Path, digest: str) -> bool:
    return path.is_file() and _digest(path.read_bytes()) == digest


def _unchanged(manifest: Path, folder: Path) -> Iterator[str]:
    """The files that it lists and that nobody has changed since."""
    with suppress(FileNotFoundError, NotADirectoryError, ValueError, AttributeError):
        for name, digest in json.loads(manifest.read_bytes()).items():
            path = folder / name
            if path.resolve().is_relative_to(folder.resolve()) and _holds(path, digest):
                yield name


def _replace(folder: Path, files: dict[str, bytes], stale: list[str]) -> None:
    digests = {name: _digest(content) for name, content in sorted(files.items())}
    files = files | {MANIFEST: json.dumps(digests, indent=1).encode()}
    # Not from `tempfile`, whose folders are private: on Windows, what is made in one stays so.
    stage = folder / f"{_STAGE}{secrets.token_hex(4)}"
    stage.mkdir(parents=True)
    try:
        renames = []
        for number, name in enumerate([*stale, *files]):
            target = folder / name
            if target.exists():
                renames.append((target, stage / f"old{number}"))
            if name in files:
                staged = stage / (MANIFEST if name == MANIFEST else f"new{number}")
                staged.write_bytes(files[name])
                target.parent.mkdir(parents=True, exist_ok=True)
                renames.append((staged, target))
        _rename_all(renames)
    finally:
        shutil.rmtree(stage, ignore_errors=True)
    for name in stale:
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # It holds something else.
                (folder / parent).rmdir()


def _rename_all(renames: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in renames:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise
