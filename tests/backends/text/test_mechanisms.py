"""Fan mechanisms that bring no prose at all, as a player reads them."""

import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from support import EVERYTHING, LANGUAGES, attempt, compiled, composer, pack

from nucleum.backends.print.books.aids import aid_documents
from nucleum.backends.print.pages.formats import as_data
from nucleum.backends.text import Writer
from nucleum.front.load.releases import released_packs
from nucleum.model import words

MECHANISMS = tuple(sorted(map(str, Path(__file__).with_name("mechanisms").glob("*.yaml"))))
SAID = {
    "en": {
        "action_tiles.TK1": "[green] Seize; [white] Relocate.",
        "verbs.prospect": "Pay Thaler equal to its price minus the discount. Take it onto your player board.",
        "rules.built_in": "At Riesa, the Power Plant counts as having 1 Nucleum more.",
        "collieries.CO3": "you pay 1 Thaler less for each of your Mines.",
        "rules.royal_favour": "Whenever you build an Urban Building in a capital city, gain 2 Achievements.",
        "rules.tolls": "Whenever another player builds an Urban Building, if you have",
        "rules.filters": "This works only once per turn.",
        "rules.thrift": "Once “Recharge” is over, lose half your Thaler (rounded down).",
        "rules.head_start": "if your seat number equals the number chosen for “Lagging seat”",
        "rules.debts": "At the end of the game, lose 4 VP for each bond that you have.",
        "rules.subsidy": "gain 1 Thaler. The Baron gains 2 VP instead.",
        "rules.draw_day": "for each city where you have the most Mines",
        "baron_rules.taxes": "the Baron scores 2 VP for each of his Turbines.",
        "verbs.raid": "He pays 1 Thaler.",
        "contracts.G6": "you may pay 2 Uranium to gain 7 VP.",
        "contracts.IN1": "there are at least 2 different colours among your policies",
        "policies.flood": "score VP for each of your Mines, equal to its capacity minus its stock",
        "rules.walkouts": "After “walkout” (only another player's), gain 1 Thaler",
        "verbs.negotiate": "Choose a city on strike.",
        "forecasts.boom": "each player who has the fewest VP (alone or tied) gains 3 Thaler and 1 Worker.",
    },
    "pl": {
        "contracts.G6": "możesz wydać 2 kostki uranu, aby zdobyć 7 PZ.",
        "contracts.IN2": "każda twoja kopalnia, której",
        "verbs.insure": "rośnie o tyle, ile wynosi wartość",
        "rules.walkouts": "oznacz to miasto jako",
        "verbs.seize": "Wybierz niezasilony budynek neutralny",
        "baron_rules.taxes": "Na koniec gry Baron zdobywa 2 PZ za każdą swoją turbinę.",
        "forecasts.boom": "każdy gracz, który ma najmniej PZ (także przy remisie), otrzymuje 3 talary",
    },
    "cs": {
        "contracts.G6": "můžete zaplatit 2 urany a za to získat 7 VB.",
        "contracts.IN2": "každý váš důl, u kterého",
        "verbs.seize": "Vyberte neelektrifikovanou neutrální budovu",
        "baron_rules.taxes": "Na konci hry Baron získá 2 VB za každou svou turbínu.",
        "rules.tolls": "Kdykoli jiný hráč postaví městskou budovu, pokud máte",
        "verbs.scrap": "Vraťte libovolnou akční destičku ze své ruky",
        "verbs.raid": "Baron vybere volnou městskou plochu ve svých sítích",
        "verbs.prospect": "u kterého je město ve vašich sítích",
        "rules.digging": "V takovém případě ho označte",
        "rules.catching_up": "Po každém vašem Posílení, pokud",
        "contracts.G1": "1 VB za každé 2 železniční destičky, které máte.",
        "contracts.G3": "kolik činí celková kapacita vašich dolů",
        "forecasts.frost": "jinak si tento hráč odečte 2 VB",
    },
}
CODE = re.compile(r"\w_\w|[{}\ue000]|\(provided that|becomes (you|never|always)|of you\b|does this|\(\(")
READER = {
    "en": r"\byour?\b",
    "pl": r"\b(zdobądź|otrzymaj|masz|tw[oó]\w+|weź)\b",
    "cs": r"\b(získejte|máte|v[aá]š\w*)\b",
}


