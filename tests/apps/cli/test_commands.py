import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import ORCHARD, on_orchard, pack

PLAY = """
import random, nucleum_game
game = nucleum_game.new_game(players=2, seed=7, options={})
while not game.over:
    choice = random.Random(len(game.save())).choice(game.choices())
    assert game.label(choice, "cs")
    game.play(choice)
assert nucleum_game.load(game.save()).scores() == game.scores()
print(len(game.scores()), next(line for line in game.log("cs") if "tolary" in line))
"""


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.slow
def test_a_build_gives_the_same_bytes_and_plays_on_a_bare_python(tmp_path):
    for seed in "12":
        command = [sys.executable, "-m", "nucleum", "build", "--lang", "cs", "-o", tmp_path / seed]
        done = subprocess.run(
            command, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, check=True
        )
        assert all(line.startswith(b"Making ") for line in done.stderr.splitlines())
    built = contents(tmp_path / "1")
    assert built == contents(tmp_path / "2")
    names = ("reference.pdf", "reference.html", "aids.pdf", "tiles.pdf", "board.pdf", "text.json")
    assert {f"cs/{name}" for name in names} <= built.keys()
    assert "6 VB a 4 tolary" in json.loads(built["cs/text.json"])["contracts.C33"]
    bare = [sys.executable, "-S", "-E", "-X", "utf8", "-c", PLAY]
    played = subprocess.run(bare, cwd=tmp_path / "1", capture_output=True, encoding="utf-8")
    assert played.stdout == "2 Červený získává 4 tolary na začátku hry.\n", played.stderr


def test_check_prints_a_fault_under_its_line(nucleum):
    result = nucleum("check", ORCHARD, "mine.yaml", mine=on_orchard("verbs:\n  tip: gain 1 con"))
    assert result.exit_code == 1
    assert result.stderr.splitlines()[:5] == [
        'error[E0203]: no resource is called "con"',
        " --> mine.yaml:6:15",
        "  |",
        "6 |   tip: gain 1 con",
        '  |               ^^^ did you mean "coin"?',
    ]


def test_check_as_json(nucleum):
    result = nucleum("check", ORCHARD, "mine.yaml", "--json", mine=on_orchard("verbs:\n  tip: gain 1 con"))
    message = 'no resource is called "con"; did you mean "coin"?'
    assert json.loads(result.stdout) == [
        {
            "code": "E0203",
            "severity": "error",
            "message": message,
            "file": "mine.yaml",
            "line": 6,
            "column": 15,
        }
    ]
    assert json.loads(nucleum("check", ORCHARD, "--json").stdout) == []


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["check", ORCHARD], 0),
        (["check", "bsae"], 1),
        (["show", "pear", ORCHARD], 1),
        (["chekc"], 2),
        (["build", ORCHARD, "--lang", "xx"], 2),
        (["check", "."], 1),
    ],
)
def test_exit_status(nucleum, arguments, status):
    assert nucleum(*arguments).exit_code == status


def test_a_failed_build_leaves_the_last_one(nucleum):
    nucleum("build", ORCHARD)
    before = contents(Path("out"))
    assert nucleum("build", ORCHARD, "mine.yaml", mine=on_orchard("verbs: {x: gain}")).exit_code == 1
    assert contents(Path("out")) == before


def test_a_build_that_fails_while_writing_is_taken_back(nucleum, monkeypatch):
    nucleum("build", ORCHARD)
    before, rename, renames = contents(Path("out")), Path.rename, []

    def fail_once(path, target):
        renames.append(path)
        if len(renames) == 20:
            raise PermissionError(13, "Permission denied", str(target))
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", fail_once)
    result = nucleum("build", ORCHARD, "mine.yaml", mine=on_orchard("patch: {settings.wage: 3}"))
    assert result.exit_code == 1 and "Permission denied" in result.stderr
    assert contents(Path("out")) == before


def test_a_build_replaces_only_what_a_build_wrote(nucleum):
    nucleum("build", ORCHARD)
    Path("out/pl/notes.txt").write_text("mine")
    assert nucleum("build", ORCHARD, "--lang", "en").exit_code == 0
    assert contents(Path("out/pl")) == {"notes.txt": b"mine"} and not Path("out/cs").exists()
    Path("out/en/reference.html").write_text("edited")
    result = nucleum("build", ORCHARD)
    assert result.exit_code == 1 and "reference.html" in result.stderr
    assert Path("out/en/reference.html").read_text() == "edited"


def test_show_tells_text_source_and_patcher(nucleum):
    result = nucleum(
        "show", "c08", "mine.yaml", "--lang", "pl", mine=pack("patch:\n  contracts.C08.reward: gain 5 thaler")
    )
    for words in (
        "otrzymaj 5 talarów",
        "Source: reported (reward: fan)",
        "Patched reward by variant, at variant/pack.yaml:6",
    ):
        assert words in result.stdout


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("{expect: my coin is 0 and my gem is 4}", "^^^^^^^^^^^ it is 0"),
        ("{do: pay 1 coin}", "this cannot be done"),
        ("{cannot: pick()}", "this can be done"),
        ("{do: pick(), choose: pear}", "on offer: apple, lemon, melon, quince"),
        ("{do: pick(), offered: [apple]}", "more than this is offered"),
        ("{do: pick(), not_offered: apple}", '"apple" is offered'),
        ("{do: pick(), not_offered: aple}", 'did you mean "apple"'),
        ("{do: pick(), asks: bob}", "the game asks ann"),
        ("{do: pick()}, {do: pick()}", "still waiting"),
    ],
)
def test_a_failing_scenario_says_why(nucleum, steps, words):
    mine = on_orchard(f"scenarios:\n  good: {{steps: [expect: true]}}\n  bad: {{steps: [{steps}]}}")
    result = nucleum("test", ORCHARD, "mine.yaml", mine=mine)
    assert (result.exit_code, result.stdout) == (1, "1 of 2 scenarios passed.\n")
    assert words in result.stderr


def test_help_loads_no_heavy_library():
    command = [sys.executable, "-X", "importtime", "-m", "nucleum", "--help"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "click" in loaded
    assert not {"babel", "flask", "jinja2", "jsonschema", "lark", "rich", "typst", "yaml"} & set(loaded)
