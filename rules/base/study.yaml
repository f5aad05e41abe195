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

nouns:
  _unpowered: my urban_building except energized urban_building

functions:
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
