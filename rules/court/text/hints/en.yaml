text:
  en:
    evaluation.court.name: The Court
