scenarios:
  no_end_condition_is_met_at_first:
    given: move T01 to tile_piles; move C05 to contract_stacks; gain 69 vp
    steps:
      - do: claim_end_conditions()
      - expect: none(met end_condition) and my vp is 69
  emptying_the_tile_piles_pays_three_vp_once:
    given: move C05 to contract_stacks
    steps:
      - do: claim_end_conditions(); as player_2 do claim_end_conditions()
      - expect: tiles_exhausted.met and my vp is 3 and for_player(player_2, my vp) is 0
  both_contract_stacks_must_be_empty:
    given: move T01 to tile_piles; move C18 to contract_stacks
    steps:
      - do: claim_end_conditions()
      - expect: not contracts_exhausted.met
      - do: move C18 to box; claim_end_conditions()
      - expect: contracts_exhausted.met and my vp is 3
  everyone_must_recharge_three_times:
    given: move T01 to tile_piles; move C05 to contract_stacks; set me.recharges to 4; set player_2.recharges to 2
    steps:
      - do: claim_end_conditions()
      - expect: not all_recharged.met
      - do: set kings_days_held to 3; as player_2 do take_turn()
      - choose: recharge
      - expect: all_recharged.met and for_player(player_2, my vp) is 3 and my vp is 0
  all_eight_technologies:
    given: for each my technology except A8 do put_unlocked(it)
    steps:
      - do: claim_end_conditions()
      - expect: not all_technologies.met
      - do: put_unlocked(A8); claim_end_conditions()
      - expect: all_technologies.met
  seventy_vp:
    given: move T01 to tile_piles; move C05 to contract_stacks; gain 70 vp
    steps:
      - do: claim_end_conditions()
      - expect: flag_reached.met and my vp is 73
  two_players_need_three_conditions:
    given: set tiles_exhausted.met to true; set flag_reached.met to true
    steps:
      - expect: not game_is_ending
      - do: set all_recharged.met to true
      - expect: game_is_ending
  three_players_need_two_conditions:
    players: 3
    given: set tiles_exhausted.met to true
    steps:
      - expect: not game_is_ending
      - do: set flag_reached.met to true
      - expect: game_is_ending
  the_round_is_finished_and_each_takes_one_more_turn:
    players: 3
    given: for each player do as it do repeat 6 do put_marker(0)
    steps:
      - do: play_out()
      - choose: recharge
      - expect: game_is_ending
      - choose: [recharge, recharge, recharge, recharge, recharge]
      - expect: all(player, it.recharges is 2)
      - offered: [worker, done]
  a_last_marker_brings_no_reward:
    given: gain 7 achievement
    steps:
      - do: final_scoring()
      - choose: [yes, 7, done, done]
      - expect: standing(me) is 7 and none(nucleum) and my thaler is 4
  markers_score_their_tile_times_their_tier:
    given: >
      move M2 to segment_1; move M7 to segment_2; move M5 to segment_3; move M1 to segment_4;
      put(factory_1, dresden); put(factory_2, riesa); put(turbine_1, zittau); put(residence_1, leipzig);
      put_line(leipzig, riesa); put_line(leipzig, grimma);
      put_marker(2); put_marker(3); put_marker(9); put_marker(14); put_marker(26); put_marker(28)
    steps:
      - do: score_player()
      - choose: done
      - expect: milestone_score.total is 2 * 1 + 2 * 2 + 1 * 3 + 1 * 4 + 1 * 5 + 1 * 6
  the_other_milestone_tiles:
    given: >
      put_energized(laboratory_1, dresden); put_energized(laboratory_2, dresden); put(laboratory_3, riesa);
      put(mine_1, bruex)
    steps:
      - expect: M3.counts is 3 and M4.counts is 1 and M6.counts is 1 and M8.counts is 1
  each_marker_on_zero_costs_three:
    given: put_marker(0); put_marker(0)
    steps:
      - do: score_player()
      - choose: done
      - expect: zero_space_score.total is -6 and milestone_score.total is 0
  leftovers_may_be_converted_first:
    given: put(mine_1, bruex); gain 3 uranium, 1 worker, 5 thaler
    steps:
      - do: score_player()
      - choose: [uranium, done]
      - expect: leftover_score.total is 1 + 2 + 1
  only_your_energized_buildings_score_and_praha_doubles:
    given: >
      put_energized(residence_2, dresden); put_energized(factory_3, praha);
      put(laboratory_2, riesa); put_energized(N1, leipzig)
    steps:
      - do: score_player()
      - choose: done
      - expect: building_score.total is 3 + 2 * 6
  a_government_building_counts_its_type_in_its_network:
    given: >
      put_energized(laboratory_4, dresden); put_line(riesa, dresden); put(N3, riesa);
      as player_2 do put(laboratory_1, riesa); put(laboratory_2, leipzig); put(factory_1, dresden)
    steps:
      - do: score_player()
      - choose: done
      - expect: building_score.total is 3 * 3
  the_last_three_income_spaces_score:
    given: set thaler_income.space to 13; set worker_income.space to 14; set vp_income.space to 15
    steps:
      - do: score_player()
      - choose: done
      - expect: income_score.total is 3 + 6 + 10
  the_total_adds_every_category:
    given: gain 10 vp; put_marker(0); put_energized(factory_1, dresden)
    steps:
      - do: score_player()
      - choose: done
      - expect: total_score is 10 - 3 + 1 + 2
