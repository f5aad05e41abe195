experiments:
  D:

technologies:
  D1:
    experiment: D
    level: 1
    after: {take_contract: gain 1 achievement}
  D2:
    experiment: D
    level: 1
    source: stand-in
    modifies: {electricity: 1}
  D3:
    experiment: D
    level: 1
    now: may industrialize(anywhere = true)
  D4:
    experiment: D
    level: 2
    source: stand-in
    after: {fulfill: gain 2 thaler}
  D5:
    experiment: D
    level: 2
    source: stand-in
    now: gain 3 uranium
  D6:
    experiment: D
    level: 2
    source: stand-in
    after: {energize: gain 2 vp}
  D7:
    experiment: D
    level: 3
    source: stand-in
    now: may energize(extra_electricity = 6)
  D8:
    experiment: D
    level: 3
    source: stand-in
    scores: tiers(count(my energized urban_building), [4, 6, 8], [4, 10, 21])

turbine_effects:
  D_turbine:
    experiment: D
    source: stand-in
    after: {energize: gain 1 uranium}

action_tiles:
  D_1:
    set: starting
    experiment: D
    source: stand-in
    ends:
      - {color: green, do: develop()}
      - {color: green, do: subsidize_paid_income()}
  D_2:
    set: starting
    experiment: D
    source: stand-in
    ends:
      - {color: orange, do: contract_action()}
      - {color: wild, do: subsidize_supplies()}
  D_3:
    set: starting
    experiment: D
    source: stand-in
    ends:
      - {color: white, do: urbanize()}
      - {color: white, do: subsidize_thaler_income(1)}
  D_4:
    set: starting
    experiment: D
    source: stand-in
    ends:
      - {color: purple, do: energize()}
      - {color: purple, do: industrialize()}
  D_directive:
    set: starting
    experiment: D
    name: Special Directive
    never_railway: true
    ends:
      - do: main_action(discount = 1)
