"""What the shipped packs offer to others: context for abilities, facts of the board, new main actions."""

from support import assert_scenarios_pass, compiled, composer, pack

from nucleum.backends.print.books.aids import aid_documents
from nucleum.backends.text import Writer

FAN = pack(
    """
    add:
      cities.glashuette.nucleum_built_in: true
      procedures.energize.steps.tally: {after: bill, do: set seen to need + 10 * burnt + 100 * stock}
    patch:
      procedures.energize.terms.coal_limit: 0
    variables: {seen: number}
    contract_slots: {extra: {reward: pass}}
    rules:
      hydro:
        modifies:
          electricity: if plant is glashuette and building is factory then building.need - 2 else 0
          urbanize_discount: if site.red then 2 else 0
        after: {energize: gain (7 * burnt) vp}
      fair_winds: {every_seat: true, modifies: {vp_flag: 1}}
    verbs:
      survey:
        name: Survey
        option_of: main_action
        takes: {discount: number = 0}
        do: gain (1 + discount) vp
    action_tiles:
      X1: {set: basic, ends: [{color: white, do: subsidize_achievements(5)}, {color: purple, do: survey()}]}
      X2: {set: basic, ends: [{color: green, do: survey()}, {color: green, do: survey()}]}

    scenarios:
      a_built_in_nucleum_burns_uranium_and_abilities_see_how:
        given: move factory_3 or mine_1 to glashuette; set mine_1.stock to 1
        steps:
          - expect: glashuette is nuclear and none(nucleum)
          - do: energize()
          - expect: factory_3.energized and my uranium is 0 and seen is 112 and my vp >= 7
      a_discount_sees_its_site:
        given: put_line(bruex, praha)
        steps:
          - do: urbanize()
          - choose: [factory_1, praha.urban_site.3]
          - expect: my thaler is 4 - factory_1.price
      the_initial_contract_keeps_its_space:
        full_setup: true
        steps: [{expect: any(contract in slot_4) and none(contract in extra)}]
      the_board_is_the_same_for_the_baron:
        players: 1
        steps:
          - expect: for_player(player_2, nucleums_at(glashuette) is 1 and vp_flag is 71)
          - expect: for_player(player_2, electricity(plant = glashuette, building = factory_3)) is 0
      the_directive_offers_a_new_main_action:
        steps:
          - do: main_action(discount = 1)
          - choose: survey
          - expect: my vp is 2
      the_baron_takes_it_before_a_subsidy_and_keeps_his_last_tile_of_it:
        players: 1
        given: as player_2 do put_row([X1, T07])
        steps:
          - do: choose next from end in X1 by baron_action_order; set seen to next.position
          - expect: seen is 2
          - do: as player_2 do baron_use(X1)
          - expect: none(railway) and player_2.vp is 6
          - do: as player_2 do { put_row([X2]); baron_use(X1) }
          - expect: X1 is railway
    """,
    requires="solo",
)


def test_they_play_as_the_manual_says():
    assert_scenarios_pass(compiled(FAN))


def test_a_new_main_action_is_in_the_turn_summary_and_the_barons_order():
    aids = {aid.id: repr(aid) for each in aid_documents(composer(FAN)).values() for aid in each.aids}
    assert "Survey" in aids["aids.turn_summary"]
    assert "Survey" in aids["aids.baron_sheet"]


def test_a_patched_term_outdates_the_prose_of_just_the_steps_that_use_it():
    def steps(*packs):
        ruleset = compiled(*packs)
        [energize] = [word for word in ruleset.words if word.path == "procedures.energize"]
        return {step.name: Writer(ruleset, "en").step(energize, step) for step in energize.steps}

    before, after = steps("solo"), steps(FAN)
    assert [name for name in before if before[name] != after[name]] == ["plant", "fuel"]


def test_an_authors_pack_wins_over_a_shipped_one_of_its_id():
    own = pack("settings: {mine_alone: 1}", id="half-tiles")
    ruleset = compiled(
        own, "half-tiles", pack("rules: {r: {now: gain mine_alone vp}}", requires="half-tiles")
    )
    assert "fragments" not in ruleset.kinds
    assert [each.id for each in ruleset.packs if not each.official] == ["half-tiles", "variant"]
