"""The record of causes and the log, for a pack that has written no line of its own."""

from random import Random

import pytest
from support import ORCHARD, edition, on_orchard

from nucleum_runtime.causes import Changed, Moved, Skipped, Transferred
from nucleum_runtime.probe import Probe
from nucleum_runtime.story import Section, lines_in

FAIR = on_orchard("""
    events: {new_day: {}}
    bots: {greedy: {effort: 1, until: new_day}}
    variables: {champion: fruit, rain: flag}
    charms:
      luck: {name: Lucky Penny, after: {pick: gain 1 gem}}
    procedures:
      day:
        steps:
          dawn: announce new_day()
          work: try pick(); may pie()
          stall: try tonic()
      pie:
        steps:
          peeling: choose peel from fruit in basket; set peel.peeled to true; add 2 to peel.bruises
          contest: set champion to peel; set rain to true; gain sum(fruit in basket, it.weight) coin
      tonic:
        steps:
          price: require my gem >= 1 and my coin > 20; pay 30 coin
    patch:
      kinds.charms.active: charm
      game.start: repeat 2 do for each player do as it do day()
    text:
      pl:
        nouns:
          fruit: {one: [owoc, owocu, owoc, owocu, owocem], many: owoce, gender: masculine}
        fruits.lemon.one: [cytryna, cytryny, cytrynę, cytrynie, cytryną]
        places.tree.one: [drzewo, drzewa, drzewo, drzewie, drzewem]
        areas.basket.one: [kosz, kosza, kosz, koszu, koszem]
        players.ann.name: Ania
""")


@pytest.fixture
def game():
    """Ann has picked the lemon and baked it."""
    game = edition(FAIR).new_game(2, 0)
    game.play("lemon")
    game.play("yes")
    return game


def test_every_change_is_told_with_its_cause(game):
    assert game.log()[:10] == [
        "Ann sets off “New day”.",
        "Ann moves Lemon from the tree to the basket (Pick).",
        "Ann gains 1 coin (Pick).",
        "Ann sets off “Pick” for Lemon.",
        "Ann gains 1 gem (Lucky Penny).",
        "Ann marks Lemon as “peeled” (Pie, peeling).",
        "Ann raises the bruises of Lemon from 0 to 2 (Pie, peeling).",
        "The mark “champion” passes to Lemon (Pie, contest).",
        "From now on, “rain” holds (Pie, contest).",
        "Ann gains 1 coin for Lemon (Pie, contest).",
    ]


def test_a_fans_names_are_declined(game):
    assert game.log("pl")[1].startswith("Ania bierze cytrynę z drzewa do kosza")


def test_the_record_has_the_whole_chain(game):
    record = Probe(game).record()
    [gem] = [
        each
        for each in record
        if isinstance(each.deed, Transferred) and each.deed.resource == "resources.gem"
    ]
    assert [(each.rule, each.step) for each in gem.cause.chain()] == [
        ("resources.gem", ""),
        ("charms.luck", "after"),
        ("verbs.pick", ""),
        ("procedures.day", "work"),
        ("", ""),
    ]
    assert (gem.deed.verb, gem.deed.amount, gem.cause.player, gem.cause.turn, gem.move) == (
        "gain",
        1,
        1,
        1,
        1,
    )
    name = edition(FAIR).rules.name
    [moved] = [each.deed for each in record if isinstance(each.deed, Moved)]
    assert (name(moved.thing), name(moved.source), name(moved.place)) == ("lemon", "tree", "basket@ann")
    assert [
        (each.deed.before, each.deed.after) for each in record if getattr(each.deed, "field", "") == "bruises"
    ] == [(0, 2)]


def test_it_is_grouped_by_turn_and_action(game):
    first, second = game.story()
    assert (first.turn, first.seat, second.turn, second.seat) == (1, 0, 2, 1)
    assert first.summary == "Turn 1 · Ann: Pie (+2 coins, +1 gem)"
    [pie] = [item for item in first.items if isinstance(item, Section)]
    assert pie.summary == "Pie (+1 coin)"
    assert pie.items[0].brief == "Ann marks Lemon as “peeled” (peeling)."


