"""One tab of a spreadsheet, whatever file it came from. Only the cells that hold something are kept."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple
from zipfile import ZipFile

from nucleum import limits


class BadSheet(Exception):
    """Its text goes on from the file's name."""


class Cell(NamedTuple):
    text: str
    doubt: str = ""
    """Why the text may not be what the person typed, and what to do about it."""


BLANK = Cell("")
_RETYPE = "format the cell as text, and type it again"
_MERGED = Cell("", "this cell is merged with one to its left; unmerge them, and give each its value")


def converted(shown: str, into: str) -> Cell:
    """A spreadsheet makes a date of `1-5` and a fraction of `1,2`, and keeps no trace of the text."""
    return Cell(shown, f"the spreadsheet has made {into} of this cell ({shown}); {_RETYPE}")


def failed(shown: str) -> Cell:
    return Cell(shown, f"this cell holds the spreadsheet's error {shown}; {_RETYPE}")


def not_worked_out(formula: str) -> Cell:
    advice = "type the value, or open the file in a spreadsheet and save it again"
    return Cell(formula, f"the formula {formula} has no stored value; {advice}")


def number(value: float) -> Cell:
    if float(value).is_integer():
        return Cell(str(int(value)))
    return converted(str(value), "a decimal number")


@dataclass
class Grid:
    """Rows and columns count from 1."""

    name: str = ""
    is_hidden: bool = False
    rows: dict[int, dict[int, Cell]] = field(default_factory=lambda: defaultdict(dict))
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    _size: int = 0

    def put(self, row: int, column: int, cell: Cell) -> None:
        self._size += 1
        if self._size > limits.CELLS_IN_A_TAB:
            raise BadSheet(f"has more than {limits.CELLS_IN_A_TAB:,} filled cells in a tab")
        self.rows[row][column] = cell

    def merge(self, areas: list[tuple[range, range]]) -> None:
        """A cell merged downwards speaks for each of its rows. One merged sideways cannot for each column.

        A caption, merged across a row that holds nothing else, is dropped.
        """
        used_rows = sorted(self.rows)
        width = max((max(cells) for cells in self.rows.values()), default=0)
        for rows, columns in areas:
            first_row = self.rows.get(rows.start, {})
            shown = first_row.get(columns.start, BLANK)
            if len(columns) > 2 and list(first_row) == [columns.start]:
                del self.rows[rows.start]
                continue
            for row in used_rows[bisect_left(used_rows, rows.start) : bisect_right(used_rows, rows[-1])]:
                self.put(row, columns.start, shown)
                for column in columns[1:width]:
                    self.put(row, column, _MERGED)

    def hides(self, row: int, column: int) -> bool:
        in_row = any(row in hidden for hidden in self.hidden_rows)
        return self.is_hidden or in_row or any(column in hidden for hidden in self.hidden_columns)


def check_size(workbook: ZipFile) -> None:
    """Pictures do not count, since they are not read."""
    size = sum(each.file_size for each in workbook.infolist() if each.filename.endswith((".xml", ".rels")))
    if size > limits.BYTES_IN_A_SHEET:
        raise BadSheet(f"unpacks to more than {limits.BYTES_IN_A_SHEET:,} bytes")
