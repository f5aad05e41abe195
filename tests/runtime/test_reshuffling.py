"""A reshuffled game is one that could have come about. Apple and quince weigh 3, the lemon 1, the melon 9."""

import pytest
from support import ORCHARD, edition, on_orchard

WORDS = """
    resources:
      favour: {spend: "add (0 - amount) to me.favour; may gain 1 gem"}
"""


def starting(effect):
    start = f"move fruit to cellar; gain 3 coin, 1 favour; draw f from fruit; {effect}; move f to tree"
    return edition(ORCHARD, on_orchard(f"{WORDS}    patch:\n      game.start: '{start}'\n"))


def shown(game):
    [fruit] = (path for path in game.view(0)["things"] if path.startswith("fruits."))
    return fruit.removeprefix("fruits.")


@pytest.mark.parametrize(
    ("effect", "before", "after", "possible"),
    [
        ("may pay f.weight coin", [], ["yes"], {"apple", "lemon", "quince"}),
        ("may { require f.sweet; gain 1 gem }", [], ["yes"], {"apple", "melon"}),
        ("try { choose n from 0 to 1; pay (n + f.weight) coin }", [], ["1"], {"lemon"}),
        ("may { pay 1 favour; pay f.weight coin }", ["yes"], ["no"], {"apple", "lemon", "quince"}),
    ],
)
def test_what_is_on_offer_can_still_be_done(effect, before, after, possible):
    games = starting(effect)
    game = next(each for seed in range(40) if not (each := games.new_game(1, seed)).over)
    for choice in before:
        game.play(choice)
    found = set()
    for seed in range(30):
        dealt = game.clone(reshuffle=seed)
        for choice in after:
            dealt.play(choice)
        found.add(shown(dealt))
    assert found == possible
    assert shown(games.load(dealt.save())) == shown(dealt)
    assert shown(dealt).capitalize() in dealt.log("en")[-1]


def test_a_hidden_thing_whose_text_is_under_way_stays():
    traps = on_orchard("""
        kinds:
          traps: {noun: trap, starts_in: cellar, active: my trap}
        traps:
          snare: {after_anyone: {pick: as actor do may gain 1 coin}}
          pit: {after_anyone: {pick: as actor do may gain 7 coin}}
        patch:
          game.start: draw set_up from trap; take set_up to pocket; as bob do announce pick(lemon)
    """)
    paid = {}
    for seed in range(8):
        game = edition(ORCHARD, traps).new_game(2, seed)
        for reshuffle in range(8):
            dealt = game.clone(reshuffle=reshuffle)
            while not dealt.over:
                dealt.play("yes")
            paid.setdefault(game.prompt("en").partition(":")[0], set()).add(dealt.scores()[1])
    assert paid == {"Snare": {1}, "Pit": {7}}
