scenarios:
  buildings_cost_two_to_five_in_any_order:
    given: gain 10 thaler; put_line(dresden, marienberg)
    steps:
      - do: urbanize()
      - choose: [residence_4, dresden.urban_site.1]
      - expect: my thaler is 9
      - do: urbanize()
      - choose: [factory_2, dresden.urban_site.3]
      - expect: my thaler is 6
      - do: urbanize()
      - choose: [laboratory_3, marienberg.urban_site.1]
      - expect: my thaler is 2 and my vp is 0
      - do: urbanize()
      - choose: [residence_1, dresden.urban_site.2]
      - expect: my thaler is 0
  a_site_must_show_the_type_or_be_red:
    given: put(mine_1, bruex); put_line(bruex, praha)
    steps:
      - do: urbanize()
      - choose: factory_1
      - offered: [praha.urban_site.3, praha.urban_site.4]
      - choose: praha.urban_site.3
      - expect: my thaler is 0
  a_level_four_building_fits_a_government_site:
    given: put_line(bruex, praha)
    steps:
      - do: urbanize()
      - choose: factory_4
      - expect: factory_4.urban_site is item(urban_site in praha, 2)
  one_icon_is_used_before_two:
    given: put_tile(T01, space_between(dresden, marienberg, 1))
    steps:
      - do: urbanize()
      - choose: residence_1
      - offered: [dresden.urban_site.1, dresden.urban_site.4]
  with_no_network_you_build_anywhere:
    steps:
      - do: urbanize()
      - choose: [residence_1, zwickau.urban_site.1]
      - do: urbanize()
      - choose: laboratory_1
      - not_offered: grimma.urban_site.2
  a_first_railway_ends_that_freedom:
    given: put_line(zittau, aussig)
    steps:
      - cannot: urbanize()
  what_cannot_be_paid_is_not_offered:
    given: lose 4 thaler
    steps:
      - do: urbanize()
      - offered: [factory_1, laboratory_1, residence_1]
  the_rows_cost_one_two_two_and_three_workers:
    given: gain 6 worker; put_line(glashuette, bruex); put_line(plauen, zwickau)
    steps:
      - do: industrialize()
      - choose: [turbine_4, glashuette.turbine_site.1]
      - expect: my worker is 5
      - do: industrialize()
      - choose: [turbine_3, glashuette.turbine_site.2]
      - do: industrialize()
      - choose: [turbine_2, plauen.turbine_site.1]
      - expect: my worker is 1
      - do: industrialize()
      - choose: [turbine_1, plauen.turbine_site.2]
      - expect: my worker is 0 and my thaler is 4
  industry_needs_the_network_too:
    given: put(factory_1, dresden)
    steps:
      - cannot: industrialize()
  a_red_mine_site_costs_two_and_may_give_uranium:
    steps:
      - do: industrialize()
      - choose: [mine_1, bruex.mine_site.1]
      - expect: my thaler is 2 and my worker is 1 and my uranium is 2
  a_red_turbine_space_costs_two:
    steps:
      - do: industrialize()
      - choose: [turbine_1, zittau.turbine_site.2]
      - expect: my thaler is 2 and my uranium is 0
  a_mine_yields_one_uranium_for_each_mine_spread_freely:
    given: put(mine_1, bruex)
    steps:
      - do: industrialize()
      - choose: [mine_2, bruex.mine_site.2]
      - offered: [mine_1, mine_2]
      - choose: [mine_1, mine_1]
      - expect: mine_1.stock is 2 and mine_2.stock is 0
  uranium_beyond_capacity_becomes_workers:
    given: put(mine_1, bruex); put(mine_2, bruex); put(mine_3, bruex); put(mine_4, aussig)
    steps:
      - do: gain 11 uranium
      - expect: mine_1.stock is 3 and mine_2.stock is 2 and mine_3.stock is 3 and mine_4.stock is 2
      - expect: my worker is 3
  a_completed_row_pays_its_reward:
    given: gain 6 worker; put(mine_1, bruex); put(mine_2, bruex); put(mine_3, bruex); put(mine_4, aussig)
    steps:
      - do: industrialize(anywhere = true)
      - choose: [turbine_1, plauen.turbine_site.1]
      - expect: my vp is 1
      - do: industrialize(anywhere = true)
      - choose: [turbine_2, plauen.turbine_site.2]
      - expect: my vp is 3
      - do: industrialize(anywhere = true)
      - choose: [turbine_3, glashuette.turbine_site.1]
      - expect: my vp is 8
      - do: industrialize()
      - choose: [glashuette.turbine_site.2, technology, A8]
      - expect: A8.unlocked
  tile_modifiers_for_industrialize:
    steps:
      - do: industrialize(worker_discount = 1, extra_uranium = 1)
      - choose: [mine_1, bruex.mine_site.2]
      - expect: my worker is 2 and my uranium is 2
