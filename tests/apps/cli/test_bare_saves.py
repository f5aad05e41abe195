"""`play --resume` and `build --rules-of`, given what `game.save()` returns."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from support import ORCHARD, edition, on_orchard

from nucleum.apps.cli import main
from nucleum_runtime.errors import BadSave

RICHER = on_orchard("patch: {settings.wage: 5}")


@pytest.fixture
def bare(nucleum):
    """Ann has picked the lemon, at a wage of 5."""
    game = edition(RICHER).new_game(2, 1)
    game.play("lemon")
    Path("bare.json").write_text(game.save())
    Path("mine.yaml").write_text(RICHER)
    shutil.copy(ORCHARD, "orchard.yaml")
    return game.save()


def resume(*arguments, typed=""):
    return CliRunner().invoke(main, ["play", "--resume", *arguments], input=typed, catch_exceptions=False)


def test_load_names_both_ways_in(bare):
    with pytest.raises(BadSave, match=r"nucleum play --resume FILE.*nucleum build --rules-of FILE"):
        edition(ORCHARD).load(bare)


def test_it_goes_on_in_a_file_of_its_own(bare):
    result = resume("bare.json", "mine.yaml", "orchard.yaml", typed="2\n")
    assert result.exit_code == 0, result.output
    assert Path("bare.json").read_text() == bare
    assert edition(RICHER).load(Path("nucleum-save-1.json").read_text()).scores() == [5 + 1, 5 + 9]
    Path("mine.yaml").unlink()
    assert "Won by: Bob" in resume("nucleum-save-1.json").stdout


def test_a_pack_that_is_missing_is_asked_for_by_name(bare):
    result = resume("bare.json", "orchard.yaml")
    assert result.exit_code == 1
    assert "played with variant, which the save names and does not carry" in result.stderr


def test_a_pack_that_has_changed_is_not_passed_off_as_the_old_one(bare):
    Path("mine.yaml").write_text(RICHER.replace("5", "6"))
    result = resume("bare.json", "mine.yaml", "orchard.yaml")
    assert (result.exit_code, list(Path().glob("nucleum-save*"))) == (1, [])
    assert "--current-packs" in result.stderr
    assert resume("bare.json", "mine.yaml", "orchard.yaml", "--current-packs", typed="2\n").exit_code == 0


def test_a_translation_need_not_be_at_hand(bare):
    data = json.loads(bare)
    Path("bare.json").write_text(json.dumps(data | {"packs": [*data["packs"], "deutsch"]}))
    assert resume("bare.json", "mine.yaml", "orchard.yaml").exit_code == 0


def test_the_package_built_from_a_save_loads_it(bare, nucleum):
    resume("bare.json", "mine.yaml", "orchard.yaml", "--save", "play.json")
    Path("mine.yaml").unlink()
    assert nucleum("build", "--rules-of", "play.json", "--lang", "en").exit_code == 0
    script = """
import nucleum_game
for name in "bare", "play":
    print(nucleum_game.load(open(f"../{name}.json", encoding="utf-8").read()).scores())
"""
    printed = subprocess.run(
        [sys.executable, "-c", script], cwd="out", capture_output=True, text=True, check=True
    )
    assert printed.stdout.splitlines() == ["[6, 5]", "[6, 5]"]
