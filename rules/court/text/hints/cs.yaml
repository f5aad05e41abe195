# Model-translated.
text:
  cs:
    evaluation.court.name: Dvůr
