experiments:
  C:

technologies:
  C1:
    experiment: C
    level: 1
    source: stand-in
    after: {lay_railway: gain 1 thaler}
  C2:
    experiment: C
    level: 1
    source: stand-in
    after: {urbanize: gain 1 achievement}
  C3:
    experiment: C
    level: 1
    source: stand-in
    now: gain 1 worker; take_free_tile()
  C4:
    experiment: C
    level: 2
    source: stand-in
    after:
      inaugurate: gain 1 worker, 1 vp
  C5:
    experiment: C
    level: 2
    source: stand-in
    now: advance_any(4)
  C6:
    experiment: C
    level: 2
    source: stand-in
    now: may develop(discount = 4)
  C7:
    experiment: C
    level: 3
    source: stand-in
    after: {lay_railway: advance_any(1)}
  C8:
    experiment: C
    level: 3
    source: stand-in
    scores: tiers(count(my railway), [7, 9, 11], [4, 10, 21])

turbine_effects:
  C_turbine:
    experiment: C
    source: stand-in
    after: {energize: gain 1 worker}

action_tiles:
  C_1:
    set: starting
    experiment: C
    ends:
      - {color: orange, do: contract_action()}
      - {color: green, do: subsidize_paid_income()}
  C_2:
    set: starting
    experiment: C
    ends:
      - {color: purple, do: energize()}
      - {color: white, do: subsidize_thaler_income(1)}
  C_3:
    set: starting
    experiment: C
    ends:
      - {color: green, do: develop()}
      - {color: purple, do: industrialize()}
  C_4:
    set: starting
    experiment: C
    ends:
      - {color: white, do: urbanize()}
      - {color: wild, do: subsidize_supplies()}
  C_directive:
    set: starting
    experiment: C
    name: Special Directive
    never_railway: true
    ends:
      - do: main_action(discount = 1)
