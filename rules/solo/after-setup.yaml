after_setup:
  baron_has_a_building:
    step: procedures.set_up_baron.steps.building
    holds: none(map) or all(baron, for_player(it, any(my urban_building)))
    otherwise: a Baron starts with no building
    hint: he needs a Setup card whose neutral city has a free site with no red border