@pytest.mark.parametrize(
    ("price", "demand", "words"),
    [
        ("require my gem >= 1 and my coin > 20", "my coin > 20", "more than 20 coins” is not met"),
        ("require my gem >= 2 and my coin > 20", "my gem >= 2", "at least 2 gems” is not met"),
        ("pay (my coin + 28) coin", "pay (my coin + 28) coin", "being unable to pay 30 coins"),
        (
            "choose ripe from fruit in cellar; pay 1 gem",
            "choose ripe from fruit in cellar",
            "no fruit to choose",
        ),
        ("choose ripe from fruit; pay 9 gem", "pay 9 gem", "being unable to pay 9 gems"),
    ],
)
def test_a_skipped_action_says_which_demand_failed(price, demand, words):
    game = edition(FAIR.replace("require my gem >= 1 and my coin > 20; pay 30 coin", price)).new_game(2, 0)
    game.play("lemon")
    game.play("yes")
    [skipped] = [each.deed for each in Probe(game).record() if isinstance(each.deed, Skipped)]
    assert (skipped.rule, skipped.step, skipped.demand) == ("procedures.tonic", "price", demand)
    [line] = [line for line in game.log() if "skips “Tonic”" in line]
    assert words in line


def test_a_packs_own_lines_stand_for_the_changes_that_they_cover():
    worded = (
        FAIR
        + """
      en:
        events.pick: {log: "{player} picks {fruit} {from}.", log.covers: [place]}
        kinds.fruits.log.state: {peeled: "", bruises.up: "{thing} gets {amount point} of damage."}
        variables.rain.log: ""
        procedures.tonic.log.unmet.coin: "{player} is too poor for a tonic."
    """.replace("\n    ", "\n")
    )
    game = edition(worded).new_game(2, 0)
    game.play("lemon")
    game.play("yes")
    log = game.log()
    assert log[1] == "Ann picks Lemon from the tree."
    assert "Lemon gets 2 points of damage (Pie, peeling)." in log
    assert "Ann is too poor for a tonic." in log
    assert not [line for line in log if "moves" in line or "peeled" in line or "rain" in line]


def test_it_is_the_same_however_often_it_is_asked_for(round):
    rng, asked = Random(round), edition(FAIR).new_game(3, round)
    while not asked.over:
        asked.play(rng.choice(asked.choices()))
        if rng.random() < 0.3:
            asked = asked.clone(reshuffle=1)
        stray = asked.clone()
        if not stray.over:
            stray.play(stray.choices()[-1])
            stray.log()
        if rng.random() < 0.3:
            asked.log()
            asked.undo()
        assert asked.story() == edition(FAIR).load(asked.save()).story()


def test_fast_play_does_not_touch_the_traced_build():
    fresh = edition(ORCHARD, on_orchard("patch: {settings.wage: 3}"))
    game = fresh.new_game(2, 0)
    game.play("apple")
    game.clone().undo()
    assert "traced_rules" not in vars(fresh) and fresh.rules.sites == []
    assert game.log()[0] == "Ann gains 3 coins (Harvest, wages)."


def test_a_long_chain_of_calls_is_told_in_one_line():
    endless = on_orchard("""
        verbs:
          tally:
            takes: {left: number}
            do: if left > 0 then try { choose n from 1 to 1; step(n); tally(left - 1) }
          step: {takes: {size: number}, do: "try { choose m from size to size; add m to apple.bruises }"}
        patch: {game.start: tally(3000)}
    """)
    game = edition(endless).new_game(1, 0)
    assert sum(isinstance(each.deed, Changed) for each in Probe(game).record()) == 3000
    assert [line.text for line in lines_in(game.story())][-1].startswith(
        "Ann raises the bruises of Apple from 0 to 3000"
    )
