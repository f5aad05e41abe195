"""The packs that each release shipped, so that a game saved under them opens without that release.

A release is one file in `rules/releases`: xz-compressed JSON, by group and pack, of each file's text.
To keep today's packs as one: `python -m nucleum.tools.saves.releases VERSION`.
"""

import json
import lzma
from functools import cache
from importlib.resources import files
from pathlib import Path

import click

from nucleum.diagnostics import Problems
from nucleum.front.load.packs import open_pack, shipped, sources_of

Source = dict[str, str]
"""One pack's text by file, starting with the file that has the header."""

Release = dict[str, dict[str, Source]]
"""By group, and then by the name of the pack's folder."""

_GROUPS = {"game": "", "examples": "examples", "starters": "starters"}
_SUFFIX = ".json.xz"


def _folder() -> Path:
    return Path(str(files("nucleum_rules")), "releases")


def versions() -> list[str]:
    """Newest first."""
    found = [path.name.removesuffix(_SUFFIX) for path in _folder().glob(f"*{_SUFFIX}")]
    return sorted(found, key=lambda version: [int(part) for part in version.split(".")], reverse=True)


@cache
def release(version: str) -> Release:
    kept: Release = json.loads(lzma.decompress((_folder() / f"{version}{_SUFFIX}").read_bytes()))
    return kept


def released_packs(version: str) -> dict[str, Source]:
    """Those that could be named by id."""
    return release(version)["game"] | release(version)["examples"]


def _as_shipped(path: Path) -> Source:
    problems = Problems()
    pack = open_pack(path, problems)
    if pack is None or problems.errors:
        raise click.ClickException(f'"{path}" has faults; see "nucleum check"')
    return sources_of([pack])[0]


@click.command()
@click.argument("version")
def keep(version: str) -> None:
    """Keep today's packs as those of the release VERSION, such as 0.2.0."""
    if not all(part.isdecimal() for part in version.split(".")):
        raise click.BadParameter("write numbers and dots, such as 0.2.0", param_hint="VERSION")
    path = _folder() / f"{version}{_SUFFIX}"
    if path.exists():
        raise click.ClickException(f"{version} is kept already, and players' saves depend on it")
    kept = {
        group: {name: _as_shipped(pack) for name, pack in shipped(folder).items()}
        for group, folder in _GROUPS.items()
    }
    path.write_bytes(lzma.compress(json.dumps(kept, ensure_ascii=False).encode()))
    click.echo(f"Kept in {path}")


if __name__ == "__main__":
    keep()