@cache
def mechanisms():
    ruleset, problems = attempt(*MECHANISMS)
    assert [each.message for each in problems if each.code == "E0609" or each.severity == "error"] == []
    return ruleset


@cache
def entries(lang):
    return Writer(mechanisms(), lang).entries()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_they_read_like_a_rulebook(lang):
    for path, sentence in SAID[lang].items():
        assert sentence in entries(lang)[path]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_component_or_action_shows_code(lang):
    helpers = ("functions.", "values.")
    shown = {path: text for path, text in entries(lang).items() if not path.startswith(helpers)}
    assert {path: text for path, text in shown.items() if CODE.search(text)} == {}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_barons_rules_never_address_the_reader(lang):
    for path in ("baron_rules.taxes", "verbs.raid", "priorities.raid_site"):
        text = entries(lang)[path]
        assert not re.search(READER[lang], text, re.IGNORECASE), text


def test_the_aid_explains_a_named_verb_once_and_leaves_out_helpers_and_the_practice_table():
    maker, heard = composer(*(each for each in MECHANISMS if "takeovers" in each or "guilds" in each)), []
    for document in aid_documents(maker).values():
        as_data(document, heard.append)
    text = " ".join(heard)
    assert text.count("Choose a free Mine site in your networks") == 1
    assert "You start with 3 envoys on your player board." in text
    assert "You may carry out “Petition”." in text
    assert "practice" not in text.lower()


PRESS = """
    resources: {steel: }
    places: {front_page: }
    variables: {heat: number}
    omens: {comet: {effect: add 1 to heat}}
    kinds:
      headlines: {noun: headline, starts_in: box, active: headline in front_page}
      omens: {noun: omen, starts_in: box, fields: {effect: effect}}
    headlines:
      boom:
        name: Boom
        copies: 2
        modifies:
          urbanize_discount: if building is factory then min(2, my steel) else 0
          electricity: if plant is riesa then -2 else if plant.coal_only then 1 else 0
      slump:
        modifies:
          electricity: if building is factory then -2 else if building is residence then 1 else 0
    contract_slots:
      annex: {name: Annex, reward: gain 1 steel}
    verbs:
      smelt: {name: Smelt, option_of: main_action, do: "pay 2 thaler; gain 1 steel"}
    add:
      procedures.setup.steps.first_headline: {do: draw first from headline; move first to front_page}
"""


def test_the_aids_tell_what_to_lay_out_and_for_whom_it_works():
    maker, heard = composer(pack(PRESS)), []
    for document in aid_documents(maker).values():
        as_data(document, heard.append)
    text = " ".join(heard)
    assert "Each player keeps count of their steel with any spare tokens, from 0" in text
    assert "The abilities of the headlines in the front page work for every player." in text
    assert "Boom:" in heard and "(2 copies)" in text
    assert "1 Contract space (Annex)" in text
    assert "Draw a headline at random. Move it to the front page." in text
    assert "X Thaler less if that building is a Factory, where X is" in text
    assert "is a Factory (neutral or not); otherwise, you also produce 1 electricity" in text
    assert "The heat is shared by all players, and starts at 0" in text
    assert "the text of an omen is only for the player who resolves it" in text
    assert "Carry out “Smelt”" not in text
    assert text.count("Pay 2 Thaler. Gain 1 steel.") == 2  # in the turn summary, and at a glance


