# The Baron on the page for a phone. His steps and questions come from his procedures.

companion:
  baron:
    rank: 500
    counters: [thaler, worker, vp, recharges]
    buttons:
      turn: take_turn()
      matched: use_tile(end in my railway); claim_end_conditions(); discard_logic_card()
      turbine: collect_turbine_fee()
      line: inaugurate(last(line))
      kings_day: kings_day()
      last_turn: set final_turns to true; take_turn(); set final_turns to false
    shared: [line, kings_day]
    remembers:
      - variables.current_logic
      - variables.tiles_taken
      - variables.final_turns
      - variables.kings_days_held
      - kinds.end_conditions.state.met
    tells:
      - procedures.baron_railway.steps.facing
      - verbs.baron_imports
