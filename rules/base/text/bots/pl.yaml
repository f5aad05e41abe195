# Model-translated.
text:
  pl:
    bots:
      planner.name: planujący
      quick.name: szybki
