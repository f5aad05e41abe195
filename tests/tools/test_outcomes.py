"""What a choice is said to cost and give, against playing it."""

from random import Random

import pytest
from support import edition, generated, on_orchard

from nucleum.backends.text import Writer
from nucleum.tools.outcomes import outcomes
from nucleum_runtime.probe import Probe

SHOP = on_orchard("""
    patch:
      procedures.harvest.steps.picking: gain 1 gem; rest(); rest()
    add:
      decisions.rest.options.feast: pay 3 coin
      decisions.rest.options.shop: choose n from 1 to 2; pay n coin
      decisions.rest.options.lose: add -1 to me.gem
      decisions.rest.options.swap: pay 1 gem; gain 4 coin
      decisions.rest.options.tip: pay 1 coin; may pay 1 coin
      decisions.rest.options.bet: draw roll from 1 to 1000; gain roll coin
""")


def figures(game, *packs):
    return {
        choice: {each.resource.name: f"-{each.figure}" for each in outcome.costs}
        | {each.resource.name: f"+{each.figure}" for each in outcome.gains}
        for choice, outcome in outcomes(game, generated(*packs)).items()
    }


def told(game, pack):
    program = generated(pack)
    writer = Writer(program.ruleset, "en")
    return {choice: outcome.told(writer) for choice, outcome in outcomes(game, program).items()}


def test_an_outcome_covers_its_own_action_and_no_more():
    assert figures(edition(SHOP).new_game(1, seed=1), SHOP) == {
        "nap": {},
        "feast": {"coin": "-2", "gem": "-1"},
        "shop": {"coin": "-1–2"},
        "lose": {"gem": "-1"},
        "swap": {"gem": "-1", "coin": "+4"},
        "tip": {"coin": "-1"},
        "bet": {},
    }


def test_what_was_to_follow_in_any_case_is_put_down_to_no_choice():
    pack = on_orchard("""
        verbs: {treat: "either gain 1 gem or { may pay 1 coin }"}
        patch:
          game.start: gain 9 coin; treat(); lose 5 coin
    """)
    assert [*figures(edition(pack).new_game(1, seed=1), pack).values()] == [{"gem": "+1"}, {}]


@pytest.mark.parametrize(
    "start",
    [
        "move fruit to cellar; draw bought from fruit; may { pay bought.weight coin; gain 1 gem }",
        "may { draw roll from 1 to 6; if roll > 1 then gain 3 coin; gain 1 gem }",
        "may { draw roll from 1 to 6; if roll < 6 then gain 3 coin; gain 1 gem }",
    ],
)
def test_a_figure_that_is_only_likely_is_not_told(start):
    pack = on_orchard(f"patch:\n  game.start: gain 9 coin; {start}")
    assert figures(edition(pack).new_game(1, seed=1), pack)["yes"] == {"gem": "+1"}


def test_steps_on_a_players_own_track_are_told():
    pack = on_orchard("""
        kinds:
          ladders: {noun: ladder, per_player: true, state: {rung: number}}
        ladders: {tall: {}}
        panels:
          climb: {rank: 1, personal: true, track: [0, 9], rows: my ladder, columns: {rung: it.rung}}
        patch:
          procedures.harvest.steps.picking: set tall.rung to 3; rest(); rest()
        add:
          decisions.rest.options.climb: pay 1 coin; add 2 to tall.rung
          decisions.rest.options.leap: choose n from 1 to 3; add n to tall.rung
          decisions.rest.options.slip: add -1 to tall.rung
          decisions.rest.options.shove: as bob do add 1 to tall.rung
    """)
    assert told(edition(pack).new_game(2, seed=1), pack) == {
        "nap": "",
        "climb": "Cost: 1 coin. Tall +2",
        "leap": "Tall +(1–3)",
        "slip": "Tall −1",
        "shove": "",
    }


def test_a_fixed_price_before_too_many_answers_is_told_as_the_first():
    pack = on_orchard("patch:\n  game.start: gain 9 coin; may { pay 2 coin; choose n from 1 to 400 }")
    assert told(edition(pack).new_game(1, seed=1), pack)["yes"] == "Cost to begin with: 2 coins"


def test_the_last_choice_of_an_action_changes_what_it_was_said_to(round):
    game, rng, checked = edition("base").new_game(2, seed=round), Random(round), set()
    names = [resource.name for resource in generated("base").ruleset.words if resource.section == "resources"]
    while not game.over:
        seat, asked = game.player, game.prompt()
        choice = rng.choice([each for each in game.choices() if each != "done"])
        is_checked = asked.startswith(("Build", "Burn", "Buy", "Put Contract")) and "which" not in asked[:11]
        said = figures(game, "base")[choice] if is_checked else {}
        before = Probe(game).value("holdings", seat)
        game.play(choice)
        if is_checked and game.prompt() == "What next?":
            changes = zip(names, before, Probe(game).value("holdings", seat), strict=True)
            assert said == {name: f"{now - then:+}" for name, then, now in changes if now != then}, asked
            checked.add(asked.split()[0])
    assert "Build" in checked
