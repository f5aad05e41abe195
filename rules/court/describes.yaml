describes:
  chapters.court.about: [procedures.court_action.steps.benefit]
  procedures.set_up_court.steps.king: [parties]
