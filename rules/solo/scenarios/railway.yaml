# The tiles used here:
#   T07  white Urbanize, purple Industrialize      T11  purple Industrialize, purple Energize
#   T08  white Urbanize, purple Energize           T21  orange Achievements, green Develop
#   T26  white Urbanize, wild Urbanize             L1 favours high numbers, L2 low ones.

scenarios:
  # The book's tile gives its owner 2 Achievements; the one that fits here gives 1.
  the_praha_to_aussig_example:
    example_of: procedures.baron_railway
    players: 1
    given: >
      move T05 to tile_piles; move C05 to contract_stacks; put_tile(T24, space_between(aussig, praha, 2));
      as player_2 do { put_row([T11, T07, T08]); put_logic(L1) }
    steps:
      - do: as player_2 do baron_use(T11)
      - expect: T11.place is space_between(aussig, praha, 1) and player_2.worker is 2 and count(rival mine) is 1
      - asks: player_1
      - choose: action
      - expect: my achievement is 1 and vp_income.space is 3 and line_between(aussig, praha).complete
      - expect: player_2.vp is 2 and T07.row_place is 1
  he_needs_a_worker:
    players: 1
    given: as player_2 do { put_row([T07, T11, T08]); lose 3 worker }
    steps:
      - do: as player_2 do baron_use(T07)
      - expect: none(railway) and T07.row_place is 4
  he_keeps_his_last_tile_of_a_main_action:
    players: 1
    given: as player_2 do put_row([T07, T08])
    steps:
      - do: as player_2 do baron_use(T07)
      - expect: none(railway)
      - do: as player_2 do { join_row(T11, 4); baron_use(T07) }
      - expect: T07 is railway
  the_four_conditions:
    players: 1
    options: {barons: 2}
    given: >
      put_tile(T21, space_between(grimma, chemnitz, 2));
      as player_2 do { put(factory_1, zwickau); put_tile(T08, space_between(plauen, joachimsthal, 1)) }
    steps:
      - expect: for_player(player_2, railway_condition(space_between(grimma, chemnitz, 1), T07)) is 1
      - expect: for_player(player_2, railway_condition(space_between(leipzig, grimma), T07)) is 2
      - expect: for_player(player_2, railway_condition(space_between(plauen, joachimsthal, 2), T07)) is 3
      - expect: for_player(player_2, railway_condition(space_between(chemnitz, zwickau), T07)) is 4
      - expect: for_player(player_2, railway_condition(space_between(chemnitz, zwickau), T23)) is 0
      - expect: for_player(player_2, railway_condition(space_between(grimma, freiberg), T07)) is 0
      - expect: for_player(player_2, railway_condition(space_between(plauen, karlsbad, 1), T07)) is 0
  a_long_line_comes_before_a_double_match:
    players: 1
    given: put_tile(T21, space_between(grimma, chemnitz, 2)); as player_2 do put_row([T07, T11, T08])
    steps:
      - do: as player_2 do baron_use(T07)
      - expect: T07.line is line_between(grimma, chemnitz)
  the_card_picks_the_highest_city:
    players: 1
    given: as player_2 do { put_row([T07, T11, T08]); put_logic(L1) }
    steps:
      - do: as player_2 do baron_use(T07)
      - expect: T07.line is line_between(plauen, zwickau)
  the_card_picks_the_lowest_city:
    players: 1
    given: as player_2 do { put_row([T07, T11, T08]); put_logic(L2) }
    steps:
      - do: as player_2 do baron_use(T07)
      - expect: T07.line is line_between(leipzig, grimma)
  lines_from_one_city_go_clockwise_from_twelve:
    players: 1
    given: as player_2 do { put_row([T03, T11, T08]); put_logic(L1) }
    steps:
      - expect: bearing(zwickau, chemnitz) < bearing(zwickau, marienberg)
      - expect: bearing(zwickau, joachimsthal) < bearing(zwickau, plauen)
      - do: as player_2 do baron_use(T03)
      - expect: T03.line is line_between(chemnitz, zwickau)
  of_two_single_matches_the_earlier_action_wins_if_he_can_pay:
    players: 1
    given: >
      for each rail_space except space_between(bautzen, zittau) do block(it);
      as player_2 do { put_row([T23, T07]); put(factory_1, bautzen); put_logic(L1) }
    steps:
      - do: as player_2 do baron_use(T23)
      - expect: count(rival urban_building) is 2 and player_2.thaler is 2
  with_no_thaler_he_matches_the_subsidy:
    players: 1
    given: >
      for each rail_space except space_between(bautzen, zittau) do block(it);
      as player_2 do { put_row([T23, T07]); put(factory_1, bautzen); lose 3 thaler }
    steps:
      - do: as player_2 do baron_use(T23)
      - expect: count(rival urban_building) is 1 and player_2.thaler is 2
  he_would_rather_match_a_city_than_your_tile:
    players: 1
    given: >
      put_tile(T23, space_between(leipzig, riesa, 2));
      as player_2 do { put_row([T07, T11, T08]); put_logic(L1) }
    steps:
      - do: as player_2 do baron_use(T07)
      - offered: []
      - expect: space_between(leipzig, riesa, 1).rear is first(end in T07)
  he_would_rather_match_his_own_tile_than_a_city:
    players: 1
    given: as player_2 do { put_tile(T23, space_between(leipzig, riesa, 2)); put_row([T07, T11, T08]); put_logic(L1) }
    steps:
      - do: as player_2 do baron_use(T07)
      - expect: space_between(leipzig, riesa, 1).front is first(end in T07)
  a_line_within_one_network_does_not_extend_it:
    players: 1
    given: as player_2 do { put(factory_1, zwickau); put_line(plauen, zwickau) }
    steps:
      - expect: for_player(player_2, railway_condition(space_between(chemnitz, zwickau), T07)) is 4
      - do: put_line(plauen, chemnitz)    # your line adds nothing to his network
      - expect: for_player(player_2, railway_condition(space_between(chemnitz, zwickau), T07)) is 4
      - do: for each railway do set it.owner to player_2
      - expect: for_player(player_2, railway_condition(space_between(chemnitz, zwickau), T07)) is 0
  a_line_between_two_of_his_networks_extends_both:
    players: 1
    given: as player_2 do { put(factory_1, zwickau); put(residence_1, chemnitz) }
    steps:
      - expect: for_player(player_2, railway_condition(space_between(chemnitz, zwickau), T07)) is 4
  # His last Thaler goes to the older tile's Urbanize, and not to the new tile's Energize.
  his_older_tile_acts_in_his_one_order:
    players: 1
    given: >
      for each rail_space except space_between(leipzig, riesa, 1) do block(it);
      as player_2 do {
        put_tile(T07, space_between(leipzig, riesa, 2)); put(factory_1, leipzig); put_row([T50, T11]); put_logic(L2)
      }
    steps:
      - do: as player_2 do { lose 2 thaler; baron_use(T50) }
      - expect: T50 is railway and count(rival urban_building) is 2 and none(energized building)
  his_older_tile_acts_once:
    players: 1
    given: >
      for each rail_space except space_between(leipzig, riesa, 1) do block(it);
      as player_2 do { put_tile(T07, space_between(leipzig, riesa, 2)); put_row([T50, T11]); put_logic(L2); gain 5 thaler }
    steps:
      - do: as player_2 do baron_use(T50)
      - expect: count(rival urban_building) is 1
