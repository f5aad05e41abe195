# One end may lie on another, as half a tile would, and then shows in its place. The base game has no such piece.

verbs:
  cover_end:
    takes: {tile: action_tile, overlays: set of end}
    do: >
      require none(waiting end in tile); choose overlay from overlays; choose covered from end in tile;
      move overlay to covered; _show_on_track(overlay, covered)
  uncover:
    takes: {overlay: end}
    do: _show_on_track(overlay.place, overlay); move overlay to box
  _show_on_track:
    takes: {shown: end, hidden: end}
    do: >
      let space = hidden.rail_space;
      if space.rear is hidden then set space.rear to shown;
      if space.front is hidden then set space.front to shown

functions:
  visible_ends:
    takes: {tile: action_tile}
    is: end in tile except gather(end in tile, it.place)
  _rear_touches:
    takes: {space: rail_space}
    is: any(city_behind(space)) or space_behind(space).taken
  _front_touches:
    takes: {space: rail_space}
    is: any(city_ahead(space)) or space_ahead(space).taken

adjectives:
  # Of a railway's end: a city or another tile lies next to it.
  touching:
    of: end
    is: >
      it is it.rail_space.rear and _rear_touches(it.rail_space)
      or it is it.rail_space.front and _front_touches(it.rail_space)
