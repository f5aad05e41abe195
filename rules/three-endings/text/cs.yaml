# Model-translated.
text:
  cs:
    packs:
      three-endings.name: Tři podmínky konce hry
