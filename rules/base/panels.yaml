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
    details: true
    rows: experiment where none(my experiment) and it.owner is nothing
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
    details: true
    rows: market_tile
    by: it.market_slot.position
    columns: {price: it.market_slot.price}
  contracts:
    rank: 60
    details: true
    rows: contract in offer_slot or contract in side_board
  own_contracts:
    rank: 61
    personal: true
    details: true
    rows: contract in my contract_slot or (my contract_slot where none(contract in it))
  supply:
    rank: 69
    personal: true
    rows: (every building or every mine_piece or every turbine) in player_board
  played:
    rank: 69
    personal: true
    rows: (action_tile or contract) in player_board
  technologies:
    rank: 70
    personal: true
    details: true
    rows: my technology or my turbine_effect
    columns: {unlocked: it.unlocked}
  incomes:
    rank: 75
    track: [1, 15]
    rows: income where it.space > 0
    columns: {space: it.space}
  milestones:
    rank: 80
    details: true
    rows: milestone in segment
    by: it.segment.position
    columns: {lowest: it.segment.lowest, highest: it.segment.highest}
  markers:
    rank: 79
    track: [0, 40]
    rows: marker
    by: -it.space
    columns: {space: it.space}
  ending:
    rank: 90
    details: true
    rows: end_condition
    columns: {met: it.met}
  piles:
    rank: 95
    rows: tile_piles or contract_stacks
    columns: {left: count((action_tile or contract) in it)}
