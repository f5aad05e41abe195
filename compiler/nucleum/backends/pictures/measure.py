"""The width of text, as the typesetter will set it."""

import json
from functools import cache
from unicodedata import combining, east_asian_width

FONT = "Libertinus Serif"
_BLOCK = 256
_MEASURER = b"""
#let (font, weight, characters) = json(bytes(sys.inputs.wanted))
#set text(font: font, weight: weight, size: 1pt)
#context [#metadata(characters.map(each => measure(box(each)).width.pt()))<widths>]
"""


def text_width(text: str, size: float, bold: bool = False) -> float:
    """In the unit of `size`. Kerning is left out, since it only narrows a word, and by very little."""
    return size * sum(_advance(character, bold) for character in text if not combining(character))


def wrapped(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    """Lines no wider than `width`. A word that is wider by itself is cut."""
    lines = [""]
    for word in text.split(" "):
        joined = f"{lines[-1]} {word}".lstrip(" ")
        if text_width(joined, size, bold) <= width:
            lines[-1] = joined
            continue
        lines.append("")
        for character in word:
            if lines[-1] and text_width(lines[-1] + character, size, bold) > width:
                lines.append("")
            lines[-1] += character
    return [line for line in lines if line]


def _advance(character: str, bold: bool) -> float:
    if east_asian_width(character) in ("W", "F"):
        return 1.0  # Chinese, Japanese and Korean are set in squares, whichever font a pack brings.
    block, number = divmod(ord(character), _BLOCK)
    return _advances(block, bold)[number]


@cache
def _advances(block: int, bold: bool) -> list[float]:
    """Of a block of Unicode's characters, in ems. A language needs two or three blocks."""
    import typst  # Only drawing needs it.

    characters = [chr(block * _BLOCK + number) for number in range(_BLOCK)]
    wanted = json.dumps([FONT, "bold" if bold else "regular", characters])
    compiler = typst.Compiler(_MEASURER, sys_inputs={"wanted": wanted}, ignore_system_fonts=True)
    widths: list[float] = json.loads(compiler.query("<widths>", field="value", one=True))
    return widths
