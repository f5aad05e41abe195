# Plauen has a Power Plant and Coal from the west. Zittau has a Power Plant and no Coal.

scenarios:
  coal_gives_one_each_and_the_building_pays_out:
    given: put(factory_1, plauen)
    steps:
      - do: energize()
      - expect: factory_1.energized and my thaler is 1
      - expect: my achievement is 3 and thaler_income.space is 2 and my vp is 0
      - expect: first(coal_area).full_wagons is 1 and first(coal_area).flipped_wagons is 3
      - cannot: energize()
  coal_gets_dearer:
    given: put(factory_4, plauen); gain 20 thaler
    steps:
      - do: energize()
      - expect: my thaler is 24 - (4 * 1 + 4 * 2 + 2 * 3)
      - expect: first(coal_area).full_wagons is 0 and first(coal_area).flipped_wagons is 0
  the_cheaper_coal_area_is_used:
    given: >
      put(factory_1, riesa); put_line(leipzig, riesa); put_line(riesa, dresden);
      set first(coal_area).full_wagons to 0; set first(coal_area).flipped_wagons to 4
    steps:
      - do: energize()
      - expect: my thaler is 1 and last(coal_area).full_wagons is 1
  a_building_needs_a_completed_line_to_a_plant:
    given: put(residence_1, zwickau)
    steps:
      - cannot: energize()
      - do: as player_2 do put_line(plauen, zwickau)
      - do: energize()
      - expect: residence_1.energized and my thaler is 2 and for_player(player_2, my thaler) is 4
  an_unfinished_line_carries_nothing:
    given: put(residence_1, leipzig); put_tile(T01, space_between(leipzig, riesa, 1))
    steps:
      - cannot: energize()
  a_plant_needs_fuel:
    given: put(residence_1, bautzen); put_line(bautzen, zittau)
    steps:
      - cannot: energize(extra_electricity = 4)
  a_neutral_building_may_be_energized_but_not_a_rivals:
    given: as player_2 do put(residence_1, plauen); put_line(plauen, zwickau)
    steps:
      - cannot: energize()
      - do: put(N1, zwickau)
      - do: energize()
      - expect: my achievement is 2 and my worker is 3 and worker_income.space is 2 and N1.owner is nothing
  uranium_gives_two_at_a_plant_with_a_nucleum:
    given: >
      put(residence_1, bautzen); put(mine_1, aussig); gain 3 uranium;
      put_line(bautzen, zittau); as player_2 do put_line(zittau, aussig)
    steps:
      - cannot: energize()
      - do: put_nucleum(zittau)
      - do: energize()
      - expect: residence_1.energized and my uranium is 2 and my thaler is 4
  uranium_must_reach_the_plant:
    given: put(residence_1, bautzen); put(mine_1, aussig); gain 3 uranium; put_line(bautzen, zittau); put_nucleum(zittau)
    steps:
      - cannot: energize()
  each_turbine_burns_one_more:
    given: >
      put(residence_2, bautzen); put(mine_1, aussig); gain 3 uranium;
      put_line(bautzen, zittau); put_line(zittau, aussig); put_nucleum(zittau)
    steps:
      - cannot: energize()
      - do: put(turbine_1, zittau)
      - do: energize()
      - expect: my uranium is 1 and my achievement is 4
  a_rivals_turbine_costs_one_thaler_paid_to_them:
    given: >
      put(residence_2, bautzen); put(mine_1, aussig); gain 3 uranium; as player_2 do put(turbine_3, zittau);
      put_line(bautzen, zittau); put_line(zittau, aussig); put_nucleum(zittau)
    steps:
      - do: energize()
      - expect: my uranium is 1 and my thaler is 3 and for_player(player_2, my thaler) is 5
  coal_and_uranium_mix:
    given: put(factory_1, plauen); put(mine_1, chemnitz); gain 3 uranium; put_line(plauen, chemnitz); put_nucleum(plauen)
    steps:
      - do: energize()
      - offered: [0, 1]
      - choose: 1
      - expect: my uranium is 2 and my thaler is 3
  the_first_turbine_takes_one_off_the_coal_bill:
    given: put(factory_1, plauen); put(turbine_1, zittau)
    steps:
      - do: energize()
      - expect: my thaler is 2
  experiment_a_takes_two_off_with_the_second_turbine:
    given: put(factory_1, plauen)
    steps:
      - do: industrialize()
      - choose: [turbine_2, plauen.turbine_site.1]
      - do: energize()
      - expect: my thaler is 3
  the_last_two_turbines_add_electricity:
    given: put(factory_2, plauen); put(turbine_3, zittau); put(turbine_4, zittau)
    steps:
      - do: energize(extra_electricity = 1)
      - expect: my thaler is 3 and my achievement is 5
  surplus_electricity_is_lost:
    given: put(residence_1, plauen)
    steps:
      - do: energize(extra_electricity = 4)
      - expect: my thaler is 4 and my achievement is 2
  a_laboratory_unlocks_its_level_or_lower:
    given: put(laboratory_2, plauen)
    steps:
      - do: energize(extra_electricity = 6)
      - choose: technology
      - offered: [A1, A2, A3, A4, A5, A6]
  the_fourth_laboratory_gives_three_steps_of_any_income:
    given: put(laboratory_4, plauen)
    steps:
      - do: energize(extra_electricity = 12)
      - choose: [vp_income, thaler_income, vp_income]
      - expect: vp_income.space is 3 and thaler_income.space is 2 and my achievement is 12
  a_nucleum_goes_to_a_free_plant_but_never_to_riesa:
    given: put_nucleum(plauen); put(mine_1, bruex)
    steps:
      - do: place_nucleum()
      - offered: [glashuette, grimma, zittau]
      - choose: grimma
      - expect: my worker is 3
      - do: place_nucleum(); place_nucleum()
      - choose: zittau
      - expect: my thaler is 6 and my uranium is 1
