scenarios:
  f_works_with_the_base_game_alone:
    full_setup: true
    steps:
      - offered: [A, B, C, D, F]
      - expect: vp_flag is 70 and count(starting action_tile where it.experiment is F) is 5
      - expect: count(chaining action_tile in box) is 3
  f1_gives_an_achievement_for_a_contract:
    given: put_unlocked(F1); move C05 to offer_1
    steps:
      - do: contract_action()
      - choose: slot_1
      - expect: my achievement is 1
  f2_makes_a_red_border_cost_one:
    given: put_unlocked(F2)
    steps:
      - do: urbanize()
      - choose: [factory_1, praha.urban_site.3]
      - expect: my thaler is 4 - 2 - 1
  f3_has_the_bank_pay_and_adds_electricity_even_before_the_nucleum:
    given: >
      put_unlocked(F3); put(factory_1, bautzen); put(mine_1, aussig); gain 3 uranium;
      as player_2 do put(turbine_3, zittau); put_line(bautzen, zittau); put_line(zittau, aussig); put_nucleum(zittau)
    steps:
      - do: energize()
      - offered: [1, 2]
      - choose: 1
      - expect: factory_1.energized and my uranium is 2 and my thaler is 4 and for_player(player_2, my thaler) is 5
  f4_gives_three_workers_and_three_thaler:
    steps:
      - do: learn(F4)
      - expect: my worker is 5 and my thaler is 7
  f5_urbanizes_anywhere_for_three_less:
    given: put(factory_1, dresden)
    steps:
      - do: learn(F5)
      - choose: [yes, residence_3, zwickau.urban_site.1]
      - expect: my thaler is 3
  f6_advances_the_lowest_income_for_later_contracts:
    given: advance(thaler_income, 1); put_contract(C26); put_contract(C09); put_energized(factory_1, praha); set F6.owner to me
    steps:
      - do: fulfill_contract()
      - choose: [technology, F6]
      - offered: []
      - do: gain 6 achievement
      - do: fulfill_contract()
      - choose: points
      - offered: [vp_income, worker_income]
      - choose: vp_income
      - expect: vp_income.space is 2 and worker_income.space is 1
  f6_gives_nothing_to_a_rival_who_fulfils_the_same_contract_later:
    given: put_unlocked(F6); advance(thaler_income, 2); advance(vp_income, 2); put_contract(C09); gain 6 achievement
    steps:
      - do: fulfill_contract()
      - choose: points
      - expect: worker_income.space is 2
      - do: set C09.fulfilled to false; as player_2 do { put_contract(C09); gain 6 achievement; try fulfill_contract() }
      - choose: points
      - offered: []
      - expect: for_player(player_2, sum(my income, it.space)) is 3
  # VP income is the lowest, until C31 raises it.
  f6_comes_after_the_reward:
    given: >
      put_unlocked(F6); advance(thaler_income, 1); advance(worker_income, 2);
      put_contract(C31); put_energized(laboratory_1, grimma); put_energized(laboratory_2, leipzig)
    steps:
      - do: fulfill_contract()
      - expect: vp_income.space is 1 + 2 and thaler_income.space is 2 + 1
  f7_gives_the_chaining_tiles_and_f8_counts_them:
    given: set A.owner to nothing; set F.owner to me; put_line(leipzig, riesa)
    steps:
      - do: learn(F7)
      - expect: count(chaining action_tile in hand) is 3
      - do: for each [T01, T02, T03] do take_tile(it)
      - expect: F8.scores is 0
      - do: take_tile(T04); move T04 to player_board
      - expect: F8.scores is 4
      - do: take_tile(T05); take_tile(T06)
      - expect: F8.scores is 10
      - do: take_tile(T07); take_tile(T08)
      - expect: F8.scores is 21
  the_second_turbine_takes_the_cheapest_tile:
    given: >
      set F_turbine.owner to me; set F_turbine.unlocked to true; put(residence_1, plauen);
      move T01 to market_1; move T05 to market_5
    steps:
      - do: energize()
      - choose: yes
      - expect: T05.place is hand and my thaler is 2
  a_chaining_tile_acts_first_and_then_takes_one_plain_tile:
    given: take_tile(F_chaining_3); take_tile(F_chaining_1); take_tile(T23)
    steps:
      - do: play_tile()
      - choose: [F_chaining_3, action, vp_income, yes]
      - expect: vp_income.space is 2
      - offered: [A_1, A_2, A_3, A_4, A_directive, T23]
      - choose: [T23, action, T23.1, done]
      - offered: []
      - expect: thaler_income.space is 3 and me.slots_used is 1 and count(action_tile in player_board) is 2
      - do: recharge()
      - expect: none(action_tile in player_board)
  a_chaining_tile_is_never_a_railway:
    given: take_tile(F_chaining_1)
    steps:
      - do: lay_railway()
      - not_offered: F_chaining_1
  chaining_allows_no_second_contract:
    given: take_tile(F_chaining_3); put_contract(C09); put_contract(C41); gain 17 achievement
    steps:
      - do: play_tile()
      - choose: [F_chaining_3, fulfill, C09, points, done, yes, A_3]
      - offered: [action, done]
