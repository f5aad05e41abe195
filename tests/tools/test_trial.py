import json

import pytest
from support import EVERYTHING, attempt, compiled, on_orchard, pack, told

from nucleum.diagnostics import Problems
from nucleum.front.load.packs import shipped
from nucleum.tools.trial import Trial, try_out


def tried(*packs):
    ruleset, problems = attempt(*packs)
    assert ruleset, told(problems)
    try_out(ruleset, problems)
    return [problem for problem in problems if problem.code in ("E1105", "E1106")]


def found(*packs):
    return {problem.message: problem.span.text for problem in tried(*packs)}


def test_the_shipped_packs_meet_their_own_expectations():
    problems = Problems()
    Trial(compiled(*EVERYTHING)).run(problems)
    assert not list(problems), told(problems)


def test_check_warns_of_a_fifth_player_at_the_line_that_seats_them(nucleum):
    mine = pack("players: {fifth: {name: Black}}\npatch:\n  game.most_players: 5")
    result = nucleum("check", "mine.yaml", "--json", mine=mine)
    assert result.exit_code == 0
    warnings = json.loads(result.stdout)
    assert {(each["severity"], each["file"], each["line"]) for each in warnings} == {
        ("warning", "mine.yaml", 7)
    }
    assert sorted(each["message"].partition(";")[0] for each in warnings) == [
        "with 5 players, a player gets no Experiment",
        "with 5 players, a player gets no Initial Contract",
        "with 5 players, no map is laid",
    ]


def test_a_map_with_few_setup_cards_is_told_that_the_court_needs_more():
    assert found(str(shipped("starters")["map"]), "court") == {
        "with 2, 3 or 4 players, no Party is the Dominant Party": "MY1"
    }


def test_a_fact_of_the_board_that_the_baron_does_not_see_is_reported():
    rule = "rules:\n  spare_core: {modifies: {nucleums_at: if plant is zittau then 1 else 0}}"
    assert found(pack(rule, requires="solo")) == {
        "with 1 player, a Power Plant has a Nucleum for people and not for the Baron": "spare_core"
    }


def test_each_fault_is_laid_at_its_own_door_and_a_removed_step_is_meant():
    mine = pack("""
        contracts:
          P1: {tier: purple, group: 4, needs: any(my mine), reward: gain 1 vp}
        experiments: {X: }
        patch:
          settings.starting_thaler: 5
          values.conditions_to_end: 6
        remove: [procedures.setup.steps.milestones, after_setup.workers_suffice]
    """)
    assert found(mine) == {
        "with 2, 3 or 4 players, a Purple Contract is in no group that is dealt (P1)": "P1",
        "with 2, 3 or 4 players, an Experiment has no starting Action tiles (X)": "X",
        "with 2, 3 or 4 players, the game needs more end conditions than it has, so it never ends": (
            "conditions_to_end"
        ),
    }


def test_an_expectation_never_stops_a_later_pack_from_building():
    mine = pack("""
        patch: {procedures.setup.steps.more_cards: pass}
        remove: [settings.extra_setup_cards]
        text: {en: {procedures.setup.steps.more_cards: ""}}
    """)
    _, problems = attempt(mine)
    assert not [each for each in problems if "after-setup" in each.span.file.path]


def test_a_packs_own_expectation_is_tried_with_each_option():
    mine = on_orchard("""
        options: {lean: {default: false}}
        after_setup:
          plenty: not lean or players < 2
    """)
    (warning,) = tried(mine)
    assert 'and the option "lean=1", "plenty" does not hold' in warning.message
    assert warning.span.text == "not lean or players < 2"


def test_a_rule_that_fails_in_play_is_found():
    mine = on_orchard("add:\n  procedures.harvest.steps.spin: while true do gain 0 coin")
    (warning,) = tried(mine)
    assert "without end" in warning.message
    assert (warning.code, warning.span.line) == ("E1106", 6)


@pytest.mark.parametrize(
    ("body", "code"),
    [("{holds: any(nonsense)}", "E0202"), ("{holds: true, step: procedures.harvest.steps.no}", "E0502")],
)
def test_a_faulty_expectation_is_an_error(body, code):
    _, problems = attempt(on_orchard(f"after_setup: {{mine: {body}}}"))
    assert [problem.code for problem in problems] == [code]
