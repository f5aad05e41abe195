"""Setting documents as PDF, HTML and PNG."""

import base64
import hashlib
import json
import subprocess
import sys
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any

import jinja2

from nucleum.backends.pictures.icons import data_uri
from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.document import Aids, BoardSheets, Pictures, Reference, TileSheets
from nucleum.backends.print.pages.fonts import font_folder, report_missing, web_fonts
from nucleum.backends.print.pages.imposition import PAPERS
from nucleum.backends.print.pages.typography import binder
from nucleum.diagnostics import Problems

_FOLDER = files(__package__) / "templates"
Printable = Reference | Aids | TileSheets | BoardSheets
_TEMPLATES = {
    Reference: "reference.typ",
    Aids: "aids.typ",
    TileSheets: "tiles.typ",
    BoardSheets: "board.typ",
    Pictures: "images.typ",
}
_RUNNING_TEXT = ("text", "lead", "title", "heading", "preface", "footnote", "advice", "caption")


def as_data(value: Any, bind: Callable[[str], str], key: str = "") -> Any:
    """A model as JSON has it, with the language's rules for line breaks applied."""
    if is_dataclass(value):
        return {name: as_data(inner, bind, name) for name, inner in vars(value).items()}
    if isinstance(value, list):
        return [as_data(inner, bind, key) for inner in value]
    return bind(value) if key in _RUNNING_TEXT else value


@cache
def _environment() -> jinja2.Environment:
    loader = jinja2.PackageLoader(__package__, "templates")
    environment = jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters["data_uri"] = data_uri
    return environment


def as_html(reference: Reference, composer: Composer) -> str:
    script = (_FOLDER / "search.js").read_text(encoding="utf-8")
    return (
        _environment()
        .get_template("reference.html")
        .render(
            as_data(reference, binder(composer.writer.grammar)),
            numbers={name: number for number, name in enumerate(reference.imprint.icons)},
            script=script,
            fonts=web_fonts(composer.ruleset.fonts, repr(reference)) if composer.ruleset.fonts else [],
            digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


def as_pdf(document: Printable, composer: Composer, paper: str, problems: Problems) -> bytes:
    label = "<crowded>" if isinstance(document, Aids | TileSheets) else ""
    missing, crowded, (pdf,) = _typeset(document, composer, paper, label)
    if missing:
        report_missing(missing, problems)
    _report_crowded(crowded, composer, problems)
    return pdf


def as_pngs(document: Pictures, composer: Composer, pixels_per_mm: int) -> list[bytes]:
    """What does not fit or cannot be shown is not reported, since the PDFs hold the same."""
    return _typeset(document, composer, "a4", "", str(pixels_per_mm * 25.4))[2] if document.pictures else []


def _typeset(
    document: Printable | Pictures, composer: Composer, paper: str, *options: str
) -> tuple[str, list[str], list[bytes]]:
    """The characters that no font has; what it has marked; and its files."""
    data = as_data(document, binder(composer.writer.grammar)) | {"paper": PAPERS[paper]}
    template = str(_FOLDER / _TEMPLATES[type(document)])
    command = [sys.executable, "-P", "-m", "nucleum.backends.print.pages.typesetter", template]
    with font_folder(composer.ruleset.fonts) as fonts:
        run = subprocess.run(
            [*command, fonts, *options], input=json.dumps(data).encode(), capture_output=True
        )
    if run.returncode:
        raise RuntimeError(f"typesetting stopped: {run.stderr.decode(errors='replace').strip()[-300:]}")
    output = BytesIO(run.stdout)
    missing, marked, lengths = json.loads(output.readline())
    return missing, marked, [output.read(length) for length in lengths]


def _report_crowded(paths: list[str], composer: Composer, problems: Problems) -> None:
    spans = {entry.path: entry.span for entry in composer.ruleset.entries}
    for path in paths:
        message = f'the "{composer.writer.language}" text of {path} does not fit at a legible size'
        hint = "all of it is printed, smaller still; shorten it, or give it a larger size"
        problems.warn("E0806", message, spans.get(path), hint)
