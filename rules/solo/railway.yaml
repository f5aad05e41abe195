procedures:
  baron_railway:
    takes: {tile: action_tile}
    ruling: >
      The other tile with that action may lie on either side of the stopblock, which itself shows no action.
      The matched ends of his older tiles join the one order of his actions.
    steps:
      conditions: >
        require my worker >= railway_workers and tile is layable;
        require all(main_actions_on(tile), tiles_showing(it, row) > 1)
      space: choose space from (open rail_space where railway_condition(it, tile) > 0) by baron_railway_space(tile)
      facing: >
        choose lead from (end in tile where can_match(space, it)) by baron_action_order(facing = true);
        choose rear from end in tile by baron_railway_facing(space, lead)
      place: pay railway_workers worker; leave_row(tile); lay_tile(space, rear); set me.has_acted to true
      matches: >
        let laid = if challenge_3 then end in tile else matched_ends(space);
        baron_actions(laid or matched_neighbours(space) in my railway)
      neighbours: wake_neighbours(space, rivals_only = true)
      completion: inaugurate_if_full(space.line)

priorities:
  baron_railway_space:
    of: rail_space
    takes: {tile: action_tile}
    ruling: On an empty line he takes the matching space that is nearest to the card's city.
    prefer:
      completes_long_line: railway_condition(it, tile) is 1
      completes_short_line: railway_condition(it, tile) is 2
      continues_line: railway_condition(it, tile) is 3
      double_match: most_matches(it, tile) is 2
      logic_card: by_the_card(favoured_end(it.line).number)
      clockwise: lowest(bearing(favoured_end(it.line), first(it.line.joins except favoured_end(it.line))))
      nearest: favoured_end(it.line) is cities_touching(it)
    before:
      logic_card: need_logic_card()

  baron_railway_facing:
    of: end
    takes: {space: rail_space, lead: end}
    prefer:
      both_ends: matches(space, it) is 2
      first_action: colors_match(lead.color, if it is lead then color_behind(space) else color_ahead(space))
      own_tile: partner(space, it is lead).owner is me
      city: partner(space, it is lead) is nothing
      other_baron: partner(space, it is lead).owner is baron

functions:
  # The first of the rulebook's conditions I to IV that holds, or 0.
  railway_condition:
    takes: {space: rail_space, tile: action_tile}
    is: _condition(space, most_matches(space, tile), count(rail_space in space.line), count(free rail_space in space.line))
  _condition:
    takes: {space: rail_space, matching: number, length: number, gaps: number}
    is: >
      if matching is 0 then 0
      else if length >= 2 and gaps is 1 then 1
      else if length is 1 and matching is 2 then 2
      else if length is 3 and any(my railway in space.line) then 3
      else if gaps is length and _extends_network(space) then 4
      else 0
  _extends_network:
    takes: {space: rail_space}
    is: >
      any(cities_touching(space) and reach(city holding my piece, network_links))
      and not connected(first(space.line.joins), last(space.line.joins))
  matches:
    takes: {space: rail_space, rear: end}
    is: >
      count(rear where colors_match(it.color, color_behind(space)))
      + count(end in rear.action_tile except rear where colors_match(it.color, color_ahead(space)))
  most_matches:
    takes: {space: rail_space, tile: action_tile}
    is: highest(end in tile, matches(space, it))
  can_match:
    takes: {space: rail_space, end: end}
    is: colors_match(end.color, color_behind(space)) or colors_match(end.color, color_ahead(space))
  # The tile on that side of the space; nothing beside a city.
  partner:
    takes: {space: rail_space, behind: condition}
    is: first(railway in (if behind then space_behind(space) else space_ahead(space)))
  favoured_end:
    takes: {line: line}
    is: >
      if by_the_card(first(line.joins).number) > by_the_card(last(line.joins).number) then first(line.joins)
      else last(line.joins)
  # Rises clockwise from 0 at twelve o'clock. It is no true angle, and puts directions in the same order.
  bearing:
    takes: {centre: city, other: city}
    is: _turn(other.longitude - centre.longitude, other.latitude - centre.latitude)
  _turn:
    takes: {east: number, north: number}
    is: >
      if east >= 0 then 1000 - 1000 * north / (east + max(north, -north))
      else 3000 + 1000 * north / (max(north, -north) - east)
