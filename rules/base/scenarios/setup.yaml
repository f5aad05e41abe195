scenarios:
  two_player_setup:
    full_setup: true
    steps:
      - expect: first(map) is saxony_small and count(city) is 17 and count(line) is 23 and count(rail_space) is 31
      - expect: count(market_tile) is 5 and count(action_tile in tile_piles) is 25
      - expect: count(basic action_tile in box) is 0
      - expect: count(silver contract in offer_slot) is 2 and count(silver contract in contract_stacks) is 4
      - expect: count(gold contract in offer_slot) is 2 and count(gold contract in contract_stacks) is 8
      - expect: all(coal_area, it.full_wagons is 4)
      - expect: any(rubble urban_site) and any(rubble mine_site) and none(rubble turbine_site)
  three_player_setup:
    full_setup: true
    players: 3
    steps:
      - expect: first(map) is saxony_large and count(city) is 19 and count(rail_space) is 45
      - expect: count(action_tile in tile_piles) is 30
      - expect: count(silver contract in contract_stacks) is 7 and count(gold contract in contract_stacks) is 10
      - expect: first(coal_area).full_wagons is 6 and last(coal_area).full_wagons is 5
      - expect: any(rubble urban_site) and count(rubble turbine_site) is 3
  four_player_setup:
    full_setup: true
    players: 4
    steps:
      - expect: count(action_tile in tile_piles) is 40
      - expect: count(silver contract in contract_stacks) is 10 and count(gold contract in contract_stacks) is 14
      - expect: first(coal_area).full_wagons is 7 and last(coal_area).full_wagons is 6
      - expect: none(rubble site)
  the_side_board:
    full_setup: true
    steps:
      - expect: count(purple contract in side_board) is 3
      - expect: sum(purple contract in side_board, it.group) is 6
      - expect: all(segment, count(milestone in it) is 1) and count(segment) is 4
      - expect: count(spare nucleum) is 3 and first(nucleum).city is first_setup_card.nucleum
      - expect: count(setup_card in discards) is 4 and count(neutral_building) >= 2
  what_a_player_starts_with:
    full_setup: true
    steps:
      - expect: my thaler is 4 and my worker is 2 and me.reserve is 16 and my vp is 0
      - expect: all(my income, it.space is 1)
      - expect: count(initial contract in slot_4) is 1 and my achievement is 0
      - expect: count(my spare urban_building) is 12 and count(my spare mine_piece) is 4
      - expect: count(my spare turbine) is 4 and count(every marker in player_board) is 6
  beginners_start_with_three_workers:
    options: {beginners: true}
    steps:
      - expect: my worker is 3 and me.reserve is 15
  experiments_are_picked_in_reverse_turn_order:
    players: 3
    given: for each experiment do set it.owner to nothing; set first_player to player_2
    steps:
      - do: pick_experiments()
      - asks: player_1
      - choose: D
      - asks: player_3
      - offered: [A, B, C]
      - choose: A
      - asks: player_2
  an_experiment_brings_its_tiles_and_technologies:
    steps:
      - expect: count(action_tile in hand) is 5 and count(my technology) is 8 and none(my unlocked technology)
      - expect: count(starting action_tile) is 20
  the_box_has_its_true_counts:
    steps:
      - expect: count(initial contract) is 4 and count(silver contract) is 13
      - expect: count(gold contract) is 18 and count(purple contract) is 15
      - expect: count(basic action_tile) is 20 and count(advanced action_tile) is 30
      - expect: count(special action_tile) is 2 and count(technology) is 32 and count(milestone) is 8
      - expect: count(every neutral_building) is 10 and count(setup_card) is 13 and count(every nucleum) is 4
  a_neutral_building_takes_a_red_site_first:
    steps:
      - do: place_neutral(dresden)
      - expect: first(neutral_building).urban_site.red
  a_neutral_building_takes_one_icon_before_two:
    given: block(last(urban_site in dresden)); move every neutral_building except N1 to board
    steps:
      - do: place_neutral(dresden)
      - expect: N1.urban_site is first(urban_site in dresden)
  a_neutral_building_that_does_not_fit_is_drawn_again:
    given: move every neutral_building except N1 except N2 to board; block(last(urban_site in riesa))
    steps:
      - do: place_neutral(riesa)
      - expect: N2.city is riesa and N1.place is box
  a_blank_row_or_a_city_off_the_map_places_nothing:
    steps:
      - do: place_neutral(S13.neutral); place_neutral(S11.neutral)
      - expect: none(neutral_building)
  rubble_for_two_players:
    steps:
      - do: scatter_rubble(S1)
      - expect: count(rubble urban_site) is 4 and count(rubble urban_site in praha) is 2
      - expect: count(rubble mine_site) is 2
  rubble_for_three_players:
    players: 3
    steps:
      - do: scatter_rubble(S1)
      - expect: count(rubble urban_site) is 5 and any(rubble urban_site in goerlitz)
      - expect: count(rubble mine_site) is 3 and any(rubble mine_site in karlsbad)
  rubble_blocks_a_site:
    given: for each urban_site in dresden do block(it)
    steps:
      - do: urbanize()
      - choose: factory_1
      - not_offered: dresden.urban_site.3
