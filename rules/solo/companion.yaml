# The Baron on the page for a phone. His steps and questions come from his procedures.

companion:
  baron:
    rank: 500
    counters: [thaler, worker, vp, recharges]
    buttons:
      turn: >
        take_turn();
        if me is last(player) then { if final_turns then final_scoring() else set final_turns to game_is_ending }
      matched: use_tile(end in my railway); claim_end_conditions(); discard_logic_card()
      turbine: collect_turbine_fee()
      line: inaugurate(last(line))
      kings_day: kings_day()
      end_condition: >
        for each goal from end_condition except all_recharged do
          if not goal.met and for_player(first(human), goal.when) then set goal.met to true
      end_in_his_turn: >
        for each goal from end_condition except all_recharged do
          if not goal.met and for_player(first(human), goal.when) then set goal.met to true;
        if me is last(player) then set final_turns to game_is_ending
      last_turn: set final_turns to true; take_turn(); if me is last(player) then final_scoring()
    shared: [line, kings_day, end_condition]
    notices:
      ending: game_is_ending and not final_turns
      last_round: final_turns
    remembers:
      - variables.current_logic
      - variables.tiles_taken
      - variables.final_turns
      - variables.kings_days_held
      - kinds.end_conditions.state.met
    tells:
      - procedures.baron_railway.steps.facing
      - verbs.baron_imports
