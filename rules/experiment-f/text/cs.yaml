# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  cs:
    packs:
      experiment-f: {name: Experiment F}

    action_tiles:
      F_directive: {name: Speciální směrnice}
      F_chaining_1:
        name: F, řetězení 1
      F_chaining_2:
        name: F, řetězení 2
      F_chaining_3:
        name: F, řetězení 3

    technologies:
      F6:
        ruling: >-
          Nejnižší je příjem, jehož ukazatel postoupil nejméně. Zvyšte ho až poté, co si vezmete odměnu za
          kontrakt.
        about: >-
          Po splnění kontraktu zvyšte svůj nejnižší příjem o 1 pole (při shodě si vyberte). Kontrakt, který
          tuto technologii odemkl, se nepočítá.

    verbs:
      advance_lowest_income:
        says: zvyšte svůj nejnižší příjem o 1 pole (při shodě si vyberte)
        asks: {track: 'Který z nejnižších příjmů zvýšit?'}
      take_cheapest_tile: {says: vezměte si zdarma destičku z pravého kraje nabídky}
    procedures:
      fulfill_contract:
        steps:
          lowest_income: ""
