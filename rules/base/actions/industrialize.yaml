kinds:
  mines:
    noun: mine_piece
    per_player: true
    starts_in: player_board
    in_play: board
    unprinted: [row]
    fields: {row: number, workers: number, capacity: number}
    state: {stock: number}

  turbines:
    noun: turbine
    per_player: true
    starts_in: player_board
    in_play: board
    active: my turbine
    unprinted: [row]
    fields: {row: number, workers: number, pair_reward: effect}

# An ability can make other things count as any of these. Each includes the one above it.
nouns:
  uranium_mine: every mine_piece    # holds Uranium, and raises the yield
  built_mine: every uranium_mine    # stands on the map as a Mine of any sort; Milestones count it
  mine: every built_mine            # Contracts and the like count it

events:
  industrialize: {takes: {piece: piece, city: city}, sees: {site: site}}

procedures:
  industrialize:
    takes:
      discount: number = 0
      worker_discount: number = 0
      extra_uranium: number = 0
      anywhere: condition = false
    steps:
      piece: choose piece from my spare mine_piece or my spare turbine
      workers: pay (piece.workers - worker_discount) worker
      site: >
        choose site from industry_sites(piece) in building_area(piece, anywhere);
        pay (surcharge(site) - discount) thaler
      place: occupy(site, piece); announce industrialize(piece, site.city)
      uranium: gain (extra_uranium + (if piece is uranium_mine then mine_yield + site.extra_uranium else 0)) uranium
      ability: resolve piece.now
      pair: >
        if any(my mine_piece where it.row is piece.row) then
        for each (my turbine where it.row is piece.row) do resolve it.pair_reward

functions:
  industry_sites:
    takes: {piece: piece}
    is: if piece is every turbine then free turbine_site else free mine_site
  mine_yield: count(my uranium_mine)
