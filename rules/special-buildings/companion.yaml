with:
  solo:
    add:
      companion.baron.tells.3: procedures.take_turn.steps.extra_turns    # only people earn them
