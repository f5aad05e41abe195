text:
  pl:
    packs:
      gibraltar:
        setup: >-
          Połóż dwie nakładki na planszy bocznej: jedną na warunkach końca gry, a drugą na drugim polu
          nucleum, zamiast nucleum.

          Po rozłożeniu mapy postaw elektrownię węglową w Melilli.

    procedures:
      place_boat:
        brief: >-
          Na dowolnym szlaku bez twojego statku; dodatkowo {price_per_boat thaler} za każdy statek na nim.
          Dyrektywa specjalna nie daje tej akcji.
