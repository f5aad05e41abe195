scenarios:
  market_prices_fall_to_the_right:
    steps:
      - expect: market_1.price is 2 and market_2.price is 2 and market_3.price is 1
      - expect: market_4.price is 1 and market_5.price is 0
  a_second_tile_costs_two_more_and_the_market_slides:
    given: >
      move T01 to market_1; move T02 to market_2; move T03 to market_3; move T04 to market_4;
      move T05 to market_5; move T06 or T07 or T08 to tile_piles
    steps:
      - do: develop()
      - choose: [T05, yes, T03]
      - expect: my thaler is 1 and T05.place is hand and T03.place is hand
      - expect: T04.place is market_5 and T02.place is market_4 and T01.place is market_3
      - expect: count(market_tile) is 5 and count(action_tile in tile_piles) is 1
  one_tile_is_enough:
    given: move T01 to market_1; move T05 to market_5
    steps:
      - do: develop(discount = 1)
      - choose: [T01, no]
      - expect: my thaler is 3 and T01.place is hand
  the_contract_spaces_pay_from_top_to_bottom:
    given: put(mine_1, bruex); move C05 to offer_1; move C06 to offer_2; move C18 to offer_3; move C19 to offer_4
    steps:
      - do: contract_action()
      - choose: [C05, slot_1]
      - expect: my thaler is 6
      - do: contract_action()
      - choose: [C06, slot_2]
      - expect: my worker is 3
      - do: contract_action()
      - choose: [C18, slot_3]
      - expect: my uranium is 1
      - do: contract_action()
      - expect: my achievement is 2
      - do: move C20 to offer_3
      - cannot: contract_action()
  a_tile_may_double_the_space_reward:
    given: move C05 to offer_1
    steps:
      - do: contract_action(slot_rewards = 2)
      - choose: slot_1
      - expect: my thaler is 8
  the_offer_is_refilled_in_kind_then_from_the_other_stack:
    given: >
      move C05 to offer_1; move C06 to offer_2; move C18 to offer_3; move C19 to offer_4;
      move C07 or C20 to contract_stacks
    steps:
      - do: contract_action()
      - choose: [C05, slot_1]
      - expect: C07.place is offer_1
      - do: contract_action()
      - choose: [C06, slot_2]
      - expect: C20.place is offer_2
  purple_contracts_cannot_be_taken:
    given: move C41 to side_board
    steps:
      - cannot: contract_action()
  fulfilling_needs_the_condition_and_frees_the_space:
    given: put_contract(C33); put(mine_1, bruex); put(mine_2, bruex)
    steps:
      - cannot: fulfill_contract()
      - do: put(mine_3, bruex)
      - do: fulfill_contract()
      - expect: my vp is 6 and my thaler is 8 and count(my empty contract_slot) is 4
      - cannot: fulfill_contract()
  a_purple_contract_is_fulfilled_in_place_and_costs_nothing:
    given: move C41 to side_board; gain 17 achievement
    steps:
      - do: fulfill_contract()
      - choose: [technology, A7]
      - expect: my vp is 4 and my achievement is 17 and none(contract in side_board)
  a_rivals_contract_is_not_yours_to_fulfill:
    given: as player_2 do put_contract(C09); gain 6 achievement
    steps:
      - cannot: fulfill_contract()
  an_initial_contract_counts_any_piece:
    given: put_contract(C01); put(residence_1, leipzig); put(factory_1, dresden)
    steps:
      - cannot: fulfill_contract()
      - do: put(turbine_1, plauen)
      - do: fulfill_contract()
      - choose: technology
      - offered: [A1, A2, A3]
  five_railway_tiles:
    given: put_contract(C08); put_line(leipzig, riesa); put_line(aussig, praha)
    steps:
      - cannot: fulfill_contract()
      - do: put_line(leipzig, grimma)
      - do: fulfill_contract()
      - choose: [technology, A1]
      - expect: my vp is 2
  subsidize_gives_a_worker_or_two_thaler:
    steps:
      - do: subsidize_supplies(); subsidize_supplies()
      - choose: [gain 1 worker, gain 2 thaler]
      - expect: my worker is 3 and my thaler is 6
  subsidize_gives_income_steps_or_achievements:
    steps:
      - do: subsidize_thaler_income(1); subsidize_worker_income(2); subsidize_vp_income(2)
      - do: subsidize_achievements(2); subsidize_any_income()
      - choose: vp_income
      - expect: thaler_income.space is 2 and worker_income.space is 3 and vp_income.space is 4
      - expect: my achievement is 2
  subsidize_sells_a_step_for_one_thaler:
    steps:
      - do: subsidize_paid_income()
      - choose: worker_income
      - expect: my thaler is 3 and worker_income.space is 2
      - do: lose 3 thaler, 2 worker
      - cannot: subsidize_paid_income()
