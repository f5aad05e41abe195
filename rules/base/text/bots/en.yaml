text:
  en:
    bots:
      planner.name: planner
      quick.name: quick
