import pytest
from support import COMBINATIONS, SHIPPED, assert_scenarios_pass, compiled, edition, pack, told

from nucleum.backends.text import Writer
from nucleum.diagnostics import Problems
from nucleum.pipeline import compile_packs, read_packs, scenario_rulesets
from nucleum_runtime.story import lines_in

VARIANT = pack("""
    contracts:
      V1:
        tier: gold
        needs: connected(riesa, dresden) and any(my turbine)
        reward: gain 4 vp; either unlock(1) or advance(vp_income, 3)
    rules:
      night_work:
        after: {recharge: if my worker < 9 then gain 1 achievement}
        modifies: {electricity: 2}
        scores: 3 * count(my mine)
    patch:
      settings.starting_thaler: 9
      technologies.A2.after.energize: gain 5 thaler
    remove: [contracts.C33]
    scenarios:
      all_of_it_happens:
        given: put_contract(V1); put_line(riesa, dresden); put(turbine_2, zittau); put_unlocked(A2)
        steps:
          - {do: fulfill_contract(), choose: ["advance(vp_income, 3)"]}
          - expect: my vp is 4 and vp_income.space is 4 and count(gold contract) is 18
          - do: put(factory_1, riesa)
          - {do: energize(), expect: my thaler is 9 - 1 + 5}
          - {do: recharge(), choose: 0, expect: my achievement is 1}
          - {do: "put(mine_1, bruex); score_player()", choose: done, expect: goal_score.total is 3}
""")


def test_every_shipped_scenario_passes():
    problems = Problems()
    packs = read_packs(SHIPPED, problems)
    whole = compile_packs(packs, problems)
    assert whole, told(problems)
    rulesets = list(scenario_rulesets(packs, packs, whole, problems))
    assert list(problems) == []
    assert sum(len(ruleset.scenarios) for ruleset in rulesets) == sum(
        entry.section == "scenarios" for entry in whole.entries
    )
    for ruleset in rulesets:
        assert_scenarios_pass(ruleset)


@pytest.mark.slow
def test_a_fans_priority_steers_the_baron_and_he_says_so():
    body = "patch:\n  priorities.baron_urbanize_city.prefer.capital: it is leipzig"
    variant = pack(body, requires="solo")
    assert "3. Leipzig." in Writer(compiled(variant), "en").entries()["priorities.baron_urbanize_city"]
    for seed in range(30):
        game = edition(variant).new_game(1, seed)
        while not game.over:
            game.play(game.choices()[-1])
        told = [reason for line in lines_in(game.story("pl")) for reason in line.reasons]
        if reasons := [reason for reason in told if "Pierwszeństwo ma Lipsk." in reason]:
            break
    assert reasons and all(line.endswith("Wybór zawęża się do Lipska.") for line in reasons)
    assert not any("To wyklucza" in line for line in game.log("pl"))


def test_a_tie_with_the_baron_is_a_loss():
    tied = pack("patch: {game.start: pass}", requires="solo")
    assert edition(tied).new_game(1, 0).winners() == [1]
    assert edition(tied).new_game(2, 0).winners() == [0, 1]


def test_a_pack_can_add_coal_mines_and_the_rules_count_them():
    body = """
        kinds:
          coal_mines: {noun: coal_mine, per_player: true, starts_in: player_board, in_play: board}
        coal_mines:
          pit: {copies: 2}
        rules:
          coal_mining: {modifies: {built_mine: every coal_mine}}
        action_tiles:
          AU1: {set: advanced, ends: [{color: wild, do: place_boat()}, {color: white, do: urbanize()}]}
        scenarios:
          they_count:
            given: move first(pit) to fez; put(mine_1, braga)
            steps:
              - expect: AG2.scores is 2 and AG6.scores is 2 and M8.counts is 2 and C10.needs
              - expect: mine_yield is 1 and fez is my network and count(advanced action_tile) is 40
    """
    assert_scenarios_pass(compiled(pack(body, requires="gibraltar, court")))


@pytest.mark.parametrize("packs", COMBINATIONS, ids="+".join)
@pytest.mark.slow
def test_the_flag_stands_where_the_rulebooks_put_it(packs):
    buildings = "gibraltar" in packs or "special-buildings" in packs
    flag = [[70, 75], [90, 95]]["court" in packs][buildings]
    assert f"at least {flag} VP" in Writer(compiled(*packs), "en").entries()["end_conditions.flag_reached"]


def test_a_fans_abilities_run_before_kings_day_and_before_a_contracts_reward():
    body = """
        rules:
          witness:
            after:
              recharge: gain (10 + kings_days_held) achievement
              fulfill: gain (my vp) thaler
        patch:
          military_technologies.T2A.after.recharge: gain 1 worker
          technologies.F6.after.fulfill: gain 1 worker
        scenarios:
          at_a_recharge:
            given: set player_2.recharges to 1; put_unlocked(T2A)
            steps:
              - {do: recharge(), offered: [], expect: my achievement is 10 and kings_days_held is 1}
          at_a_fulfilment:
            given: put_contract(C10); put(mine_1, braga); put(mine_2, braga); put_unlocked(F6)
            steps:
              - {do: fulfill_contract(), offered: [], expect: my vp is 3 and my thaler is 4 + 2}
    """
    ruleset = compiled(pack(body, requires="gibraltar, court"))
    assert_scenarios_pass(ruleset)


def test_a_fan_variant_takes_effect_in_play():
    assert_scenarios_pass(compiled(VARIANT))


@pytest.mark.parametrize("id", SHIPPED)
def test_every_shipped_entry_says_where_it_comes_from(id):
    entries = compiled(id).entries
    entries = [entry for entry in entries if not entry.span.file.label.endswith("/study.yaml")]
    assert {entry.provenance.origin.source for entry in entries} <= {"rulebook", "reported", "stand-in"}