CHARTERS = """
    variables: {price: number}
    nouns: {leader: player where highest(it.vp)}
    kinds:
      charters: {noun: charter, starts_in: box, active: my charter where not it.spent, state: {spent: flag}}
      agents: {noun: agent, per_player: true, starts_in: player_board, state: {bribes: number}}
    agents: {spy: {copies: 2}}
    charters:
      patience: {scores: 7, offers: {choose_turn: set this.spent to true; gain 6 thaler}}
      second_wind: {after: {recharge: "may { set this.spent to true; take_turn() }"}}
    decisions:
      trade:
        name: Trade
        option_of: choose_turn
        options:
          buy: require price > 0; require any(my mine); gain 1 uranium; set price to min(price + 1, 6)
          sell: choose lots from 1 to 3; repeat lots do { gain 1 thaler; set price to price - 1 }
    rules:
      tax: {after: {kings_day: if count(leader) is 1 then each leader do lose 3 thaler}}
      envy: {after: {recharge: gain 1 vp per (player where score_of(it) > total_score)}}
      recall: {after: {recharge: "for each one from my agent in board do { gain 1 vp; return one }"}}
      graft:
        after:
          urbanize: for each one from agent in city do { if one.bribes > 2 then gain 4 vp; gain 1 worker }
"""
CHARTERS_SAID = {
    "en": {
        "charters.patience": "score 7 VP. All of this holds only as long as this charter is not marked as",
        "rules.tax": "if one player alone has the most VP, ",
        "rules.recall": "then put that agent on your player board.",
        "rules.graft": "gain 4 VP; then, either way, gain 1 Worker.",
        "rules.envy": "1 VP for each player whose total score is higher than yours",
        "nouns.leader": "The players who have the most VP",
        "decisions.trade": (
            "only if the price is at least 1 and you have at least 1 Mine. Gain 1 Uranium. "
            "Increase the price by 1 (to no more than 6). • Sell: choose a number from 1 to 3. "
            "Do this that many times: gain 1 Thaler, then reduce the price by 1."
        ),
    },
    "pl": {"nouns.leader": "którzy mają najwięcej PZ", "rules.tax": "tylko jeden gracz ma najwięcej PZ"},
    "cs": {"nouns.leader": "kteří mají nejvíce VB", "rules.tax": "jen jeden hráč má nejvíce VB"},
}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_spent_powers_moving_prices_and_sole_leaders_read_plainly(lang):
    said = Writer(compiled(pack(CHARTERS)), lang).entries()
    for path, sentence in CHARTERS_SAID[lang].items():
        assert sentence in said[path]


def test_a_power_that_spends_itself_is_no_loop():
    assert "E1101" not in [each.code for each in attempt(pack(CHARTERS))[1]]


def test_the_aids_tell_of_tokens_of_a_decisions_options_and_of_what_the_baron_ignores():
    heard = []
    for document in aid_documents(composer(pack(CHARTERS), "solo")).values():
        as_data(document, heard.append)
    text = " ".join(heard)
    assert "Show “bribes” on each agent with any spare tokens." in text
    assert "Choose one: Buy: this is possible only if" in text
    assert "A Baron follows only those that are marked" in text


def test_a_noun_gets_its_english_plural():
    plural = Writer(mechanisms(), "en").grammar.inflection.plural
    nouns = ["colliery", "envoy", "Tax", "Bill of Sale", "Steel", "foreman", "VP"]
    assert [*map(plural, nouns)] == [
        "collieries",
        "envoys",
        "Taxes",
        "Bills of Sale",
        "Steel",
        "foremen",
        "VP",
    ]


TANGLED = """
    functions:
      variety: lowest(my income, it.space + count(my mine))
    contracts:
      X1: {tier: gold, needs: variety >= 3, reward: gain 1 vp}
      X2: {tier: gold, needs: true, reward: "gain highest(my mine, it.stock * it.capacity) vp"}
      X3: {tier: gold, needs: true, reward: "gain lowest(my turbine, it.row + 1) vp"}
"""
MENDED = """
    text:
      en:
        functions.variety.says: your poorest income
        contracts.X2.reward: Score your best Mine.
        contracts.X3.about: ""
"""


def test_a_rule_with_no_plain_sentence_names_the_key_that_mends_it():
    _, problems = attempt(pack(TANGLED))
    hints = [each.hint for each in problems if each.code == "E0609"]
    keys = [re.search(r"en: ([\w.]+)", hint)[1] for hint in hints]
    assert keys == ["functions.variety.says", "contracts.X2.reward", "contracts.X3.reward"]

    ruleset, problems = attempt(pack(TANGLED + MENDED))
    assert [each.message for each in problems] == []
    texts = Writer(ruleset, "en").entries()
    assert "your poorest income is at least 3" in texts["contracts.X1"]
    assert texts["contracts.X2"].endswith("Score your best Mine.")
    assert "contracts.X3" not in texts


