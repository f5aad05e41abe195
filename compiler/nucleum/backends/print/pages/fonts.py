"""The fonts that packs bring, for the characters that ours lack."""

import base64
import io
import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from nucleum.diagnostics import Problems

_FIRST_BEYOND_LATIN = 0x250
_ITALIC = 0x1


@dataclass(frozen=True)
class WebFont:
    family: str
    weight: int
    style: str
    uri: str


@contextmanager
def font_folder(fonts: dict[str, bytes]) -> Iterator[str]:
    """Typst reads fonts only from the disk, and a pack may be a zip. "" if there are none."""
    if not fonts:
        yield ""
        return
    with tempfile.TemporaryDirectory() as folder:
        for number, (label, content) in enumerate(fonts.items()):
            Path(folder, f"{number:04}{Path(label).suffix.lower()}").write_bytes(content)
        yield folder


def report_missing(characters: str, problems: Problems) -> None:
    named = " ".join(char if char.isprintable() else f"U+{ord(char):04X}" for char in characters)
    hint = (
        'put a font that has them (.ttf, .otf or .ttc) in a folder called "fonts" beside pack.yaml; '
        "Noto Serif CJK, which is free, has Chinese, Japanese and Korean"
    )
    problems.warn(
        "E0802", f"the PDFs' fonts lack these characters, which print as boxes: {named}", None, hint
    )


def web_fonts(fonts: dict[str, bytes], text: str) -> list[WebFont]:
    """Each cut down to the characters of `text`, since a whole Chinese font is many megabytes.

    One that cannot be read is left out, and the browser uses the system's.
    """
    from fontTools.subset import Subsetter
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    wanted = {ord(char) for char in set(text) if ord(char) >= _FIRST_BEYOND_LATIN}
    found, families = [], dict[str, str]()
    for content in fonts.values():
        try:
            font = TTFont(io.BytesIO(content), fontNumber=0, recalcTimestamp=False)
            family = families.setdefault(font["name"].getBestFamilyName(), f"brought-{len(families)}")
            weight, is_italic = font["OS/2"].usWeightClass, font["OS/2"].fsSelection & _ITALIC
            subsetter, cut = Subsetter(), io.BytesIO()
            subsetter.populate(unicodes=wanted)
            subsetter.subset(font)
            font.save(cut)
        except Exception:  # fontTools has no one error for a damaged table.
            continue
        uri = "data:font/sfnt;base64," + base64.b64encode(cut.getvalue()).decode()
        found.append(WebFont(family, weight, "italic" if is_italic else "normal", uri))
    return found
