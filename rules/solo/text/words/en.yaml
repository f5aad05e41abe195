# Phrases for this pack's words, from which other packs' rules are composed.
text:
  en:
    nouns:
      baron.voice: he

    kinds:
      baron_rules.subject: baron

    functions:
      is_baron.subject: baron
      is_baron.says: the player is a Baron
      is_baron.denies: the player is not a Baron
      is_solo.says: it is a solo game
      is_solo.denies: it is not a solo game
      by_the_card.says: "{number} (counted downwards if the Logic card shows the lowest number)"
      costs_thaler.says: the action of {end} costs Thaler
      completes_a_pair.says: "{piece} completes a pair of a Mine and a Turbine"
      row.says: "{noun} in the Baron's row"
      row_tile.says: "{noun} at place {place} in the Baron's row"
      stack_tops.says: top {noun} of the Baron's stacks
      spaces_beside.says: free {noun} next to {city}
      baron_sites.says: free {noun} for {building} in the Baron's networks
      wants_turbine.says: the Logic card calls for a Turbine
      game_is_ending.says: the end of the game has been triggered
      game_is_ending.denies: the end of the game has not been triggered
      baron_can_fuel.says: Coal can reach {plant}, or one of your Mines is linked to it for fuel
      baron_tile_for.says: "{noun} that the Baron builds when {top} is next"
      bearing.says: the direction of {other} from {centre}, clockwise from north
      can_match.says: "{end} matches a colour next to {space}"
      depth.says: the place of {tile} in a full stack of the Baron's, from the top
      favoured_end.says: "{noun} at the end of {line} that the Logic card favours"
      main_actions_on.says: "{noun} shown on {tile}"
      matches.says: the number of colour matches on {space} with {rear} laid first
      most_matches.says: the most colour matches that {tile} can make on {space}
      partner.says: "{noun} just after {space}"
      partner.with.behind: just before it instead
      place_on_card.says: the place of the type of {building} in the Logic card's list
      plain_sites.says: free {noun} with no red border for {building}
      railway_condition.says: the number of the Baron's first railway condition that {tile} meets on {space} (0 if none)
      starters_for.says: top {noun} of the Baron's stacks with a free site in {city} that has no red border
      stopblock.says: "{noun} that is the Baron's stopblock"
      tiles_above.says: "{noun} above {tile} in the Baron's stack"
      tiles_showing.says: the number of {tiles:bare} that show {wanted}

    procedures:
      set_up_baron.subject: baron
      score_baron.subject: baron

    adjectives:
      automated: automatic

    fields:
      has_acted: ""

    variables:
      current_logic.says: current {noun}
      final_turns.says: the last turns are being played
      tiles_taken.says: the number of tiles taken in this Develop action
      lucky_area.says: "{noun} that chance picked"

    values:
      actions_shown.says: "{noun} shown on {end}"
      actions_shown.modified: a tile end also counts as showing {amount}

    events:
      stopblock_first.after: when the stopblock forces a Recharge
      out_of_supplies.after: when a lack of Thaler and Workers forces a Recharge
      no_action_possible.after: when neither action of a tile is possible
      roll_die.does: "roll the die that picks a tile"

    verbs:
      baron_actions.says: take the actions of {ends} in the usual order
      baron_signs.says: take {contract}, for its VP
      baron_takes.says: add the rightmost of {tiles} to the row
      baron_use.says: use {tile} as a railway if possible, or else for a regular turn
      discard_logic_card.says: discard the Logic card
      need_logic_card.says: draw a Logic card, unless one has been drawn this turn
      drop_silver_contract.says: discard the Silver Contract on offer with the fewest VP
      join_row.says: put {tile} in the row at place {place}
      leave_row.says: take {tile} out of the row
      to_end_of_row.says: move {tile} to the end of the row
      baron_imports.says: take 1 Coal for {plant} from a linked Coal area, if there is any
      equip_baron.says: take the Baron's starting resources
      lay_starting_railway.says: lay a random unused tile as a railway beside the city of another Setup card
      place_nucleum_by_card.says: place a Nucleum on the Power Plant that a Logic card picks, with no reward
