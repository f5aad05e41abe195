"""Excel's workbooks."""

import io
import re
import warnings
from datetime import date, time, timedelta
from typing import IO, Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import coordinate_to_tuple, get_column_letter
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from nucleum.tools.sheets.grid import Cell, Grid, check_size, converted, failed, not_worked_out, number

_SHADE = PatternFill("solid", fgColor="FFF2CC")
_FORMATS = {r"%": "a percentage", r"0E[+-]": "a power of ten", r"\?/": "a fraction"}
_TRUE = ("1", "true")


def written(title: str, rows: list[list[str]], shaded: set[tuple[int, int]]) -> bytes:
    """Whole columns are formatted as text, so that a new row is safe from conversions too."""
    book, content = openpyxl.Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.title = title[:31]  # Excel's limit
    for y, row in enumerate(rows):
        for x, text in enumerate(row):
            cell = sheet.cell(y + 1, x + 1, ILLEGAL_CHARACTERS_RE.sub(" ", text))
            cell.data_type, cell.number_format = "s", "@"
            cell.font, cell.alignment = Font(bold=y == 0), Alignment(wrap_text=True, vertical="top")
            cell.fill = _SHADE if (y, x) in shaded else PatternFill()
    for x, texts in enumerate(zip(*rows, strict=True), 1):
        column = sheet.column_dimensions[get_column_letter(x)]
        column.width, column.number_format = min(50, max(map(len, texts)) + 3), "@"
    sheet.freeze_panes = "B2"
    book.save(content)
    return content.getvalue()


def tabs(file: IO[bytes]) -> list[Grid]:
    """Each is read as a stream, so a coloured cell a million rows down costs no memory."""
    check_size(ZipFile(file))
    reader, found = ExcelReader(file, read_only=True, data_only=True, keep_links=False), []
    with warnings.catch_warnings(action="ignore"):  # of features that openpyxl could not write back
        reader.read()
        parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        for sheet in reader.wb.worksheets:
            grid = Grid(sheet.title, is_hidden=sheet.sheet_state != "visible")
            _read_values(sheet, grid)
            _read_structure(reader.archive.open(parts[sheet.title]), grid)
            found.append(grid)
    return found


def _read_values(sheet: Any, grid: Grid) -> None:
    sheet.reset_dimensions()
    for row in sheet.iter_rows():
        for cell in row:
            if cell.value is not None and cell.value != "":
                grid.put(cell.row, cell.column, _cell(cell.value, cell.data_type, cell.number_format))


def _cell(value: object, data_type: str, number_format: str) -> Cell:
    if data_type == "e":
        return failed(str(value))
    if isinstance(value, bool):
        return Cell(str(value).lower())
    if isinstance(value, date | time | timedelta):
        return converted(str(value).removesuffix(" 00:00:00"), "a date or a time")
    if not isinstance(value, int | float):
        return Cell(unescape(str(value)))
    for sign, meaning in _FORMATS.items():
        if re.search(sign, number_format):
            return converted(str(value), meaning)
    if re.fullmatch("00+", number_format) and isinstance(value, int):
        return Cell(str(value).zfill(len(number_format)))
    return number(value)


def _read_structure(part: IO[bytes], grid: Grid) -> None:
    """What openpyxl's streaming leaves out: merges, what is hidden, and formulas with no value."""
    merged = []
    for _, element in iterparse(part):
        tag, is_hidden = element.tag.rpartition("}")[2], element.get("hidden") in _TRUE
        if tag == "c" and (formula := element.find("{*}f")) is not None:
            is_empty_text = element.get("t") == "str" and element.find("{*}v") is not None
            if not element.findtext("{*}v") and not is_empty_text:
                row, column = coordinate_to_tuple(element.attrib["r"])
                grid.put(row, column, not_worked_out(f"={formula.text or '…'}"))
        elif tag == "row":
            if is_hidden and (row := int(element.get("r", 0))) in grid.rows:
                grid.hidden_rows.append(range(row, row + 1))
            element.clear()
        elif tag == "col" and is_hidden:
            grid.hidden_columns.append(range(int(element.attrib["min"]), int(element.attrib["max"]) + 1))
        elif tag == "mergeCell":
            area = CellRange(element.attrib["ref"])
            merged.append((range(area.min_row, area.max_row + 1), range(area.min_col, area.max_col + 1)))
    grid.merge(merged)
