# Military Contracts, and the Technologies that they earn.

kinds:
  military_slots:
    noun: military_slot
    unprinted: [level]
    fields: {level: number, uranium: number}

  military_technologies:
    noun: military_technology
    kind_of: technologies
    starts_in: box
    active: my unlocked military_technology
    back: [level]
    fields: {experiment: experiment = nothing}

tiers:
  military:

military_slots:
  military_1: {level: 1, uranium: 0}
  military_2: {level: 2, uranium: 1, sources: {uranium: stand-in}}
  military_3: {level: 3, uranium: 2, sources: {uranium: stand-in}}

settings:
  high_marker_space: 13

add:
  kinds.contracts.state.prize: military_technology
  procedures.setup.steps.military: {before: players, do: for each military_slot do fill_military_slot(it)}
  procedures.fulfill_contract.steps.uranium: {after: contract, do: pay contract.military_slot.uranium uranium}
  kinds.players.state.last_step_due: flag
  procedures.recharge.steps.military_reward: if me.last_step_due then _take_last_step()

rules:
  military_contracts:
    modifies: {available_contract: contract in military_slot}

verbs:
  fill_military_slot:
    takes: {slot: military_slot}
    do: >
      draw mission from military contract in box;
      draw prize from military_technology in box where it.level is slot.level;
      move mission or prize to slot; set mission.prize to prize
  gain_military_technology:
    takes: {contract: contract}
    ruling: >
      A Military Contract counts as a fulfilled Contract, and its Technology counts for a Contract or an Agenda
      that asks for unlocked Technologies.
    do: take contract.prize to player_board; learn(contract.prize)
  # Abilities hear of a Recharge before its King's Day, and T2A has to wait until that is over.
  _earn_last_step: set me.last_step_due to true
  _take_last_step: set me.last_step_due to false; either gain 2 uranium or unlock(2)

functions:
  gibraltar_network: network_of(gibraltar)
  lanes_to_gibraltar: my_sea_lane where any(it.joins and gibraltar_network)
  milestone_bonus:
    takes: {least_space: number}
    is: sum(my marker where it.space >= least_space, milestone_count(it.space))

adjectives:
  scoring: {of: income, is: it.space >= first(scoring_income_spaces)}

contracts:
  MC1:
    tier: military
    needs: connected(zaragoza, gibraltar)
    reward: gain_military_technology(this)
  MC2:
    tier: military
    needs: connected(porto, gibraltar)
    reward: gain_military_technology(this)
  MC3:
    tier: military
    needs: count(my residence in gibraltar_network) >= 3
    ruling: Military Contracts count your own pieces only, and ask for energized ones only where they say so.
    reward: gain_military_technology(this)
  MC4:
    tier: military
    needs: count(my energized factory in gibraltar_network) >= 2
    reward: gain_military_technology(this)
  MC5:
    tier: military
    needs: any(my energized laboratory in gibraltar_network)
    reward: gain_military_technology(this)
  MC6:
    tier: military
    needs: count(my special_building in gibraltar_network) >= 2
    reward: gain_military_technology(this)
  MC7:
    tier: military
    needs: count(my turbine in gibraltar_network) >= 2
    reward: gain_military_technology(this)
  MC8:
    tier: military
    needs: count(my boat in lanes_to_gibraltar) >= 3
    reward: gain_military_technology(this)
    ruling: Boats on Coal lanes do not count here, though they do for T1A and T1B.

military_technologies:
  T1A:
    level: 1
    now: advance_any(count(my boat))
    after: {place_boat: advance_any(1)}
  T1B:
    level: 1
    now: for each my boat do gain 1 thaler, 1 achievement
    after:
      place_boat: gain 1 thaler, 1 achievement
  T1C:
    level: 1
    modifies:
      coal_discount: 2
      nucleums_at: 1
    # To keep it from the Coal Power Plant, patch nucleums_at to: if plant.coal_only then 0 else 1
    ruling: This works at the Coal Power Plant too, and lets Turbines work at a plant with no Nucleum.
  T2A: {level: 2, after: {recharge: _earn_last_step()}}
  T2B:
    level: 2
    now: for each my special_building do take_free_tile()
    after: {urbanize: if building is special_building then take_free_tile()}
  T2C: {level: 2, modifies: {electricity: 2}}
  T3A:
    level: 3
    scores: max(milestone_bonus(1), 2 * milestone_bonus(high_marker_space))
    ruling: The better of the two is taken. It does not affect the Milestone Agenda.
  T3B: {level: 3, scores: 4 * count(my special_building)}
  T3C: {level: 3, scores: 5 * count(my scoring income)}
