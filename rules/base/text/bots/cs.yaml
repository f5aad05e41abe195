# Model-translated.
text:
  cs:
    bots:
      planner.name: plánující
      quick.name: rychlý
