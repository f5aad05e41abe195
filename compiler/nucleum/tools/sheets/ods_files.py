"""LibreOffice's workbooks. They write a run of equal rows or cells once, with a count."""

from typing import IO
from xml.etree.ElementTree import Element, parse
from zipfile import ZipFile

from nucleum.tools.sheets.grid import Cell, Grid, check_size, converted, failed, not_worked_out, number

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_CONVERSIONS = {"date": "a date", "time": "a time", "percentage": "a percentage", "currency": "money"}
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def tabs(file: IO[bytes]) -> list[Grid]:
    workbook = ZipFile(file)
    check_size(workbook)
    document = parse(workbook.open("content.xml")).getroot()
    hidden_styles = {
        style.get(f"{_STYLE}name")
        for style in document.iter(f"{_STYLE}style")
        if style.find(f"{_STYLE}table-properties[@{_TABLE}display='false']") is not None
    }
    tables = document.findall(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    return [_tab(table, table.get(f"{_TABLE}style-name") in hidden_styles) for table in tables]


def _tab(table: Element, is_hidden: bool) -> Grid:
    grid, merged = Grid(table.get(f"{_TABLE}name", ""), is_hidden), []
    for columns, column in _runs(list(table.iter(f"{_TABLE}table-column")), "columns"):
        if _is_hidden(column):
            grid.hidden_columns.append(columns)
    for rows, row in _runs(list(table.iter(f"{_TABLE}table-row")), "rows"):
        if _is_hidden(row):
            grid.hidden_rows.append(rows)
        for columns, element in _runs([each for each in row if each.tag.endswith("table-cell")], "columns"):
            cell = _cell(element)
            for y in rows if cell.text else ():
                for x in columns:
                    grid.put(y, x, cell)
            height, width = _count(element, "rows-spanned"), _count(element, "columns-spanned")
            if height > 1 or width > 1:
                top, left = rows.start, columns.start
                merged.append((range(top, top + height), range(left, left + width)))
    grid.merge(merged)
    return grid


def _runs(elements: list[Element], of: str) -> list[tuple[range, Element]]:
    """Each with the rows or columns that it stands for."""
    found, start = [], 1
    for element in elements:
        end = start + _count(element, f"{of}-repeated")
        found.append((range(start, end), element))
        start = end
    return found


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")


def _cell(element: Element) -> Cell:
    """A comment on the cell lies deeper than its paragraphs, and so is left out."""
    paragraphs = element.findall(f"{_TEXT}p")
    shown, sort = "\n".join(map(_text, paragraphs)), element.get(f"{_OFFICE}value-type")
    formula = element.get(f"{_TABLE}formula")
    if element.get(f"{_CALC}value-type") == "error":
        return failed(shown)
    if formula and sort is None and not paragraphs:
        return not_worked_out(formula.removeprefix("of:"))
    if sort in _CONVERSIONS:
        return converted(shown or "?", _CONVERSIONS[sort])
    if sort == "boolean":
        return Cell(element.get(f"{_OFFICE}boolean-value", ""))
    if sort == "float" and "E+" in shown:
        return converted(shown, "a power of ten")
    if sort == "float":
        cell = number(float(element.attrib[f"{_OFFICE}value"]))
        return Cell(shown) if shown.lstrip("0") == cell.text else cell
    return Cell(shown or element.get(f"{_OFFICE}string-value", ""))


def _text(element: Element) -> str:
    inside = (_SPACES.get(child.tag, "") + _text(child) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(inside)
