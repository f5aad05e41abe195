scenarios:
  two_of_the_four_conditions_end_it:
    players: 1
    given: set flag_reached.met to true
    steps:
      - expect: not game_is_ending
      - do: set tiles_exhausted.met to true
      - expect: game_is_ending
  so_does_the_third_recharge_of_every_baron_for_no_vp:
    players: 1
    options: {barons: 2}
    given: move T05 to tile_piles; move C05 to contract_stacks; set player_2.recharges to 3
    steps:
      - expect: not game_is_ending
      - do: set player_3.recharges to 3
      - expect: game_is_ending
      - do: set me.recharges to 3; claim_end_conditions()
      - expect: my vp is 0 and none(met end_condition)
  he_meets_only_the_conditions_for_piles:
    players: 1
    given: as player_2 do gain 80 vp
    steps:
      - do: as player_2 do claim_end_conditions()
      - expect: player_2.vp is 80 + 3 + 3 and count(met end_condition) is 2 and not flag_reached.met
      - do: gain 70 vp; claim_end_conditions()
      - expect: my vp is 73
  his_last_turn_is_two_free_energizes:
    players: 1
    given: >
      set final_turns to true; put_line(plauen, zwickau);
      as player_2 do { lose 3 thaler; put(factory_1, zwickau); put(factory_2, zwickau); put(residence_1, zwickau) }
    steps:
      - do: as player_2 do choose_turn()
      - expect: count(rival energized building) is 2 and player_2.recharges is 0
  the_176_point_example:
    example_of: procedures.score_baron
    players: 1
    given: >
      move M3 to segment_1; move M4 to segment_2; move M2 to segment_3; move M1 to segment_4;
      as player_2 do {
        gain 85 vp, 5 thaler; put_line(riesa, dresden);
        put_energized(laboratory_2, praha); put_energized(factory_4, dresden); put_energized(factory_3, praha);
        put_energized(factory_1, riesa); put_energized(residence_1, dresden); put_energized(residence_2, leipzig)
      }
    steps:
      - do: as player_2 do score_player()
      - expect: for_player(player_2, building_score.total) is 32 and for_player(player_2, leftover_score.total) is 11
      - expect: for_player(player_2, milestone_score.total) is 2 + 12 + 18 + 16 and score_of(player_2) is 176
