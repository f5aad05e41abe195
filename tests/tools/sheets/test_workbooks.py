"""What spreadsheets do to a sheet, in each of the formats."""

import datetime
import zipfile
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import PatternFill
from support import ORCHARD, on_orchard

MINE = on_orchard("""
    kinds:
      crates: {noun: crate, fields: {size: number = 1, lid: number = 0}}
    crates:
      "007": {name: 1-5, size: 2, lid: 3}
      b: {name: "010", size: 2, lid: 4}
      c: {size: 2}
""")
HEADINGS = ["id", "name", "size", "lid", "sheet of"]
ROWS = [["007", "1-5", 2, 3, "crates"], ["b", "010", 2, 4, "crates"], ["c", None, 2, None, "crates"]]
NOTHING = "The sheet changes nothing.\n"


@pytest.fixture
def imported(nucleum):
    return lambda file, *more: nucleum(
        "sheet", "import", file, ORCHARD, "mine.yaml", "-o", "box", *more, mine=MINE
    )


def written(name="crates"):
    return [line.strip() for line in Path(f"box/{name}.yaml").read_text("utf-8").splitlines()[3:]]


@pytest.fixture
def book():
    book = openpyxl.Workbook()
    for row in [HEADINGS, *ROWS]:
        book.active.append(row)
    return book


def saved(book):
    book.save("s.xlsx")
    return "s.xlsx"


def test_cells_merged_downwards_speak_for_each_row(imported, book):
    book.active.merge_cells("C2:C4")
    book.active.merge_cells("E2:E4")
    book.active["A6"] = "Small crates"
    book.active.merge_cells("A6:E6")
    assert imported(saved(book)).stdout == NOTHING
    book.active["C2"] = 9
    assert "3 corrected" in imported(saved(book)).stdout
    assert written().count("crates.c.size: 9") == 1


def test_cells_merged_sideways_clear_nothing(imported, book):
    book.active.merge_cells("C4:D4")
    assert imported(saved(book)).stdout == NOTHING
    book.active.merge_cells("C2:D2")
    assert "row 2, column D (lid): this cell is merged" in imported(saved(book)).stderr


@pytest.mark.parametrize(
    ("value", "number_format", "words"),
    [
        (datetime.date(2026, 5, 1), "d-mmm", "a date or a time of this cell (2026-05-01)"),
        (datetime.time(3, 1), "h:mm", "a date or a time"),
        (1.2, "General", "a decimal number"),
        (1, "0%", "a percentage"),
        (100000, "0.00E+00", "a power of ten"),
        ("#NAME?", "General", "error #NAME?"),
        ("=1+1", "General", "the formula =1+1 has no stored value"),
    ],
)
def test_a_converted_cell_is_named(imported, book, value, number_format, words):
    book.active["B3"], book.active["B3"].number_format = value, number_format
    result = imported(saved(book))
    assert (result.exit_code, Path("box").exists()) == (1, False)
    assert "row 3, column B (name)" in result.stderr
    assert words in result.stderr


def test_dropped_zeros_and_a_column_of_notes_change_nothing(imported, book):
    sheet = book.active
    sheet["A2"], sheet["B3"], sheet["F1"], sheet["F2"] = 7, 10, "bought", datetime.date(2026, 5, 1)
    assert imported(saved(book)).stdout == NOTHING


def test_a_coloured_cell_in_the_last_row_is_no_row(imported, book):
    book.active["XFD1048576"].fill = PatternFill("solid", fgColor="FF0000")
    book.active["D2"] = None
    assert "Blank cells remove: 007 lid." in imported(saved(book)).stdout


@pytest.mark.parametrize("hidden", ["row", "column", "tab"])
def test_a_hidden_change_is_taken_and_told(imported, book, hidden):
    sheet = book.active
    sheet["C3"] = 8
    book.create_sheet("Notes")["A1"] = "Bought in May"
    book.active = 1
    sheet.row_dimensions[3].hidden = hidden == "row"
    sheet.column_dimensions["C"].hidden = hidden == "column"
    sheet.sheet_state = "hidden" if hidden == "tab" else "visible"
    assert '"Sheet", row 3, column C (size): this is hidden' in imported(saved(book)).stderr
    assert written() == ["crates.b.source: owner", "crates.b.size: 8"]


def test_tabs_that_disagree_are_both_named_and_one_can_be_chosen(imported, book):
    copy = book.copy_worksheet(book.active)
    copy.title = "My box"
    assert imported(saved(book)).stdout == NOTHING
    copy["C3"] = copy["C4"] = 8
    result = imported(saved(book))
    assert 'the tab "Sheet" and the tab "My box"' in result.stderr
    assert "Found 1 error" in result.stderr
    assert 'did you mean "My box"' in imported("s.xlsx", "--tab", "My bx").stderr
    assert "2 corrected" in imported("s.xlsx", "--tab", "my box").stdout


def test_each_tab_is_read_as_its_own_kind_and_a_fault_in_one_stops_all(imported, book):
    book.active["C3"] = 8
    tabs = {
        "More": [HEADINGS, ["d", None, 5, None, "crates"]],
        "Fruit": [["id", "weight", "sheet of"], ["apple", "heavy", "fruits"]],
        "To do": [["id", "task"], [1, "Sleeve the cards"]],
    }
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    assert 'tab "Fruit", row 2, column B (weight)' in imported(saved(book)).stderr
    assert not Path("box").exists()
    book["Fruit"]["B2"] = 9
    result = imported(saved(book))
    assert "crates: 1 corrected and 1 new." in result.stdout
    assert 'tab "To do" names no kind' in result.stderr
    assert "fruits.apple.weight: 9" in written("fruits")


