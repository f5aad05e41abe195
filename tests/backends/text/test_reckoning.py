"""Majorities and arithmetic, however they are written, as a player reads them."""

from functools import cache

import pytest
import yaml
from support import attempt, compiled, pack

from nucleum.backends.text import Writer

WORDS = """
    variables: {smog: number}
    options: {hard: {name: Hard, default: false}}
    places: {exchange: {name: The Exchange}}
    add:
      kinds.players.state.debt: number
      kinds.cities.state.mayor: player
    verbs:
      borrow: {name: Borrow, do: gain 5 thaler}
      repay: {name: Repay, do: lose 6 thaler}
    functions:
      held: {takes: {p: player, c: city}, is: count(piece in c where it.owner is p)}
      presence: {takes: {c: city}, is: count(my factory in c) + 2 * count(my mine in c)}
      leads: {takes: {c: city}, is: "any(my piece in c) and all(player except me, held(it, c) < held(me, c))"}
      gap: highest(player, it.vp) - my vp
      rank: 1 + count(player where it.thaler > my thaler)
"""
MOST_IN_A_COLOUR = """
    for each c from color do {
      let best = highest(player, for_player(it, count(my piece in (city where it.color is c))));
      for each p from player do
        if best > 0 and for_player(p, count(my piece in (city where it.color is c))) is best
        then as p do gain 4 vp }
"""
SECOND_PLACE = """
    let best = highest(player, it.vp); let second = highest(player where it.vp < best, it.vp);
    each player do if my vp is second then gain 3 thaler
"""
ALL_IN_ONE = "gain (min(5, gap / 4) * (if hard then 2 else 1)) thaler"
THEFT = (
    "may { choose v from player except me; let n = min(3, v.thaler); as v do lose n thaler; gain n thaler }"
)
EFFECTS = {
    # Majorities
    MOST_IN_A_COLOUR: (
        "for each colour, each player who has the most pieces in cities of that colour "
        "(alone or tied, and at least 1) gains 4 VP"
    ),
    "gain 3 vp per (city where leads(it))": (
        "gain 3 VP for each city where you have more pieces than each other player"
    ),
    "gain 2 vp per (city where count(my piece in it) > count(rival piece in it))": (
        "gain 2 VP for each city where you have more pieces than all other players together"
    ),
    "each player where most(my mine) do gain 1 vp": (
        "each player who has the most Mines (alone or tied) gains 1 VP"
    ),
    "for each p from player do if p.debt > highest(player except p, it.debt) then as p do lose 2 vp": (
        "each player who has a higher debt than each other player loses 2 VP"
    ),
    "each player where highest(presence(riesa)) do gain 3 vp": (
        "each player who has the highest result (alone or tied, counting the number of their Factories "
        "in Riesa, plus twice the number of their Mines in Riesa) gains 3 VP"
    ),
    "if held(me, riesa) > held(riesa.mayor, riesa) then gain 1 vp": (
        "if you have more pieces in Riesa than the mayor of Riesa, gain 1 VP"
    ),
    "as first(player where fewest(my mine)) do gain 1 vp": (
        "the player with the lowest seat number among the players who have the fewest Mines "
        "(alone or tied) gains 1 VP"
    ),
    "gain 1 vp per (player where it.vp is my vp)": (
        "gain 1 VP for each player with as many VP as you (you included)"
    ),
    "gain highest(player, for_player(it, count(my mine in my network))) vp": (
        "gain VP equal to the most Mines in their networks that any player has"
    ),
    SECOND_PLACE: "each player who has the second-highest number of VP (alone or tied) gains 3 Thaler",
    "let n = count(my mine); if n > 0 and all(player, for_player(it, count(my mine)) <= n) then gain 2 vp": (
        "if you have the most Mines (alone or tied, and at least 1), gain 2 VP"
    ),
    # Catching up
    "for each p from player do as p do gain count(player where it.vp > p.vp) thaler": (
        "each player gains 1 Thaler for each player with more VP than them"
    ),
    "gain (gap / 5) thaler": "gain 1 Thaler for every 5 VP that you are behind the leading player",
    "if my vp + 10 <= highest(player, it.vp) then gain 1 worker": (
        "if you are at least 10 VP behind the leading player, gain 1 Worker"
    ),
    "if my vp < sum(player, it.vp) / players then gain 1 worker": (
        "if you have fewer VP than the players' average number of VP (rounded down), gain 1 Worker"
    ),
    "each player do if my thaler < smog then gain 1 vp": (
        "each player who has fewer Thaler than the smog gains 1 VP"
    ),
    # Arithmetic
    ALL_IN_ONE: (
        "gain X Thaler (to find X, start with the number of VP that you are behind the leading player; "
        "divide by 4, rounding down; count at most 5; double that if the game is played with “Hard”)"
    ),
    "lose ((my thaler - 10) / 2) thaler": (
        "lose X Thaler (to find X, start with your Thaler minus 10; halve that, rounding down)"
    ),
    "gain (2 * min(3, count(my mine))) vp": "gain 2 VP for each of your Mines, but at most 6 VP in all",
    "gain (20 - 2 * (count(my mine) + count(my turbine))) vp": (
        "gain 20 VP, less 2 VP for each of your Mines, less 2 VP for each of your Turbines"
    ),
    "gain (3 * min(count(my mine), count(my turbine))) vp": (
        "gain 3 VP for each set of 1 Mine and 1 Turbine that you have"
    ),
    "gain (2 * max(0, count(my mine) - 1)) vp": "gain 2 VP for each of your Mines (not counting the first)",
    "gain ((smog + 2) / 3) vp": "gain VP equal to the smog divided by 3 (rounded up)",
    "gain (my thaler * 10 / 100) thaler": "gain 1 Thaler for every 10 Thaler that you have",
    "try pay (2 * smog + me.debt) thaler": "if you can, pay Thaler equal to twice the smog, plus your debt",
    "if smog / 2 * 2 is smog then gain 1 vp": "if the smog is even, gain 1 VP",
    "set smog to smog / 2; set me.debt to me.debt * 2": "halve the smog (rounded down). Double your debt",
    # Deeds
    THEFT: (
        "you may choose another player. "
        "If you do, take 3 Thaler from that player (or as many as that player has)"
    ),
    "may { choose b from rival factory; pay b.need thaler; as b.owner do gain b.need thaler }": (
        "you may choose a Factory of another player. "
        "If you do, pay Thaler equal to its electricity need to its owner"
    ),
    "either borrow() or repay()": "carry out either “Borrow” or “Repay”",
    "move my mine to exchange": "move all your Mines to the Exchange",
    "for each my mine do { gain 1 thaler; if it.row > 2 then { lose 1 worker; gain 3 vp } }": (
        "for each of your Mines, gain 1 Thaler, "
        "then if the row of that Mine is more than 2, lose 1 Worker and gain 3 VP"
    ),
}
ABILITIES = {
    "now: gain 1 thaler": "During setup, gain 1 Thaler",
    "scores: item([8, 4, 2], rank)": (
        "At the end of the game, score 8/4/2 VP if there are exactly 0/1/2 players with more Thaler than you"
    ),
    "scores: if rank is 1 then 5 else if all(player, it.thaler >= my thaler) then -3 else 0": (
        "At the end of the game, if there are no players with more Thaler than you, score 5 VP; "
        "otherwise, lose 3 VP if you have the fewest Thaler (alone or tied)"
    ),
    "scores: if me.debt is highest(player, it.debt) and me.debt > 0 then -5 else 0": (
        "At the end of the game, lose 5 VP if you have the highest debt (alone or tied, and at least 1)"
    ),
    "modifies: {urbanize_discount: 'tiers(smog, [5, 10], [1, 2])'}": (
        "Whenever you Urbanize, you pay 1 or 2 Thaler less if the smog is at least 5 or 10 respectively"
    ),
    "scores: -3 * me.debt - smog": "At the end of the game, lose VP equal to 3 × your debt, plus the smog",
    "modifies: {electricity: 'max(0, count(my mine) - 1)'}": (
        "Whenever you Energize, you also produce 1 electricity "
        "for each of your Mines (not counting the first)"
    ),
}
TRANSLATED = {
    ("pl", MOST_IN_A_COLOUR): "który ma najwięcej elementów w miastach tego koloru (co najmniej 1; także",
    ("cs", MOST_IN_A_COLOUR): "který má nejvíce staveb ve městech této barvy (alespoň 1; i při shodě), získá",
    ("de", MOST_IN_A_COLOUR): "der die meisten Bauwerke in Städten dieser Farbe hat (mindestens 1; auch bei",
    ("pl", ALL_IN_ONE): "X talarów (obliczanie X: liczba PZ straty do prowadzącego gracza; wynik ÷ 4,",
    ("cs", ALL_IN_ONE): "X tolarů (výpočet X: počet VB ztráty na vedoucího hráče; výsledek děleno 4,",
    ("de", ALL_IN_ONE): "das Ergebnis geteilt durch 4, abgerundet; davon höchstens 5; das Ergebnis × 2, wenn",
    ("pl", THEFT): "weź 3 talary od tego gracza (lub tyle, ile ma)",
    ("cs", THEFT): "vezměte 3 tolary od tohoto hráče (nebo tolik, kolik má)",
    ("de", THEFT): "nimm 3 Thaler von diesem Spieler (oder so viele, wie dieser Spieler hat)",
}


