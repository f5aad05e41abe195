format: 1
id: special-buildings
name: Special Urban Buildings
requires: [chaining]
source: rulebook

kinds:
  special_buildings:
    noun: special_building
    kind_of: buildings
    starts_in: special_stacks
    in_play: board
    active: my energized special_building
    back: [level]
    fields: {compound: flag, capacity: number = 0}
    state: {stock: number}

places:
  special_stacks: {hidden: true}
  urbanize_offer: {}

settings:
  urbanize_markers: 4

values:
  coal_mines_count: {combine: any, is: false}    # the rulebook has SB11 count as one only with other expansions

with:
  court:
    patch:
      values.coal_mines_count.is: true

milestones:
  M_special: {counts: count(my special_building)}

rules:
  special_building_rules:
    modifies:
      vp_flag: 5
      buildable: >
        every special_building in urbanize_offer
        where any(tiles_to_swap_for(it)) and count(my special_building) < urbanize_markers

add:
  kinds.urban_sites.fields.special_only: flag
  kinds.players.state.extra_turns: number
  procedures.setup.steps.urbanize_offer: {after: action_tiles, do: refill_urbanize_offer()}
  procedures.urbanize.steps.swap: {after: price, do: if building is every special_building then swap_for(building)}
  procedures.urbanize.steps.refill: refill_urbanize_offer()
  procedures.energize.steps.special_turn: if building is special_building then take_extra_turns()
  procedures.take_turn.steps.extra_turns:
    after: act
    do: if any(player where it.extra_turns > 0) then each player do take_extra_turns()

patch:
  functions.sites_suiting.is: >
    every urban_site where
    (if it.special_only then building is every special_building else building.compound or icons_allow(it, building))

functions:
  tiles_to_swap_for:
    takes: {special: special_building}
    is: >
      my spare urban_building
      where it.level is special.level and (special.compound or any(it.types and special.types except government))

adjectives:
  high_level: {of: urban_building, is: it.level >= 3}

verbs:
  refill_urbanize_offer: >
    for each level from 1 to 4 do if none(every special_building in urbanize_offer where it.level is level) then
      deal(1, every special_building in special_stacks where it.level is level, urbanize_offer)
  swap_for:
    takes: {special: special_building}
    ruling: >
      The top tile of each stack is on offer. A special site takes a special tile of any type.
    do: >
      try { choose given from tiles_to_swap_for(special); move given to discards; set given.owner to nothing };
      set special.owner to me
  earn_extra_turn: add 1 to me.extra_turns
  # An extra turn may interrupt another, which keeps its own fulfilment.
  take_extra_turns: >
    while me.extra_turns > 0 do {
      let unused = me.fulfilments_left;
      add -1 to me.extra_turns; may play_tile(); set me.fulfilments_left to unused
    }
  take_reward_tiles: for each reward action_tile do take_tile(it)
  open_as_mine:
    takes: {building: special_building}
    do: announce industrialize(building, building.city); gain mine_yield uranium

chapters:
  special_buildings:
    rank: 510
    shows: [verbs.swap_for, special_buildings]

panels:
  urbanize_offer:
    rank: 55
    board: side_board
    details: true
    rows: every special_building in urbanize_offer
    by: it.level
