"""Compiling typed text as one more pack, on top of a build."""

from pathlib import Path

from nucleum.apps.web.builds import Build
from nucleum.diagnostics import Problems, SourceFile
from nucleum.front.load.packs import FORMAT, Pack
from nucleum.front.load.reader import read_source
from nucleum.front.validate import validate_files
from nucleum.model.provenance import CORE
from nucleum.pipeline import compilation_of


def with_scratch(build: Build, text: str, problems: Problems) -> tuple[Build, str] | None:
    """The new build, and the id that the text has in it."""
    ids, id = [pack.id for pack in build.packs if pack.id != CORE], "scratch"
    while id in ids:
        id += "-box"
    # The header is a file of its own, so that the text's line numbers are the author's.
    header = f"format: {FORMAT}\nid: {id}\nname: Scratch\nrequires: [{', '.join(ids)}]\n"
    files = [read_source(SourceFile(id, id, each), problems) for each in (header, text)]
    if None in files:
        return None
    packs = [*build.packs, Pack(Path(), [*filter(None, files)], whole=True)]
    validate_files(packs, problems, only=packs[-1:])
    compilation = compilation_of(packs, problems)
    return (Build(compilation), id) if compilation else None
