# Recharge, the Milestone track and King's Day.

kinds:
  milestones:
    noun: milestone
    starts_in: box
    fields: {counts: number}

  segments:
    noun: segment
    fields:
      lowest: number
      highest: number
      first_reward: effect = pass
      reward: effect = pass
    state: {reached: flag}

  markers:
    noun: marker
    per_player: true
    starts_in: player_board
    in_play: milestone_track
    state: {space: number}

places:
  milestone_track: {}

markers:
  milestone_marker: {copies: 6}

segments:
  segment_1: {lowest: 1, highest: 6, first_reward: place_nucleum()}
  segment_2: {lowest: 7, highest: 12, first_reward: place_nucleum()}
  segment_3: {lowest: 13, highest: 22, first_reward: place_nucleum()}
  segment_4:
    lowest: 24
    highest: 40
    reward: unlock(3)
    ruling: The top segment rewards every marker placed there, not only the first.

settings:
  track_spaces: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 18, 20, 22, 24, 26, 28, 31, 34, 37, 40]
  tier_starts: [1, 3, 7, 10, 16, 28]
  tier_multipliers: [1, 2, 3, 4, 5, 6]
  zero_space_thaler: 2
  zero_space_workers: 1
  top_space_vp: 9
  kings_days: 3
  kings_day_first_vp: 6
  kings_day_second_vp: 2

variables:
  kings_days_held: number

add:
  kinds.players.state.recharges: number

events:
  recharge: {}
  place_marker: {takes: {space: number}}
  kings_day: {}

procedures:
  recharge:
    steps:
      income: collect_income(); add 1 to me.recharges
      milestone: try { choose space from marker_spaces; put_marker(space); reward_marker(space) }
      achievements: lose (my achievement) achievement
      tiles: move action_tile in player_board to hand; set me.slots_used to 0
      abilities: announce recharge()
      kings_day: kings_day_if_due()

  kings_day:
    ruling: Players are ranked by their highest marker, and all who tie for second place score it.
    steps:
      begin: add 1 to kings_days_held; announce kings_day()
      ranking: >
        each player do
          if standing(me) is best then gain kings_day_first_vp vp
          else if standing(me) is second then gain kings_day_second_vp vp
    terms:
      best: highest(player, standing(it))
      second: highest(player where standing(it) < best, standing(it))

verbs:
  kings_day_if_due: if kings_days_held < min(kings_days, lowest(player, it.recharges)) then kings_day()
  put_marker:
    takes: {space: number}
    do: >
      let placed = first(every marker in player_board);
      move placed to milestone_track; set placed.space to space; announce place_marker(space)
  reward_marker:
    takes: {space: number}
    do: >
      let entered = segment_at(space);
      if space is 0 then gain zero_space_thaler thaler, zero_space_workers worker;
      if not entered.reached then { set entered.reached to true; resolve entered.first_reward };
      resolve entered.reward;
      if space is last(track_spaces) then gain top_space_vp vp

functions:
  marker_spaces: >
    track_spaces where any(every marker in player_board) and it <= my achievement and tier_is_open(it)
  tier_is_open:
    takes: {space: number}
    is: space is 0 or none(my marker where tier_at(it.space) is tier_at(space))
  tier_at:
    takes: {space: number}
    is: count(tier_starts where it <= space)
  segment_at:
    takes: {space: number}
    is: first(segment where it.lowest <= space and space <= it.highest)
  standing:
    takes: {player: player}
    is: highest(marker where it.owner is player, it.space)
