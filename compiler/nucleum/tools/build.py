"""Running the back ends over a rule set, and putting their files in place."""

import hashlib
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from nucleum.backends.editions import wording
from nucleum.backends.print.books.aids import aid_documents
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.books.reference import reference
from nucleum.backends.print.document import Aids, Reference, TileSheets
from nucleum.backends.print.pages.formats import as_html, as_pdf
from nucleum.backends.print.pages.imposition import tile_sheets
from nucleum.backends.python import generate
from nucleum.backends.python.package import package_files
from nucleum.backends.text import Writer
from nucleum.diagnostics import Problems
from nucleum.model import Ruleset

MANIFEST = ".nucleum-build.json"
"""Lists what the last build wrote, so that the next one replaces that and nothing else."""


@dataclass(frozen=True)
class Printing:
    paper: str = "a4"
    stand_ins: bool = True
    only: Sequence[str] = ()
    """The packs whose tiles are wanted; empty for all."""


def documents(composer: Composer, printing: Printing, problems: Problems) -> dict[str, Callable[[], bytes]]:
    """How to make each of one language's files, by name."""

    def pdf(document: Reference | Aids | TileSheets) -> Callable[[], bytes]:
        return lambda: as_pdf(document, composer, printing.paper, problems)

    book = reference(composer)
    return {
        "reference.pdf": pdf(book),
        "reference.html": lambda: as_html(book, composer).encode(),
        **{f"{name}.pdf": pdf(aids) for name, aids in aid_documents(composer).items()},
        "tiles.pdf": pdf(tile_sheets(composer, printing.paper, printing.only)),
        "text.json": lambda: (
            json.dumps(composer.writer.entries(), ensure_ascii=False, indent=1) + "\n"
        ).encode(),
    }


def build_files(
    ruleset: Ruleset,
    languages: Sequence[str],
    printing: Printing,
    problems: Problems,
    progress: Callable[[str], None] = lambda path: None,
) -> dict[str, bytes]:
    """By path within the output folder. `progress` hears of each as it is begun."""
    program, texts, files = generate(ruleset), {}, {}
    program.load()  # A figure that is worked out on import may be past a limit.
    for language in languages:
        # The game cannot do without its stand-ins, whatever the documents do.
        writer = Writer(ruleset, language)
        printer = writer if printing.stand_ins else Writer(ruleset, language, stand_ins=False)
        for name, make in documents(Composer(printer), printing, problems).items():
            progress(f"{language}/{name}")
            files[f"{language}/{name}"] = make()
        texts[language] = wording(writer, program)
        printer.catalogue.report_missing(problems)
    progress("nucleum_game")
    package = package_files(program, texts)
    return files | {f"nucleum_game/{path}": text.encode() for path, text in package.items()}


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
