from pathlib import Path

import pytest
from click.testing import CliRunner
from support import LANGUAGES, ORCHARD, edition, on_orchard

from nucleum.apps.cli import main
from nucleum_runtime.errors import BadSetup

POCKETED = on_orchard("""
    patch:
      game.start: >
        move fruit to cellar;
        as bob do { draw secret from every fruit; move secret to pocket; announce pick(secret) };
        may gain 1 coin
""")
FRUITS = ("apple", "lemon", "melon", "quince")


def pocketed(game):
    return [fruit for fruit in FRUITS if f"fruits.{fruit}" in game.view(1)["things"]]


def named_in(lines):
    return [fruit for fruit in FRUITS if fruit in " ".join(lines).lower()]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_only_its_owner_is_told_what_went_into_a_pocket(lang):
    game = edition(POCKETED).new_game(2, 0)
    assert named_in(game.log(lang, seat=1)) == pocketed(game) != []
    assert named_in(game.log(lang, seat=0)) == []


def test_games_that_look_the_same_to_a_seat_give_it_the_same_log():
    games = [edition(POCKETED).new_game(2, seed) for seed in range(30)]
    alike = [game for game in games if game.view(0) == games[0].view(0)]
    assert len({pocketed(game)[0] for game in alike}) > 1
    assert len({tuple(game.log(seat=0)) for game in alike}) == 1


def test_the_terminal_tells_the_seat_that_is_to_move(nucleum):
    Path("mine.yaml").write_text(POCKETED)
    result = CliRunner().invoke(
        main, ["play", ORCHARD, "mine.yaml", "--players", "2"], input="log\nwhy\nturns\n"
    )
    assert "“Pick” for a face-down fruit" in result.stdout
    assert named_in([result.stdout]) == []


def test_a_seat_that_is_not_in_the_game_is_refused():
    with pytest.raises(BadSetup, match="0 to 1"):
        edition(POCKETED).new_game(2, 0).log(seat=2)
