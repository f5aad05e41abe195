text:
  en:
    evaluation.boats.name: Boats
    evaluation.military.name: Military Technologies
