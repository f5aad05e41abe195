scenarios:
  one_baron:
    players: 1
    full_setup: true
    steps:
      - asks: player_1
      - offered: [A, B, C, D]
      - choose: A
      - expect: first(map) is saxony_small and first_player is me and count(baron) is 1 and count(logic_card) is 15
      - expect: player_2.thaler is 3 and player_2.worker is 3 and player_2.vp is 0 and standing(player_2) is 1
      - expect: count(nucleum) is 1 and none(rival contract) and none(rival technology) and none(rival special action_tile)
      - expect: count(rival experiment) is 1 and count(rival advanced action_tile) is 2
      - expect: for_player(player_2, count(row)) is 7 and for_player(player_2, stopblock.row_place) is 7
      - expect: sum(rival action_tile, it.row_place) is 1 + 2 + 3 + 4 + 5 + 6 + 7
      - expect: count(rival urban_building) is 1 and first(rival urban_building).level is 1
      - expect: not first(rival urban_building).urban_site.red and count(setup_card in discards) is 5
      - asks: player_1
      - offered: [play_tile, railway, recharge]
  two_barons_use_the_three_player_setup:
    players: 1
    options: {barons: 2}
    full_setup: true
    steps:
      - choose: A
      - expect: first(map) is saxony_large and count(baron) is 2 and count(rival urban_building) is 2
  several_people_meet_no_baron:
    steps:
      - expect: none(baron) and count(player) is 2
  the_die:
    players: 1
    steps:
      - expect: baron_die is [1, 1, 2, 2, 3, 4]
  his_stacks_go_one_two_four_three:
    players: 1
    given: as player_2 do { put(factory_1, dresden); put(residence_1, dresden); put(residence_2, leipzig) }
    steps:
      - expect: for_player(player_2, stack_tops is (factory_2 or laboratory_1 or residence_4))
  his_first_building_needs_least_and_avoids_red_and_government_sites:
    players: 1
    given: move setup_card except S6 except S11 except S13 to discards; block(first(urban_site in praha))
    steps:
      - expect: for_player(player_2, none(starters_for(praha)))
      - do: as player_2 do place_starting_building()
      - expect: for_player(player_2, residence_1.urban_site) is first(urban_site in dresden) and S6.place is discards
  one_logic_card_serves_a_turn_and_the_deck_is_reshuffled:
    players: 1
    given: move logic_card except L1 to logic_discards
    steps:
      - do: need_logic_card(); need_logic_card()
      - expect: current_logic is L1 and none(logic_card in logic_deck)
      - do: take_turn()
      - choose: [play_tile, A_3, done]
      - expect: current_logic is nothing
      - do: need_logic_card()
      - expect: count(logic_card in logic_deck) is 14
