# Model-translated.
text:
  pl:
    packs:
      three-endings.name: Trzy warunki końca gry

    values:
      conditions_to_end.says: wymagana liczba warunków końca gry
