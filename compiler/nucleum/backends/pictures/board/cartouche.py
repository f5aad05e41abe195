"""The panel on a board that gives its title, above its legend."""

from dataclasses import dataclass
from math import sqrt

from nucleum.backends.pictures.board.canvas import Canvas
from nucleum.backends.pictures.board.lettering import Lettering, lettered
from nucleum.backends.pictures.board.plan import PAD, BoardPlan
from nucleum.backends.pictures.board.styles import FRAME, PAPER, RAILWAY, SEA_LANE, SUPPLY
from nucleum.backends.pictures.elements import Sign
from nucleum.backends.pictures.geometry import Rect

_KEY, _MEANING, _SMALL = 20.0, 46.0, 3.2
"""The widths of an entry's signs and of its words, and the size of its type."""


@dataclass
class _Entry:
    signs: Lettering
    words: Lettering
    strokes: tuple[str, ...] = ()
    """For the sample of a way."""

    @property
    def height(self) -> float:
        return max(self.signs.height, self.words.height, 10 if self.strokes else 0) + 0.8


def cartouches(plan: BoardPlan, footnote: str) -> list["Cartouche"]:
    """The same panel in a few shapes, from tall to wide."""

    def words(text: str) -> Lettering:
        return lettered([[Sign(text)]], _SMALL, _MEANING)

    entries = []
    for name, by_sea in plan.way_names.items():
        entries.append(_Entry(Lettering([], _SMALL), words(name), SEA_LANE if by_sea else RAILWAY))
    entries += [_Entry(Lettering([], _SMALL), words(name), SUPPLY) for name in plan.supply_names]
    for item in plan.legend:
        entries.append(_Entry(lettered([item.strip], _SMALL, _KEY - 2, bold=True), words(item.text)))
    square = sqrt(sum(entry.height for entry in entries) / (_KEY + _MEANING))
    counts = {max(2, round(square * share)) for share in (0.8, 1.4, 2.2)}
    return [Cartouche(plan.title, entries, count, footnote) for count in sorted(counts)]


class Cartouche:
    def __init__(self, title: str, entries: list[_Entry], count: int, footnote: str) -> None:
        self.columns: list[list[_Entry]] = [[] for _ in range(count)]
        filled, total = 0.0, sum(entry.height for entry in entries)
        for entry in entries:
            self.columns[int(count * filled / total)].append(entry)
            filled += entry.height
        self.width = count * (_KEY + _MEANING) + 4 * PAD
        self.title = lettered([[Sign(title)]], 12, self.width - 4 * PAD, bold=True)
        self.footnote = lettered([[Sign(footnote)]], 3, self.width - 4 * PAD)
        tallest = max(sum(entry.height for entry in column) for column in self.columns)
        self.height = self.title.height + tallest + self.footnote.height + 7 * PAD

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        left, top = rect.corners()[0]
        canvas.box(rect, f'rx="2" fill="{PAPER}" stroke="{FRAME}" stroke-width="1.4"')
        band = Rect(rect.x, top + PAD + self.title.height / 2, rect.width, self.title.height + 2 * PAD)
        canvas.box(band, f'rx="2" fill="{FRAME}"')
        canvas.write(self.title, band, ink="#fff")
        for number, column in enumerate(self.columns):
            x, y = left + 2 * PAD + number * (_KEY + _MEANING), top + band.height + PAD
            for entry in column:
                middle = y + entry.height / 2
                if entry.strokes:
                    canvas.stroke([(x + 3, middle), (x + _KEY - 5, middle)], *entry.strokes)
                canvas.write(entry.signs, Rect(x + _KEY / 2 - 1, middle, _KEY, entry.height))
                canvas.write(
                    entry.words, Rect(x + _KEY + _MEANING / 2, middle, _MEANING, entry.height), centred=False
                )
                y += entry.height
        foot = top + rect.height - 1.5 * PAD - self.footnote.height / 2
        canvas.write(self.footnote, Rect(rect.x, foot, rect.width, self.footnote.height))
