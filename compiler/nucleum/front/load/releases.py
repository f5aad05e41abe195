"""The packs that each release shipped.

A release is one file in `rules/releases`: xz-compressed JSON, by group and pack, of each file's text.
"""

import json
import lzma
from functools import cache
from importlib.resources import files
from pathlib import Path

Source = dict[str, str]
"""One pack's text by file, starting with the file that has the header."""

Release = dict[str, dict[str, Source]]
"""By group, and then by the name of the pack's folder."""

_SUFFIX = ".json.xz"


def _folder() -> Path:
    return Path(str(files("nucleum_rules")), "releases")


def archive_of(version: str) -> Path:
    return _folder() / f"{version}{_SUFFIX}"


def versions() -> list[str]:
    """Newest first."""
    found = [path.name.removesuffix(_SUFFIX) for path in _folder().glob(f"*{_SUFFIX}")]
    return sorted(found, key=lambda version: [int(part) for part in version.split(".")], reverse=True)


@cache
def release(version: str) -> Release:
    kept: Release = json.loads(lzma.decompress(archive_of(version).read_bytes()))
    return kept


def released_packs(version: str) -> dict[str, Source]:
    """Those that could be named by id."""
    return release(version)["game"] | release(version)["examples"]
