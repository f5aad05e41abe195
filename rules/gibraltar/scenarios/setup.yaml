scenarios:
  two_player_setup:
    full_setup: true
    steps:
      - expect: first(map) is gibraltar_small and vp_flag is 75 and count(milestone) is 9
      - expect: count(advanced action_tile) is 34 and count(basic action_tile) is 20
      - expect: count(silver contract) is 13 - 2 + 2 and count(gold contract) is 18 - 2 + 2
      - expect: count(purple contract) is 17 and count(setup_card) is 13
      - expect: count(power_plant) is 4 and melilla.coal_only and count(imperial city) is 4
      - expect: count(coal_area) is 1 and first(coal_area).full_wagons > 0
      - expect: count(neutral_boat) is 3 and all(shipping_lane holding boat, it.number is first_setup_card.lanes)
      - expect: count(rubble special_only urban_site in first_setup_card.special_rubble) is 1
      - expect: all(military_slot, count(contract in it) is 1 and first(technology in it).level is it.level)
      - expect: count(military contract) is 8 and count(military_technology) is 9 and military_1.uranium is 0
      - expect: count(my spare boat) is 4 and special_shipping.place is hand
  four_player_setup:
    full_setup: true
    players: 4
    steps:
      - expect: first(map) is gibraltar_large and count(neutral_boat) is 2 and conditions_to_end is 3
  the_even_more_expert_variant:
    players: 3
    options: {even_more_expert: true}
    steps:
      - do: for each player do as it do deal_initial_contract()
      - expect: auction_is_held and count(contract in contract_draft) is 3 and none(contract in contract_slot)
      - do: move contract in contract_draft to box; move C01 or C02 or C03 to contract_draft; draft_contracts()
      - asks: player_3
      - choose: [C01, slot_1]
      - asks: player_2
      - choose: [C03, slot_2]
      - asks: player_1
      - choose: slot_1
      - expect: C02.place is slot_1 and my thaler is 4 and first_player is me
  the_overlay_replaces_the_second_nucleum:
    given: for each player do as it do gain 7 achievement
    steps:
      - do: recharge()
      - choose: 7
      - offered: [gain 1 worker, gain 2 thaler]
      - choose: gain 2 thaler
      - expect: my thaler is 4 + 4 + 2 and none(nucleum)
      - do: as player_2 do recharge()
      - choose: 7
      - offered: []
  every_plant_gives_a_technology_or_uranium:
    steps:
      - do: place_nucleum()
      - offered: [casablanca, sevilla, zaragoza]
      - choose: sevilla
      - offered: [unlock(1), gain 1 uranium]
  gibraltar_matches_nothing_but_pays_its_minor_deal_first:
    steps:
      - do: lay_railway()
      - choose: [A_1, malaga-gibraltar.1, A_1.1]
      - offered: []
      - expect: my thaler is 6
  a_minor_deal_comes_before_the_actions:
    given: put(mine_1, braga)
    steps:
      - do: lay_railway()
      - choose: [A_2, braga-bilbao.1, A_2.2]
      - expect: my uranium is 1
      - do: lay_railway()
      - choose: [A_3, lisboa-madrid.2, A_3.1]
      - expect: thaler_income.space is 2
  uranium_from_a_deal_becomes_a_worker_without_a_mine:
    steps:
      - do: lay_railway()
      - choose: [A_3, braga-bilbao.1, A_3.1]
      - expect: my worker is 2
  without_court_a_politician_space_gives_nothing:
    steps:
      - do: lay_railway()
      - choose: [A_3, lisboa-sevilla.1, A_3.2]
      - expect: me.reserve is 16
  a_special_site_takes_only_special_tiles:
    given: put(mine_1, braga); put_line(sevilla, malaga); move SB3 to urbanize_offer
    steps:
      - do: urbanize()
      - choose: residence_1
      - not_offered: malaga.urban_site.1
      - choose: braga.urban_site.1
      - do: gain 9 thaler; move SB12 to urbanize_offer
      - do: urbanize()
      - choose: [SB12, malaga.urban_site.1]
      - expect: SB12.city is malaga
  the_laboratory_example:
    example_of: verbs.swap_for
    given: lose 2 thaler, 1 worker; take_tile(C_4); move SB8 to urbanize_offer
    steps:
      - do: play_tile()
      - choose: [C_4, action, C_4.2, gain 2 thaler, action, SB8, marrakesh.urban_site.1]
      - expect: my thaler is 0 and my worker is 0 and SB8.city is marrakesh and laboratory_3.owner is nothing
  imperial_cities_add_four_vp:
    given: put_energized(residence_2, fez); put(factory_1, rabat); put_energized(factory_2, madrid)
    steps:
      - do: score_player()
      - choose: done
      - expect: building_score.total is 3 + 4 + 4

with:
  court:
    scenarios:
      with_court_the_flag_is_95:
        players: 3
        steps:
          - expect: vp_flag is 95 and conditions_to_end is 3
          - expect: count(basic action_tile or advanced action_tile) is 59
      a_politician_space_seats_one_from_the_reserve_with_no_benefit:
        given: move T01 to market_1
        steps:
          - do: lay_railway()
          - choose: [A_3, lisboa-sevilla.1, A_3.2]
          - expect: free_thinkers.leader.owner is me and me.reserve is 17 and T01.place is market_1
      with_an_empty_reserve_a_politician_space_gives_a_thaler:
        given: set me.reserve to 0
        steps:
          - do: politician_deal(communists)
          - expect: none(my politician) and my thaler is 4 + 1
      sb11_and_military_technologies_count_for_agendas:
        given: put_special(SB11, fez); set SB11.energized to true; put_unlocked(T2C)
        steps:
          - expect: AG2.scores is 1 and AG4.scores is 1
      the_shipping_tile_and_fs_tiles_do_not_chain_together:
        given: take_tile(F_chaining_1)
        steps:
          - do: play_tile()
          - choose: [special_shipping, done, yes]
          - not_offered: F_chaining_1
