"""Setting a document as PDF and as HTML."""

import json
import re
from dataclasses import asdict
from importlib.resources import files
from typing import Literal

import jinja2
import typst

from nucleum.diagnostics import Problems
from nucleum.documents.model import Document

_PACKAGE = "nucleum.documents"
_NO_GLYPH = re.compile(r'the text `?"(.+?)"`? could not be displayed')


def as_html(document: Document) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(_PACKAGE, ""), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    return environment.get_template("reference.html").render(document=document)


def as_pdf(document: Document, problems: Problems) -> bytes:
    template = (files(_PACKAGE) / "reference.typ").read_bytes()
    inputs = {"document": json.dumps(asdict(document))}

    def typeset(standard: Literal["a-2b", "1.7"]) -> bytes:
        return typst.compile(
            template, sys_inputs=inputs, timestamp=0, ignore_system_fonts=True, pdf_standards=standard
        )

    try:
        # PDF/A refuses a character that the fonts lack; plain PDF would print a box in silence.
        return typeset("a-2b")
    except typst.TypstError as error:
        missing = " ".join(dict.fromkeys(_NO_GLYPH.findall(str(error))))
        message = f"the PDF's fonts cannot show {missing or 'some characters'}, which print as boxes"
        problems.warn("E0802", message, None, "the HTML reference shows them")
        return typeset("1.7")
