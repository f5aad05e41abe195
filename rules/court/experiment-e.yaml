experiments:
  E:

technologies:
  E1: {experiment: E, level: 1, after: {industrialize: gain 1 uranium}}
  E2: {experiment: E, level: 1, modifies: {red_surcharge: -1}}
  E3:
    experiment: E
    level: 1
    modifies: {turbine_rent: -turbine_fee, rented_electricity: 1}
  E4:
    experiment: E
    level: 2
    now: gain 4 achievement, 4 thaler
  E5: {experiment: E, level: 2, now: gain 2 worker; may court_action()}
  E6:
    experiment: E
    level: 2
    after: {take_contract: other_slot_reward(slot)}
    ruling: A Contract that is fulfilled where it lies, as a Purple one is, is never taken, and so earns nothing here.
  E7:
    experiment: E
    level: 3
    after: {court_action: either gain 1 worker or party_benefit(party)}
    ruling: This comes with the Party's benefit, before the checks for Leader and Dominant Party.
  E8:
    experiment: E
    level: 3
    scores: tiers(count(my politician), [5, 7, 9], [4, 10, 21])

turbine_effects:
  E_turbine:
    experiment: E
    after:
      energize: advance(vp_income, 1)
