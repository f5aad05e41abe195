"""Sentences that a reader could take for another rule: how far an "if" goes, whose turn, which number."""

from functools import cache

import pytest
from support import ORCHARD, attempt, compiled, on_orchard, pack

from nucleum.backends.text import Writer

WORDS = """
    variables: {watched: city}
    resources:
      favour: {gain: "set me.favour to min(6, me.favour + amount)"}
      fame: {gain: "set me.fame to min(9, me.fame + 2 * amount)"}
    add:
      kinds.players.state.skill: number
    kinds:
      barges: {noun: barge, starts_in: side_board, fields: {hold: number}, state: {load: number}}
    barges: {otter: {hold: 2}, heron: {hold: 3}}
    priorities:
      route: {of: city, prefer: {north: it.latitude, west: -it.longitude}}
    rules:
      rest: {after: {recharge: gain 1 vp}}
      lit: {modifies: {electricity: if building.city is watched then 1 else 0}}
      watch: {after: {energize: if plant is watched or my vp < 2 then gain 1 vp}}
    baron_rules:
      audit:
        after:
          recharge: for each one from human do if one.skill > me.recharges then gain 1 vp
      patrol:
        after:
          roll_die: >
            if roll >= 3 then
            try { choose town from city holding rival piece; set watched to town; gain 1 vp }
    verbs:
      bathe: {name: Bathe, takes: {discount: number = 0}, do: pay (3 - discount) thaler}
"""
EFFECTS = {
    "nested": "if my vp < 3 then gain 2 vp else { try pay 2 thaler else lose 2 vp; gain 1 worker }",
    "deep": """if my vp < 9 then { gain 1 uranium;
        if my vp < 3 then gain 2 vp else { if my thaler > 2 then lose 2 vp; gain 1 worker } }""",
    "near": "choose n from 1 to 3; pay n thaler; gain n vp",
    "far": "choose n from 1 to 3; pay 2 thaler; gain n vp",
    "drawn": "draw n from 1 to 3; if my thaler > 4 then gain n vp",
    "holding": "gain 1 vp per (city holding my mine)",
    "taken": "choose b from barge; take b to riesa",
    "kept": "choose b from barge; take b to player_board",
    "capped": "choose b from barge; set b.load to min(b.hold, b.load + 1)",
    "both": "choose s from rail_space; if any(cities_touching(s) and green city) then gain 1 vp",
    "first": "set watched to first(capital city)",
    "term": "add my thaler + (if any(my mine) then my vp / 2 else 0) to me.skill",
    "rest": "lose (my thaler - me.skill) thaler",
    "empty": "choose c from city where it.number > 2 and none(barge in it); set watched to c",
    "doubled": "add my thaler - (if any(my mine) then my vp / 2 else 1) to me.skill",
    "at_once": "gain 2 vp, (my vp) thaler",
    "apart": "gain 2 vp, (my thaler) worker",
    "either_twice": "repeat 2 do { either gain 1 vp or gain 1 thaler }",
    "rate_twice": "repeat 2 do gain 1 vp per my mine",
    "two_bills": "either { pay 1 thaler; pay 1 thaler } or gain 1 vp",
    "doubling": "gain (my vp) vp",
    "picked": "gain item([1, 4, 9], 2) vp",
}
SAID = [
    ("en", "verbs.do_at_once", "Y is your VP. Gain 2 VP. Gain Thaler equal to Y."),
    ("en", "verbs.do_apart", "Gain 2 VP. Gain 1 Worker for each Thaler that you have."),
    ("en", "verbs.do_either_twice", "Do this twice: either gain 1 VP or gain 1 Thaler."),
    ("en", "verbs.do_rate_twice", "Do this twice: gain 1 VP for each of your Mines."),
    ("en", "verbs.do_two_bills", "(a) pay 1 Thaler, then pay 1 Thaler; (b) gain 1 VP."),
    ("en", "verbs.do_doubling", "Gain 1 VP for each VP that you have."),
    ("en", "verbs.do_picked", "Gain 4 VP."),
    (
        "en",
        "verbs.do_nested",
        "otherwise, do this: (1) pay 2 Thaler if you can; otherwise, lose 2 VP; (2) gain 1",
    ),
    (
        "en",
        "verbs.do_deep",
        "do this: (1) gain 1 Uranium; (2) if you have less than 3 VP, gain 2 VP; otherwise,",
    ),
    ("en", "verbs.do_deep", "do this: (A) if you have more than 2 Thaler, lose 2 VP; (B) gain 1 Worker."),
    ("en", "verbs.do_near", "Pay that many Thaler. Gain that many VP."),
    ("en", "verbs.do_far", "Pay 2 Thaler. Gain VP equal to the number chosen."),
    ("pl", "verbs.do_far", "tyle PZ, ile wynosi wybrana liczba"),
    ("cs", "verbs.do_far", "tolik VB, kolik činí zvolené číslo"),
    ("de", "verbs.do_far", "so viele SP, wie die gewählte Zahl beträgt"),
    ("en", "verbs.do_drawn", "gain VP equal to the number drawn."),
    ("en", "verbs.do_holding", "for each city with any of your Mines."),
    ("de", "verbs.do_holding", "jede Stadt mit einer deiner Minen"),
    ("en", "verbs.do_taken", "as your own."),
    ("en", "verbs.do_kept", "Take any one barge onto your player board."),
    ("en", "verbs.do_capped", "Increase its load by 1 (to no more than its hold)."),
    ("pl", "verbs.do_capped", "rośnie o 1 (górna granica: wartość „hold”"),
    ("en", "verbs.do_both", "at least 1 green city next to it"),
    ("en", "verbs.do_first", "The capital city (if there are several, the first listed)"),
    ("en", "verbs.do_term", "plus, if you have at least 1 Mine, half"),
    ("en", "verbs.do_rest", "Lose all your Thaler, except for a number equal to your skill."),
    ("en", "verbs.do_empty", "a city with no barges and whose"),
    ("en", "verbs.bathe", "The discount is 0, unless an effect says otherwise."),
    ("en", "resources.favour", "The limit on each player's favours is 6; any excess is lost."),
    ("en", "resources.fame", "To gain it: increase your fame by twice the amount (to no more than 9)."),
    ("en", "priorities.route", "northernmost city"),
    ("en", "priorities.route", "westernmost city"),
    ("cs", "priorities.route", "nejsevernější město"),
    ("en", "rules.lit", "if the building being energized is in the watched city"),
    ("en", "rules.rest", "After each of your Recharges, gain 1 VP."),
    ("en", "rules.watch", "the Power Plant used is in the watched city"),
    ("en", "baron_rules.audit", "After the Baron Recharges, he gains 1 VP"),
    ("en", "baron_rules.audit", "more than the number of Recharges of the Baron"),
    ("pl", "baron_rules.audit", "Gdy Baron wykonuje doładowanie"),
    ("cs", "baron_rules.audit", "Poté, co Baron provede Posílení"),
    ("de", "baron_rules.audit", "Immer wenn der Baron nachlädt"),
    (
        "en",
        "baron_rules.patrol",
        "After the Baron rolls the die that picks a tile, if the roll is at least 3 and he",
    ),
    (
        "en",
        "baron_rules.patrol",
        "a piece of another player, then that city becomes the watched city, then he",
    ),
]


