"""Finding the table in a sheet as a person has left it."""

import re
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from openpyxl.utils import get_column_letter

from nucleum.tools.sheets.columns import ID
from nucleum.tools.sheets.files import BadSheet, readings


def folded(heading: str) -> str:
    return re.sub(r"[\s_-]+", " ", heading).strip().casefold()


@dataclass
class Table:
    path: Path
    headings: list[str]
    rows: dict[int, list[str]]
    """By their number in the spreadsheet. Empty ones are left out."""

    def index(self, heading: str) -> int | None:
        return next((x for x, each in enumerate(self.headings) if folded(each) == folded(heading)), None)

    def cell(self, row: int, heading: str) -> str | None:
        """None if there is no such column."""
        x = self.index(heading)
        return None if x is None else "".join(self.rows[row][x : x + 1])

    def values(self, heading: str) -> list[str]:
        return list(dict.fromkeys(filter(None, (self.cell(row, heading) for row in self.rows))))

    def place(self, row: int, heading: str) -> str:
        x = self.index(heading)
        return f"{self.path}, row {row}" + (
            "" if x is None else f", column {get_column_letter(x + 1)} ({heading})"
        )


def read_table(path: Path) -> Table:
    for rows in readings(path):
        cleaned = [[normalize("NFC", cell).strip() for cell in row] for row in rows]
        for top, headings in enumerate(cleaned, 1):
            if ID in map(folded, headings) and sum(map(bool, headings)) > 1:
                below = enumerate(cleaned[top:], top + 1)
                return _checked(
                    Table(path, headings, {y: row for y, row in below if any(row) and row != headings})
                )
    raise BadSheet(f'has no row of headings with "{ID}" in it')


def _checked(table: Table) -> Table:
    for x, heading in enumerate(table.headings):
        if heading and table.index(heading) != x:
            raise BadSheet(f'has two columns called "{heading}"')
    for y, row in table.rows.items():
        for x, cell in enumerate(row):
            if cell and not "".join(table.headings[x : x + 1]):
                raise BadSheet(
                    f'has "{cell}" in row {y}, column {get_column_letter(x + 1)}, which has no heading'
                )
    return table
