"""A pack written for the first release keeps its names and its paths, whatever has been shipped since."""

from pathlib import Path

import pytest
from support import assert_one_error, assert_scenarios_pass, attempt, compiled, pack, slow_but_for, told

from nucleum.backends.text import Writer
from nucleum.model import words

OWN_NAMES = Path(__file__).with_name("own-names.yaml").read_text(encoding="utf-8")
BESIDE = pack("""
    add:
      procedures.recharge.steps.military_reward: gain 1 vp
      kinds.cities.state.nucleum_built_in: flag
    aids:
      glance_card: {rank: 260, size: half, shows: [procedures.recharge]}
""")


def steps_of(ruleset, procedure):
    verb = next(each for each in ruleset.words_of(words.Verb) if each.name == procedure)
    return [step.name for step in verb.steps]


@pytest.mark.slow
@pytest.mark.parametrize("id", ["early", "vintage"])
def test_its_scenarios_pass_whether_it_comes_before_the_expansions_or_after(id, nucleum, tmp_path):
    (path := tmp_path / "own.yaml").write_text(OWN_NAMES.replace("id: early", f"id: {id}"), encoding="utf-8")
    result = nucleum("test", str(path), "gibraltar", "experiment-f", "solo")
    assert result.exit_code == 0, result.output
    assert "scenarios passed" in result.stdout


def test_it_is_warned_only_of_what_is_no_longer_shipped():
    ruleset, problems = attempt(OWN_NAMES)
    assert ruleset, told(problems)
    assert [each.message for each in problems if each.code != "E0609"] == [
        '"panels.markers.track.2" is no longer shipped, so this does nothing'
    ]


@pytest.mark.parametrize("id", slow_but_for(["early"], ["early", "vintage"]))
def test_what_makes_way_keeps_its_place_and_its_text(id):
    ruleset = compiled(BESIDE.replace("id: variant", f"id: {id}"), "gibraltar")
    assert set(steps_of(ruleset, "recharge")[-2:]) == {"military_reward", "military_reward_of_gibraltar"}
    catalogue = Writer(ruleset, "en").catalogue
    assert catalogue.text("aids.glance_card_of_base.name").text == "At a glance"
    assert catalogue.text("fields.nucleum_built_in_of_base").text == "built-in Nucleum"
    assert catalogue.text("aids.glance_card.name") is None
    assert catalogue.text("fields.nucleum_built_in") is None
    shown = {aid.entry.id: len(aid.shows) for aid in ruleset.aids}
    assert (shown["glance_card"], shown["glance_card_of_base"]) == (1, 4)


@pytest.mark.parametrize(
    "change",
    [
        "procedures.recharge.steps.«income»: gain 1 vp",
        "kinds.cities.fields.«has_plant»: flag",
        "settings.starting_thaler.«is»: 3",
        "procedures.energize.terms.«need»: 3",
    ],
)
def test_any_other_name_is_still_taken(change):
    assert_one_error(pack(f"add:\n  {change}"), "E0501")


def test_a_path_of_a_pack_that_is_not_required_is_still_an_error():
    assert_one_error(pack("remove: [procedures.setup.steps.«barons»]"), "E0502")


def test_steps_may_call_what_they_choose_by_other_names_than_the_shipped_questions_do():
    ruleset, problems = attempt(
        pack("""
        patch:
          procedures.contract_action.steps:
            contract: choose card from contract in offer_slot
            take: move card to slot; set card.owner to me
            refill: refill_offer(); announce take_contract(card, slot)
        """)
    )
    assert ruleset, told(problems)


def test_what_came_later_goes_with_what_it_rests_on():
    ruleset = compiled(
        pack(
            """
            patch:
              technologies.F6.after.fulfill: gain 1 vp
              procedures.play_tile.steps.slot: pass
              procedures.play_out.steps.scoring: pass
            remove: [verbs.advance_lowest_income, settings.board_slots, procedures.final_scoring]
            """,
            requires="experiment-f",
        )
    )
    assert steps_of(ruleset, "fulfill_contract") == ["contract", "aside", "reward"]
    assert next(panel for panel in ruleset.panels if panel.entry.id == "played").vacant is None
    assert [page.entry.id for page in ruleset.companion] == ["setup"]


def test_an_instead_hands_on_a_parameter_that_came_later():
    assert_scenarios_pass(
        compiled(
            pack("""
            rules:
              loud: {instead: {wake_neighbours: wake_neighbours(space)}}
            patch:
              verbs.wake_neighbours.do: if rivals_only then gain 1 vp
            scenarios:
              handed_on:
                steps: [do: "wake_neighbours(first(rail_space), rivals_only = true)", expect: my vp is 1]
            """)
        )
    )


def test_a_panel_with_other_rows_loses_the_shipped_columns_that_do_not_fit():
    ruleset = compiled(pack("patch:\n  panels.experiments.rows: city"))
    panel = next(each for each in ruleset.panels if each.entry.id == "experiments")
    assert (panel.columns, panel.printed) == ({}, [])


def test_prose_that_quotes_a_removed_figure_is_passed_over():
    without = pack("patch:\n  end_conditions.flag_reached.when: my vp >= 50\nremove: [values.vp_flag]")
    assert Writer(compiled(without), "en").catalogue.text("procedures.setup.steps.map") is None
    assert Writer(compiled("base"), "en").catalogue.text("procedures.setup.steps.map")
