"""The shipped panels show what the Baron's preferences go by."""

import pytest
from support import EVERYTHING, edition


def panel(id, seed=0):
    return next(each for each in edition(*EVERYTHING).new_game(1, seed).panels(0, "en") if each["id"] == id)


@pytest.mark.parametrize("seed", range(3))
def test_the_offer_is_listed_from_the_top_and_then_the_purple_contracts(seed):
    rows = panel("contracts", seed)["rows"]
    assert [space for _, space, _ in rows] == [
        *(f"Offer space {number}" for number in (1, 2, 3, 4)),
        "",
        "",
        "",
    ]
    assert all(text.startswith("Purple") for *_, text in rows[4:])


@pytest.mark.parametrize("id", ["map", "lanes"])
def test_cities_and_lanes_show_the_number_that_a_logic_card_goes_by(id):
    shown = panel(id)
    column = shown["columns"].index("Number")
    assert [row[column] for row in shown["rows"][:3]] == ["1", "2", "3"]
