# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  pl:
    score_categories:
      bid_score: {name: oferta za eksperyment}

    panels:
      bids: {name: Nadal licytują, columns: {bid: oferta}}

    chapters:
      variants: {name: Warianty}

    options:
      auction:
        name: Wariant ekspercki
        about: >-
          Kolejność wyboru eksperymentów ustala się w licytacji, w której gracze oferują PZ. Kolejność tur się
          nie zmienia.

    events:
      bid:
        after: po złożeniu oferty
        log: "{player} oferuje {points vp:acc}."
      pass_bid:
        after: po spasowaniu w licytacji
        log: "{player} pasuje."

    procedures:
      setup:
        steps:
          auction: >-
            W wariancie eksperckim przeprowadźcie licytację. To ona ustala kolejność w następnym kroku.
      score_player:
        steps: {bid: "W wariancie eksperckim odejmij zaoferowane PZ."}
      hold_auction:
        name: Licytacja
        steps:
          bidding: >-
            Począwszy od pierwszego gracza, zgodnie z ruchem wskazówek zegara, każdy przebija ostatnią ofertę
            PZ albo pasuje. Licytacja trwa, aż zostanie jeden gracz.
          prices: >-
            Ten gracz wybiera eksperyment jako pierwszy; im wcześniej ktoś spasował, tym później wybiera.
            Na koniec gry każdy traci tyle PZ, ile wynosiła jego ostatnia oferta; nic nie traci tylko ten,
            kto spasował pierwszy.
        ruling: >-
          Oferta musi być liczbą całkowitą nie mniejszą niż 1; górnej granicy nie ma. Kto spasował, nie wraca
          do licytacji, a gracz, który nie złożył oferty, nic nie traci.

    decisions:
      bid_or_pass:
        asks: {option: 'Czy licytujesz o pierwszeństwo wyboru? Najwyższa oferta to {_highest_bid vp}, a twoja to {bid vp}.'}
        labels: {bid: Przebij najwyższą ofertę o 1 PZ, pass: Spasuj}
      raise_bid:
        asks: {option: 'Twoja oferta to {bid vp}. Podnieść ją?'}
        labels: {raise: Podnieś ją o 1 PZ, done: 'Zaoferuj {bid vp:acc}'}

    packs:
      auction.name: Licytacja
