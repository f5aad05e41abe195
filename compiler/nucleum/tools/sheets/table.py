"""Finding the tables in a file as a person has left it."""

import csv
import re
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from unicodedata import normalize
from zipfile import BadZipFile, is_zipfile

from openpyxl.utils import get_column_letter

from nucleum import limits
from nucleum.diagnostics import Problems, one_of
from nucleum.diagnostics.characters import is_invisible, named
from nucleum.tools.sheets import csv_files, ods_files, xlsx_files
from nucleum.tools.sheets.columns import ID, OWN
from nucleum.tools.sheets.grid import BLANK, BadSheet, Cell, Grid

_WORKBOOKS = {".xlsx": xlsx_files.tabs, ".xlsm": xlsx_files.tabs, ".ods": ods_files.tabs}
_NOT_READ = (".xls", ".xlsb", ".numbers", ".fods", ".gsheet")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b\x7f]")
_DAMAGE = (
    BadZipFile, zlib.error, csv.Error, EOFError, LookupError, ValueError, TypeError, SyntaxError,
    OverflowError, RuntimeError, AttributeError,
)  # fmt: skip


def visible(text: str) -> str:
    return "".join(char for char in text if not is_invisible(char)).strip()


def folded(heading: str) -> str:
    return re.sub(r"[\s_-]+", " ", normalize("NFKC", visible(heading))).strip().casefold()


@dataclass(eq=False)
class Table:
    path: Path
    grid: Grid
    is_one_of_several: bool
    headings: dict[int, str]
    """By the number of their column."""
    rows: dict[int, dict[int, Cell]]
    """By their number in the spreadsheet. Empty ones are left out."""

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {folded(heading): x for x, heading in reversed(self.headings.items())}

    @property
    def tab(self) -> str:
        return f'{"hidden " if self.grid.is_hidden else ""}tab "{self.grid.name}"'

    @property
    def name(self) -> str:
        return f"{self.path}, {self.tab}" if self.is_one_of_several else str(self.path)

    def column(self, heading: str) -> int | None:
        return self._columns.get(folded(heading))

    def cell(self, row: int, heading: str) -> Cell | None:
        """None if there is no such column."""
        x = self.column(heading)
        return None if x is None else self.rows[row].get(x, BLANK)

    def text(self, row: int, heading: str) -> str:
        return visible((self.cell(row, heading) or BLANK).text)

    def values(self, heading: str) -> list[str]:
        return list(dict.fromkeys(filter(None, (self.text(row, heading) for row in self.rows))))

    def hides(self, row: int, heading: str) -> bool:
        return self.grid.hides(row, self.column(heading) or 0)

    def place(self, row: int, heading: str) -> str:
        if (x := self.column(heading)) is None:
            return f"{self.name}, row {row}"
        return f"{self.name}, row {row}, column {get_column_letter(x)} ({heading})"


def read_tables(path: Path, problems: Problems, tabs: tuple[str, ...] = ()) -> list[Table]:
    """One for each tab that has headings, or for each of those named. Raises `BadSheet`."""
    try:
        if path.suffix.lower() in _NOT_READ:
            raise BadSheet("is in a format that cannot be read; save it as XLSX or ODS")
        if read := _WORKBOOKS.get(path.suffix.lower()):
            with path.open("rb") as file:
                found = _in_workbook(path, read(file), tabs, problems)
        else:
            found = _in_csv(path)
    except OSError as error:
        raise BadSheet(f"cannot be read: {error.strerror or error}") from None
    except UnicodeDecodeError:
        if is_zipfile(path):
            raise BadSheet("is a workbook; end its name in .xlsx or .ods, whichever it is") from None
        raise BadSheet('is not saved as UTF-8; save it as "CSV UTF-8", XLSX or ODS') from None
    except _DAMAGE:
        raise BadSheet("is damaged, has a password, or is not what the end of its name says") from None
    if not found:
        raise BadSheet(f'has no row of headings with "{ID}" in it')
    return [_checked(table) for table in found]


def _in_csv(path: Path) -> list[Table]:
    if path.stat().st_size > limits.BYTES_IN_A_SHEET:
        raise BadSheet(f"is larger than {limits.BYTES_IN_A_SHEET:,} bytes")
    for grid in csv_files.readings(path.read_text(encoding="utf-8-sig")):
        if table := _table_in(grid, path, is_one_of_several=False):
            return [table]
    return []


def _in_workbook(path: Path, grids: list[Grid], tabs: tuple[str, ...], problems: Problems) -> list[Table]:
    by_name = {folded(grid.name): grid for grid in grids}
    for tab in tabs:
        if folded(tab) not in by_name:
            hint = one_of(tab, [grid.name for grid in grids], most=len(grids))
            raise BadSheet(f'has no tab called "{tab}"; {hint}')
    found = []
    for grid in [by_name[name] for name in dict.fromkeys(map(folded, tabs))] or grids:
        if table := _table_in(grid, path, is_one_of_several=len(grids) > 1):
            found.append(table)
        elif len(grids) > 1 and _has_our_headings(grid):
            message = f'{path}: the tab "{grid.name}" has no column "{ID}", so it is left out'
            problems.warn("E1201", message, None)
    return found


def _has_our_headings(grid: Grid) -> bool:
    ours = set(map(folded, OWN))
    return any(folded(cell.text) in ours for cells in grid.rows.values() for cell in cells.values())


def _table_in(grid: Grid, path: Path, is_one_of_several: bool) -> Table | None:
    """It starts at the first row that has `id` and another heading. That row may be repeated below."""
    table = None
    for y in sorted(grid.rows):
        cells = {x: _tidied(cell) for x, cell in grid.rows[y].items()}
        texts = {x: cells[x].text for x in sorted(cells) if cells[x].text}
        if table is None:
            if len(texts) > 1 and ID in map(folded, texts.values()):
                table = Table(path, grid, is_one_of_several, texts, {})
        elif texts and texts != table.headings:
            table.rows[y] = cells
    return table


def _tidied(cell: Cell) -> Cell:
    text = normalize("NFC", cell.text).strip()
    if control := _CONTROL.search(text):
        return Cell(text, f"this cell holds {named(control[0])}; type it again")
    return Cell(text, cell.doubt)


def _checked(table: Table) -> Table:
    where = f" in the {table.tab}" if table.is_one_of_several else ""
    for x, heading in table.headings.items():
        if table.column(heading) != x:
            raise BadSheet(f'has two columns called "{heading}"{where}')
    for y, row in table.rows.items():
        for x, cell in row.items():
            if cell.text and x not in table.headings:
                place = f"row {y}, column {get_column_letter(x)}"
                raise BadSheet(f'has "{cell.text}"{where} in {place}, which has no heading')
    return table
