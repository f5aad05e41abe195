import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from support import GREEDY, ORCHARD, on_orchard

from nucleum.apps.cli import main

LUCKY = on_orchard("""
    charms:
      luck: {name: "[bold]Luck", after: {pick: if fruit is lemon then draw x from 1 to 6}}
    patch:
      kinds.charms.active: charm
""")
TWICE = "add:\n  procedures.harvest.steps.again: {after: picking, do: may pick()}"


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(LUCKY)
    shutil.copy(ORCHARD, "orchard.yaml")

    def run(*arguments, typed=""):
        keys = "".join(f"{line.strip()}\n" for line in typed.split(";") if line)
        return CliRunner().invoke(
            main, ["play", *arguments], input=keys, catch_exceptions=False, env={"COLUMNS": "200"}
        )

    return run


@pytest.fixture
def begun(play):
    """Three players, of whom the first has taken the apple."""
    play("orchard.yaml", "mine.yaml", "--players", "3", "--save", "game.json", typed="1")
    return Path("game.json")


def choices(path):
    return json.loads(path.read_text(encoding="utf-8"))["game"]["choices"]


@pytest.mark.parametrize(("players", "warns"), [(1, True), (2, False)])
def test_an_option_for_more_players_is_warned_of(play, players, warns):
    Path("mine.yaml").write_text(on_orchard("options: {duel: {default: false, fewest_players: 2}}"))
    result = play("orchard.yaml", "mine.yaml", f"--players={players}", "--option=duel")
    assert ('warning: the option "duel" is only for --players 2 or more' in result.stderr) is warns


@pytest.mark.parametrize(("players", "ghosts", "warns"), [(2, 2, True), (2, 1, False), (1, 2, False)])
def test_an_option_for_fewer_players_is_warned_of_and_the_game_starts(play, players, ghosts, warns):
    Path("mine.yaml").write_text(on_orchard("options: {ghosts: {default: 1, most: 2, most_players: 1}}"))
    result = play("orchard.yaml", "mine.yaml", f"--players={players}", f"--option=ghosts={ghosts}")
    assert ('warning: the option "ghosts" is only for --players 1' in result.stderr) is warns
    assert result.exit_code == 0 and Path("nucleum-save-1.json").exists()


@pytest.mark.slow
def test_a_whole_solo_game_in_polish(play):
    result = play(
        "solo", "--seed", "1", "--lang", "pl", typed="1;3;dlaczego;plansza rzad;tekst c08" + ";3;1" * 200
    )
    for words in (
        "Żółty Baron wyrzuca",
        "Rząd Barona",
        "5 fragmentów torów",
        "Wynik końcowy",
        "Razem",
        "Wygrywa",
    ):
        assert words in result.stdout
    assert result.exit_code == 0 and "zapisana" not in result.stdout


def test_a_game_resumes_after_its_packs_are_gone(play, begun):
    Path("mine.yaml").unlink()
    result = play("--resume", "game.json", typed="2;1")
    assert "Won by: Bob" in result.stdout
    assert choices(begun) == ["apple", "melon", "lemon"]


def test_a_game_replays_under_todays_packs_on_request(play, begun):
    Path("mine.yaml").write_text(on_orchard("patch: {settings.wage: 50}"))
    assert "gains 50" not in play("--resume", "game.json").stdout
    assert "gains 50" in play("--resume", "game.json", "--current-packs").stdout


def test_a_save_cannot_have_files_read_outside_its_folder(play, begun):
    Path("downloads").mkdir()
    begun.rename("downloads/game.json")
    result = play("--resume", "downloads/game.json", "--current-packs")
    assert result.exit_code == 1 and "outside its folder" in result.stderr
    assert play("orchard.yaml", "--resume", "downloads/game.json", "--current-packs").exit_code == 0


