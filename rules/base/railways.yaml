# A tile laid as a railway, its colour matches, and the opening of a line.

settings:
  railway_workers: 1
  inauguration_steps: 2

events:
  lay_railway: {takes: {tile: action_tile, space: rail_space}}
  inaugurate: {takes: {line: line}}

procedures:
  lay_railway:
    steps:
      worker: require my worker + me.reserve >= railway_workers; pay railway_workers worker
      tile: choose tile from layable action_tile in hand
      space: choose space from open rail_space; pay surcharge(space) thaler
      facing: choose rear from end in tile
      place: lay_tile(space, rear)
      matches: use_tile(matched_ends(space))
      neighbours: wake_neighbours(space)
      completion: inaugurate_if_full(space.line)

  inaugurate:
    takes: {line: line}
    ruling: Our sources differ on whether a line of two spaces pays you for both tiles, so the side of the map decides.
    steps:
      flip: set line.complete to true; announce inaugurate(line)
      reward: each player do advance(vp_income, inauguration_steps * inauguration_shares(line))

verbs:
  # The spent Worker stays on the tile, so it leaves the reserve again.
  lay_tile:
    takes: {space: rail_space, rear: end}
    do: put_railway(space, rear); add -railway_workers to me.reserve; announce lay_railway(rear.action_tile, space)
  wake_neighbours:
    takes: {space: rail_space, rivals_only: condition = false}
    do: >
      let woken = matched_neighbours(space); let builder = me;
      each player do {
        if not rivals_only or me is not builder then use_tile(woken in my railway);
        claim_end_conditions()
      }
  inaugurate_if_full:
    takes: {line: line}
    do: if none(free rail_space in line) then inaugurate(line)
  put_railway:
    takes: {space: rail_space, rear: end}
    do: >
      occupy(space, rear.action_tile);
      set space.rear to rear; set space.front to first(end in rear.action_tile except rear)

adjectives:
  layable: {of: action_tile, is: not it.never_railway}
  open:
    of: rail_space
    is: not it.taken and (any(cities_touching(it)) or space_behind(it).taken or space_ahead(it).taken)

functions:
  space_behind:
    takes: {space: rail_space}
    is: item(rail_space in space.line, space.position - 1)
  space_ahead:
    takes: {space: rail_space}
    is: item(rail_space in space.line, space.position + 1)
  colors_match:
    takes: {one: color, other: color}
    is: one is not nothing and other is not nothing and (one is other or one is wild or other is wild)
  city_color:
    takes: {city: city}
    is: city.color
  color_behind:
    takes: {space: rail_space}
    is: if space.position is 1 then city_color(city_behind(space)) else space_behind(space).front.color
  color_ahead:
    takes: {space: rail_space}
    is: if space_ahead(space) is nothing then city_color(city_ahead(space)) else space_ahead(space).rear.color
  _rear_matches:
    takes: {space: rail_space}
    is: colors_match(space.rear.color, color_behind(space))
  _front_matches:
    takes: {space: rail_space}
    is: colors_match(space.front.color, color_ahead(space))
  matched_ends:
    takes: {space: rail_space}
    is: (space.rear where _rear_matches(space)) or (space.front where _front_matches(space))
  matched_neighbours:
    takes: {space: rail_space}
    is: >
      (space_behind(space).front where _rear_matches(space))
      or (space_ahead(space).rear where _front_matches(space))
  inauguration_shares:
    takes: {line: line}
    is: >
      if count(rail_space in line) is 1 then 0
      else if count(rail_space in line) is 2 and line.map.flat_inauguration then min(1, count(my railway in line))
      else count(my railway in line)
