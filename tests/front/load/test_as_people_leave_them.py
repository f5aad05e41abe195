"""Misnamed files, pasted characters and accidental comments."""

from pathlib import Path

import pytest
from support import ORCHARD, attempt, on_orchard, told

PLUM = "fruits:\n  plum: {weight: 2}\n"


def folder(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(attempt(ORCHARD, str(root))[1])


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("fruit.yaml.txt", 'rename it to "fruit.yaml"'),
        ("deep/fruit.YML.rtf", 'rename it to "fruit.YML"'),
        ("fruit.ymal", 'rename it to "fruit.yaml"'),
        ("fruit,yaml", 'rename it to "fruit.yaml"'),
        ("fruit.txt", 'rename it to "fruit.yaml"'),
        ("fruit", 'rename it to "fruit.yaml"'),
        ("icons/plum.svg.txt", 'rename it to "plum.svg"'),
        ("icons/plum.png", "must be an SVG"),
        ("fonts/mine.woff2", ".ttf"),
        ("fonts/mine.ttf", "no TrueType"),
        ("mine.otf", '"fonts"'),
        ("website/de.po", "no keys"),
    ],
)
def test_a_file_that_seems_meant_and_is_not_read_gets_a_warning(name, words, tmp_path):
    (problem,) = folder(tmp_path, {"pack.yaml": on_orchard(""), name: PLUM})
    assert (problem.severity, problem.code, problem.span.file.path) == (
        "warning",
        "E0114",
        str(tmp_path / name),
    )
    assert words in told([problem])


def test_notes_backups_and_artwork_pass_in_silence(tmp_path):
    beside = {
        "README.txt": "Credits:\n  Art: me",
        "fruit.yaml.bak": PLUM,
        "box.png": "",
        "fonts/OFL.txt": "Free",
    }
    assert folder(tmp_path, {"pack.yaml": on_orchard("")} | beside) == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("sad/pack.yaml", "name the folder inside"),
        ("sad-main/sad/pack.yaml", "name the folder inside"),
        ("pack.yaml.txt", "rename"),
        ("sad.yaml", "name that file"),
    ],
)
def test_a_folder_with_no_pack_says_what_was_meant(name, words, tmp_path):
    (problem,) = folder(tmp_path, {name: on_orchard("")})
    assert words in problem.hint
    assert str(tmp_path / name.removesuffix("/pack.yaml")) in problem.hint


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"{\\rtf1\\ansi format: 1\\\n}", "rich text"),
        (b"PK\3\4\x14\0\xff", "Office document"),
        (b"\n<!DOCTYPE html>\n<html>", "web page"),
        (b"%PDF-1.7\n\xe2", "a PDF"),
        (b"```yaml\nformat: 1\n```", "remove this line"),
    ],
)
def test_another_format_is_named(content, words, tmp_path):
    assert words in told(folder(tmp_path, {"pack.yaml": content}))


def test_a_saved_game_is_pointed_to_its_command(nucleum):
    nucleum("play", ORCHARD, "--save", "game.json")
    assert "nucleum play --resume" in nucleum("play", "game.json").stderr


def test_a_spreadsheet_is_pointed_to_its_command(nucleum):
    Path("fruit.csv").write_text("id,weight\n")
    assert "nucleum sheet import" in nucleum("check", "fruit.csv").stderr


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("taste: gain 1 co\u00adin", "invisible soft hyphen (U+00AD)"),
        ("taste: gain 1 coin\u200e", "invisible left-to-right mark (U+200E)"),
        ("taste: ‘gain 1 coin’", "leave the quotes out"),
        ("taste: gain 1 coin，1 gem", 'write ","'),
        ("taste: gain (2 — 1) coin", 'write "-"'),
        ("taste: gain 1 c\u043ein", "cyrillic small letter o"),
        ("swe\u2060et: true", "column 8 has an invisible word joiner"),
        ("sweet: true\ufeff", "U+FEFF"),
        ("sweet: „true“", "curly quote"),
        ("sweet： true", 'write ":"'),
        ("name: “Plum: ripe”", 'type a straight "'),
        ("name: Pl\x0bum", "U+000B"),
        ("\u00a0name: Plum", "no-break space"),
    ],
)
def test_a_pasted_character_is_named(line, words):
    _, problems = attempt(on_orchard(f"fruits:\n  plum:\n    weight: 1\n    {line}\n    copies: 1"))
    assert problems.errors == 1
    assert words in told(problems)


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("name: Plum #51", "#51"),
        ("name: Plum # 51", "# 51"),
        ("name: The #best plum", "#best plum"),
        ("name: #1 Plum", "#1 Plum"),
        ("name: Plum number\n      #4 of five", "#4 of five"),
        ("name: !Ripe plum", "!Ripe"),
        ("name: &more plums", "&more"),
        ("taste: gain 1 coin #2", "#2"),
        ("taste: #ff0000", "#ff0000"),
        ('name: "Plum #51"', None),
        ("name: Plum#51", None),
        ("name: Plum # the purple one", None),
        ("name: Plum   #51 in the box", None),
        ("name: Plum\n    #copies: 2", None),
        ("taste: gain 1 coin #for now", None),
        ("copies: 2 # 3 in the large box", None),
        ("name: &plum Plum\n  fig: {weight: 1, name: *plum}", None),
    ],
)
def test_text_that_yaml_swallows_gets_a_warning(line, lost):
    text = on_orchard(f"fruits:\n  plum:\n    weight: 1\n    {line}")
    marked = [text[each.span.start : each.span.end] for each in attempt(text)[1] if each.code == "E0115"]
    assert marked == ([lost] if lost else [])


def test_files_with_too_many_values_give_one_error_where_the_limit_is_passed(tmp_path):
    bulk = "row: &row [" + "a, " * 999 + "]\nbulk:\n" + "- *row\n" * 300
    (problem,) = folder(tmp_path, {"pack.yaml": on_orchard(""), "a.yaml": bulk, "b.yaml": bulk})
    assert (problem.code, problem.span.citation) == ("E0103", "variant/a.yaml:201")
