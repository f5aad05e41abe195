after_setup:
  baron_has_a_building:
    step: procedures.set_up_baron.steps.building
    holds: none(map) or all(baron, for_player(it, any(my urban_building)))
    otherwise: a Baron starts with no building
    hint: he needs a Setup card whose neutral city has a free site with no red border

  baron_sees_the_same_plants:
    holds: none(baron) or all(power_plant, nucleums_at(it) is for_player(first(baron), nucleums_at(it)))
    otherwise: a Power Plant has a Nucleum for people and not for the Baron
    hint: 'give the rule "every_seat: true", or the city "nucleum_built_in: true"'

  baron_sees_the_same_links:
    holds: >
      none(baron) or count(fuel_links) is for_player(first(baron), count(fuel_links))
      and count(power_links) is for_player(first(baron), count(power_links))
    otherwise: a link carries fuel or electricity for people and not for the Baron
    hint: 'give the rule "every_seat: true"'
