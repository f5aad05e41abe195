# The Baron has none of the `rules` unless one says so, which is easily forgotten for a fact of the board.

after_setup:
  board_is_the_same_for_the_baron:
    holds: >
      all(power_plant where any(baron),
          for_player(first(baron), nucleums_at(it)) is for_player(first(human), nucleums_at(it))
          and for_player(first(baron), reach(it, fuel_links)) is for_player(first(human), reach(it, fuel_links))
          and for_player(first(baron), reach(it, power_links)) is for_player(first(human), reach(it, power_links)))
    otherwise: a rule changes a Power Plant for people, and not for the Baron
    hint: 'if it is a rule of the board, give it "every_seat: true"; a city may also have "nucleum_built_in: true"'
