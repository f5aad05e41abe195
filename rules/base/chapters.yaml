# The order of the printed reference. Other packs' chapters slot in by rank.

chapters:
  overview:
    rank: 100
    shows: [resources.thaler, resources.worker, resources.uranium, nouns.network]
  setup:
    rank: 200
    unfolds: true
    shows: [game.box, procedures.setup, game.seats, options.beginners]
  turn:
    rank: 300
    shows:
      - decisions.choose_turn
      - procedures.take_turn
      - procedures.play_tile
      - procedures.fulfill_contract
      - procedures.lay_railway
      - procedures.inaugurate
      - procedures.recharge
      - incomes
      - segments
      - procedures.kings_day
  actions:
    rank: 400
    shows:
      - decisions.main_action
      - procedures.urbanize
      - procedures.industrialize
      - procedures.develop
      - market_slots
      - procedures.contract_action
      - contract_slots
      - procedures.energize
      - verbs.import_coal
      - verbs.subsidize_supplies
      - decisions.unlock
  ending:
    rank: 600
    shows: [end_conditions, procedures.play_out, procedures.final_scoring, procedures.score_player]
  components:
    rank: 800
    shows:
      - rules
      - buildings
      - neutral_buildings
      - mines
      - turbines
      - milestones
      - contracts
      - technologies
      - turbine_effects
      - action_tiles
  map:
    rank: 900
    shows: [cities, maps, setup_cards]
