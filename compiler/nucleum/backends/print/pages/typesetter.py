"""One run of Typst, as a process of its own, since Typst never gives back its memory.

It reads a document's JSON, and writes one line of JSON and then the PDF, or a PNG of each page.
"""

import json
import sys
from pathlib import Path

import typst


def main(template: Path, label: str = "", ppi: str = "") -> None:
    """With a label, it also reports the values that the document has marked with it. With `ppi`, PNG."""
    inputs, fault = {"document": sys.stdin.buffer.read().decode()}, ""
    compiler = typst.Compiler(template, root=template.parent, sys_inputs=inputs, ignore_system_fonts=True)
    if ppi:
        made = compiler.compile(format="png", ppi=float(ppi))
    else:
        try:
            # PDF/A refuses a character that the fonts lack; plain PDF would print a box in silence.
            made = compiler.compile(format="pdf", timestamp=0, pdf_standards="a-2b")
        except typst.TypstError as error:
            made, fault = compiler.compile(format="pdf", timestamp=0, pdf_standards="1.7"), str(error)
    marked = json.loads(compiler.query(label, field="value")) if label else []
    assert made
    files = made if isinstance(made, list) else [made]
    sys.stdout.buffer.writelines([json.dumps([fault, marked, [*map(len, files)]]).encode(), b"\n", *files])


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
