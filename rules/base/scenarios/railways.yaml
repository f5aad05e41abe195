# A_3 has a white Urbanize end and a purple Industrialize end. T23 has two white ends: 2 steps of
# Thaler income, and Urbanize. T21 has an orange end, 2 Achievements, and a green one.

scenarios:
  a_railway_costs_the_tile_and_a_worker_for_good:
    steps:
      - do: lay_railway()
      - choose: [A_3, freiberg-marienberg.1, A_3.1]
      - expect: my worker is 1 and me.reserve is 16 and count(my railway) is 1 and my thaler is 4
      - do: recharge()
      - expect: count(action_tile in hand) is 4
  no_railway_without_a_worker:
    given: lose 2 worker
    steps:
      - cannot: lay_railway()
  the_directive_is_never_a_railway:
    steps:
      - do: lay_railway()
      - offered: [A_1, A_2, A_3, A_4]
  a_space_must_touch_a_city_or_a_tile:
    players: 3
    steps:
      - do: lay_railway()
      - choose: A_3
      - not_offered: karlsbad-praha.2
      - choose: [karlsbad-praha.1, A_3.1]
      - do: as player_2 do try lay_railway()
      - choose: [B_3, karlsbad-praha.2]
  a_red_space_costs_two_thaler:
    steps:
      - do: lay_railway()
      - choose: [A_3, bruex-praha.1]
      - expect: my thaler is 2
  both_ends_may_match_their_cities:
    steps:
      - do: lay_railway()
      - choose: [A_3, leipzig-grimma.1, A_3.1, action]
      - offered: [A_3.1, A_3.2]
  turned_round_it_matches_nothing:
    steps:
      - do: lay_railway()
      - choose: [A_3, leipzig-grimma.1, A_3.2]
      - offered: []
  a_wild_end_matches_any_colour:
    steps:
      - do: lay_railway()
      - choose: [A_1, grimma-chemnitz.1, A_1.2, action, gain 2 thaler]
      - expect: my thaler is 6
  praha_matches_any_colour:
    given: take_tile(T21)
    steps:
      - do: lay_railway()
      - choose: [T21, aussig-praha.2, T21.2, action]
      - expect: my achievement is 2
  a_match_wakes_the_older_tile_after_the_new_one:
    given: take_tile(T23); as player_2 do put_tile(B_1, space_between(riesa, freiberg, 1))
    steps:
      - do: lay_railway()
      - choose: [T23, riesa-freiberg.2, T23.1]
      - asks: player_1
      - choose: action
      - asks: player_2
      - expect: not line_between(riesa, freiberg).complete
      - choose: action
      - expect: thaler_income.space is 3 and for_player(player_2, thaler_income.space) is 2
      - expect: line_between(riesa, freiberg).complete
  other_owners_act_clockwise:
    players: 4
    given: >
      as player_2 do take_tile(T23);
      put_tile(A_2, space_between(karlsbad, praha, 1));
      as player_4 do put_tile(T26, space_between(karlsbad, praha, 3))
    steps:
      - do: as player_2 do try lay_railway()
      - choose: [T23, karlsbad-praha.2, T23.1, done]
      - asks: player_4
      - choose: done
      - asks: player_1
  a_line_of_one_space_pays_nothing:
    steps:
      - do: put_line(leipzig, grimma); inaugurate(line_between(leipzig, grimma))
      - expect: vp_income.space is 1
  two_players_get_two_steps_a_tile:
    steps:
      - do: put_line(leipzig, riesa); inaugurate(line_between(leipzig, riesa))
      - expect: vp_income.space is 5
  a_shared_line_pays_both_owners:
    given: as player_2 do put_tile(T01, space_between(leipzig, riesa, 1))
    steps:
      - do: lay_railway()
      - choose: [A_3, leipzig-riesa.2, A_3.1]
      - expect: vp_income.space is 3 and for_player(player_2, vp_income.space) is 3
  on_the_large_map_two_spaces_pay_once:
    players: 3
    steps:
      - do: put_line(riesa, dresden); inaugurate(line_between(riesa, dresden))
      - expect: vp_income.space is 3 and for_player(player_2, vp_income.space) is 1
  on_the_large_map_three_spaces_pay_by_the_tile:
    players: 3
    given: as player_2 do put_tile(T01, space_between(leipzig, riesa, 1))
    steps:
      - do: put_line(leipzig, riesa); inaugurate(line_between(leipzig, riesa))
      - expect: vp_income.space is 5 and for_player(player_2, vp_income.space) is 3
  pieces_and_touching_tiles_make_a_network:
    given: >
      put(factory_1, dresden); put(mine_1, bruex); put(turbine_1, zittau);
      put_tile(T01, space_between(leipzig, riesa, 1))
    steps:
      - expect: my network is (dresden or bruex or zittau or leipzig)
      - expect: not connected(dresden, bruex)
  a_share_in_a_completed_line_joins_its_ends:
    given: >
      put_tile(T01, space_between(leipzig, riesa, 1)); as player_2 do put_line(leipzig, riesa);
      put_line(riesa, dresden)
    steps:
      - expect: connected(leipzig, dresden) and largest_network is 3
      - expect: not for_player(player_2, connected(leipzig, dresden))
  a_rivals_line_does_not_join_networks:
    given: put(factory_1, riesa); put(factory_2, dresden); as player_2 do put_line(riesa, dresden)
    steps:
      - expect: not connected(riesa, dresden) and largest_network is 1
  coal_rails_join_no_networks:
    given: put(factory_1, leipzig); put(factory_2, plauen)
    steps:
      - expect: not connected(leipzig, plauen)
