after_setup:
  military_spaces_are_full:
    step: procedures.setup.steps.military
    holds: all(military_slot, any(contract in it) and any(technology in it))
    otherwise: a military space lacks its Contract or its Technology
    hint: each needs a Military Contract, and a Military Technology of its level