@cache
def compilation():
    """One pack holds them all, since it is compiling that takes the time."""
    sections = yaml.safe_load(WORDS)
    sections["contracts"] = {
        f"X{n}": {"tier": "gold", "needs": True, "reward": effect} for n, effect in enumerate(EFFECTS)
    }
    sections["rules"] = {f"Y{n}": yaml.safe_load(ability) for n, ability in enumerate(ABILITIES)}
    return attempt(pack(yaml.safe_dump(sections, sort_keys=False)), "deutsch")


def ruleset():
    return compilation()[0]


@cache
def writer(lang):
    return Writer(ruleset(), lang)


def text_of(section, id, key, lang="en"):
    component = next(each for each in ruleset().kinds[section].components if each.id == id)
    return writer(lang).facts.text_of(component, key)


def test_none_gets_a_warning_of_its_wording():
    assert [each.message for each in compilation()[1] if each.code in ("E0609", "E1107")] == []


@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect_reads_as_a_rule(effect):
    assert text_of("contracts", f"X{list(EFFECTS).index(effect)}", "reward") == EFFECTS[effect]


@pytest.mark.parametrize("ability", ABILITIES)
def test_an_ability_reads_as_a_rule(ability):
    assert text_of("rules", f"Y{list(ABILITIES).index(ability)}", "abilities") == ABILITIES[ability]


@pytest.mark.parametrize(("lang", "effect"), TRANSLATED)
def test_it_is_told_so_in_every_language(lang, effect):
    assert TRANSLATED[lang, effect] in text_of("contracts", f"X{list(EFFECTS).index(effect)}", "reward", lang)


@pytest.mark.slow
def test_a_term_keeps_its_phrase_when_a_number_that_it_only_names_is_patched():
    patched = compiled(pack("patch: {procedures.energize.terms.need: building.need + 1}"))
    assert (
        "The electricity required is the electricity need of that building plus 1. Choose the Uranium burnt: "
        "a number from 0 to as much Uranium as the electricity required calls for"
    ) in Writer(patched, "en").entries()["procedures.energize"]
