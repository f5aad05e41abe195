"""What the shipped packs print, where a wrong word or mark would mislead a player."""

from functools import cache

import pytest
from support import compiled

from nucleum.backends.print.books.composer import Composer
from nucleum.backends.print.books.reference import reference
from nucleum.backends.print.document import Table
from nucleum.backends.text import Writer

PACKS = ("gibraltar", "court", "solo")


@cache
def writer():
    return Writer(compiled(*PACKS), "en")


@cache
def texts():
    return writer().entries()


@cache
def chapters():
    return reference(Composer(writer())).chapters


@cache
def rows():
    """The cells of every table of the reference, by the path of the row's component."""
    sections = [section for chapter in chapters() for section in chapter.sections]
    tables = [block for section in sections for block in section.blocks if isinstance(block, Table)]
    return {row.id: [cell.text for cell in row.cells] for table in tables for row in table.rows}


@pytest.mark.parametrize(
    ("path", "rule"),
    [
        ("military_technologies.T1C", "burns 1 Uranium more"),
        ("military_technologies.T2A", "last step"),
        ("special_buildings.SB13", "as building a Mine"),
        ("technologies.F6", "The Contract that unlocks this Technology does not count"),
        ("technologies.E6", "never doubled"),
        ("parties.communists", "3 VP"),
        ("procedures.fulfill_contract", "a Military one"),
        ("procedures.hold_court", "Its Leader may thus return two"),
        ("functions.english_coal", "England – Bilbao and Türkiye – Melilla"),
        ("verbs.baron_regular_turn", "he skips it"),
    ],
)
def test_a_rule_from_the_books_is_printed_and_not_as_a_house_ruling(path, rule):
    assert rule in texts()[path].partition("House ruling")[0]


def test_a_minor_deal_is_listed_on_its_own_space():
    assert rows()["maps.gibraltar_large.lines.braga-bilbao"][-1] == "plain; gain 1 Uranium; plain"


def test_the_coal_power_plant_is_among_the_power_plants():
    assert rows()["cities.melilla"][0] == "Melilla\n(Power Plant, Coal only)"


def test_only_what_we_made_up_is_marked():
    name, reward = rows()["cities.zaragoza"]
    assert "Power Plant†" in name and "†" not in reward
    for city in ("fez", "marrakesh", "meknes", "rabat"):
        name, number, color, sites, *_ = rows()[f"maps.gibraltar_small.cities.{city}"]
        assert "Imperial City" in name and "†" not in name
        assert all("†" in cell for cell in (number, color, sites))


@pytest.mark.parametrize(
    "ruling",
    [
        "gives you a network, even if you have built nothing",
        "An Initial Contract counts Mines and Turbines",
        "the side of the map decides",
        "A Neutral Building scores for nobody",
    ],
)
def test_where_the_sources_differ_or_are_silent_the_reference_gives_our_ruling(ruling):
    assert ruling in repr(chapters())


def test_a_guess_at_a_components_pile_is_marked():
    assert texts()["contracts.C23"].startswith("Kind: Gold.†")
    assert texts()["contracts.C42"].startswith("Kind: Purple.†")
    assert texts()["action_tiles.T24"].startswith("Set: advanced.†")
