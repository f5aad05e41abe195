"""Rows of text, to and from CSV and XLSX."""

import csv
import io
import re
from pathlib import Path
from zipfile import BadZipFile

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

Rows = list[list[str]]
_LIKE_A_FORMULA = re.compile(r"'*(?!-\d+$)[=+@-]")
_SHADE = PatternFill("solid", fgColor="FFF2CC")


class BadSheet(Exception):
    pass


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def as_csv(rows: Rows) -> bytes:
    """An apostrophe keeps a cell from being taken for a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        ["'" * bool(_LIKE_A_FORMULA.match(cell)) + cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def as_workbook(rows: Rows, shaded: set[tuple[int, int]]) -> bytes:
    book, content = openpyxl.Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            cell = sheet.cell(y + 1, x + 1, ILLEGAL_CHARACTERS_RE.sub(" ", text))
            cell.data_type, cell.number_format = "s", "@"
            cell.font, cell.alignment = Font(bold=y == 0), Alignment(wrap_text=True, vertical="top")
            cell.fill = _SHADE if (y, x) in shaded else PatternFill()
    for x, column in enumerate(zip(*rows, strict=True), 1):
        sheet.column_dimensions[get_column_letter(x)].width = min(50, max(map(len, column)) + 3)
    sheet.freeze_panes = "B2"
    book.save(content)
    return content.getvalue()


def readings(path: Path) -> list[Rows]:
    """Each table that the file may be: one for each worksheet, or for each separator."""
    try:
        if is_workbook(path):
            sheets = openpyxl.load_workbook(path, data_only=True).worksheets
            return [[list(map(_typed, row)) for row in sheet.iter_rows(values_only=True)] for sheet in sheets]
        text = path.read_text(encoding="utf-8-sig")
        return [
            [list(map(_unguarded, row)) for row in csv.reader(io.StringIO(text), delimiter=sign)]
            for sign in ",;\t"
        ]
    except OSError as error:
        raise BadSheet(f"cannot be read: {error.strerror or error}") from None
    except UnicodeDecodeError:
        raise BadSheet('is not saved as UTF-8; save it as "CSV UTF-8" or as XLSX') from None
    except (BadZipFile, csv.Error, KeyError, ValueError, SyntaxError):
        raise BadSheet("is damaged, or is neither CSV nor XLSX") from None


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and _LIKE_A_FORMULA.match(cell) else cell


def _typed(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return (
        "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)
    )
