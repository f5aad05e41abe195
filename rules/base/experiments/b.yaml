experiments:
  B:

technologies:
  B1:
    experiment: B
    level: 1
    source: stand-in
    after: {buy_tile: gain 1 achievement}
  B2:
    experiment: B
    level: 1
    source: stand-in
    now: gain 2 thaler; advance(thaler_income, 2)
  B3:
    experiment: B
    level: 1
    now: may industrialize(anywhere = true)
  B4:
    experiment: B
    level: 2
    source: stand-in
    after: {recharge: gain 1 uranium}
  B5:
    experiment: B
    level: 2
    source: stand-in
    now: gain 2 worker; may contract_action()
  B6:
    experiment: B
    level: 2
    after: {take_contract: other_slot_reward(slot)}
  B7:
    experiment: B
    level: 3
    source: stand-in
    now: take_special_tiles()
  B8:
    experiment: B
    level: 3
    source: stand-in
    scores: tiers(count(my fulfilled contract), [5, 7, 9], [4, 10, 21])

turbine_effects:
  B_turbine:
    experiment: B
    source: stand-in
    after: {energize: gain 2 achievement}

action_tiles:
  B_1:
    set: starting
    experiment: B
    source: stand-in
    ends:
      - {color: green, do: develop()}
      - {color: white, do: subsidize_thaler_income(1)}
  B_2:
    set: starting
    experiment: B
    source: stand-in
    ends:
      - {color: orange, do: contract_action()}
      - {color: purple, do: industrialize()}
  B_3:
    set: starting
    experiment: B
    source: stand-in
    ends:
      - {color: white, do: urbanize()}
      - {color: green, do: subsidize_paid_income()}
  B_4:
    set: starting
    experiment: B
    source: stand-in
    ends:
      - {color: purple, do: energize()}
      - {color: wild, do: subsidize_supplies()}
  B_directive:
    set: starting
    experiment: B
    name: Special Directive
    never_railway: true
    ends:
      - do: main_action(discount = 1)
  B_special_1:
    set: special
    experiment: B
    source: stand-in
    ends:
      - {color: wild, do: urbanize(discount = 2)}
      - {color: wild, do: energize(extra_electricity = 2)}
  B_special_2:
    set: special
    experiment: B
    source: stand-in
    ends:
      - {color: wild, do: industrialize(worker_discount = 1)}
      - {color: wild, do: contract_action(slot_rewards = 2)}