def test_a_bot_takes_the_last_seat_and_undo_goes_back_to_a_person(play):
    Path("mine.yaml").write_text(GREEDY)
    play("orchard.yaml", "mine.yaml", "--players", "3", "--bot", "greedy", "--save", "game.json", typed="2")
    assert choices(Path("game.json")) == ["lemon"]
    play("--resume", "game.json", typed="1")
    assert choices(Path("game.json")) == ["lemon", "apple", "melon"]
    Path("mine.yaml").write_text(GREEDY + TWICE)
    play("orchard.yaml", "mine.yaml", "--bot", "greedy", "--save", "again.json", typed="2;undo;1")
    assert choices(Path("again.json")) == ["apple", "melon"]


def test_a_replay_names_the_first_move_that_no_longer_fits(play, begun):
    before = begun.read_bytes()
    Path("mine.yaml").write_text(
        on_orchard("add:\n  procedures.harvest.steps.rot: {after: wages, do: move apple to cellar}")
    )
    result = play("--resume", "game.json", "--current-packs")
    assert result.exit_code == 1 and "choice 1" in result.stderr and "'apple'" in result.stderr
    assert begun.read_bytes() == before


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:999], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: text.replace('{"format": 1', '{"format": 7', 1), "newer release"),
        (lambda text: text.replace('"sources"', '"sauces"'), "damaged"),
        (lambda text: text.replace("wage: 2", "wage: 3"), "other rules"),
        (lambda text: text.replace("id: orchard", "id: grove"), '"orchard" is missing'),
        (lambda text: text.replace('["apple"]', '["pear"]'), "choice 1"),
        (lambda text: text.replace('"language": "en"', '"language": "xx"'), '"xx"'),
    ],
)
def test_a_damaged_save_is_explained_and_left_as_it_is(play, begun, damage, words):
    begun.write_text(damaged := damage(begun.read_text(encoding="utf-8")), encoding="utf-8")
    result = play("--resume", "game.json")
    assert result.exit_code == 1 and words in result.stderr and "E0999" not in result.stderr
    assert begun.read_text(encoding="utf-8") == damaged


def test_undo_warns_only_before_crossing_chance(play, begun):
    assert "drawn or rolled" not in play("--resume", "game.json", typed="undo").stdout
    assert choices(begun) == []
    assert "drawn or rolled" in play("--resume", "game.json", typed="2;u;no").stdout
    assert choices(begun) == ["lemon"]
    assert "nothing to take back" in play("--resume", "game.json", typed="u;yes;u").stdout


def test_what_is_typed_wrongly_changes_nothing(play, begun):
    result = play("--resume", "game.json", typed="0;9;-1;1 2; ;dance;text nonesuch;text luck;help")
    assert result.stdout.count("neither a choice from 1 to 3") == 6
    assert "Nothing here is called" in result.stdout and "[bold]Luck" in result.stdout
    assert choices(begun) == ["apple"]


def test_no_save_is_ever_overwritten(play, begun):
    assert play(ORCHARD, "--save", "game.json").exit_code == 2
    play(ORCHARD)
    assert "--resume nucleum-save-2.json" in play(ORCHARD).stdout
    assert choices(begun) == ["apple"]


@pytest.mark.parametrize(
    "arguments",
    [["--players", "9"], ["--option", "easy=1"], ["--current-packs"], ["--resume", "x.json", "--seed", "1"]],
)
def test_wrong_usage(play, arguments):
    assert play(ORCHARD, *arguments).exit_code == 2


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_being_stopped_loses_nothing(begun, stop):
    command = [sys.executable, "-u", "-m", "nucleum", "play", "--resume", "game.json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        command, **pipes, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    ) as game:
        game.stdin.write(b"1\n")
        game.stdin.flush()
        next(line for line in game.stdout if b"Cat:" in line)
        game.send_signal(getattr(signal, stop))
        assert b"Traceback" not in game.communicate()[1]
    assert choices(begun) == ["apple", "lemon"]


def test_a_recorded_save_file_still_opens(play):
    """It holds its own packs, as they were when format 1 was released."""
    recorded = Path(__file__).with_name("format-1-save.json")
    assert "Won by: Bob" in play("--resume", str(recorded), "--save", "copy.json", typed="2;1").stdout
