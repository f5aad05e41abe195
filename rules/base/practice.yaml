# The table on which scenarios start, and words for setting up a position on it.

procedures:
  # Nothing here is left to chance: no Rubble, neutral buildings, Nucleum, Contracts or Milestones.
  practice_table:
    steps:
      map: lay_map()
      players: set first_player to me; each player do equip_player()
      experiments: each player do take_experiment(item(experiment, me.position))

# None of these costs anything or sets anything off.
verbs:
  put:
    takes: {piece: thing, city: city}
    do: >
      let sites = if piece is every turbine then free turbine_site
                  else if piece is every mine_piece then free mine_site else free urban_site;
      occupy(first(sites in city), piece)
  put_energized:
    takes: {building: building, city: city}
    do: put(building, city); set building.energized to true
  put_nucleum:
    takes: {city: city}
    do: move first(spare nucleum) to city
  # The tile's first end faces the line's first city.
  put_tile:
    takes: {tile: action_tile, space: rail_space}
    do: >
      set tile.owner to me; put_railway(space, first(end in tile));
      set space.line.complete to none(free rail_space in space.line)
  put_line:
    takes: {one: city, other: city}
    do: for each (free rail_space in line_between(one, other)) do put_tile(last(action_tile in box), it)
  put_contract:
    takes: {contract: contract}
    do: take contract to last(my empty contract_slot)
  put_unlocked:
    takes: {technology: technology}
    do: set technology.owner to me; set technology.unlocked to true

functions:
  line_between:
    takes: {one: city, other: city}
    is: first(line where one is it.joins and other is it.joins)
  space_between:
    takes: {one: city, other: city, number: number = 1}
    is: item(rail_space in line_between(one, other), number)
