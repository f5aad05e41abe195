# Model-translated.
text:
  pl:
    evaluation.court.name: Dwór
