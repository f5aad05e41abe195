"""The pack `deutsch`."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest
from support import EVERYTHING, attempt, compiled, edition, pack, told

from nucleum.backends.text import Writer
from nucleum.tools.translating.gaps import Gaps

NEEDS = {
    "count(my energized factory) >= 2": "du hast mindestens 2 elektrisierte Fabriken",
    "any(my energized laboratory)": "du hast mindestens 1 elektrisiertes Laboratorium",
    "any(my fulfilled gold contract)": "du hast mindestens 1 erfüllten Goldauftrag",
    "none(my turbine)": "du hast keine Turbinen",
    "my uranium is 0": "du hast kein Uran",
    "count(my mine in white city) >= 3": "du hast mindestens 3 Minen in weißen Städten",
    "any(my urban_building in capital city)": "du hast mindestens 1 Stadtgebäude in Hauptstädten",
    "my thaler >= 10 and my worker >= 2": "du hast mindestens 10 Thaler und mindestens 2 Arbeitskräfte",
    "count(my mine) > count(my turbine)": "du hast mehr Minen als Turbinen",
    "connected(leipzig, praha)": "eines deiner Netzwerke verbindet Leipzig mit Prag",
}
REWARDS = {
    "gain 3 vp, 1 worker": "erhalte 3 SP und 1 Arbeitskraft",
    "gain 1 vp per my energized residence": "erhalte 1 SP für jedes deiner elektrisierten Wohnhäuser",
    "gain 1 vp per energized neutral_building": "erhalte 1 SP für jedes elektrisierte neutrale Gebäude",
    "repeat 2 do unlock(2)": "schalte 2 Technologien der Stufe 2 frei",
    "advance(worker_income, 1)": "erhöhe dein Arbeitskraft-Einkommen um 1 Schritt",
    "may { pay 2 thaler; unlock(1) }": (
        "du darfst 2 Thaler zahlen, um eine Technologie der Stufe 1 freizuschalten"
    ),
    "may main_action(discount = 1)": "du darfst eine beliebige Hauptaktion ausführen (1 Thaler Rabatt)",
    "either gain 1 worker or gain 2 thaler": "erhalte 1 Arbeitskraft oder 2 Thaler",
    "for each my mine do gain 1 thaler, 1 vp": "erhalte für jede deiner Minen 1 Thaler und 1 SP",
    "either gain 2 uranium or urbanize()": "erhalte 2 Uran oder urbanisiere",
    "if none(my mine) then gain 2 worker else gain 1 vp": (
        "wenn du keine Minen hast, erhalte 2 Arbeitskräfte; andernfalls erhalte 1 SP"
    ),
    "if my thaler >= 5 and connected(leipzig, dresden) then may buy_one_tile()": (
        "wenn du mindestens 5 Thaler hast und eines deiner Netzwerke Leipzig mit Dresden verbindet, "
        "darfst du 1 Plättchen vom Markt kaufen"
    ),
    "may { choose b from my energized factory; gain 1 vp per my mine in b.city }": (
        "du darfst eine deiner elektrisierten Fabriken wählen"
    ),
    "each player do if none(my mine) then gain 1 worker": (
        "jeder Spieler, der keine Minen hat, erhält 1 Arbeitskraft"
    ),
}
ABILITIES = {
    "after: {fulfill: gain 1 vp}": "Nachdem du einen Auftrag erfüllt hast, erhalte 1 SP",
    "after: {recharge: may urbanize()}": "Nachdem du nachgeladen hast, darfst du urbanisieren",
    "after: {urbanize: if city.capital then gain 2 vp}": (
        "Immer wenn du ein Stadtgebäude in einer Hauptstadt baust, erhalte 2 SP"
    ),
    "modifies: {urbanize_discount: if any(my mine) then 2 else 0}": (
        "Wenn du mindestens 1 Mine hast, zahlst du beim Urbanisieren 2 Thaler weniger"
    ),
}


@cache
def fans_texts():
    """By rule. One pack holds them all, since it is compiling that takes the time."""
    rules = [
        *((needs, "gain 1 vp") for needs in NEEDS),
        *(("my thaler >= 1", reward) for reward in REWARDS),
    ]
    lines = ["contracts:"]
    for number, (needs, reward) in enumerate(rules):
        lines.append(f'  X{number}: {{tier: silver, needs: "{needs}", reward: "{reward}"}}')
    lines += ["rules:", *(f"  R{number}: {{{ability}}}" for number, ability in enumerate(ABILITIES))]
    writer = Writer(compiled(pack("\n".join(lines)), "deutsch"), "de")
    fans = (each for each in writer.ruleset.components() if each.entry.origin.pack == "variant")
    texts = {each.id: writer.component(each) for each in fans}
    ids = [
        *(f"X{number}" for number in range(len(rules))),
        *(f"R{number}" for number in range(len(ABILITIES))),
    ]
    return {rule: texts[id] for rule, id in zip([*NEEDS, *REWARDS, *ABILITIES], ids, strict=True)}


@pytest.mark.parametrize(("rule", "german"), (NEEDS | REWARDS | ABILITIES).items())
def test_a_fans_rule_of_known_words_prints_in_german_with_no_translation(rule, german):
    text = fans_texts()[rule]
    assert german[1:] + "." in text


def test_nothing_is_missing_or_stale_and_no_mark_of_the_grammar_shows():
    ruleset, problems = attempt(*EVERYTHING, "half-tiles", "worlds-fair", "deutsch")
    assert told(problems) == ""
    gaps = Gaps(ruleset, "de")
    assert not gaps.by_pack
    assert re.findall("[{}^\ue000-\uf8ff]", "".join(gaps.writer.entries().values())) == []


def test_a_word_that_only_the_genitive_has_keeps_its_space_and_a_pronoun_is_not_contracted():
    writer = Writer(compiled("deutsch"), "de")
    grammar, contract = writer.grammar, next(each for each in writer.ruleset.components() if each.id == "C09")
    slots = {"it": writer.lexicon.named(contract)}
    assert grammar.fill("die Belohnung {it:gen}", slots) == "die Belohnung von Auftrag C09"
    assert grammar.fill("nimm {it:acc}", slots) == "nimm Auftrag C09"
    assert grammar.finished("nimm von dem, was von dem Markt bleibt") == "nimm von dem, was vom Markt bleibt"


@pytest.mark.slow
def test_a_verb_in_the_barons_reasons_agrees_with_its_list():
    game, rng, reasons = edition("solo", "deutsch").new_game(1, 1, {}), Random(1), set()
    for _ in range(60):
        game.play(rng.choice(game.choices()))
        reasons.update(game.why("de"))
    text = " ".join(reasons)
    assert re.search(r"Damit scheidet „[^“]+“†? aus; es bleibt „[^“]+“†?\.", text)
    assert "Damit scheiden die " in text and "es bleiben die " in text
    assert re.findall(r"(?:scheidet|bleibt) die \w+(?:felder|plätze)", text) == []


@pytest.mark.parametrize("packs", [("gibraltar",), ("solo",)], ids="+".join)
def test_it_suits_any_packs_and_changes_no_rule(packs):
    ruleset, problems = attempt(*packs, "deutsch")
    assert told(problems) == ""
    assert set(compiled(*packs).languages) == {"en", "pl", "cs"}
    assert set(ruleset.languages) == {"en", "pl", "cs", "de"}
    assert ruleset.fingerprint == compiled(*packs).fingerprint


def test_asking_for_german_without_the_pack_names_it(nucleum):
    result = nucleum("show", "C09", "--lang", "de")
    assert result.exit_code == 2
    assert 'add the pack "deutsch"' in " ".join(result.stderr.split())


def test_a_fans_own_pack_of_that_name_comes_first(nucleum):
    Path("deutsch").mkdir()
    own = pack("text: {de: {experiments.A.name: Versuch A}}", id="deutsch")
    Path("deutsch/pack.yaml").write_text(own, encoding="utf-8")
    assert "Versuch A" in nucleum("show", "A", "deutsch", "--lang", "de").stdout
