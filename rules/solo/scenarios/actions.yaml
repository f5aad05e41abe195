# L1: highest number; Factory, Laboratory, Residence; fewest built.
# L2: lowest number; Factory, Residence, Laboratory; Mine.

scenarios:
  the_dresden_factory_example:
    example_of: procedures.baron_urbanize
    players: 1
    given: >
      for each red urban_site do block(it);
      as player_2 do { put_line(aussig, praha); put(residence_1, dresden); put_logic(L1) }
    steps:
      - do: as player_2 do try urbanize()
      - expect: for_player(player_2, factory_1.city) is dresden and player_2.thaler is 2
  a_type_with_no_site_is_passed_over:
    players: 1
    given: block(last(urban_site in grimma)); as player_2 do { put(turbine_1, grimma); put_logic(L1) }
    steps:
      - do: as player_2 do try urbanize()
      - expect: for_player(player_2, laboratory_1.city) is grimma
  a_plant_then_a_nucleum_then_praha_then_a_new_city:
    players: 1
    given: >
      put_nucleum(plauen); put_line(plauen, zwickau);
      as player_2 do {
        gain 9 thaler; put_logic(L2); put_tile(T01, space_between(aussig, praha, 2)); put(turbine_1, grimma);
        put_tile(T02, space_between(dresden, marienberg, 2)); put(residence_1, leipzig); put_line(zwickau, joachimsthal);
        for each urban_site in zwickau except last(urban_site in zwickau) do block(it)
      }
    steps:
      - do: as player_2 do try urbanize()
      - expect: for_player(player_2, factory_1.city) is zwickau
      - do: as player_2 do try urbanize()
      - expect: for_player(player_2, factory_2.city) is grimma
      - do: for each free urban_site in grimma do block(it); as player_2 do try urbanize()
      - expect: for_player(player_2, factory_4.city) is praha
      - do: for each free urban_site in praha do block(it); as player_2 do try urbanize()
      - expect: for_player(player_2, factory_3.city) is marienberg
  one_icon_then_two_then_red_which_is_free:
    players: 1
    given: as player_2 do { put_tile(T02, space_between(dresden, marienberg, 1)); put_logic(L6) }
    steps:
      - do: as player_2 do try urbanize()
      - expect: for_player(player_2, residence_1.urban_site.position) is 1
      - do: as player_2 do try urbanize()
      - expect: for_player(player_2, residence_2.urban_site.position) is 2
      - do: as player_2 do try urbanize()
      - expect: for_player(player_2, residence_4.urban_site.position) is 4
      - expect: player_2.thaler is 0
  the_aussig_mine_example:
    example_of: procedures.baron_industrialize
    players: 1
    given: as player_2 do { put_line(aussig, praha); put(factory_1, dresden); put_logic(L1) }
    steps:
      - do: as player_2 do try industrialize()
      - expect: first(rival mine).mine_site is first(mine_site in aussig) and player_2.thaler is 2
      - expect: for_player(player_2, my uranium) is 0 and player_2.worker is 3
  fewest_built_means_a_turbine_on_a_tie:
    players: 1
    given: as player_2 do { put_line(zittau, aussig); put_logic(L1) }
    steps:
      - do: as player_2 do try industrialize()
      - expect: count(rival turbine) is 1
      - do: as player_2 do try industrialize()
      - expect: count(rival mine) is 1
  turbines_go_to_your_network_then_to_a_nucleum:
    players: 1
    given: >
      put_nucleum(zittau); put(factory_1, grimma);
      as player_2 do { put_line(leipzig, grimma); put_line(bautzen, zittau); put_line(dresden, glashuette); put_logic(L3) }
    steps:
      - do: as player_2 do try industrialize()
      - expect: any(rival turbine in grimma)
      - do: as player_2 do try industrialize()
      - expect: first(rival turbine in zittau).turbine_site.position is 1
  mines_go_to_the_best_uranium_bonus:
    players: 1
    given: as player_2 do { put_line(bruex, praha); put_line(plauen, chemnitz); put_logic(L2) }
    steps:
      - do: as player_2 do try industrialize()
      - expect: first(rival mine).mine_site is first(mine_site in bruex)
      - do: as player_2 do try industrialize()
      - expect: any(rival mine in chemnitz) and player_2.thaler is 1
  the_develop_example:
    example_of: procedures.baron_develop
    players: 1
    given: >
      move T19 to market_1; move T15 to market_2; move T04 to market_3; move T21 to market_4; move T40 to market_5;
      as player_2 do put_row([T02, T07, T01, T06, T03, T11])
    steps:
      - do: as player_2 do try develop()
      - expect: T04.row_place is 1 and T19.row_place is 2 and T02.row_place is 3 and player_2.thaler is 3
      - expect: count(market_tile) is 3
  with_neither_test_met_he_takes_only_the_cheapest:
    players: 1
    given: move T15 to market_4; move T16 to market_5
    steps:
      - do: as player_2 do try develop()
      - expect: T16.row_place is 1 and T15.place is market_5
  with_one_test_met_he_takes_the_cheapest_too:
    players: 1
    given: move T19 to market_3; move T15 to market_4; move T16 to market_5
    steps:
      - do: as player_2 do try develop()
      - expect: T19.row_place is 1 and T16.row_place is 2
  the_contract_example:
    example_of: procedures.baron_contract
    players: 1
    given: move C06 to offer_1; move C09 to offer_2; move C33 to offer_3
    steps:
      - do: as player_2 do try contract_action()
      - expect: C09.owner is player_2 and player_2.vp is 4
  after_a_recharge_he_takes_gold_and_nothing_but_its_vp:
    players: 1
    given: move C09 to offer_1; move C26 to offer_3; move C33 to offer_4; set player_2.recharges to 1
    steps:
      - do: as player_2 do try contract_action()
      - expect: player_2.vp is 6 and player_2.thaler is 3
  contract_ties_go_to_the_technology_then_to_the_top:
    players: 1
    given: move C10 to offer_1; move C09 to offer_2; move C11 to offer_3
    steps:
      - do: as player_2 do try contract_action()
      - expect: C09.owner is player_2
      - do: as player_2 do try contract_action()
      - expect: C10.owner is player_2
  with_three_contracts_he_takes_a_thaler:
    players: 1
    given: move C09 to offer_1; as player_2 do move C05 or C06 or C07 to player_board
    steps:
      - do: as player_2 do try contract_action()
      - expect: player_2.thaler is 4 and C09.place is offer_1
  the_praha_energize_example:
    example_of: procedures.baron_energize
    players: 1
    given: put(N1, praha); put_nucleum(zittau); as player_2 do { put_line(aussig, praha); put_line(zittau, aussig) }
    steps:
      - expect: not for_player(player_2, can { energize() })
      - do: as player_2 do { put(mine_1, aussig); try energize() }
      - expect: N1.energized and player_2.thaler is 2 and player_2.vp is 1 and player_2.worker is 3
  government_then_lowest_need_then_neutral:
    players: 1
    given: >
      put_line(plauen, zwickau); put(N1, zwickau); put(factory_1, plauen);
      as player_2 do { gain 1 thaler; put(factory_2, zwickau); put(laboratory_1, zwickau); put(residence_4, zwickau) }
    steps:
      - do: as player_2 do try energize()
      - expect: for_player(player_2, residence_4.energized)
      - expect: first(coal_area).flipped_wagons is 4 and player_2.achievement is 0
      - do: as player_2 do try energize()
      - expect: for_player(player_2, laboratory_1.energized)
      - do: as player_2 do try energize()
      - expect: not N1.energized and first(coal_area).flipped_wagons is 1
      - do: as player_2 do try energize()
      - expect: N1.energized and first(coal_area).flipped_wagons is 0
      - expect: not factory_1.energized
  he_takes_coal_where_more_of_the_cheapest_is:
    players: 1
    given: >
      put_line(leipzig, riesa); put_line(riesa, dresden); set first(coal_area).full_wagons to 2;
      as player_2 do put(factory_2, riesa)
    steps:
      - do: as player_2 do try energize()
      - expect: last(coal_area).full_wagons is 2 and first(coal_area).full_wagons is 2
  he_prefers_his_own_network_and_scores_his_turbines_there:
    players: 1
    given: >
      put_line(leipzig, grimma); put_line(leipzig, riesa); put(turbine_1, grimma); put_nucleum(riesa);
      as player_2 do {
        put(residence_1, leipzig); put_line(grimma, chemnitz); put_line(plauen, chemnitz);
        put(turbine_1, plauen); put(turbine_2, zittau); put(mine_1, chemnitz); put_logic(L1)
      }
    steps:
      - do: as player_2 do try energize()
      - expect: player_2.vp is 1 and my thaler is 4
