# Model-translated.
text:
  cs:
    packs:
      three-endings.name: Tři podmínky konce hry

    values:
      conditions_to_end.says: potřebný počet podmínek konce hry
