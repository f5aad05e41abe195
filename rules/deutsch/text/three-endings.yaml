# Model-translated.
with:
  three-endings:
    text:
      de:
        packs.three-endings.name:
          english: Three end conditions
          translation: Drei Endbedingungen
