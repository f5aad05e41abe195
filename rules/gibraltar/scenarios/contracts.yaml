scenarios:
  c71:
    given: put_contract(C71); put(factory_1, fez); put(mine_1, meknes); put(factory_2, madrid)
    steps:
      - cannot: fulfill_contract()
      - do: put(residence_1, fez)
      - do: fulfill_contract()
      - choose: technology
      - offered: [A1, A2, A3]
  c72:
    given: put_contract(C72)
    steps:
      - cannot: fulfill_contract()
      - do: put_line(lisboa, madrid)
      - do: fulfill_contract()
      - choose: slot_1
      - expect: my vp is 4 and my thaler is 6
  c73:
    given: put_contract(C73); put_contract(C05); put_line(bilbao, zaragoza)
    steps:
      - cannot: fulfill_contract()
      - do: put_line(zaragoza, valencia)
      - do: fulfill_contract()
      - choose: slot_3
      - expect: my vp is 6 and my worker is 4
  c74_and_c75:
    given: >
      put_contract(C74); move C75 to side_board;
      put_energized(factory_1, fez); put_energized(factory_2, meknes); put(factory_3, rabat)
    steps:
      - cannot: fulfill_contract()
      - do: set factory_3.energized to true
      - do: fulfill_contract()
      - choose: points
      - expect: my vp is 5 + 2
      - cannot: fulfill_contract()
      - do: put_energized(factory_4, marrakesh)
      - do: fulfill_contract()
      - choose: points
      - expect: my vp is 7 + 7 + 3
  c76:
    given: >
      move C76 to side_board; move C05 to offer_1;
      put_line(braga, porto); put_line(porto, lisboa); put_boat(5)
    steps:
      - cannot: fulfill_contract()
      - do: put_line(malaga, gibraltar)
      - do: fulfill_contract()
      - choose: [yes, slot_1]
      - expect: my vp is 10 and C05.owner is me
  a_military_contract_is_fulfilled_in_place_and_not_replaced:
    given: put_mission(MC2, T2C); put_line(porto, lisboa); as player_2 do put_boat(5)
    steps:
      - cannot: contract_action()
      - cannot: fulfill_contract()
      - do: put_boat(5)
      - do: play_tile()
      - choose: [A_3, fulfill]
      - offered: [action, done]
      - expect: electricity is 2 and count(my fulfilled contract) is 1 and none(contract in military_slot)
      - expect: count(my technology) is 9
  the_later_spaces_cost_uranium_from_any_mine:
    given: put_mission(MC2, T2C, military_2); put_line(porto, lisboa); put_boat(5); put(mine_1, marrakesh)
    steps:
      - cannot: fulfill_contract()
      - do: gain 3 uranium
      - do: fulfill_contract()
      - expect: my uranium is 3 - military_2.uranium and my uranium < 3
  military_technologies_do_not_end_the_game:
    given: for each my technology except A8 do put_unlocked(it); put_unlocked(T2C)
    steps:
      - do: claim_end_conditions()
      - expect: not all_technologies.met
  mc1:
    given: put_boat(2); put_boat(6)
    steps:
      - expect: not MC1.needs
      - do: put_line(zaragoza, valencia)
      - expect: MC1.needs
  mc3_to_mc7_count_your_pieces_in_gibraltars_network:
    given: >
      put(residence_1, lisboa); put(residence_2, lisboa); put(residence_3, rabat);
      put_energized(factory_1, malaga); put(factory_2, malaga); put(laboratory_1, sevilla);
      put_special(SB9, rabat); put_special(SB5, fez); put(turbine_1, sevilla); put(turbine_2, casablanca);
      put_boat(5); put_line(sevilla, gibraltar); put_line(malaga, gibraltar)
    steps:
      - expect: not (MC3.needs or MC4.needs or MC5.needs or MC6.needs or MC7.needs)
      - do: put_boat(1)
      - expect: MC3.needs and not MC6.needs
      - do: set factory_2.energized to true
      - expect: MC4.needs
      - do: set laboratory_1.energized to true
      - expect: MC5.needs
      - do: put_line(meknes, rabat); put_line(fez, meknes)
      - expect: MC6.needs
      - do: put_boat(4)
      - expect: MC7.needs
  mc8_leaves_out_coal_lanes:
    given: put_boat(2); put_boat(3); put_boat(10)
    steps:
      - expect: not MC8.needs
      - do: put_boat(1)
      - expect: MC8.needs
  t1a:
    given: put_boat(1); put_boat(8); set T1A.owner to me
    steps:
      - do: learn(T1A)
      - choose: [vp_income, thaler_income]
      - do: place_boat()
      - choose: [porto-bilbao-sea, vp_income]
      - expect: vp_income.space is 3
  t1b:
    given: put_boat(1); put_boat(8); set T1B.owner to me
    steps:
      - do: learn(T1B)
      - expect: my thaler is 6 and my achievement is 2
      - do: place_boat()
      - choose: porto-bilbao-sea
      - expect: my thaler is 6 and my achievement is 3
  t1c_takes_two_off_the_coal_bill:
    given: put_unlocked(T1C); put(factory_1, melilla)
    steps:
      - do: energize()
      - expect: my thaler is 3
  t1c_burns_one_more_uranium_even_without_a_nucleum:
    given: put_unlocked(T1C); put(residence_1, marrakesh); put(mine_1, marrakesh); gain 3 uranium; put_line(casablanca, marrakesh)
    steps:
      - do: energize()
      - expect: my uranium is 2
      - do: put_nucleum(casablanca); put(residence_2, marrakesh)
      - do: energize()
      - expect: my uranium is 0
  t2a:
    given: put_unlocked(T2A); put(mine_1, braga)
    steps:
      - do: recharge()
      - offered: [gain 2 uranium, unlock(2)]
      - choose: gain 2 uranium
      - expect: my uranium is 2
  t2a_comes_after_kings_day:
    given: put_unlocked(T2A); set player_2.recharges to 1
    steps:
      - do: recharge()
      - expect: kings_days_held is 1
      - offered: [gain 2 uranium, unlock(2)]
  t2b:
    given: >
      set T2B.owner to me; put_special(SB1, madrid); put_special(SB4, madrid); move SB3 to urbanize_offer;
      move T01 to market_5; move T02 or T03 to tile_piles; put_line(lisboa, madrid)
    steps:
      - do: learn(T2B)
      - expect: T01.place is hand and count(market_tile) is 2
      - choose: T02
      - do: urbanize()
      - choose: [SB3, lisboa.urban_site.1]
      - expect: T03.place is hand and my thaler is 4 - SB3.price
  t2c:
    given: put_unlocked(T2C); put(factory_1, melilla)
    steps:
      - do: energize()
      - expect: my thaler is 3
  t3a_takes_the_better_mode:
    given: move M7 to segment_1; move M8 to segment_3; put(turbine_1, sevilla); put(turbine_2, sevilla); put(mine_1, braga)
    steps:
      - do: put_marker(13)
      - expect: T3A.scores is 2 * 1
      - do: put_marker(1)
      - expect: T3A.scores is 1 + 2
  t3b_and_t3c_score_at_the_end:
    given: >
      put_unlocked(T3B); put_unlocked(T3C); put_special(SB1, madrid); put_special(SB3, fez);
      set thaler_income.space to 12; set worker_income.space to 13; set vp_income.space to 15
    steps:
      - do: score_player()
      - choose: done
      - expect: goal_score.total is 2 * 4 + 2 * 5
