import pytest
from support import EVERYTHING, attempt, on_orchard, pack, told

ECHO = "events:\n  ping:\n  pong:\ncharms:\n  a: {after: {ping: announce pong()}}\n  b: {after: {pong: %s}}"
CONTRACT = "contracts:\n  X1: {tier: gold, needs: %s, reward: gain 1 vp}"
CREDIT = "resources:\n  credit: {spend: %s}\npatch:\n  game.start: may pay 2 credit"
ISLAND = """
    cities: {island: {longitude: 13, latitude: 52}}
    add: {maps.saxony_small.cities.island: {number: 30, urban_sites: 1}}
"""


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (on_orchard(ECHO % "announce ping()"), "E1101", "a after ping → b after pong → a after ping"),
        (pack(CONTRACT % "count(my mine) >= 5"), "E1102", "needs 5 of these, and there can be 4 at most"),
        (on_orchard(CREDIT % "pass"), "E1108", "paying it costs nothing"),
        (on_orchard(CREDIT % "lose amount coin"), "E1108", "paying it costs nothing"),
        (on_orchard(CREDIT % "add -1 to me.credit"), "E1108", 'never reads "amount"'),
        (on_orchard("verbs:\n  idle: gain 1 coin"), "E1103", '"idle"'),
        (
            pack(ISLAND),
            "E1104",
            "nothing joins island",
        ),
        (pack(CONTRACT % "any(my mine in city where it.color is white)"), "E1107", "always nothing"),
        (pack(CONTRACT % "any(city where it.color is color)"), "E1107", '"color" means every color here'),
        (pack(CONTRACT % "any(player where any(mine in it))"), "E1107", '"it" is one player'),
        (pack(CONTRACT % "me is (player where most(mine))"), "E1107", "all of them tie"),
    ],
)
def test_what_is_surely_unintended_gets_a_warning(text, code, words):
    ruleset, problems = attempt(text)
    assert ruleset, told(problems)
    assert [problem.code for problem in problems] == [code]
    assert words in told(problems)


@pytest.mark.parametrize(
    "packs",
    [
        [on_orchard(ECHO % "if my coin < 0 then announce ping()")],
        [pack(CONTRACT % "count(my mine) >= 4")],
        [*EVERYTHING, "worlds-fair"],
    ],
)
def test_what_is_sound_gets_none(packs):
    assert told(attempt(*packs)[1]) == ""


def test_arithmetic_in_an_amount_asks_for_brackets():
    problems = attempt(on_orchard("charms: {a: {after: {pick: gain players * 2 coin}}}"))[1]
    assert "put brackets round an amount that is worked out" in told(problems)
