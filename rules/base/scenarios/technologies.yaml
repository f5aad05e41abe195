scenarios:
  a_technology_reward_may_be_taken_as_vp:
    steps:
      - do: unlock(3)
      - choose: points
      - expect: my vp is 3
  a_locked_or_rival_technology_does_nothing:
    given: put(residence_1, plauen); as player_2 do put_unlocked(A2)
    steps:
      - do: energize()
      - expect: my thaler is 2
  a1_gives_uranium_for_a_mine_or_turbine:
    given: put_unlocked(A1)
    steps:
      - do: industrialize()
      - choose: [mine_1, chemnitz.mine_site.1]
      - expect: my uranium is 2
      - do: put_line(plauen, chemnitz)
      - do: industrialize()
      - choose: [turbine_1, plauen.turbine_site.1]
      - expect: my uranium is 3
  a2_gives_a_thaler_for_energizing:
    given: put_unlocked(A2); put(residence_1, plauen)
    steps:
      - do: energize()
      - expect: my thaler is 3
  a3_urbanizes_for_two_less:
    steps:
      - do: learn(A3)
      - choose: [yes, factory_2, dresden.urban_site.3]
      - expect: my thaler is 3
  a4_gives_a_worker_or_a_tile_for_energizing:
    given: put_unlocked(A4); put(residence_1, plauen); move T01 to market_1
    steps:
      - do: energize()
      - offered: [gain 1 worker, buy_one_tile(discount = 2)]
  a5_gives_three_workers_and_three_thaler:
    steps:
      - do: learn(A5)
      - expect: my worker is 5 and my thaler is 7
  a6_energizes_with_four_more:
    given: put(factory_2, plauen)
    steps:
      - do: learn(A6)
      - choose: yes
      - expect: factory_2.energized and my thaler is 3
  a7_urbanizes_outside_the_network:
    given: put_unlocked(A7); put(factory_1, dresden)
    steps:
      - cannot: industrialize()
      - do: urbanize()
      - choose: [residence_3, zwickau.urban_site.1]
      - expect: my thaler > 0
  a8_scores_for_cities:
    given: >
      put_unlocked(A8); put(factory_1, dresden); put(factory_2, riesa); put(mine_1, bruex); put(turbine_1, zittau)
    steps:
      - expect: A8.scores is 0
      - do: put(factory_3, praha)
      - expect: A8.scores is 4
      - do: put(factory_4, leipzig); put(mine_2, aussig)
      - expect: A8.scores is 10
      - do: put(mine_3, chemnitz); put(turbine_2, plauen); score_player()
      - choose: done
      - expect: goal_score.total is 21
  b3_and_d3_industrialize_outside_the_network:
    given: put(factory_1, dresden); gain 1 worker
    steps:
      - do: learn(B3); learn(D3)
      - choose: [yes, mine_1, aussig.mine_site.1, yes, turbine_3, plauen.turbine_site.1]
      - expect: mine_1.city is aussig and turbine_3.city is plauen
  b6_pays_one_other_contract_space:
    given: put_unlocked(B6); move C05 to offer_1
    steps:
      - do: contract_action()
      - choose: slot_1
      - offered: [slot_2, slot_3, slot_4]
      - choose: slot_4
      - expect: my thaler is 6 and my achievement is 2
  b7_gives_the_two_special_tiles:
    steps:
      - do: as player_2 do learn(B7)
      - expect: for_player(player_2, count(special action_tile in hand)) is 2
  d1_gives_an_achievement_for_a_contract:
    given: put_unlocked(D1); move C05 to offer_1
    steps:
      - do: contract_action()
      - choose: slot_1
      - expect: my achievement is 1
