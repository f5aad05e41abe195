# The player aids, and how components are laid out. The sizes are our own choice, in millimetres.

aids:
  turn_summary:
    rank: 100
    size: sheet
    shows:
      - decisions.choose_turn
      - procedures.play_tile
      - procedures.fulfill_contract
      - procedures.lay_railway
      - procedures.inaugurate
      - procedures.recharge
      - procedures.kings_day
      - resources.thaler
      - resources.worker
      - resources.uranium
      - nouns.network
      - decisions.main_action
      - procedures.urbanize
      - procedures.industrialize
      - procedures.develop
      - procedures.contract_action
      - procedures.energize
      - verbs.import_coal
      - decisions.unlock
      - end_conditions
      - procedures.play_out
      - procedures.final_scoring
      - procedures.score_player
  setup_checklist:
    rank: 200
    size: page
    checklist: true
    unfolds: true
    shows: [game.box, procedures.setup, game.seats]
  glance_card:
    rank: 250
    size: half
    brief: true
    shows: [decisions.choose_turn, procedures.fulfill_contract, decisions.main_action]
  score_sheet:
    rank: 300
    size: half
    shows: [game.categories]
  experiment_cards:
    rank: 400
    size: quarter
    each: experiments
    shows: [technologies, turbine_effects]

layouts:
  action_tiles: {size: [60, 34], split: ends, corner: [set, experiment]}
  ends: {tint: color, corner: [color]}
  contracts: {size: [44, 56], tint: tier, corner: [group, tier]}
  technologies: {size: [60, 44], corner: [level]}
  turbine_effects: {size: [60, 44]}
  buildings: {size: [40, 40], tint: types, corner: [types, level], shows: [energized]}
  neutral_buildings: {size: [40, 40], tint: types, corner: [types], shows: [energized]}
  mines: {shows: [stock]}
  milestones: {size: [44, 44]}
  setup_cards: {size: [44, 56]}

  maps: {track: 100}
  listings:
    at: [city.longitude, city.latitude]
    tint: color
    corner: [number, color, capital, city.has_plant, city.coal_only]
    spots: [city.has_plant]
  urban_sites: {tint: red, corner: [types], shows: [rubble], holds: [buildings, neutral_buildings]}
  mine_sites: {tint: red, corner: [extra_uranium], shows: [rubble]}
  turbine_sites: {tint: red, corner: [four_players_only], shows: [rubble]}
  lines: {shows: [complete]}
  rail_spaces: {tint: red, shows: [rear, front], holds: [action_tiles]}
  coal_areas: {beside: feeds, corner: [wagons], spots: [wagons], shows: [full_wagons, flipped_wagons]}
