# The end of the game.

kinds:
  end_conditions:
    noun: end_condition
    fields: {when: condition}
    state: {met: flag}

end_conditions:
  tiles_exhausted: {when: none(action_tile in tile_piles)}
  contracts_exhausted: {when: none(contract in contract_stacks)}
  all_recharged:
    when: all(player, it.recharges >= recharges_to_end)
  all_technologies: {when: count(my unlocked experiment_technology) >= technologies_to_end}
  flag_reached: {when: my vp >= vp_flag}

settings:
  recharges_to_end: 3
  technologies_to_end: 8
  end_condition_vp: 3

values:
  vp_flag: 70
  conditions_to_end: {combine: max, is: "by_players(3, 2, 2)"}

functions:
  game_is_ending: count(met end_condition) >= conditions_to_end

events:
  meet_end_condition: {takes: {end_condition: end_condition}}
  last_round: {}

verbs:
  # The flag comes last, since the VP for another condition may reach it.
  claim_end_conditions: >
    for each end_condition by (if it is flag_reached then 1 else 0) do if not it.met and it.when then claim(it)
  claim:
    takes: {goal: end_condition}
    do: >
      if not goal.met and goal.when then {
        set goal.met to true; announce meet_end_condition(goal); gain end_condition_vp vp
      }
