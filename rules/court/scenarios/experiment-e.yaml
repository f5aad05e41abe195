scenarios:
  e1_gives_uranium:
    given: put_unlocked(E1)
    steps:
      - do: industrialize()
      - choose: [mine_1, bruex.mine_site.2]
      - expect: my uranium is 2
  e2_makes_a_red_border_cost_one:
    given: put_unlocked(E2)
    steps:
      - do: industrialize()
      - choose: [turbine_1, zittau.turbine_site.2]
      - expect: my thaler is 3
  e3_uses_a_rivals_turbine_ahead_of_your_own:
    given: >
      put_unlocked(E3); put(factory_2, bautzen); put(mine_1, aussig); gain 2 uranium; put(turbine_1, zittau);
      as player_2 do put(turbine_3, zittau); put_line(bautzen, zittau); put_line(zittau, aussig); put_nucleum(zittau)
    steps:
      - do: energize()
      - expect: factory_2.energized and my thaler is 4 and player_2.thaler is 5
  e4_gives_achievements_and_thaler:
    steps:
      - do: learn(E4)
      - expect: my achievement is 4 and my thaler is 8
  e5_gives_workers_and_an_optional_court_action:
    steps:
      - do: learn(E5)
      - expect: my worker is 4
      - choose: [yes, communists]
      - expect: count(my politician) is 1
  e6_pays_another_space_full_or_not_and_never_doubles_it:
    given: put_unlocked(E6); move C05 to offer_1; put_contract(C06)
    steps:
      - do: contract_action(slot_rewards = 2)
      - choose: slot_1
      - offered: [slot_2, slot_3, slot_4]
      - choose: slot_4
      - expect: my thaler is 8 and my achievement is 2
  e7_gives_a_worker_or_the_benefit_again:
    given: put_unlocked(E7)
    steps:
      - do: court_action()
      - choose: [communists, party_benefit(party)]
      - expect: my vp is 4 and my worker is 1
      - do: court_action()
      - choose: [communists, gain 1 worker]
      - expect: my vp is 6 and my worker is 1
  e8_scores_for_politicians:
    steps:
      - do: put_politicians(4, royalists)
      - expect: E8.scores is 0
      - do: put_politicians(1, communists)
      - expect: E8.scores is 4
      - do: put_politicians(2, communists)
      - expect: E8.scores is 10
      - do: put_politicians(2, communists)
      - expect: E8.scores is 21
  the_second_turbine_advances_vp_income:
    given: set E_turbine.owner to me; set E_turbine.unlocked to true; put(residence_1, plauen)
    steps:
      - do: energize()
      - expect: vp_income.space is 2
