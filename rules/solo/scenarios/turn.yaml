# T23 shows two steps of Thaler income, and Urbanize. T21 shows 2 Achievements, and Develop.

scenarios:
  the_recharge_example:
    example_of: procedures.baron_recharge
    players: 1
    given: >
      set me.recharges to 1; put_marker(5); move T05 to tile_piles; move C07 to contract_stacks;
      as player_2 do { join_row(T23, 2); move C05 to player_board }
    steps:
      - do: as player_2 do take_turn()
      - expect: player_2.thaler is 3 + 4 and player_2.worker is 3 + 3 and standing(player_2) is 7
      - expect: player_2.vp is 6 and my vp is 2 and none(nucleum) and C05.place is discards
      - expect: T23.row_place is 1 and B_directive.row_place is 2
  he_recharges_with_neither_thaler_nor_workers:
    players: 1
    given: as player_2 do { put_row([T23]); lose 3 thaler, 3 worker; set me.reserve to 1 }
    steps:
      - do: as player_2 do baron_turn()
      - expect: player_2.recharges is 1
      - expect: player_2.thaler is 4 and player_2.worker is 1 and player_2.vp is 0
  one_of_the_two_is_enough_to_go_on:
    players: 1
    given: as player_2 do { put_row([T23]); lose 3 thaler }
    steps:
      - do: as player_2 do baron_turn()
      - expect: player_2.recharges is 0
  his_markers_go_six_spaces_at_a_time_to_7_13_and_24:
    players: 1
    steps:
      - do: as player_2 do repeat 4 do baron_recharge()
      - expect: sum(rival marker, it.space) is 1 + 7 + 13 + 24 and player_2.thaler is 3 + 16
  a_high_roll_stops_before_the_stopblock_and_the_tile_goes_last:
    players: 1
    given: as player_2 do { put_row([T23]); join_row(T21, 3); put(mine_1, bruex) }
    steps:
      - do: as player_2 do baron_turn()
      - expect: player_2.vp is 2 and player_2.thaler is 5
      - expect: B_directive.row_place is 1 and T21.row_place is 2 and T23.row_place is 3
  with_no_action_possible_he_starts_again:
    players: 1
    given: as player_2 do { put_row([T03]); put(mine_1, bruex) }
    steps:
      - do: as player_2 do baron_turn()
      - expect: player_2.recharges is 1
  urbanize_comes_before_subsidize_and_needs_a_thaler:
    players: 1
    given: as player_2 do { put_row([T02, T23]); put(factory_1, dresden); lose 2 thaler; put_logic(L1) }
    steps:
      - do: as player_2 do baron_regular_turn(T02)
      - expect: count(rival urban_building) is 2 and player_2.thaler is 0 + 1
      - do: as player_2 do lose 1 thaler
      - cannot: require for_player(player_2, can { urbanize(discount = 2) })
      - cannot: require for_player(player_2, can { industrialize() } or can { energize() })
  with_no_thaler_he_skips_an_action_that_a_later_one_would_pay_for:
    players: 1
    given: as player_2 do { put_row([T23]); put(residence_1, leipzig); lose 3 thaler; put_logic(L2) }
    steps:
      - do: as player_2 do baron_regular_turn(T23)
      - expect: count(rival urban_building) is 1 and player_2.thaler is 2 and player_2.vp is 2
  an_earlier_action_may_pay_for_a_later_one:
    players: 1
    given: >
      as player_2 do {
        put_row([T17]); put(factory_1, plauen); lose 3 thaler; put_logic(L1); move C05 or C06 or C07 to player_board
      }
    steps:
      - do: as player_2 do baron_regular_turn(T17)
      - expect: for_player(player_2, factory_1.energized) and player_2.thaler is 0
  energize_follows_urbanize:
    players: 1
    given: as player_2 do { put_row([T08]); put(turbine_1, plauen); put_logic(L1) }
    steps:
      - do: as player_2 do baron_regular_turn(T08)
      - expect: for_player(player_2, factory_1.energized)
  his_turbine_costs_you_a_thaler_and_gives_him_a_vp:
    players: 1
    given: >
      put(residence_2, bautzen); put(mine_1, aussig); gain 3 uranium; as player_2 do put(turbine_1, zittau);
      put_line(bautzen, zittau); put_line(zittau, aussig); put_nucleum(zittau)
    steps:
      - do: energize()
      - expect: my thaler is 3 and player_2.vp is 1 and player_2.thaler is 3
  he_acts_on_your_match_and_takes_vp_for_the_line:
    players: 1
    given: move T05 to tile_piles; move C05 to contract_stacks; as player_2 do put_tile(T23, space_between(riesa, freiberg, 2))
    steps:
      - do: lay_railway()
      - choose: [A_3, riesa-freiberg.1, A_3.2, done]
      - expect: player_2.thaler is 3 + 2 and player_2.vp is 2 + 2 and vp_income.space is 3
  the_seven_subsidies:
    players: 1
    steps:
      - do: as player_2 do subsidize_supplies()
      - expect: player_2.worker is 4
      - do: as player_2 do subsidize_supplies()
      - expect: player_2.thaler is 4
      - do: as player_2 do subsidize_thaler_income(2)
      - expect: player_2.thaler is 6 and player_2.vp is 2
      - do: set player_2.reserve to 1; as player_2 do subsidize_worker_income(2)
      - expect: player_2.worker is 5 and player_2.vp is 2 + 3
      - do: as player_2 do subsidize_supplies()
      - expect: player_2.thaler is 7
      - do: as player_2 do subsidize_vp_income(2)
      - expect: player_2.vp is 5 + 6
      - do: as player_2 do subsidize_achievements(2)
      - expect: player_2.vp is 11 + 2
      - do: as player_2 do subsidize_any_income()
      - expect: player_2.vp is 13 + 3
      - do: as player_2 do try subsidize_paid_income()
      - expect: player_2.vp is 16 + 3 and player_2.thaler is 7
