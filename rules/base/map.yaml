# What a map is made of, and who is connected to what. The maps themselves are in maps/.

kinds:
  colors:
    noun: color

  cities:
    noun: city
    in_play: board
    listed_by: listings
    unprinted: [longitude, latitude]
    fields:
      longitude: number     # both in hundredths of a degree
      latitude: number
      has_plant: flag
      coal_only: flag
      nucleum_built_in: flag    # its Power Plant counts as holding one, for every seat
      nucleum_bonus: effect = pass
    state:                  # copied from the city's listing on the map in play
      color: color
      number: number
      capital: flag

  maps:
    noun: map
    unprinted: [fewest_players, most_players]
    exclusive: true
    in_play: board
    fields:
      fewest_players: number
      most_players: number
      flat_inauguration: flag    # a line of two spaces pays once, however many of its tiles are yours
      cities: parts of listing
      lines: parts of line
      coal_areas: parts of coal_area

  listings:
    noun: listing
    in_play: board
    fields:
      city: city = namesake
      number: number
      color: color = nothing
      capital: flag
      urban_sites: parts of urban_site
      mine_sites: parts of mine_site
      turbine_sites: parts of turbine_site

  urban_sites:
    noun: urban_site
    in_play: board
    fields: {types: set of building_type, red: flag}
    state: {taken: flag, rubble: flag}

  mine_sites:
    noun: mine_site
    in_play: board
    fields: {red: flag, extra_uranium: number = 0}
    state: {taken: flag, rubble: flag}

  turbine_sites:
    noun: turbine_site
    in_play: board
    fields: {red: flag, four_players_only: flag}
    state: {taken: flag, rubble: flag}

  lines:
    noun: line
    in_play: board
    fields:
      joins: list of city
      spaces: parts of rail_space    # from the first city to the second
    state: {complete: flag}

  rail_spaces:
    noun: rail_space
    in_play: board
    fields: {red: flag}
    state:
      taken: flag
      rear: end      # the end of its tile that faces the line's first city
      front: end

colors:
  white: {}
  green: {}
  orange: {}
  purple: {}
  wild: {}

settings:
  red_site_price: 2

nouns:
  site: every urban_site or every mine_site or every turbine_site or every rail_space
  railway: action_tile in board
  kept_tile: action_tile except railway
  network:
    personal: true
    ruling: A first Railway tile that touches a city gives you a network, even if you have built nothing yet.
    is: >
      city holding my piece
      or gather(rail_space holding my railway, cities_touching(it))
      or gather(network_links, it.joins)

adjectives:
  free: {of: site, is: not it.taken}

# The three graphs. A pack adds links to one by modifying it.
values:
  network_links: {combine: union, is: complete line holding my railway}
  fuel_links: {combine: union, is: complete line}
  power_links: {combine: union, is: complete line}
  red_surcharge: {is: red_site_price, floor: 0, sees: {site: site}}
  ignores_networks:
    takes: {piece: piece}
    combine: any
    is: none(my network)

functions:
  network_of:
    takes: {city: city}
    is: reach(city, network_links)
  network_around:
    takes: {piece: piece}
    is: network_of(piece.city)
  connected:
    takes: {one: city, other: city}
    is: other is network_of(one) and one is my network
  largest_network: highest(my network, count(network_of(it)))
  building_area:
    takes: {piece: piece, anywhere: condition}
    is: if anywhere or ignores_networks(piece) then city else my network
  surcharge:
    takes: {site: site}
    is: if site.red then red_surcharge else 0
  cities_touching:
    takes: {space: rail_space}
    is: city_behind(space) or city_ahead(space)
  city_behind:
    takes: {space: rail_space}
    is: if space.position is 1 then first(space.line.joins) else nothing
  city_ahead:
    takes: {space: rail_space}
    is: if space.position is count(rail_space in space.line) then last(space.line.joins) else nothing

verbs:
  occupy:
    takes: {site: site, piece: thing}
    do: move piece to site; set site.taken to true
