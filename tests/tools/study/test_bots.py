import pytest
from support import GREEDY, edition, generated

from nucleum.tools.bots import new_bot

HARVEST = "patch:\n  procedures.harvest.steps.picking: "


def test_a_bot_looks_past_a_cost_to_what_it_buys():
    offer = (
        "either gain 1 coin or { pay 2 coin; either lose 9 coin or { choose n from 1 to 5; gain n coin } }"
    )
    packs = [GREEDY + HARVEST + offer]
    game, bot = edition(*packs).new_game(1, 0), new_bot("greedy", generated(*packs), "")
    while not game.over:
        game.play(bot(game))
    assert game.scores() == [2 - 2 + 5]


def test_a_bot_cannot_tell_games_apart_that_differ_only_in_rolls_to_come():
    packs = [GREEDY + HARVEST + "either { draw n from 1 to 6; gain n coin } or gain 3 coin"]
    games = [edition(*packs).new_game(1, seed) for seed in range(20)]
    for luck in "abcdef":
        assert len({new_bot("greedy", generated(*packs), luck)(game) for game in games}) == 1


@pytest.mark.parametrize(
    ("bot", "pack", "players"), [("quick", "base", 2), ("expert", "base", 2), ("expert", "solo", 1)]
)
def test_a_bot_cannot_tell_games_apart_that_differ_only_in_what_is_hidden(bot, pack, players):
    game, playing = edition(pack).new_game(players, 1), new_bot("quick", generated(pack), "")
    for number in range(120):
        if number % 6 == 0:
            twins = [game, *(game.clone(reshuffle=seed) for seed in range(2))]
            assert len({new_bot(bot, generated(pack), "")(twin) for twin in twins}) == 1
        game.play(playing(game))


@pytest.mark.parametrize("seat", [0, 1])
def test_purpose_beats_chance(seat):
    game = edition("base").new_game(2, seat)
    bots = [new_bot("quick" if each == seat else "random", generated("base"), "") for each in range(2)]
    while not game.over:
        game.play(bots[game.player](game))
    assert game.winners() == [seat]
