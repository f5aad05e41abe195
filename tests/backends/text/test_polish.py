"""What makes Polish read as a rulebook's, a cause to a sentence. Each expected sentence was written first."""

import re
from functools import cache
from random import Random

import pytest
from support import EVERYTHING, compiled, edition, pack

from nucleum.backends.text import Writer

REWARDS = {
    "either gain 1 worker or gain 2 thaler": "otrzymaj 1 robotnika albo 2 talary.",
    "either gain 1 worker or gain 2 vp": "otrzymaj 1 robotnika albo zdobądź 2 PZ.",
    "for each my mine do gain 1 thaler, 1 worker": "otrzymaj za każdą swoją kopalnię 1 talara i 1 robotnika.",
    "each player do if any(my mine) then gain 1 vp else lose 1 vp": (
        "każdy gracz postępuje tak: jeśli ma co najmniej 1 kopalnię, zdobywa 1 PZ; "
        "w przeciwnym razie traci 1 PZ."
    ),
    # A possessive is reflexive in an object, and not in a clause with a subject of its own.
    "may { choose x from free site in my network; block(x) }": "wolną działkę w swoich sieciach",
    "gain 1 vp per city holding my mine": "zdobądź 1 PZ za każde miasto ze swoją kopalnią",
    "gain sum(my mine, it.capacity) thaler": "tyle talarów, ile wynosi łączna pojemność twoich kopalni",
    # Points are won, money is received, and Workers are spent.
    "gain 2 vp": "zdobądź 2 PZ",
    "gain 2 thaler": "otrzymaj 2 talary",
    "lose 2 vp": "strać 2 PZ",
    "may { pay 1 worker; gain 4 vp }": "możesz wydać 1 robotnika, aby zdobyć 4 PZ",
    # An adjective agrees with a field's label.
    "gain highest(my urban_building, it.level) vp": "najwyższy poziom wśród twoich budynków miejskich",
    "gain lowest(my urban_building, it.need) vp": "najniższe zapotrzebowanie na energię wśród",
    # Neither logic nor arithmetic is read out.
    "gain (2 * highest(my mine, it.capacity)) vp": "dwa razy tyle PZ, ile wynosi najwyższa pojemność",
    "draw n from 1 to 6; gain n vp": "wylosuj liczbę od 1 do 6",
    "may { choose x from urban_site where not it.red; block(x) }": "działkę miejską bez czerwonej obwódki",
    "if largest_network >= 5 then gain 1 vp": "jeśli twoja największa sieć obejmuje co najmniej 5 miast",
    "if connected(zwickau, dresden) then gain 1 vp": "jedna z twoich sieci łączy Zwickau z Dreznem",
    "gain 1 vp per my mine in dresden": "za każdą swoją kopalnię w Dreźnie",
}
BARON = """
    verbs:
      raid: {name: Raid, do: "choose x from free urban_site in my network; pay 1 thaler; block(x)"}
    baron_rules:
      raids:
        name: Raids
        after: {recharge: if my thaler >= 3 then try raid()}
"""
OFFICE = """
    add: {kinds.cities.state.mayor: player}
    rules:
      mayors:
        after: {urbanize: if city.mayor is nothing then set city.mayor to me}
        scores: 4 * count(city where it.mayor is me)
"""


@cache
def entries():
    rows = (f'  X{n}: {{tier: gold, needs: true, reward: "{each}"}}' for n, each in enumerate(REWARDS))
    packs = pack("contracts:\n" + "\n".join(rows)), pack(OFFICE, "mayors"), pack(BARON, "raids", "solo")
    return Writer(compiled(*packs), "pl").entries()


@cache
def shipped_entries():
    return Writer(compiled(*EVERYTHING), "pl").entries()


@pytest.mark.parametrize(("number", "effect"), list(enumerate(REWARDS)))
def test_a_fans_reward(number, effect):
    assert REWARDS[effect] in entries()[f"contracts.X{number}"]


def test_a_rule_that_stays_in_english_has_an_english_label_each_time():
    tiles = "contracts:\n" + "".join(
        f"  {id}: {{tier: gold, needs: true, reward: tip()}}\n" for id in ("X1", "X2")
    )
    words = "verbs: {tip: gain 1 vp}\ntext: {en: {verbs.tip.says: leave a tip}}"
    texts = Writer(compiled(pack(tiles + words)), "pl").entries()
    assert all(texts[f"contracts.{id}"].endswith(" Reward: leave a tip.") for id in ("X1", "X2"))


def test_the_baron_is_named_once_and_his_things_are_his_own():
    assert "Baron wybiera wolną działkę miejską w swoich sieciach. Płaci 1 talara." in entries()["verbs.raid"]
    assert "jeśli Baron ma co najmniej 3 talary, wykonuje „Raid”" in entries()["baron_rules.raids"]


def test_a_field_that_names_a_player_is_an_office():
    text = entries()["rules.mayors"]
    assert "jeśli nikt nie pełni funkcji „mayor” w tym mieście, obejmij funkcję „mayor”" in text
    assert "4 PZ za każde miasto, gdzie pełnisz funkcję „mayor”." in text


