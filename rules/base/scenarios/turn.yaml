scenarios:
  three_kinds_of_turn:
    steps:
      - do: take_turn()
      - offered: [play_tile, railway, recharge]
  the_two_actions_go_in_either_order:
    given: take_tile(T23)
    steps:
      - do: play_tile()
      - choose: [T23, action]
      - offered: [T23.1, T23.2]
      - choose: [T23.2, factory_1, dresden.urban_site.3, action]
      - expect: factory_1.city is dresden and thaler_income.space is 3
      - expect: T23.place is player_board and me.slots_used is 1
  both_actions_may_be_skipped:
    steps:
      - do: play_tile()
      - choose: [A_3, done]
      - expect: A_3.place is player_board and my thaler is 4
  the_player_board_has_eight_slots:
    given: set me.slots_used to 7
    steps:
      - do: play_tile()
      - choose: [A_3, done]
      - cannot: play_tile()
  one_contract_between_the_actions:
    given: take_tile(T23); put_contract(C09); put_contract(C41); gain 17 achievement
    steps:
      - do: play_tile()
      - choose: [T23, action, T23.1, fulfill, C09, points]
      - offered: [action, done]
      - expect: C09.fulfilled and not C41.fulfilled
  no_contract_on_a_railway_turn:
    given: put_contract(C09); gain 6 achievement
    steps:
      - do: lay_railway()
      - choose: [A_3, leipzig-grimma.1, A_3.1]
      - offered: [action, done]
  the_directive_gives_any_main_action_for_one_less:
    given: move T01 to market_5; move C08 to offer_1; put(factory_1, plauen); put_line(plauen, zwickau)
    steps:
      - do: play_tile()
      - choose: [A_directive, action]
      - offered: [urbanize, industrialize, develop, contract, energize]
  the_directive_takes_one_off_urbanize:
    steps:
      - do: play_tile()
      - choose: [A_directive, action, urbanize, factory_1, dresden.urban_site.3]
      - expect: my thaler is 3
  the_discount_is_lost_on_a_free_action:
    given: move C08 to offer_1
    steps:
      - do: main_action(discount = 1)
      - choose: [contract, slot_4]
      - expect: my thaler is 4
  workers_convert_to_thaler:
    steps:
      - do: pay 5 thaler
      - expect: my thaler is 0 and my worker is 1 and me.reserve is 17
      - cannot: pay 2 thaler
  uranium_converts_to_workers_and_on_to_thaler:
    given: put(mine_1, bruex); gain 3 uranium
    steps:
      - do: pay 3 worker
      - expect: my worker is 0 and my uranium is 2
      - cannot: pay 7 thaler
      - do: pay 6 thaler
      - expect: my uranium is 0 and me.reserve is 18
  nothing_converts_upwards:
    steps:
      - cannot: pay 3 worker
      - cannot: pay 1 uranium
  what_cannot_be_taken_becomes_the_next_resource_down:
    given: set me.reserve to 1
    steps:
      - do: gain 3 uranium
      - expect: my uranium is 0 and my worker is 3 and my thaler is 6
