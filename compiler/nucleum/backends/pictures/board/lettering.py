"""Icons and words, broken into lines that fit."""

from dataclasses import dataclass

from nucleum.backends.pictures.elements import Sign, Strip
from nucleum.backends.pictures.measure import text_width, wrapped

ICON, SPACE = 1.45, 0.22
"""The side of an icon and the space between signs, in ems."""


@dataclass
class Lettering:
    lines: list[Strip]
    size: float
    bold: bool = False

    def width_of(self, line: Strip) -> float:
        widths = (ICON if sign.is_icon else text_width(sign.value, 1, self.bold) for sign in line)
        return self.size * (sum(widths) + SPACE * (len(line) - 1))

    def height_of(self, line: Strip) -> float:
        return self.size * (ICON + 0.15 if any(sign.is_icon for sign in line) else 1.2)

    @property
    def width(self) -> float:
        return max(map(self.width_of, self.lines), default=0)

    @property
    def height(self) -> float:
        return sum(map(self.height_of, self.lines))


def lettered(strips: list[Strip], size: float, width: float, bold: bool = False) -> Lettering:
    """A strip is broken only if it is wider than a whole line."""
    lettering = Lettering([], size, bold)

    def append(signs: Strip) -> None:
        if lettering.lines and lettering.width_of([*lettering.lines[-1], *signs]) <= width:
            lettering.lines[-1] += signs
        else:
            lettering.lines.append([*signs])

    for strip in filter(None, strips):
        if lettering.width_of(strip) <= width:
            append(strip)
            continue
        for sign in strip:
            for piece in [sign] if sign.is_icon else map(Sign, wrapped(sign.value, size, width, bold)):
                append([piece])
    return lettering