@cache
def checked():
    verbs = (f'      do_{id}: {{name: X, do: "{" ".join(does.split())}"}}\n' for id, does in EFFECTS.items())
    return attempt(pack(WORDS + "".join(verbs), requires="solo"), "deutsch")


@cache
def entries(lang):
    return Writer(checked()[0], lang).entries()


@pytest.mark.parametrize(("lang", "path", "words"), SAID)
def test_a_rule_can_be_read_in_only_one_way(lang, path, words):
    assert words in entries(lang)[path]


def test_brackets_that_open_together_draw_a_warning():
    hints = [each.hint for each in checked()[1] if each.code == "E0609"]
    assert "((" in entries("en")["verbs.do_doubled"]
    assert hints == ['put it in your own words under "text: en: verbs.do_doubled.about"']


def test_what_a_value_normally_is_allows_for_its_floor_and_for_rules_that_always_work():
    fees = on_orchard("""
        kinds:
          laws: {noun: law, active: law}
          spells: {noun: spell, fields: {does: effect}}
        values: {toll: {is: 1, floor: 2}, duty: 1}
        laws: {tariff: {modifies: {duty: 2}}}
        charms: {pass_key: {modifies: {toll: 1, duty: 1}}}
        spells: {cross: {does: gain toll coin}, land: {does: gain duty coin}}
    """)
    said = Writer(compiled(ORCHARD, fees), "en").entries()
    assert "the toll (normally 2)" in said["spells.cross"]
    assert "the duty (normally 3)" in said["spells.land"]
    assert said["laws.tariff"] == "The duty (normally 1) is 2 higher."
    assert "The toll is 1 higher." in said["charms.pass_key"]
