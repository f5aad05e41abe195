scenarios:
  income_at_the_start_of_the_tracks:
    steps:
      - do: collect_income()
      - expect: my thaler is 4 + 4 and my worker is 2 + 2 and my vp is 0
  income_is_left_of_the_marker_and_under_a_tile:
    given: >
      set me.slots_used to 4;
      set thaler_income.space to 5; set worker_income.space to 9; set vp_income.space to 4
    steps:
      - do: collect_income()
      - expect: my thaler is 4 + 8 and my worker is 2 + 4 and my vp is 3 + 3
  income_at_the_end_of_the_tracks:
    given: set me.slots_used to 8; for each my income do set it.space to 15
    steps:
      - do: collect_income()
      - expect: my thaler is 4 + 13 and my worker is 2 + 5 and my vp is 9 + 10 + 21
  a_step_past_the_end_gives_one_vp:
    given: set vp_income.space to 14
    steps:
      - do: advance(vp_income, 3)
      - expect: vp_income.space is 15 and my vp is 2
  recharge_returns_the_tiles_and_discards_achievements:
    given: gain 2 achievement; set segment_1.reached to true
    steps:
      - do: play_tile()
      - choose: [A_3, done]
      - do: recharge()
      - offered: [0, 1, 2]
      - choose: 1
      - expect: my achievement is 0 and count(action_tile in hand) is 5 and me.slots_used is 0
  one_marker_in_each_tier_but_players_may_share:
    given: put_marker(4); as player_2 do put_marker(7); gain 8 achievement
    steps:
      - do: recharge()
      - offered: [0, 1, 2, 7, 8]
  space_zero_is_forced_and_has_no_limit:
    given: put_marker(0)
    steps:
      - do: recharge()
      - expect: count(my marker where it.space is 0) is 2
      - expect: my thaler is 4 + 4 + 2 and my worker is 2 + 2 + 1 and my vp is 0
  there_are_six_markers:
    given: repeat 6 do put_marker(0); gain 5 achievement
    steps:
      - do: recharge()
      - expect: count(my marker) is 6 and my thaler is 8
  only_the_first_into_a_segment_places_its_nucleum:
    given: for each player do as it do gain 7 achievement
    steps:
      - do: recharge()
      - choose: [7, zittau]
      - expect: zittau is nuclear and my thaler is 4 + 4 + 2
      - do: as player_2 do recharge()
      - choose: 7
      - offered: []
      - expect: count(nucleum) is 1
  the_top_segment_gives_a_technology_and_space_forty_nine_vp:
    given: gain 40 achievement
    steps:
      - do: recharge()
      - not_offered: 39
      - choose: [40, technology, A8]
      - expect: my vp is 9 and none(nucleum)
  kings_day_waits_for_everyone:
    given: put_marker(5)
    steps:
      - do: recharge(); recharge()
      - expect: kings_days_held is 0
      - do: as player_2 do recharge()
      - expect: kings_days_held is 1 and my vp is 6 and for_player(player_2, my vp) is 2
  there_are_three_kings_days:
    steps:
      - do: repeat 4 do for each player do as it do recharge()
      - expect: kings_days_held is 3
  tied_leaders_all_score_and_second_place_too:
    players: 4
    given: >
      put_marker(9); as player_2 do put_marker(9);
      as player_3 do put_marker(4); as player_4 do put_marker(1)
    steps:
      - do: kings_day()
      - expect: my vp is 6 and for_player(player_2, my vp) is 6
      - expect: for_player(player_3, my vp) is 2 and for_player(player_4, my vp) is 0
