# Model-translated.
with:
  three-endings:
    text:
      de:
        packs.three-endings.name:
          english: Three end conditions
          translation: Drei Endbedingungen
        values.conditions_to_end.says:
          english: the number of end conditions needed
          translation: die Anzahl der nötigen Endbedingungen