def test_a_preference_names_whose_building_it_means():
    assert "w którym Baron nie ma swojego budynku miejskiego" in entries()["priorities.baron_urbanize_city"]


def test_no_text_uses_a_term_that_the_publisher_does_not():
    foreign = re.compile(r"\b(zysk(aj|uje|ać)|obiek|sprowadz|bank)\w*", re.IGNORECASE)
    texts = [*shipped_entries().values(), *played()[0]]
    assert [text for text in texts if foreign.search(text)] == []


@cache
def played():
    """The log of some turns, and every label and reason on the way."""
    game, rng, labels, reasons = edition(*EVERYTHING).new_game(1, 1, {}), Random(1), set(), set()
    for _ in range(60):
        labels.update(game.label(choice, "pl") for choice in game.choices())
        game.play(rng.choice(game.choices()))
        reasons.update(game.why("pl"))
    return game.log("pl"), labels, reasons


@pytest.mark.parametrize(
    "pattern",
    [
        r"bierze technologie (\w\d†?, ){6}\w7†? i \w8†? oraz efekt turbiny",
        r"bierze z pudełka do puli płytki akcji \w 1†?, \w 2†?, .* oraz dyrektywę specjalną",
        r"^Żółty Baron wyrzuca \d, więc używa płytki akcji [\w †]+\. Końce: \w+ – .+\.$",
        r"^Płytka akcji [\w†]+ trafia z \d\. na \d\. pole oferty",
        r"kładzie płytkę akcji [\w †]+ na polu linii \w+ – \w+",
        r"^Koniec płytki z akcją „[^[]+”†? jest zwrócony w stronę \w+",
        r"^\d*[05] płytek akcji trafia z pudełka",
        r"^Kontrakty C\d+†?, .* trafiają z pudełka",
        r"^Żółty Baron zdobywa \d+ PZ",
        r"^Żółty Baron musi wykonać doładowanie, bo ",
        r"^Żółty Baron wydaje 1 robotnika",
        r"^Żółty Baron zdobywa \d+ PZ za nowy kontrakt\.$",
        r"^Żółty Baron zdobywa \d+ PZ za swoje połączone turbiny i kopalnie \(Zasilanie\)\.$",
        r"\(bonus partii \w+(ów|li)\)\.$",
    ],
)
def test_the_log(pattern):
    assert any(re.search(pattern, line) for line in played()[0])


def test_the_barons_reasons_are_sentences_whose_things_decline():
    reasons = " | ".join(played()[2])
    assert re.search(r"Wybór następnej akcji: w grę wchodzą akcje „[^”]+”†? i „", reasons)
    assert re.search(r"To wyklucza akcję „[^”]+”†?\. Wybór zawęża się do akcji „", reasons)
    assert "[" not in reasons


def test_no_word_is_doubled():
    texts = shipped_entries().values()
    assert [text for text in texts if re.search(r"\b([^\W\d]+) \1\b", text)] == []


def test_a_label_agrees_with_its_component_and_leaves_out_what_is_blank():
    labels = " | ".join(played()[1])
    assert re.search(r"Płytka akcji \w 1†? — Startowa, eksperyment \w\.", labels)
    assert "Startowy" not in labels and "bez oznaczeń" not in labels


def test_a_list_says_its_noun_once_and_sites_of_one_city_share_its_name():
    reasons = played()[2]
    assert any(re.search(r"działki miejskie nr (\d, )*\d i \d w \w+†?\.", line) for line in reasons)
    assert any(re.search(r"\w+ – \w+ \(\d\. (i \d\. )?pole\)", line) for line in reasons)
    assert any(re.search(r"w grę wchodzą pola linii \w+ – \w+", line) for line in reasons)
    assert [line for line in reasons if re.search(r"pol\w linii[^.]*pol\w linii", line)] == []


def test_an_action_whose_name_has_the_noun_is_not_given_another():
    texts = " | ".join([*played()[0], *played()[2]])
    assert re.search("akcj[aęią] dworu", texts) and "„Akcja dworu" not in texts


@pytest.mark.parametrize(
    ("path", "sentence"),
    [
        ("agendas.AG1", "Punktacja: 1 PZ za każdy twój wypełniony kontrakt."),
        ("military_technologies.T3B", "zdobądź 4 PZ za każdy swój specjalny budynek miejski."),
        ("mines.mine_2", "Koszt: 2 robotników."),
        ("technologies.A3", "Możesz natychmiast wykonać urbanizację"),
        ("procedures.score_baron", "mają mnożniki 2, 4, 6 i 8."),
        ("maps.gibraltar_small", "Melilla, 6 wagonów."),
        (
            "maps.gibraltar_small",
            "Porto (numer 3, zielone); działki miejskie: 1) budynek mieszkalny, 2) labor",
        ),
        ("maps.gibraltar_small", "Malaga – Gibraltar; pole torów: otrzymaj 2 talary."),
    ],
)
def test_a_shipped_text(path, sentence):
    assert sentence in shipped_entries()[path]
