# Model-translated.
text:
  pl:
    packs:
      three-endings.name: Trzy warunki końca gry
