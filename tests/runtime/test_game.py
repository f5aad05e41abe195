import json

import pytest
from support import ORCHARD, edition, on_orchard

from nucleum_runtime.chance import roll
from nucleum_runtime.errors import BadSave, BadSetup, IllegalChoice

SECRETS = on_orchard("""
    patch:
      procedures.harvest.steps.wages: >
        move apple or lemon to cellar; as bob do move melon to pocket; may draw x from 1 to 6
      procedures.harvest.steps.picking: draw x from 1 to 1000; gain x coin
""")


@pytest.fixture
def game():
    return edition(ORCHARD).new_game(players=2, seed=1)


def test_a_whole_game(game):
    assert (game.player, game.choices(), game.winners()) == (0, ["apple", "lemon", "melon", "quince"], [])
    game.play("lemon")
    assert game.player == 1
    game.play("melon")
    assert (game.over, game.player, game.choices()) == (True, None, [])
    assert (game.scores(), game.winners()) == ([3, 11], [1])


def test_tied_players_share_the_win(game):
    game.play("apple")
    game.play("quince")
    assert game.winners() == [0, 1]


@pytest.mark.parametrize("choice", ["pear", "", None, 0, ["apple"]])
def test_an_illegal_choice_changes_nothing(game, choice):
    before = game.save(), game.view(0)
    with pytest.raises(IllegalChoice, match="apple, lemon"):
        game.play(choice)
    assert (game.save(), game.view(0)) == before


def test_undo(game):
    before = game.view(0), game.log(), game.choices()
    game.play("apple")
    game.undo()
    assert (game.view(0), game.log(), game.choices()) == before
    with pytest.raises(IllegalChoice):
        game.undo()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"players": 5}, "2 to 4 players"),
        ({"players": "2"}, "2 to 4 players"),
        ({"seed": "x"}, "whole number"),
        ({"options": {"easy": True}}, "beginners"),
        ({"options": {"beginners": 2}}, "true or false"),
    ],
)
def test_a_wrong_setup_is_explained(arguments, words):
    with pytest.raises(BadSetup, match=words):
        edition("base").new_game(**arguments)


def test_a_view_shows_only_the_backs_of_hidden_things():
    game = edition(SECRETS).new_game(2, 0)
    ann, bob = game.view(0), game.view(1)
    assert ann["hidden"] == {
        "places.cellar": {"sweet fruit": 1, "fruit": 1},
        "areas.pocket@bob": {"sweet fruit": 1},
    }
    assert [name for name in ann["things"] if name.startswith("fruits.")] == ["fruits.quince"]
    assert bob["things"]["fruits.melon"] == {
        "place": "areas.pocket@bob",
        "owner": None,
        "bruises": 0,
        "peeled": False,
    }
    assert json.loads(json.dumps(ann)) == ann


def test_a_reshuffle_changes_only_what_the_player_cannot_know():
    game = edition(SECRETS).new_game(2, 0)
    twins = [game.clone(reshuffle=seed) for seed in range(20)]
    assert all(twin.view(0) == game.view(0) for twin in twins)
    assert {"fruits.melon" in twin.view(1)["things"] for twin in twins} == {True, False}
    for twin in twins:
        twin.play("no")
        assert edition(SECRETS).load(twin.save()).scores() == twin.scores()
    assert len({twin.scores()[0] for twin in twins}) > 15


def test_a_save_from_other_rules_is_refused_by_name(game):
    game.play("apple")
    other = edition(on_orchard("patch: {settings.wage: 5}"))
    with pytest.raises(BadSave, match=r"core, orchard \(.*not core, orchard, variant"):
        other.load(game.save())
    assert other.load(game.save(), any_rules=True).scores() == [8, 5]


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:-5], "not a saved game"),
        (lambda text: "[]", "damaged"),
        (lambda text: text.replace('"format": 1', '"format": 9'), "format 9"),
        (lambda text: text.replace('"seed"', '"sead"'), '"seed"'),
        (lambda text: text.replace('"players": 2', '"players": 7'), "1 to 3 players"),
        (lambda text: text.replace("apple", "pear"), "choice 1 .*pear"),
    ],
)
def test_a_damaged_save_is_explained(game, damage, words):
    game.play("apple")
    with pytest.raises(BadSave, match=words):
        edition(ORCHARD).load(damage(game.save()))


def test_chance_is_splitmix64():
    """The first outputs of the reference implementation for the seed 1234567."""
    state, first = roll(1234567, 1 << 64)
    assert (first, roll(state, 1 << 64)[1]) == (6457827717110365317, 3203168211198807973)
