describes:
  chapters.solo.about.1: [procedures.setup.steps.human_first]
  chapters.solo.about.2: [baron_rules.baron_turns]
  options.barons.about: [game.seats]
  procedures.set_up_baron.about: [verbs.equip_baron, baron_rules.baron_setup]
  verbs.baron_last_turn.about.1: [functions.game_is_ending]
  verbs.baron_last_turn.about.2: [game.wins]
