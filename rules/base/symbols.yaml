# How words show in an icon strip. One that is not here takes the icon of its name, or is spelt out.

symbols:
  players.player_1: {tint: f0b3b0, ink: d9534f}
  players.player_2: {tint: f8e7a6, ink: f2c94c}
  players.player_3: {tint: b5cfea, ink: 4a86c5}
  players.player_4: {tint: a9ded8, ink: 3fb3a6}
  colors.white: {tint: ffffff}
  colors.green: {tint: c9e6bd}
  colors.orange: {tint: fbd5ab}
  colors.purple: {tint: d9c9ec}
  colors.wild: {tint: f5eec0}
  tiers.initial: {is: initial_seal, tint: e9e4d6}
  tiers.silver: {is: silver_seal, tint: d8dbe0}
  tiers.gold: {is: gold_seal, tint: f5df94}
  tiers.purple: {is: purple_seal, tint: d3c0e8}
  building_types.residence: {tint: f8dcd4}
  building_types.factory: {tint: f8e7a6}
  building_types.laboratory: {tint: cfe5f3}
  building_types.government: {tint: d9c9ec}
  incomes.thaler_income: thaler income
  incomes.worker_income: worker income
  incomes.vp_income: vp income

  nouns.urban_building: building
  nouns.neutral_building: building
  nouns.government_building: government
  nouns.mine_piece: mine
  nouns.uranium_mine: mine
  nouns.built_mine: mine
  nouns.mine_site: mine
  nouns.turbine_site: turbine
  nouns.turbine_effect: turbine
  nouns.coal_area: coal
  nouns.kept_tile: action_tile
  nouns.market_slot: action_tile
  nouns.experiment_technology: technology
  nouns.segment: milestone
  nouns.end_condition: flag
  adjectives.energized: electricity
  adjectives.unlocked: fulfilled

  fields.scores: "scores vp × {value}"
  fields.points: "{value} vp"
  fields.price: "{value} thaler"
  fields.workers: "{value} worker"
  fields.capacity: "≤{value} uranium"
  fields.need: "{value} electricity"
  fields.extra_uranium: +{value} uranium
  fields.energized: electricity
  fields.recharges: recharge
  fields.slots_used: action_tile
  fields.wagons: ×{value}
  fields.has_plant: power_plant
  fields.coal_only: coal
  fields.nucleum_bonus: "nucleum : {value}"
  fields.four_players_only: "4"
  fields.red: {is: red_border, tint: c0392b}

  procedures.urbanize:
    with: {discount: "−{discount} thaler", anywhere: "¬ network"}
  procedures.industrialize:
    with:
      discount: −{discount} thaler
      worker_discount: −{worker_discount} worker
      extra_uranium: +{extra_uranium} uranium
      anywhere: ¬ network
  procedures.develop:
    with: {discount: "−{discount} thaler", free: 0 thaler}
  procedures.contract_action:
    with: {slot_rewards: "contract_slot ×{slot_rewards}"}
  procedures.energize:
    cost: coal / uranium
    with: {discount: "−{discount} thaler", extra_electricity: "+{extra_electricity} electricity"}
  decisions.main_action:
    with: {discount: "−{discount} thaler"}
  decisions.unlock: technology {level}
  procedures.play_tile: action_tile
  procedures.lay_railway: railway
  procedures.inaugurate: line
  procedures.fulfill_contract: fulfilled contract
  procedures.kings_day: crown
  procedures.final_scoring: scores
  procedures.score_player: vp
  verbs.advance: "{income} +{steps}"
  verbs.advance_any: income +{steps}
  verbs.import_coal: coal
  verbs.place_nucleum: nucleum
  verbs.take_free_tile: +1 action_tile
  verbs.slot_reward:
    is: contract_slot
    with: {times: "×{times}"}

  functions.by_players: "{two}/{three}/{four}"
  functions.connected: "{one} network {other}"
  functions.network_around: network
  values.electricity: +{amount} electricity
  values.coal_discount: coal −{amount} thaler
  values.urbanize_discount: urbanize −{amount} thaler
  values.red_surcharge: red_border +{amount} thaler
  values.nucleums_at: power_plant +{amount} nucleum

  events.take_contract: contract_action
  events.fulfill: fulfilled contract
  events.buy_tile: +1 action_tile
  events.lay_railway: railway
  events.inaugurate: line
