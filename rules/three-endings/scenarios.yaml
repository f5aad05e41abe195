scenarios:
  four_players_need_three_conditions:
    players: 4
    given: set tiles_exhausted.met to true; set flag_reached.met to true
    steps:
      - expect: not game_is_ending
      - do: set all_recharged.met to true
      - expect: game_is_ending
  two_players_still_need_three:
    steps:
      - expect: conditions_to_end is 3
