# For `nucleum simulate` and its bots. None of this is a rule of the game, and the weights are ours.
source: fan

bots:
  planner: {effort: 60, until: turn}
  quick: {effort: 15, until: turn}

# What a position is worth to me, in tenths of a VP.
evaluation:
  points: 10 * total_score
  energized: 10 * sum(my energized urban_building, building_points(it))
  goals: 10 * sum(ability, it.scores)
  milestones: >
    sum(my marker where it.space > 0, (10 * milestone_count(it.space) + 3 * _rounds_left) * multiplier(it))
    - 10 * zero_space_penalty * count(my marker where it.space is 0)
  thaler: 2 * my thaler + _while_it_lasts(2 * min(my thaler, 10))
  workers: 3 * my worker + _while_it_lasts(3 * min(my worker, 3))
  uranium: 5 * my uranium + _while_it_lasts(4 * min(my uranium, 3))
  achievements: 5 * min(my achievement, 30)
  incomes: sum(my income, 3 * _rounds_left * it.space + 10 * tiers(it.space, scoring_income_spaces, income_space_vp))
  # Counting what a Recharge would pay keeps a bot from hurrying to collect it.
  next_recharge: >
    _while_it_lasts(3 * income_due(thaler_income) + 4 * income_due(worker_income) + 8 * income_due(vp_income))
  tiles: _while_it_lasts(14 * min(count(my kept_tile), 8) + tiers(count(action_tile in hand), [1, 2, 3], [8, 14, 16]))
  buildings: >
    _while_it_lasts(sum(_unpowered, 4 * it.price + 12) - 12 * max(0, count(_unpowered) - 2))
  industry: _rounds_left * (10 * min(count(my mine), 2) + 8 * min(count(my turbine), 2) + 4 * count(my piece))
  power: >
    _while_it_lasts(if any(power_plant in reach(city holding _unpowered, power_links)) then 20 else 0)
    + _while_it_lasts(if can { energize() } then 15 else 0)
  network: _rounds_left * (3 * min(count(network_links), 6) + 2 * min(count(my network), 9))
  technologies: 5 * _rounds_left * sum(my unlocked technology, it.level)
  contracts: >
    _while_it_lasts(sum(contract in my contract_slot, if it.needs then 25 else 8))
  # The longer a game lasts, the more a bot wants to empty the piles that end it.
  pace: >
    if game_is_ending then 0
    else -8 * _overtime * (count(action_tile in tile_piles) + count(contract in contract_stacks))

  # The planner does without these. They count at the weights that `nucleum train` finds.
  contracts_near: {for_training: true, is: "sum(contract in my contract_slot, progress(it.needs))"}
  contracts_ready: {for_training: true, is: count(available_contract where it.needs)}
  contract_points: {for_training: true, is: "sum(available_contract, _nearness(it) * printed(it.reward, vp))"}
  contract_technologies: {for_training: true, is: "sum(available_contract, _nearness(it) * printed(it.reward, unlock))"}
  contracts_on_offer: {for_training: true, is: "highest(contract in offer_slot, progress(it.needs))"}
  next_marker: {for_training: true, is: "highest(marker_spaces where it > 0, milestone_count(it) * item(tier_multipliers, tier_at(it)))"}
  next_multiplier: {for_training: true, is: "tier_at(highest(marker_spaces, it))"}
  multipliers: {for_training: true, is: "sum(my marker, multiplier(it))"}
  marker_points: {for_training: true, is: "sum(my marker, milestone_count(it.space) * multiplier(it))"}
  later_milestones: {for_training: true, is: "sum(segment, first(milestone in it).counts * it.position)"}
  marker_lead: {for_training: true, is: "if standing(me) > highest(player except me, standing(it)) then 1 else 0"}
  wired_buildings: {for_training: true, is: count(_wired and _unpowered)}
  wired_points: {for_training: true, is: "sum(_wired and _unpowered, building_points(it))"}
  wired_need: {for_training: true, is: "highest(_wired, it.need)"}
  wired_neutrals: {for_training: true, is: count(_wired and neutral_building)}
  unpowered_points: {for_training: true, is: "sum(_unpowered, building_points(it))"}
  fuelled_buildings: {for_training: true, is: "count(_wired and _unpowered in reach(_fuelled_plants, power_links))"}
  reactor: {for_training: true, is: "highest(_fuelled_plants, own_capacity(it))"}
  burnable: {for_training: true, is: "min(my uranium, highest(_fuelled_plants, own_capacity(it)))"}
  urban_sites: {for_training: true, is: count(free urban_site in my network)}
  wired_sites: {for_training: true, is: "count(free urban_site in (my network and reach(power_plant, power_links)))"}
  industry_sites: {for_training: true, is: "min(2, count(free mine_site in my network)) + min(2, count(free turbine_site in my network))"}
  open_lines: {for_training: true, is: count(my railway in (line except complete line))}
  coming_inaugurations: {for_training: true, is: "sum(line holding my railway where count(free rail_space in it) is 1, inauguration_shares(it))"}
  thaler_due: {for_training: true, is: income_due(thaler_income)}
  workers_due: {for_training: true, is: income_due(worker_income)}
  points_due: {for_training: true, is: "income_due(vp_income) + sum(my income, item(it.extra_vp, paying_space(it) + 1))"}
  income_points: {for_training: true, is: "sum(my income, tiers(it.space, scoring_income_spaces, income_space_vp))"}
  turns_in_hand: {for_training: true, is: "min(count(action_tile in hand), board_slots - me.slots_used)"}
  locked_goals: {for_training: true, is: "sum(my technology where not it.unlocked, it.scores)"}
  supplies: {for_training: true, is: my thaler + my worker + my uranium}

nouns:
  _unpowered: my urban_building except energized urban_building

functions:
  _wired: (my urban_building or neutral_building) in reach(power_plant, power_links) where not it.energized
  _fuelled_plants: nuclear power_plant in reach(city holding my uranium_mine, fuel_links)
  _nearness:
    takes: {contract: contract}
    is: tiers(progress(contract.needs), [25, 50, 65, 80, 100], [1, 3, 5, 7, 10])
  _rounds_left: if game_is_ending then 0 else max(1, 4 - me.recharges)
  _overtime: max(0, highest(player except me, it.recharges) - 2)
  _while_it_lasts:
    takes: {worth: number}
    is: if game_is_ending then worth / 3 else worth

measures:
  turns: {rank: 10, name: Turns per player, counts: turn, per_player: true}
  recharges: {rank: 20, name: Recharges per player, counts: recharge, per_player: true}
  buildings: {rank: 30, name: Urban Buildings per player, counts: urbanize, per_player: true}
  energizings: {rank: 40, name: Buildings energized per player, counts: energize, per_player: true}
  fulfilments: {rank: 50, name: Contracts fulfilled per player, counts: fulfill, per_player: true}
  endings: {rank: 60, name: End conditions met, things: met end_condition}
  experiments: {rank: 70, name: Experiment, things: my experiment, per_player: true}
