experiments:
  A:

technologies:
  A1:
    experiment: A
    level: 1
    after: {industrialize: gain 1 uranium}
  A2:
    experiment: A
    level: 1
    after: {energize: gain 1 thaler}
  A3:
    experiment: A
    level: 1
    now: may urbanize(discount = 2)
  A4:
    experiment: A
    level: 2
    after: {energize: either gain 1 worker or buy_one_tile(discount = 2)}
    sources: {after: stand-in}
  A5:
    experiment: A
    level: 2
    now: gain 3 worker, 3 thaler
  A6:
    experiment: A
    level: 2
    now: may energize(extra_electricity = 4)
  A7:
    experiment: A
    level: 3
    modifies: {urbanize_discount: 2, ignores_networks: is_urban(piece)}
    sources: {modifies: stand-in}
  A8:
    experiment: A
    level: 3
    scores: tiers(count(city holding my piece), [5, 7, 9], [4, 10, 21])

turbine_effects:
  A_turbine:
    experiment: A
    modifies: {coal_discount: 2}

action_tiles:
  A_1:
    set: starting
    experiment: A
    ends:
      - {color: green, do: develop()}
      - {color: wild, do: subsidize_supplies()}
  A_2:
    set: starting
    experiment: A
    ends:
      - {color: orange, do: contract_action()}
      - {color: white, do: subsidize_thaler_income(1)}
  A_3:
    set: starting
    experiment: A
    ends:
      - {color: white, do: urbanize()}
      - {color: purple, do: industrialize()}
  A_4:
    set: starting
    experiment: A
    ends:
      - {color: purple, do: energize()}
      - {color: green, do: subsidize_paid_income()}
  A_directive:
    set: starting
    experiment: A
    name: Special Directive
    never_railway: true
    ends:
      - do: main_action(discount = 1)
