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
          Na libovolnou trasu bez vaší lodi; navíc {price_per_boat thaler} za každou tamní loď. Nikdy
          speciální směrnicí.
