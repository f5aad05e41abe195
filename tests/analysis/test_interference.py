"""Nothing that the lookahead looks past may change what it goes on to read."""

import pytest
from support import assert_one_error, edition, on_orchard

from nucleum_runtime.errors import RuleFault

CREDIT = "resources:\n  credit: {amount: my coin, gain: gain amount coin, spend: lose amount coin}\n"
HATS = "kinds:\n  hats: {noun: hat, active: hat where my coin > 1}\n"


def starting(effect, declared=""):
    return on_orchard(f"{declared}patch:\n  game.start: '{effect}'")


@pytest.mark.parametrize(
    ("declared", "effect"),
    [
        (CREDIT, "may { pay 1 coin; «pay 1 credit» }"),
        (CREDIT, "may pay 1 credit, «1 coin»"),
        (CREDIT + "verbs:\n  buy: pay 1 coin\n", "may { if true then pay 1 credit; «buy()» }"),
        (
            HATS + "hats:\n  top: {instead: {dig: pass}}\nverbs:\n  dig: choose x from fruit in cellar\n",
            "may { pay 1 coin; «dig()» }",
        ),
        (
            HATS
            + "hats:\n  top: {offers: {shop: pass}}\ndecisions:\n  shop: {options: {no: require false}}\n",
            "may { pay 1 coin; «shop()» }",
        ),
        (HATS + "hats:\n  top: {modifies: {bonus: 1}}\n", "may { pay 1 coin; «require bonus > 0» }"),
        (
            "resources:\n  credit: {spend: add -amount to me.credit; gain 1 debt}\n"
            "  debt: {gain: lose 1 coin}\n",
            "may { pay 1 credit; «pay 1 coin» }",
        ),
        ("values:\n  toll: {is: 0, floor: my coin}\n", "may { pay 1 coin; «require toll > 0» }"),
        (
            "verbs:\n  show: {takes: {n: number = my coin}, do: require n > 0}\n",
            "may { pay 1 coin; «show()» }",
        ),
        (
            "priorities:\n  p: {of: fruit, prefer: {a: true}, before: {a: lose 1 gem}}\n",
            "may { choose x from fruit by p; «pay 1 coin» }",
        ),
        (
            "priorities:\n  p: {of: fruit, prefer: {a: true}, before: {a: move fruit to cellar}}\n",
            "may { choose x from fruit by p; «choose y from fruit in tree» }",
        ),
    ],
)
def test_a_demand_that_would_be_misjudged_is_an_error(declared, effect):
    assert_one_error(starting(effect, declared), "E0403")


def test_a_resource_cannot_convert_from_what_it_is_made_of():
    declared = CREDIT.replace("lose amount coin", "«lose amount coin», converts_from: coin")
    assert_one_error(starting("pass", declared), "E0403", "shortfall")


@pytest.mark.parametrize(
    "declared",
    [
        "resources:\n  credit: {spend: add -amount to me.credit; gain 1 coin}\n",
        "resources:\n  credit: {spend: add -amount to me.credit; move near to cellar}\n",
    ],
)
def test_what_cannot_make_a_later_payment_harder_is_allowed(declared):
    declared += "  seed: {amount: count(fruit in tree), gain: pass, spend: pass}\n"
    effect = "gain 1 credit, 1 coin; may { pay 1 credit; pay 1 coin, 1 seed }"
    assert edition(starting(effect, declared)).new_game(1, 0).choices() == ["yes", "no"]


def test_a_spend_that_takes_more_than_its_amount_stops_the_game_at_its_resource():
    declared = "resources:\n  credit: {spend: set me.credit to 0}\n"
    game = edition(starting("gain 2 credit; may { pay 1 credit; pay 1 credit }", declared)).new_game(1, 0)
    with pytest.raises(RuleFault, match=r"pack.yaml:6 .* cannot be made in full"):
        game.play("yes")
