# What a player is shown of the game, in the terminal and in the browser.

panels:
  players:
    rank: 10
    always: true
    rows: player
    columns:
      vp: it.vp
      thaler: it.thaler
      workers: it.worker
      uranium: for_player(it, my uranium)
      achievements: it.achievement
      income: for_player(it, [thaler_income.space, worker_income.space, vp_income.space])
      played: it.slots_used
      recharges: it.recharges
  waiting:
    rank: 15
    always: true
    rows: waiting end
    columns:
      possible: can { resolve it.do }
  experiments:
    rank: 18
    board: side_board
    details: true
    rows: experiment where none(my experiment) and it.owner is nothing
    columns:
      tiles: _tiles_of(it)
      technologies: _technologies_of(it)
    printed: [tiles]
  their_technologies:
    rank: 19
    details: true
    rows: experiment_technology where none(my experiment) and it.owner is nothing
  hand:
    rank: 20
    personal: true
    details: true
    rows: action_tile in hand
  map:
    rank: 30
    rows: city
    by: it.number
    columns:
      color: it.color
      plant: it.has_plant
      pieces: (building or turbine or mine_piece or nucleum) in it except energized building
      energized: energized building in it
      free_sites: "[count(free urban_site in it), count(free mine_site in it), count(free turbine_site in it)]"
      mine: it is my network
  lines:
    rank: 40
    rows: line
    columns:
      free_spaces: count(free rail_space in it)
      colors: "[color_behind(first(free rail_space in it)), color_ahead(last(free rail_space in it))]"
      builders: gather(railway in it, it.owner)
  coal:
    rank: 45
    rows: coal_area
    columns: {feeds: it.feeds, full: it.full_wagons, flipped: it.flipped_wagons}
  market:
    rank: 50
    board: side_board
    across: 5
    details: true
    rows: market_tile
    by: it.market_slot.position
    columns: {price: it.market_slot.price}
  contracts:
    rank: 60
    board: side_board
    details: true
    rows: contract in offer_slot or contract in side_board
    by: if it.offer_slot is nothing then count(offer_slot) + 1 else it.offer_slot.position
    columns: {where: it.offer_slot}
  played:
    rank: 22
    personal: true
    details: true
    across: 4
    rows: action_tile in player_board
    vacant: if any(my income where it.space > 0) then board_slots - me.slots_used else 0
  incomes:
    rank: 24
    personal: true
    track: [1, 15]
    rows: my income where it.space > 0
    columns: {space: it.space, pays: "item(it.amounts, it.space)"}
    marks:
      pays: item(it.amounts, space)
      extra_vp: item(it.extra_vp, space)
      tiles_needed: if space is 1 then 0 else 1 + count(income_reach where it < space - 1)
  own_contracts:
    rank: 61
    personal: true
    details: true
    across: 4
    rows: contract in my contract_slot or (my contract_slot where none(contract in it))
    by: it.contract_slot.position
  _buildings:
    rank: 66
    personal: true
    details: true
    across: 4
    rows: my spare urban_building or my urban_building
    faded: it is not spare
  _industry:
    rank: 67
    personal: true
    details: true
    across: 4
    rows: my spare mine_piece or my mine_piece or my spare turbine or my turbine
    faded: it is not spare
  supply:
    rank: 68
    personal: true
    rows: every marker in player_board
  _reserve:
    rank: 68
    personal: true
    rows: player where it is me
    columns: {reserve: it.reserve}
  _fulfilled:
    rank: 69
    personal: true
    rows: contract in player_board
  technologies:
    rank: 70
    personal: true
    details: true
    across: 3
    rows: my technology or my turbine_effect
    columns: {unlocked: it.unlocked}
    faded: not it.unlocked
  milestones:
    rank: 80
    details: true
    rows: milestone in segment
    by: it.segment.position
    columns: {lowest: it.segment.lowest, highest: it.segment.highest}
  markers:
    rank: 79
    board: milestone_track
    track: track_spaces
    rows: marker
    by: -it.space
    columns: {space: it.space}
    marks:
      milestone: milestone in segment_at(space)
      multiplier: item(tier_multipliers, tier_at(space))
  _segments:
    rank: 85
    board: milestone_track
    details: true
    across: 4
    rows: segment
    columns: {reached: it.reached}
  _setup_cards:
    rank: 99
    rows: setup_card in discards
  ending:
    rank: 90
    board: milestone_track
    details: true
    rows: end_condition
    columns: {met: it.met}
  piles:
    rank: 95
    board: side_board
    rows: tile_piles or contract_stacks
    columns: {left: count((action_tile or contract) in it)}

functions:
  _tiles_of:
    takes: {experiment: experiment}
    is: every action_tile where it.experiment is experiment
  _technologies_of:
    takes: {experiment: experiment}
    is: (technology or turbine_effect) where it.experiment is experiment
  # The question of a railway's facing names it.
  _first_city:
    takes: {space: rail_space}
    is: first(space.line.joins)
