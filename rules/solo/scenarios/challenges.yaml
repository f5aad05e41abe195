scenarios:
  challenge_1:
    players: 1
    options: {challenge_1: true}
    given: move T14 to market_3; move T15 to market_4; move T16 to market_5; move T17 to market_2
    steps:
      - do: as player_2 do try develop()
      - expect: T15.place is discards and T14.place is market_5
  challenge_2:
    players: 1
    options: {challenge_2: true}
    given: move C06 to offer_1; move C09 to offer_2; move C33 to offer_3; move C08 or C10 to contract_stacks; move C20 to offer_4
    steps:
      - do: as player_2 do try contract_action()
      - expect: C06.place is discards and count(contract in offer_slot) is 4
  challenge_2_discards_nothing_when_he_takes_the_thaler:
    players: 1
    options: {challenge_2: true}
    given: move C10 to offer_1; move C11 to offer_2; as player_2 do move C05 or C07 to player_board
    steps:
      - do: as player_2 do try contract_action()    # his third
      - expect: none(contract in offer_slot)
      - do: move C09 to offer_1; as player_2 do try contract_action()
      - expect: C09.place is offer_1 and player_2.thaler is 3 + 1
  challenge_3:
    players: 1
    options: {challenge_3: true}
    given: >
      for each rail_space except space_between(bautzen, zittau) do block(it);
      as player_2 do { put_row([T23, T07]); put(factory_1, bautzen); put_logic(L1) }
    steps:
      - do: as player_2 do baron_use(T23)
      - expect: count(rival urban_building) is 2 and player_2.thaler is 3 - 1 + 2
  challenges_4_and_10:
    players: 1
    options: {challenge_4: true, challenge_10: true}
    full_setup: true
    steps:
      - choose: A
      - expect: count(rival urban_building) is 2 and count(rival railway) is 1
      - expect: player_2.worker is 3 and player_2.thaler is 3 and player_2.vp is 0
      - expect: player_2.reserve is 18 - 3 - 1
  challenge_10_completes_a_short_line_if_it_can:
    players: 1
    given: move setup_card except S1 to discards
    steps:
      - do: as player_2 do lay_starting_railway()
      - expect: line_between(leipzig, grimma).complete
  challenges_5_and_9:
    players: 1
    options: {challenge_5: true, challenge_9: true}
    given: >
      put_nucleum(plauen); put_line(plauen, chemnitz); put_line(grimma, chemnitz); put(N2, plauen);
      as player_2 do { put(turbine_1, grimma); put(mine_1, chemnitz); put_line(plauen, zwickau); put_logic(L2) }
    steps:
      - do: as player_2 do try energize()
      - expect: player_2.vp is 1 + 1 + 3
  challenge_6:
    players: 1
    options: {challenge_6: true}
    given: move T05 to tile_piles; move C05 to contract_stacks; as player_2 do { join_row(T23, 2); put(mine_1, bruex) }
    steps:
      - do: as player_2 do take_turn()
      - expect: player_2.recharges is 1 and player_2.thaler is 3 + 4 + 2
  challenge_7:
    players: 1
    options: {challenge_7: true}
    given: put_logic(L1); put_nucleum(glashuette)
    steps:
      - do: place_nucleum()
      - offered: []
      - expect: zittau is nuclear and my thaler is 4
  challenge_8:
    players: 1
    options: {challenge_8: true}
    given: as player_2 do { put_line(zittau, aussig); put_logic(L1) }
    steps:
      - do: as player_2 do try industrialize()
      - expect: player_2.vp is 0
      - do: as player_2 do try industrialize()
      - expect: player_2.vp is 5
      - do: as player_2 do try industrialize()
      - expect: player_2.vp is 5
