# A Baron's Action tiles lie in his hand, numbered from the left.

kinds:
  action_types:
    noun: action_type
    one_for_each: main_action

action_types:
  urbanizing:
  industrializing:
  developing:
  contracting:
  energizing:

add:
  kinds.action_tiles.state.row_place: number

values:
  # The main actions on an end. A new verb that is an `option_of` main_action is among those `shown`.
  actions_shown:
    takes: {end: end}
    combine: union
    is: >
      (urbanizing where shows(end.do, urbanize)) or (industrializing where shows(end.do, industrialize))
      or (developing where shows(end.do, develop)) or (contracting where shows(end.do, contract_action))
      or (energizing where shows(end.do, energize)) or shown(end.do, action_type)

functions:
  row: action_tile in hand
  stopblock: first(row where it.never_railway)
  row_tile:
    takes: {place: number}
    is: first(row where it.row_place is place)
  main_actions_on:
    takes: {tile: action_tile}
    is: gather(end in tile, actions_shown(it))
  tiles_showing:
    takes: {wanted: action_type, tiles: set of action_tile}
    is: count(tiles where wanted is main_actions_on(it))

verbs:
  join_row:
    takes: {tile: action_tile, place: number}
    do: for each (row where it.row_place >= place) do add 1 to it.row_place; take_tile(tile); set tile.row_place to place
  leave_row:
    takes: {tile: action_tile}
    do: for each (row where it.row_place > tile.row_place) do add -1 to it.row_place; set tile.row_place to 0
  to_end_of_row:
    takes: {tile: action_tile}
    do: leave_row(tile); set tile.row_place to count(row)
