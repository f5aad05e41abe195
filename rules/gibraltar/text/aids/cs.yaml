text:
  cs:
    packs:
      gibraltar:
        setup: >-
          Položte oba překryvy na vedlejší desku: jeden na podmínky konce hry a druhý na druhé pole nuklea,
          místo nuklea.

          Po rozložení mapy postavte uhelnou elektrárnu do Melilly.

    procedures:
      place_boat:
        brief: >-
          Na trasu, kde ještě loď nemáte; za každou tamní loď připlatíte {price_per_boat thaler:acc}. Nelze
          provést speciální směrnicí.
