"""One run of Typst, as a process of its own, since Typst never gives back its memory.

It reads a document's JSON, and writes one line of JSON and then the PDF, or a PNG of each page.
"""

import json
import sys
from pathlib import Path

import typst

_A_PAGE_EACH = b"#for char in sys.inputs.text.codepoints() { page(width: 2em, height: 2em, char) }"
_IN_NO_FONT = "\U0010fffd"


def main(template: Path, font_folder: str, label: str = "", ppi: str = "") -> None:
    """With a label, it also reports the values that the document has marked with it. With `ppi`, PNG."""
    document, missing = sys.stdin.buffer.read().decode(), ""
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[font_folder] if font_folder else [])
    compiler = typst.Compiler(
        template,
        root=template.parent,
        sys_inputs={"document": document},
        font_paths=fonts,
        ignore_system_fonts=True,
    )
    if ppi:
        made = compiler.compile(format="png", ppi=float(ppi))
    else:
        try:
            # PDF/A refuses a character that the fonts lack; plain PDF would print a box in silence.
            made = compiler.compile(format="pdf", timestamp=0, pdf_standards="a-2b")
        except typst.TypstError:
            made = compiler.compile(format="pdf", timestamp=0, pdf_standards="1.7")
            missing = _lacking(json.dumps(json.loads(document), ensure_ascii=False), fonts)
    marked = json.loads(compiler.query(label, field="value")) if label else []
    assert made
    files = made if isinstance(made, list) else [made]
    sys.stdout.buffer.writelines([json.dumps([missing, marked, [*map(len, files)]]).encode(), b"\n", *files])


def _lacking(text: str, fonts: typst.Fonts) -> str:
    """Typst names only the first. So each is set on a page, to see which look like one that no font has."""
    characters = "".join(sorted(char for char in set(text) if not char.isascii()))
    inputs = {"text": _IN_NO_FONT + characters}
    probe = typst.Compiler(_A_PAGE_EACH, sys_inputs=inputs, font_paths=fonts, ignore_system_fonts=True)
    pages = probe.compile(format="svg")
    if not isinstance(pages, list):
        return ""
    return "".join(char for char, page in zip(characters, pages[1:], strict=True) if page == pages[0])


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
