"""Each rewrite of the planner, by the sentence that it leads to."""

from functools import cache

import pytest
from support import compiled, pack

from nucleum.backends.text import Writer

WORDS = """
    variables: {smog: number, strike: flag}
    add:
      kinds.players.state.has_bragged: flag
      kinds.players.state.debts: number
    kinds:
      collieries:
        noun: colliery
        starts_in: side_board
        fields: {price: number, on_closing: effect = pass}
        state: {shut: flag}
    collieries: {pit: {price: 2}}
    functions:
      _works: count(my mine or my turbine)
    verbs:
      _bonus: {takes: {size: number}, do: "gain size thaler"}
      _spend: {takes: {sum: number}, do: "lose 1 thaler; gain sum vp"}
"""
EFFECTS = {
    "spell_out": {
        "_bonus(3)": "gain 3 Thaler",
        "gain _works vp": "gain 1 VP for each of your Mines and Turbines",
    },
    "bookkeeping": {
        "for each end do set it.waiting to false; gain 1 vp": "gain 1 VP",
        "announce last_round(); gain 1 vp": "gain 1 VP",
    },
    "lets": {
        "let n = count(my mine); gain n vp": "gain 1 VP for each of your Mines",
        "let n = count(my mine); gain 1 thaler; gain n vp": "gain 1 Thaler. Gain 1 VP for each of your Mines",
        # The Thaler are counted before one is lost.
        "_spend(my thaler)": "the sum is your Thaler. Lose 1 Thaler. Gain VP equal to the sum",
    },
    "arguments": {"may urbanize(discount = 0)": "you may Urbanize"},
    "simplify": {
        "if not (my vp < 3 or any(my mine)) then gain 1 vp": (
            "if you have at least 3 VP and you have no Mines, gain 1 VP"
        ),
        "if none(player where it.vp > my vp) then lose 1 vp": (
            "if you have the most VP (alone or tied), lose 1 VP"
        ),
    },
    "sums": {
        "gain sum(my urban_building, it.level * 2) vp": (
            "gain VP equal to twice the total level of your Urban Buildings"
        ),
        "gain sum(my urban_building, if it.energized then 2 else 0) vp": (
            "gain 2 VP for each of your energized Urban Buildings"
        ),
        "gain sum(my urban_building, it.level + 1) vp": (
            "gain VP for each of your Urban Buildings, equal to its level plus 1"
        ),
        "if sum(my mine, it.capacity - it.row) > 3 then gain 1 vp": (
            "if the total capacity of your Mines minus the total row of your Mines is more than 3, gain 1 VP"
        ),
        "gain item([1, 3, 6], count(my turbine)) vp": "gain 1/3/6 VP if you have exactly 1/2/3 Turbines",
        "gain (9 - max(0, smog - 2)) vp": "gain VP equal to 9 minus (the smog minus 2 (at least 0))",
        "gain by_players(3, 2, 1) vp": "gain 3/2/1 VP (with 2/3/4 players)",
    },
    "quantifiers": {
        "if all(my urban_building, not it.energized) then gain 1 vp": (
            "if you have no energized Urban Buildings, gain 1 VP"
        ),
        "if all(my urban_building, it.energized or it.level is 1) then gain 1 vp": (
            "if the level of each of your Urban Buildings that are not energized is 1, gain 1 VP"
        ),
        "if not all(my mine, it.capacity >= 2) then gain 1 vp": (
            "if you have at least 1 Mine whose capacity is less than 2, gain 1 VP"
        ),
        "gain 1 vp per gather(my mine, it.city.color)": (
            "gain 1 VP for each different colour among the cities with any of your Mines"
        ),
        "gain 1 vp per gather(my mine, it.city)": "gain 1 VP for each city with any of your Mines",
    },
    "descriptions": {
        "gain 1 vp per factory": "gain 1 VP for each Factory (neutral or not)",
        "gain 1 vp per (factory where it.owner is me)": "gain 1 VP for each of your Factories",
        "gain 1 vp per (player where it.vp > my vp)": "gain 1 VP for each player with more VP than you",
        "gain 1 vp per (my urban_building where it.level is 1 or it.level is 2)": (
            "gain 1 VP for each of your Urban Buildings whose level is 1 or 2"
        ),
        "each player where highest(standing(it)) do gain 1 vp": (
            "each player with the highest Milestone track position gains 1 VP"
        ),
        "each player by -it.thaler do gain 1 vp": (
            "for each player (in order, starting with the player with the most Thaler), "
            "that player gains 1 VP"
        ),
    },
    "counted repeats": {
        "repeat -2 do unlock(1); gain 1 vp": "gain 1 VP",
        "repeat count(my mine) / 2 do unlock(1)": (
            "unlock a level 1 Technology for every 2 Mines that you have"
        ),
    },
    "folds": {
        "if highest(city, count(my piece in it)) >= 3 then gain 1 vp": (
            "if there is at least 1 city where you have at least 3 pieces, gain 1 VP"
        ),
        "gain highest(city, count(my piece in it)) vp": (
            "gain VP equal to the number of your pieces in each city (only the highest counts)"
        ),
        "if lowest(player, score_of(it)) >= 20 then gain 1 vp": (
            "if the total score of each player is at least 20, gain 1 VP"
        ),
        "if highest(my income, income_due(it)) > my vp then gain 1 vp": (
            "if what one of your income tracks pays is more than your VP, gain 1 VP"
        ),
        "if total_score > lowest(player, score_of(it)) then lose 1 vp": (
            "if your total score is higher than that of at least 1 player, lose 1 VP"
        ),
        "if me.recharges <= lowest(player, it.recharges) then gain 1 vp": (
            "if you have the lowest number of Recharges (alone or tied), gain 1 VP"
        ),
        "gain lowest(player, score_of(it)) thaler": (
            "gain Thaler equal to the total score of each player (only the lowest counts)"
        ),
        "each player where most(for_player(it, my mine)) do lose 1 worker": (
            "each player who has the most Mines (alone or tied) loses 1 Worker"
        ),
    },
    "wording": {
        "lose (my thaler - 6) thaler": "lose all your Thaler above 6",
        "choose n from 0 to 3; add n to me.debts": (
            "choose a number from 0 to 3. Increase your number of debts by that number"
        ),
        "may { choose n from 1 to min(3, my thaler); gain n vp }": (
            "you may choose a number from 1 to 3 (but no more than your Thaler). If you do, gain that many VP"
        ),
        "draw c from colliery; resolve c.on_closing": (
            "draw a colliery at random. Resolve its “on closing” effect"
        ),
        "draw c from city where any(factory in it); put(mine_1, c)": (
            "draw a city with at least 1 Factory (neutral or not) at random. Put Mine 1 in it"
        ),
        "draw l from line; gain 1 vp per (l.joins where it.capital)": (
            "draw a rail line at random. Gain 1 VP for each capital city at either end of it"
        ),
    },
    "guards": {
        "may { require any(my mine); choose m from my mine; add 1 to m.stock }": (
            "you may choose one of your Mines. If you do, increase its stock of Uranium by 1"
        ),
        "draw c from colliery; if c is not nothing then gain 1 vp": (
            "draw a colliery at random. If there is such a colliery, gain 1 VP"
        ),
    },
    "conditions": {
        "may { require my vp >= 5; gain 1 worker }": "if you have at least 5 VP, you may gain 1 Worker",
        "if strike then pass else gain 1 vp": "if “strike” is not in effect, gain 1 VP",
    },
    "loops": {
        "for each my colliery do move it to box": "move all your collieries to the box",
        "for each colliery do if it.price > 2 then resolve slot_1.reward": (
            "resolve the reward of Contract space 1 for each colliery whose price is more than 2"
        ),
    },
    "repeats": {
        "unlock(2); unlock(2); unlock(2)": "unlock 3 level 2 Technologies",
        "repeat 3 do gain 2 vp": "gain 6 VP",
        "gain 1 vp; gain 2 thaler": "gain 1 VP and 2 Thaler",
    },
    "amounts": {
        "gain 2 thaler, 1 vp per my mine": "gain 2 Thaler. Gain 1 VP for each of your Mines",
        "gain (my thaler / 5) vp": "gain 1 VP for every 5 Thaler that you have",
    },
    "latches": {
        "if not me.has_bragged then { set me.has_bragged to true; gain 1 vp }": (
            "gain 1 VP. This works only once per game"
        ),
    },
    "handovers": {
        "may { choose c from colliery in side_board; set c.owner to me; move c to player_board }": (
            "you may take any one colliery from the side board onto your player board"
        ),
        "may { choose p from player except me; pay 2 thaler; as p do gain 2 thaler }": (
            "you may choose another player. If you do, pay 2 Thaler to that player"
        ),
    },
    "persons": {
        "for each player do as it do if none(my mine) then gain 1 worker": (
            "each player who has no Mines gains 1 Worker"
        ),
        "in turn order each player do lose 1 vp per my mine": (
            "in turn order, each player loses 1 VP for each of their Mines"
        ),
    },
    "references": {
        "draw c from city; gain 1 vp per my mine in c": (
            "draw a city at random. Gain 1 VP for each of your Mines there"
        ),
        # After a clause about something else, "it" would be a guess.
        "draw c from colliery; add 1 to smog; move c to box": (
            "draw a colliery at random. Increase the smog by 1. Move that colliery to the box"
        ),
        "draw a from city; draw b from city; if connected(a, b) then gain 1 vp": (
            "draw a city at random. Draw a city at random. "
            "If one of your networks joins the first city to the second city, gain 1 VP"
        ),
    },
}
CASES = [(rewrite, effect) for rewrite, effects in EFFECTS.items() for effect in effects]


@cache
def writer():
    rows = (f'      X{n}: {{tier: gold, needs: true, reward: "{case[1]}"}}' for n, case in enumerate(CASES))
    return Writer(compiled(pack(WORDS + "    contracts:\n" + "\n".join(rows))), "en")


@pytest.mark.parametrize(("rewrite", "effect"), CASES)
def test_an_effect_reads_as_an_editor_would_put_it(rewrite, effect):
    id = f"X{CASES.index((rewrite, effect))}"
    contract = next(each for each in writer().ruleset.kinds["contracts"].components if each.id == id)
    assert writer().facts.text_of(contract, "reward") == EFFECTS[rewrite][effect]
