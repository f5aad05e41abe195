import csv
import io
from pathlib import Path

import openpyxl
import pytest
from support import EVERYTHING, ORCHARD, compilation, compiled, on_orchard

from nucleum.diagnostics import Problems
from nucleum.tools.sheets.exporting import exported
from nucleum.tools.sheets.importing import Corrections
from nucleum.tools.sheets.table import read_tables

CLEAN = 'id,weight,sweet,taste\napple,4,yes,gain 1 coin\nśliwka,2,,"gain 1 coin, 1 gem"\n'


def imported(nucleum, text, *more):
    Path("sheet.csv").write_bytes(text.encode())
    return nucleum("sheet", "import", "sheet.csv", ORCHARD, "--kind", "fruits", "-o", "box", *more)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.slow
def test_an_untouched_sheet_of_any_kind_changes_nothing(suffix, tmp_path):
    ruleset, path = compiled(*EVERYTHING), tmp_path / f"sheet{suffix}"
    for kind in ruleset.kinds.values():
        path.write_bytes(exported(compilation(*EVERYTHING), kind, EVERYTHING, path))
        tables = read_tables(path, problems := Problems())
        corrections = Corrections(tables, compilation(*EVERYTHING), kind, problems)
        assert (corrections.changed, corrections.added, list(problems)) == (0, 0, []), kind.section


@pytest.mark.slow
def test_an_owner_corrects_vouches_and_adds(nucleum):
    nucleum("sheet", "export", "action_tiles", "-o", "tiles.xlsx")
    book = openpyxl.load_workbook("tiles.xlsx")
    headings, *rows = book.active.rows
    edited, vouched, left = [
        dict(zip((cell.value for cell in headings), row, strict=True))
        for row in rows
        if row[1].value == "yes"
    ][:3]
    edited["ends.2.do"].value, vouched["stand-in"].value = "gain 7 vp", None
    book.active.append(["N1", None, None, "basic", None, None, "green", "develop()", "wild", "gain 1 worker"])
    book.save("tiles.xlsx")
    assert "2 corrected and 1 new" in nucleum("sheet", "import", "tiles.xlsx", "-o", "box").stdout
    texts = [nucleum("show", row["id"].value, "box").stdout for row in (edited, vouched, left)]
    assert ["†" in text for text in texts] == [False, False, True]
    assert "gain 7 VP" in texts[0] and "owner" in texts[0]
    assert "[green] Develop; [wild] gain 1 Worker" in nucleum("show", "N1", "box", "court").stdout


@pytest.mark.parametrize(("wording", "changed"), [("In the words of 0.1.0.", 1), ("", 2)])
def test_what_we_have_changed_since_an_export_is_not_the_owners_edit(wording, changed, tmp_path):
    """Release 0.1.0 did not yet mark the set of T24 as a stand-in. Today, a blank there vouches for it."""
    path = tmp_path / "tiles.csv"
    path.write_text(f"id,stand-in,set,reads as\nT24,,advanced,{wording}\nT01,,advanced,\n")
    tables, base = read_tables(path, problems := Problems()), compilation("base")
    corrections = Corrections(tables, base, base.ruleset.kinds["action_tiles"], problems)
    assert corrections.changed == changed
    assert "T01.set: advanced" in corrections.text


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "ID;Weight;SWEET;Taste\napple;4,00;TRUE;gain 1 coin\nśliwka;2;FALSE;gain 1 coin, 1 gem\n",
        CLEAN + "Razem:,6,,\n",
        "My fruit,,,\n,,,\n" + CLEAN.replace("\nś", "\n,,,\nś") + "\n\n",
        "taste\tid\tsweet\tweight\ngain 1 coin\t apple \tx\t4\ngain 1 coin, 1 gem\ts\u0301liwka\t\t2\n",
    ],
)
def test_a_sheet_means_the_same_however_it_is_saved(nucleum, text):
    assert imported(nucleum, CLEAN).exit_code == 0
    clean = Path("box/fruits.yaml").read_bytes()
    assert b"fruits.apple.weight: 4" in clean
    assert imported(nucleum, text, "--replace").exit_code == 0
    assert Path("box/fruits.yaml").read_bytes() == clean


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLEAN.replace("1 gem", "1 gme"), 'sheet.csv, row 3, column D (taste): no resource is called "gme"'),
        (CLEAN.replace("yes", "perhaps"), "row 2, column C (sweet)"),
        (CLEAN + "Apple,1,,\n", 'row 4, column A (id): "Apple" is in row 2 too'),
        (CLEAN.replace("weight", "wieght"), 'did you mean "weight"?'),
        (CLEAN.replace("yes", "yes\0"), "row 2, column C (sweet): this cell holds an invisible control"),
        (CLEAN.replace("4", ""), 'row 2, column B (weight): apple needs a "weight"'),
        ("nothing here", 'no row of headings with "id"'),
    ],
)
def test_a_fault_names_its_cell_and_writes_nothing(nucleum, text, words):
    result = imported(nucleum, text)
    assert (result.exit_code, Path("box").exists()) == (1, False)
    assert words in result.stderr


def test_an_earlier_import_is_kept(nucleum):
    imported(nucleum, CLEAN)
    assert "--replace" in imported(nucleum, CLEAN.replace("4", "5")).stderr
    assert "weight: 4" in Path("box/fruits.yaml").read_text(encoding="utf-8")


def test_no_cell_is_a_formula(nucleum):
    mine = on_orchard('fruits:\n  plum: {name: "=1+1", weight: 1}')
    for name in ("out.csv", "out.xlsx"):
        nucleum("sheet", "export", "fruits", "mine.yaml", ORCHARD, "-o", name, mine=mine)
        again = nucleum("sheet", "import", name, "mine.yaml", ORCHARD, "-o", "box")
        assert again.stdout == "The sheet changes nothing.\n"
    cells = [cell for row in openpyxl.load_workbook("out.xlsx").active.rows for cell in row]
    assert [cell.data_type for cell in cells if cell.value == "=1+1"] == ["s"]
    assert "'=1+1" in [
        cell for row in csv.reader(io.StringIO(Path("out.csv").read_text("utf-8"))) for cell in row
    ]