@pytest.mark.parametrize(
    "text", ["#N/A", "#NAZWA?", "Err:502", "05-Jan", "05.sty", "01.V", "1/5/2026", "03:01:00", "1,00E+05"]
)
def test_csv_is_suspected_by_its_looks_unless_marked_as_text(imported, text):
    Path("s.csv").write_text(f"id;name;sheet of\nb;{text};crates\n")
    assert "row 2, column B (name)" in imported("s.csv").stderr
    Path("s.csv").write_text(f"id;name;sheet of\nb;'{text};crates\n")
    assert imported("s.csv").exit_code == 0
    assert text in written()[1]


@pytest.mark.parametrize("text", ["#51", "2-way", "1 May", "3-1", "#Winning!"])
def test_an_ordinary_name_is_not_suspected(imported, text):
    Path("s.csv").write_text(f"id;name;sheet of\nb;{text};crates\n")
    assert imported("s.csv").exit_code == 0


def test_an_exported_csv_guards_what_a_spreadsheet_would_convert(nucleum, imported):
    nucleum("sheet", "export", "crates", ORCHARD, "mine.yaml", "-o", "s.csv", mine=MINE)
    assert "\n'007,,'1-5,2,3," in Path("s.csv").read_text("utf-8")
    assert imported("s.csv").stdout == NOTHING


def cell(text="", attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def row(*cells, attributes=""):
    return f"<table:table-row {attributes}>{''.join(cells)}</table:table-row>"


def ods(*rows):
    names = ("office", "table", "text")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    calc = 'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    blank = '<table:table-cell table:number-columns-repeated="16384"/>'
    gap, rest = (row(blank, attributes=f'table:number-rows-repeated="{count}"') for count in (3, 1_048_000))
    headings = row(*map(cell, HEADINGS[:4]), blank)
    table = f'<table:table table:name="Crates">{gap}{headings}{"".join(rows)}{rest}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    with zipfile.ZipFile("s.ods", "w") as file:
        file.writestr(
            "content.xml", f"<office:document-content {spaces} {calc}>{body}</office:document-content>"
        )
    return "s.ods", "--kind", "crates"


def test_ods_with_repeats_merges_comments_and_a_hidden_row(imported):
    six = 'office:value-type="float" office:value="6"'
    name = (
        '<table:table-cell table:number-rows-spanned="2">'
        "<office:annotation><text:p>Check this</text:p></office:annotation>"
        "<text:p>Big<text:s/><text:span>red</text:span></text:p><text:p>crate</text:p></table:table-cell>"
    )
    result = imported(
        *ods(
            row(cell("b"), name, cell("6,00", f'{six} table:number-columns-repeated="2"')),
            row(cell("c"), "<table:covered-table-cell/>", cell("2"), attributes='table:visibility="filter"'),
        )
    )
    assert "row 6, column B (name): this is hidden" in result.stderr
    patches = {
        "crates.b.name: Big red crate",
        "crates.b.size: 6",
        "crates.b.lid: 6",
        "crates.c.name: Big red crate",
    }
    assert patches <= set(written())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        (cell("05.01", 'office:value-type="date"'), "made a date"),
        (cell("1,2", 'office:value-type="float" office:value="1.2"'), "a decimal number"),
        (cell("#N/D", 'office:value-type="string" calcext:value-type="error"'), "error #N/D"),
        ('<table:table-cell table:formula="of:=1+1"/>', "=1+1 has no stored value"),
    ],
)
def test_a_converted_cell_of_ods_is_named(imported, name, words):
    told = imported(*ods(row(cell("b"), name, cell("2"), cell("4")))).stderr
    assert "row 5, column B (name)" in told
    assert words in told


def test_a_repeated_row_of_ods_is_that_many_rows(imported, monkeypatch):
    monkeypatch.setattr("nucleum.limits.CELLS_IN_A_TAB", 1000)
    twice, endless = (row(cell("d"), attributes=f'table:number-rows-repeated="{n}"') for n in (2, 10**9))
    assert 'row 6, column A (id): "d" is in row 5 too' in imported(*ods(twice)).stderr
    assert "more than 1,000 filled cells" in imported(*ods(endless)).stderr


@pytest.mark.parametrize(
    ("name", "words"), [("s.xlsx", "damaged"), ("s.ods", "damaged"), ("s.xls", "save it as")]
)
def test_a_workbook_that_cannot_be_read_says_so(imported, name, words):
    Path(name).write_bytes(b"\xd0\xcf\x11\xe0")
    assert words in imported(name).stderr


def test_a_workbook_that_is_named_as_csv_says_so(imported, book):
    Path(saved(book)).rename("s.csv")
    assert "is a workbook" in imported("s.csv").stderr


def test_a_failed_export_leaves_no_half_file(nucleum, monkeypatch):
    def fill_the_disk(path, content):
        with path.open("wb") as file:
            file.write(content[:10])
        raise OSError(28, "No space left on device")

    monkeypatch.setenv("NUCLEUM_CACHE", "off")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    result = nucleum("sheet", "export", "fruits", ORCHARD, "-o", "s.xlsx")
    assert 'cannot write "s.xlsx": No space left' in result.stderr
    assert list(Path().iterdir()) == []
