"""Keeping today's packs as a release's, so that a game saved under them opens without that release.

Run it as `python -m nucleum.tools.saves.releases VERSION`.
"""

import json
import lzma
from pathlib import Path

import click

from nucleum.diagnostics import Problems
from nucleum.front.load.packs import open_pack, shipped, sources_of
from nucleum.front.load.releases import Source, archive_of

_GROUPS = {"game": "", "examples": "examples", "starters": "starters"}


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
    path = archive_of(version)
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
