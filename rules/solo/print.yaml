aids:
  baron_sheet:
    rank: 750
    size: sheet
    flow: procedures.baron_turn
    shows:
      - chapters.solo
      - verbs.need_logic_card
      - baron_rules
      - priorities.baron_railway_space
      - priorities.baron_railway_facing
      - priorities.baron_action_order
      - procedures.baron_urbanize
      - priorities.baron_urbanize_type
      - priorities.baron_urbanize_city
      - priorities.baron_urbanize_site
      - procedures.baron_industrialize
      - priorities.baron_industrialize_type
      - priorities.baron_industrialize_site
      - procedures.baron_develop
      - priorities.baron_develop_tile
      - procedures.baron_contract
      - priorities.baron_contract_choice
      - procedures.baron_energize
      - priorities.baron_energize_building
      - priorities.baron_energize_plant
      - priorities.baron_coal_area
      - verbs.baron_supplies
      - verbs.baron_last_turn
      - procedures.score_baron

layouts:
  logic_cards: {size: [44, 56]}

symbols:
  aids.baron_sheet: baron
  industry_symbols.mine_symbol: mine
  industry_symbols.turbine_symbol: turbine
  industry_symbols.fewer_symbol: lowest_number mine / turbine
  procedures.baron_turn: baron
  procedures.baron_recharge: recharge
  procedures.baron_railway: railway
  procedures.baron_urbanize: {is: urbanize, with: {free: 0 thaler}}
  procedures.baron_industrialize: industrialize
  procedures.baron_develop: develop
  procedures.baron_contract: contract_action
  procedures.baron_energize: {is: energize, with: {free: 0 thaler}}
  procedures.score_baron: vp
  verbs.baron_regular_turn: action_tile
  verbs.need_logic_card: logic_card
