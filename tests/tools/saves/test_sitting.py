import json
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from support import GREEDY, edition, generated

from nucleum.tools.bots.seats import Seats
from nucleum.tools.saves.savefile import SaveFile
from nucleum.tools.saves.sitting import Sitting
from nucleum.tools.saves.slot import Slot
from nucleum_runtime.errors import IllegalChoice

GAME = Path("game.json")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("nucleum.tools.saves.slot._PAUSES", [0])


@pytest.fixture
def held_open(monkeypatch):
    """As by another program. Only on Windows does that stop a file from being replaced."""
    replace = Path.replace

    def refuse(draft, target):
        if target.name == GAME.name:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    @contextmanager
    def hold():
        with GAME.open("rb"), monkeypatch.context() as patch:
            if sys.platform != "win32":
                patch.setattr(Path, "replace", refuse)
            yield

    return hold


def sit(slot=None, seed=1, bots=()):
    game = edition(GREEDY).new_game(3, seed)
    saved = SaveFile(["orchard"], "en", {}, [{"orchard/pack.yaml": ""}], [*bots])
    seats = Seats(bots, generated(GREEDY), game)
    sitting = Sitting(slot or Slot.as_it_is(GAME), saved, edition(GREEDY), game, seats)
    sitting.save()
    return sitting


def on_disk():
    return {path.name: json.loads(path.read_bytes())["game"]["choices"] for path in Path().iterdir()}


def told(sitting):
    return [notice.key.removeprefix("play.") for notice in sitting.take_notices()]


def test_play_goes_on_while_the_file_is_held_and_it_is_saved_when_it_can_be(held_open):
    sitting = sit()
    with held_open():
        sitting.play("apple")
        sitting.play("lemon")
        assert on_disk() == {"game.json": [], "game-1.json": ["apple", "lemon"]}
        assert told(sitting) == ["kept_meanwhile"] and sitting.kept_at.name == "game-1.json"
    sitting.refresh()
    assert on_disk() == {"game.json": ["apple", "lemon"]}
    assert told(sitting) == ["saved_again"] and sitting.kept_at == GAME


def test_moves_made_while_the_file_was_held_are_not_given_up_for_anothers(held_open):
    ours, theirs = sit(), sit()
    with held_open():
        ours.play("apple")
    theirs.play("melon")
    assert not ours.refresh()
    assert on_disk() == {"game.json": ["melon"], "game-1.json": ["apple"]}
    assert told(ours) == ["kept_meanwhile", "kept_beside"]


def test_a_spare_that_another_has_taken_up_is_left_to_them(held_open):
    ours = sit()
    with held_open():
        ours.play("apple")
    sit(Slot.as_it_is(ours.kept_at)).play("melon")
    ours.refresh()
    assert on_disk() == {"game.json": ["apple"], "game-1.json": ["melon"]}


def test_play_goes_on_while_the_disk_is_full(monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    sitting = sit()
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        sitting.play("apple")
        sitting.play("lemon")
    assert sitting.failure and told(sitting) == ["not_saved"] and on_disk() == {"game.json": []}
    sitting.refresh()
    assert not sitting.failure and on_disk() == {"game.json": ["apple", "lemon"]}


def test_another_game_under_the_same_name_is_neither_followed_nor_replaced():
    ours = sit()
    sit(seed=2).play("melon")
    assert not ours.refresh()
    ours.play("apple")
    assert on_disk() == {"game.json": ["melon"], "game-1.json": ["apple"]}


def test_two_new_games_that_chose_one_name_both_stay():
    first, second = Slot(GAME), Slot(GAME)
    sit(first).play("apple")
    sit(second, seed=2).play("melon")
    assert on_disk() == {"game.json": ["apple"], "game-1.json": ["melon"]}


def test_what_is_no_longer_a_save_is_left_as_it_is():
    sitting = sit()
    GAME.write_text("my notes")
    sitting.refresh()
    sitting.play("apple")
    assert GAME.read_text() == "my notes" and told(sitting) == ["kept_beside"]


def test_a_deleted_file_is_written_again():
    sitting = sit()
    GAME.unlink()
    sitting.play("apple")
    assert on_disk() == {"game.json": ["apple"]}


def test_a_choice_for_a_bots_seat_is_refused():
    sitting = sit(bots=["greedy"] * 2)
    sitting.play("apple")
    with pytest.raises(IllegalChoice, match="a bot is to decide"):
        sitting.play("lemon")
    assert on_disk() == {"game.json": ["apple"]}


def test_bots_give_way_to_what_was_saved_while_they_thought():
    ours, theirs = sit(bots=["greedy"] * 2), sit(bots=["greedy"] * 2)
    ours.play("apple")
    theirs.refresh()
    theirs.undo()
    ours.move_bots()
    assert on_disk() == {"game.json": []} and ours.game.player == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")
def test_a_link_stays_a_link_and_a_private_file_private():
    GAME.symlink_to("real.json")
    sitting = sit()
    GAME.chmod(0o600)
    sitting.play("apple")
    assert GAME.is_symlink() and GAME.stat().st_mode & 0o777 == 0o600
    assert on_disk() == {"game.json": ["apple"], "real.json": ["apple"]}
