"""Running the back ends over a rule set, and putting their files in place."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nucleum.diagnostics import Problems
from nucleum.documents.formats import as_html, as_pdf
from nucleum.documents.reference import reference
from nucleum.model import Ruleset
from nucleum.python import Program, generate
from nucleum.python.package import package_files
from nucleum.text import Writer
from nucleum.text.playing import playing_text

MANIFEST = ".nucleum-build.json"
"""Lists what the last build wrote, so that the next one replaces that and nothing else."""


def build_files(ruleset: Ruleset, languages: Sequence[str], problems: Problems) -> dict[str, bytes]:
    """By path within the output folder."""
    program, texts, files = generate(ruleset), {}, {}
    for language in languages:
        writer = Writer(ruleset, language)
        document = reference(writer)
        texts[language] = wording(writer, program)
        files[f"{language}/reference.pdf"] = as_pdf(document, problems)
        files[f"{language}/reference.html"] = as_html(document).encode()
        files[f"{language}/text.json"] = (
            json.dumps(writer.entries(), ensure_ascii=False, indent=1) + "\n"
        ).encode()
        writer.catalogue.report_missing(problems)
    return files | {
        f"nucleum_game/{path}": text.encode() for path, text in package_files(program, texts).items()
    }


def wording(writer: Writer, program: Program) -> dict[str, Any]:
    things = [thing.component for thing in program.layout.things]
    return playing_text(writer, things, program.questions, program.happenings)


def install(files: dict[str, bytes], folder: Path, problems: Problems) -> None:
    """All of them or none: a failure leaves the folder as it was."""
    try:
        ours = _written_before(folder)
        for name in files:
            path = folder / name
            if (
                path.exists()
                and name not in ours
                and not (path.is_file() and path.read_bytes() == files[name])
            ):
                hint = "move it away, or build into another folder with -o"
                problems.error("E0901", f'"{path}" is in the way, and is not as a build left it', None, hint)
        if not problems.errors:
            manifest = json.dumps(
                {name: _digest(content) for name, content in sorted(files.items())}, indent=1
            )
            _replace(
                folder, files | {MANIFEST: manifest.encode()}, [name for name in ours if name not in files]
            )
    except OSError as error:
        problems.error("E0902", f'cannot write "{error.filename or folder}": {error.strerror}', None)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _written_before(folder: Path) -> list[str]:
    """The files of the last build that nobody has changed since."""
    with suppress(FileNotFoundError, ValueError, AttributeError):
        listed = json.loads((folder / MANIFEST).read_bytes()).items()
        inside = [
            (name, digest)
            for name, digest in listed
            if (folder / name).resolve().is_relative_to(folder.resolve())
        ]
        return [
            name
            for name, digest in inside
            if (folder / name).is_file() and _digest((folder / name).read_bytes()) == digest
        ]
    return []


def _replace(folder: Path, files: dict[str, bytes], stale: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix=".nucleum-") as scratch:
        renames = []
        for number, name in enumerate([*files, *stale]):
            target, old, new = folder / name, Path(scratch, f"old{number}"), Path(scratch, f"new{number}")
            renames += [(target, old)] * target.exists()
            if name in files:
                new.write_bytes(files[name])
                target.parent.mkdir(parents=True, exist_ok=True)
                renames.append((new, target))
        _rename_all(renames)
    for name in stale:
        with suppress(OSError):  # It holds something else.
            (folder / name).parent.rmdir()


def _rename_all(renames: list[tuple[Path, Path]]) -> None:
    done = []
    try:
        for source, target in renames:
            done.append((source.rename(target), source))
    except BaseException:
        for target, source in reversed(done):
            target.rename(source)
        raise
