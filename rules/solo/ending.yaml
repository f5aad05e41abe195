settings:
  solo_conditions_to_end: 2
  baron_last_energizes: 2
  baron_multipliers: [2, 4, 6, 8]

variables:
  final_turns: flag

add:
  procedures.play_out.steps.final_turns: {after: rounds, do: set final_turns to true}

patch:
  functions.game_is_ending: >
    if is_solo then count(met end_condition) >= solo_conditions_to_end or all(baron, it.recharges >= recharges_to_end)
    else count(met end_condition) >= conditions_to_end

rules:
  solo_ending:
    instead:
      claim: if not is_solo or goal is not all_recharged then claim(goal)

baron_rules:
  baron_ending:
    instead:
      claim_end_conditions: claim(tiles_exhausted); claim(contracts_exhausted)
      score_player: score_baron()

verbs:
  baron_last_turn:
    ruling: >
      His third Recharge is not one of the end conditions, so it moves no end condition marker and earns none of
      their VP. Against two Barons you must beat both.
    do: repeat baron_last_energizes do try baron_energize(free = true)

procedures:
  score_baron:
    ruling: Neutral Buildings that he energized score nothing.
    steps:
      buildings: score(building_score, sum(my energized urban_building, building_points(it)))
      milestones: score(milestone_score, sum(segment, first(milestone in it).counts * item(baron_multipliers, it.position)))
      leftovers: score(leftover_score, my thaler + my worker)
