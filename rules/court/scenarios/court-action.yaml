scenarios:
  court_setup:
    full_setup: true
    players: 3
    steps:
      - offered: [A, B, C, D, E, F]
      - expect: vp_flag is 90 and conditions_to_end is 3 and my worker is 2 and me.reserve is 18
      - expect: count(basic action_tile or advanced action_tile) is 55 and count(basic action_tile) is 20
      - expect: count(silver contract) is 15 and count(gold contract) is 19 and count(purple contract) is 16
      - expect: all(party, count(agenda in it) is 1) and count(agenda) is 8
      - expect: count(setup_card in discards) is 7 and count(party where it.leader is nothing) is 1
      - expect: arrow_neutral.party is dominant_party and dominant_party.leader is neutral_2
  setup_cards_name_the_parties_in_threes:
    steps:
      - expect: party_on(S1) is capitalists and party_on(S3) is capitalists and party_on(S4) is free_thinkers
      - expect: party_on(S9) is communists and party_on(S12) is royalists and S13 is not party_cards
  a_neutral_skips_down_past_occupied_parties_and_wraps:
    steps:
      - do: settle(neutral_2, royalists); settle(neutral_3, royalists); settle(neutral_4, royalists)
      - expect: capitalists.leader is neutral_3 and free_thinkers.leader is neutral_4
  each_experiment_has_a_court_tile:
    steps:
      - do: play_tile()
      - choose: [A_4, action]
      - offered: [capitalists, free_thinkers, communists, royalists]
  the_four_benefits:
    given: gain 2 worker; move T01 to market_1
    steps:
      - do: court_action()
      - choose: capitalists
      - expect: my thaler is 6 and thaler_income.space is 2
      - do: court_action()
      - choose: free_thinkers
      - expect: T01.place is hand and my thaler is 6
      - do: court_action()
      - choose: communists
      - expect: my vp is 2 and worker_income.space is 2
      - do: court_action()
      - choose: royalists
      - expect: my achievement is 2 and vp_income.space is 2
      - expect: my worker is 0 and me.reserve is 16 and all(party, it.leader.owner is me)
      - cannot: court_action()
  uranium_may_be_converted_for_the_action:
    given: lose 2 worker; put(mine_1, bruex); gain 1 uranium
    steps:
      - do: court_action()
      - choose: communists
      - expect: my uranium is 0 and count(my politician) is 1
  it_takes_more_politicians_to_unseat_a_leader:
    given: as player_2 do put_leader(1, royalists)
    steps:
      - do: court_action()
      - choose: royalists
      - expect: royalists.leader.owner is player_2
      - do: court_action()
      - choose: royalists
      - expect: royalists.leader.owner is me and size_of(royalists) is 3
  neutrals_count_as_one_bloc:
    given: settle(neutral_2, royalists); move arrow_neutral to royalists; put_politicians(1, royalists)
    steps:
      - do: court_action()
      - choose: royalists
      - expect: royalists.leader is neutral_2
      - do: court_action()
      - choose: royalists
      - expect: royalists.leader.owner is me
  an_empty_seat_goes_to_the_newcomer:
    given: as player_2 do put_politicians(3, royalists)
    steps:
      - do: court_action()
      - choose: royalists
      - expect: royalists.leader.owner is me
  the_king_moves_to_a_larger_party:
    given: >
      settle(neutral_2, royalists); move arrow_neutral to royalists; set dominant_party to royalists;
      settle(neutral_3, communists)
    steps:
      - do: court_action()
      - choose: communists
      - expect: dominant_party is royalists
      - do: court_action()
      - choose: communists
      - expect: dominant_party is communists
  the_directive_allows_a_court_action_and_wastes_its_discount:
    steps:
      - do: main_action(discount = 1)
      - choose: [court, communists]
      - expect: my thaler is 4
  c64:
    given: put_contract(C64); put_leader(1, royalists); set dominant_party to communists
    steps:
      - cannot: fulfill_contract()
      - do: set dominant_party to royalists
      - do: fulfill_contract()
      - choose: vp_income
      - expect: vp_income.space is 2
  c65_c66_and_c67:
    given: put_contract(C65); put_contract(C66); move C67 to side_board; put_politicians(2, royalists)
    steps:
      - cannot: fulfill_contract()
      - do: put_politicians(1, communists)
      - do: fulfill_contract()
      - choose: technology
      - offered: [A1, A2, A3]
      - choose: A1
      - do: put_politicians(1, communists)
      - cannot: fulfill_contract()
      - do: put_politicians(1, communists)
      - do: fulfill_contract()
      - choose: [vp_income, thaler_income]
      - expect: my vp is 5
      - cannot: fulfill_contract()
      - do: put_politicians(1, communists)
      - do: fulfill_contract()
      - expect: my vp is 17 and count(my politician) is 6
