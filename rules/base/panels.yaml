# What `nucleum play` shows of the game.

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
  hand:
    rank: 20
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
    rows: contract in offer_slot or contract in contract_slot or available_contract
    by: it.owner.position
    columns: {where: it.place}
  technologies:
    rank: 70
    details: true
    rows: if any(my experiment) then my technology or rival unlocked technology else experiment_technology
    columns: {unlocked: it.unlocked}
  milestones:
    rank: 80
    details: true
    rows: milestone in segment
    by: it.segment.position
    columns: {lowest: it.segment.lowest, highest: it.segment.highest}
  markers:
    rank: 85
    rows: marker
    by: -it.space
    columns: {space: it.space}
  ending:
    rank: 90
    details: true
    rows: end_condition
    columns: {met: it.met}
