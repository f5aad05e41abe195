# The table on which scenarios start, and words for setting up a position on it.

procedures:
  # Nothing here is left to chance: no Rubble, neutral buildings, Nucleum, Contracts or Milestones.
  practice_table:
    steps:
      map: lay_map()
      players: set first_player to me; for each player do as it do equip_player()
      experiments: for each player do as it do take_experiment(item(experiment, me.position))
