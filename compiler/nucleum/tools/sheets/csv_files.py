"""CSV. An apostrophe before a cell means what it does in a spreadsheet: take this as text."""

import csv
import io
import re
from collections.abc import Iterator
from functools import cache

from babel.dates import get_month_names

from nucleum.tools.sheets.grid import Cell, Grid

_AT_RISK = re.compile(r"'*(?:(?!-\d+$)[=+@-]|(?:0\d+|\d+(?:[-/:.]\d+)+|\d+[eE]\d+)$)")
"""What a spreadsheet would take for a formula, a date or another number."""
_ERROR = re.compile(r"#[^\W\d]+(?:[/._][^\W_]+)*[!?]|#N/[AD]|#NV|#NENÍ_K_DISPOZICI|Err:\d{3}|#{3,}")
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[AP]M)?"
_OTHER_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?(?:E[+-]\d+| ?%)")


def written(rows: list[list[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([f"'{cell}" if _at_risk(cell) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def readings(text: str) -> Iterator[Grid]:
    """What the text is with each of the separators."""
    for separator in ",;\t":
        grid = Grid()
        for y, row in enumerate(csv.reader(io.StringIO(text), delimiter=separator), 1):
            for x, cell in enumerate(row, 1):
                if cell:
                    grid.put(y, x, _cell(cell))
        yield grid


def _at_risk(text: str) -> bool:
    return bool(_AT_RISK.match(text) or _made_by_a_spreadsheet(text.lstrip("'")))


def _cell(text: str) -> Cell:
    if text.startswith("'") and _at_risk(text):
        return Cell(text[1:])
    if what := _made_by_a_spreadsheet(text.strip()):
        advice = "type it again in a cell formatted as text; if it is right, put ' before it"
        return Cell(text, f'"{text}" looks like {what} that a spreadsheet has put here; {advice}')
    return Cell(text)


def _made_by_a_spreadsheet(text: str) -> str:
    """CSV keeps no types, so this goes by how the text looks."""
    if _ERROR.fullmatch(text) and text.upper() == text.replace("Err", "ERR"):
        return "an error"
    if _OTHER_NUMBER.fullmatch(text):
        return "a number"
    return "a date or a time" if _date().fullmatch(text) else ""


@cache
def _date() -> re.Pattern[str]:
    names = (get_month_names("abbreviated", locale=code).values() for code in ("en", "pl", "cs", "de"))
    month = "|".join(name.rstrip(".") for each in names for name in each)
    in_figures = r"\d{4}-\d\d-\d\d|\d{1,2}([/.-]) ?\d{1,2}\1 ?(?:\d\d|\d{4})"
    in_words = rf"\d{{1,2}}(?:-|\. ?)(?:{month}|[IVX]+)(?:[-.]\d+)?|(?:{month})[-.]\d\d"
    return re.compile(rf"(?:{in_figures}|{in_words})(?:[ T]{_TIME})?|{_TIME}", re.IGNORECASE)
