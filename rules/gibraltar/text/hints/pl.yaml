# Model-translated.
text:
  pl:
    evaluation.boats.name: Statki
    evaluation.military.name: Technologie wojskowe
