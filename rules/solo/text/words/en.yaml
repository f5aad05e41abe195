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
