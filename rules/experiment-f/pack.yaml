format: 1
id: experiment-f
name: Experiment F
requires: [chaining]
source: rulebook

experiments:
  F:

technologies:
  F1: {experiment: F, level: 1, after: {take_contract: gain 1 achievement}}
  F2: {experiment: F, level: 1, modifies: {red_surcharge: -1}}
  F3:
    experiment: F
    level: 1
    modifies: {turbine_rent: -turbine_fee, rented_electricity: 1}
  F4:
    experiment: F
    level: 2
    now: gain 3 worker, 3 thaler
  F5:
    experiment: F
    level: 2
    now: may urbanize(discount = 3, anywhere = true)
  F6:
    experiment: F
    level: 2
    after: {fulfill: _step_after_reward(contract)}
    ruling: The lowest income is the least advanced marker. The step comes after the Contract's own reward.
  F7: {experiment: F, level: 3, now: take_special_tiles()}
  F8:
    experiment: F
    level: 3
    scores: tiers(count(my kept_tile), [12, 14, 16], [4, 10, 21])

turbine_effects:
  F_turbine: {experiment: F, after: {energize: may take_cheapest_tile()}}

# F6 hears of a Contract before its reward, so not of the one that unlocks F6, and pays after that reward.
add:
  kinds.contracts.state.earns_step: flag
  procedures.fulfill_contract.steps.lowest_income: >
    if contract.earns_step then { set contract.earns_step to false; advance_lowest_income() }

verbs:
  _step_after_reward:
    takes: {contract: contract}
    do: set contract.earns_step to true
  advance_lowest_income: try { choose track from my income where lowest(it.space); advance(track, 1) }
  take_cheapest_tile: require any(market_tile); buy_tile(cheapest_tile); refill_market()

symbols:
  verbs._step_after_reward: {is: income +1, with: {contract: ""}}
