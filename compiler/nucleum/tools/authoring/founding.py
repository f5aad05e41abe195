"""Starting a pack from its name alone."""

import re
from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

from nucleum.diagnostics import Problems
from nucleum.front.load.packs import shipped
from nucleum.tools.authoring import splicing
from nucleum.tools.authoring.drafts import header, pack_id, write_new
from nucleum.tools.authoring.revision import Refused, is_installed
from nucleum.tools.authoring.starters import starter_files

CORRECTIONS = "corrections"
"""In place of a starter: the pack that `sheet import` would begin."""
_LONGEST_ID = 60


def start_pack(parent: Path, name: str, starter: str, requires: Sequence[str]) -> Path:
    """Gives its folder, which is a new one. With no starter it is empty. Raises `Refused`."""
    name = " ".join(normalize("NFC", name).split())
    letters = "-".join(re.findall(r"[^\W_]+", name))[:_LONGEST_ID]
    if not letters:
        raise Refused("bad_id", name)
    folder = parent / pack_id(parent / letters)
    if is_installed(folder):
        raise Refused("not_yours", parent.resolve())
    if folder.exists() or folder.is_symlink():
        raise Refused("taken", folder.name)
    if starter in shipped("starters"):
        files = starter_files(shipped("starters")[starter], folder)
        # Only `nucleum new` writes the schema that the first line points to.
        files = {file: text.partition("\n")[2] for file, text in files.items()}
    elif starter == CORRECTIONS:
        files = {"pack.yaml": header(folder, requires, "source: owner", "corrects: true")}
    else:
        files = {"pack.yaml": header(folder, requires)}
    files["pack.yaml"] = splicing.put(files["pack.yaml"], ("name",), name)
    problems = Problems()
    write_new(folder, files, problems)
    if problems.errors:
        raise Refused("unwritable", folder)
    return folder
