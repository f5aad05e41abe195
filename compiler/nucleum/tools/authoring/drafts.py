"""Packs that a tool writes for a person to go on with."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from unicodedata import normalize

import yaml

from nucleum.diagnostics import Problems
from nucleum.diagnostics.render import printable
from nucleum.front.load.packs import FORMAT, known_by_id


def in_one_line(value: Any) -> str:
    """As YAML, for after a colon. Our reader takes every value as text, so only syntax needs quotes."""
    if isinstance(value, str):
        value = line = re.sub(r"[^\S\n]+", " ", value.strip())
        if re.fullmatch(r"(?!null$)-?\w[\w ()+*/<>=;,.-]*", line):
            return line
    style = '"' if isinstance(value, str) else None
    text = yaml.dump(
        value,
        Dumper=_Plain,
        default_flow_style=True,
        default_style=style,
        allow_unicode=True,
        width=1e9,
        sort_keys=False,
    )
    return str(text).strip()


class _Plain(yaml.SafeDumper):
    yaml_implicit_resolvers = {}  # noqa: RUF012


def comment(text: str) -> str:
    return f"# {printable(text)}"


def pack_id(folder: Path) -> str:
    id = "-".join(re.findall(r"[^\W_]+", normalize("NFC", folder.resolve().name).lower())) or "variant"
    return f"my-{id}" if id in known_by_id() else id


def pack_name(folder: Path) -> str:
    words = re.sub(r"[-_\s]+", " ", normalize("NFC", folder.resolve().name)).split()
    return " ".join(word[:1].upper() + word[1:] for word in words) or "Variant"


def header(folder: Path, requires: Iterable[str], *more: str) -> str:
    lines = [f"format: {FORMAT}", f"id: {pack_id(folder)}", f"name: {in_one_line(pack_name(folder))}"]
    return "\n".join([*lines, f"requires: [{', '.join(requires)}]", *more, ""])


def write_new(
    folder: Path, files: Mapping[str, str | bytes], problems: Problems, replace: bool = False
) -> None:
    """Nothing is written if any file is there already with other content."""
    contents = {
        folder / name: text.encode() if isinstance(text, str) else text for name, text in files.items()
    }
    try:
        taken = [path for path, content in contents.items() if path.exists() and path.read_bytes() != content]
        if taken and not replace:
            problems.error(
                "E0901", f'"{taken[0]}" exists already', None, "move it away, or choose another name"
            )
            return
        _write_all(contents)
    except OSError as error:
        target = next(iter(contents)) if len(contents) == 1 else folder
        problems.error("E0902", f'cannot write "{target}": {error.strerror}', None)


def _write_all(contents: dict[Path, bytes]) -> None:
    """Each takes its name only when all are whole, so a full disk leaves no half file."""
    drafts = {path: path.with_name(f".{os.urandom(6).hex()}.writing") for path in contents}
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(contents[path])
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
