# Model-translated.
text:
  cs:
    evaluation.boats.name: Lodě
    evaluation.military.name: Vojenské technologie