def test_a_sentence_is_wholly_in_one_language():
    body = """
        resources: {favour: }
        contracts: {X1: {tier: gold, needs: any(my mine), reward: "gain 2 favour, 1 vp"}}
        text: {en: {nouns.favour.one: Favour}}
    """
    text = Writer(compiled(pack(body)), "pl").entries()["contracts.X1"]
    assert "masz co najmniej 1 kopalnię" in text and "gain 2 Favours and 1 VP" in text


def test_a_translation_of_the_first_release_still_needs_no_english():
    """Its Polish serves, under the code of a language with the same plural classes."""
    files = [released_packs("0.1.0")[id][f"{id}/text/pl.yaml"] for id in ("core", "base")]
    catalogues = [{"uk": yaml.load(text, yaml.BaseLoader)["text"]["pl"]} for text in files]
    packs = [pack(yaml.safe_dump({"text": each}), id=f"old-{n}") for n, each in enumerate(catalogues)]
    chosen = [each for each in MECHANISMS if "goals" in each or "tolls" in each or "weather" in each]
    texts = Writer(compiled(*packs, *chosen), "uk").entries()
    own = [text for path, text in texts.items() if re.match(r"contracts\.G|rules\.|forecasts\.", path)]
    assert len(own) > 15
    assert [text for text in own if re.search(r"\b(gain|you|your)\b", text, re.IGNORECASE)] == []


def has_a_phrase(word, lexicon):
    """One of this language, which no shipped patch has outdated. A setting goes by its figure."""
    own = lexicon.catalogue.own
    match word:
        case words.Noun() | words.Resource():
            return own(f"nouns.{word.name}.one")
        case words.Adjective():
            return own(f"adjectives.{word.name}")
        case words.Event():
            return own(f"{word.path}.after")
        case words.Function() | words.Value() | words.Variable():
            return own(f"{word.path}.says") and lexicon.says(word)
        case words.Setting():
            return True
    is_named = own(f"{word.path}.name") or (lexicon.catalogue.language == "en" and word.entry.name)
    is_headed = isinstance(word, words.Priority) and own(f"{word.path}.heading")
    return is_named or is_headed or (own(f"{word.path}.says") and lexicon.says(word))


@pytest.mark.parametrize("packs", [("base",), (*EVERYTHING, "half-tiles")], ids="+".join)
def test_every_public_word_has_a_phrase_in_every_language(packs):
    ruleset = compiled(*packs, "deutsch")
    for lang in (*LANGUAGES, "de"):
        lexicon = Writer(ruleset, lang).lexicon
        public = [word for word in ruleset.words if word.name[0] != "_" and not lexicon.is_hidden(word.entry)]
        assert len(public) > 200
        assert [f"{lang}: {word.path}" for word in public if not has_a_phrase(word, lexicon)] == []


def test_the_card_of_half_tiles_starts_with_its_own_setup():
    aids = aid_documents(composer("half-tiles", "chaining"))["aids"].aids
    card, heard = next(aid for aid in aids if aid.title == "Half Tiles"), []
    as_data(card.sections[:2], heard.append)
    text = " ".join(heard)
    assert "1 Contract space (Extra Contract space) for each player" in text
    assert "The game starts with 5 Action Fragments in the Fragment offer." in text
    assert "Chaining" not in text


def test_half_tiles_has_only_names_nouns_and_labels_in_any_language():
    lines = compiled("solo", "half-tiles", "deutsch").catalogues.lines
    keys = {
        (language, key)
        for (language, key), written in lines.items()
        if any("half-tiles" in line.span.file.label for line in written)
    }
    plain = re.compile(r"nouns\..*|.*\.(name|one|gender|in|columns\.\w+)")
    assert {language for language, _ in keys} == {*LANGUAGES, "de"}
    assert sorted(each for each in keys if not plain.fullmatch(each[1])) == []
