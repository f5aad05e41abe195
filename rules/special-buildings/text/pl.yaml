# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  pl:
    packs:
      special-buildings: {name: Specjalne budynki miejskie}

    nouns:
      special_building:
        gender: masculine
        one: [specjalny budynek miejski, specjalnego budynku miejskiego, specjalny budynek miejski, specjalnym
            budynku miejskim, specjalnym budynkiem miejskim]
        many: [specjalne budynki miejskie, specjalnych budynków miejskich, specjalne budynki miejskie, specjalnych
            budynkach miejskich, specjalnymi budynkami miejskimi]

    adjectives:
      high_level: "{noun} poziomu 3 lub 4"
      compound: wielofunkcyjn{-y}

    fields:
      compound: wielofunkcyjny
      special_only: tylko budynek specjalny

    tile_sets:
      reward: {name: odłożony}

    places:
      special_stacks:
        one: [stosy budynków specjalnych, stosów budynków specjalnych, stosy budynków specjalnych, stosach
            budynków specjalnych, stosami budynków specjalnych]
      urbanize_offer:
        one: [oferta urbanizacji, oferty urbanizacji, ofertę urbanizacji, ofercie urbanizacji, ofertą urbanizacji]

    milestones:
      M_special: {name: Budynki specjalne}

    rules:
      special_building_rules: {name: Specjalne budynki miejskie, about: ""}

    chapters:
      special_buildings: {name: Specjalne budynki miejskie}

    kinds:
      special_buildings:
        name: Szesnaście żetonów
        units: {price: thaler, capacity: uranium, points: vp}
        about: >-
          Budynek daje nagrodę, efekt i punkty dopiero po zasileniu. Jeśli punktuje za budynki w swojej sieci,
          liczą się budynki wszystkich graczy, w tym on sam.

    special_buildings:
      SB2:
        ruling: >-
          Dodatkowa tura następuje zaraz po zakończeniu akcji zasilania, przed drugą akcją twojej płytki.
          Wymaga wolnego miejsca na planszy gracza.
      SB11:
        about: >-
          Przy każdym zasilaniu z elektrowni, do której paliwo może dotrzeć z tego budynku, 1 wagon węgla jest
          darmowy. Tylko w grze z Radą postępu budynek liczy się też jako kopalnia na potrzeby kontraktów i
          programów partii. Nigdy nie jest kopalnią na potrzeby sukcesów ani wydobycia uranu.
        ruling: >-
          Darmowy węgiel transportuje się z miasta, w którym stoi ten budynek. Nie można odkładać tego węgla
          na później.
      SB13:
        about: >-
          Odtąd budynek jest kopalnią uranu: mieści uran, zwiększa o 1 liczbę kostek uranu za każdą twoją nową
          kopalnię i liczy się do kontraktów, programów partii i sukcesów.
        ruling: >-
          Gdy ustalasz, ile uranu daje ta nagroda, budynek liczy się już jako twoja kopalnia uranu. Pozostaje
          też budynkiem miejskim.
      SB4: {ruling: "Także w darmowej akcji rozwoju bierze się najwyżej dwie płytki."}
      SB10:
        ruling: SB10, SB14 i SB16 punktują za budynki wszystkich graczy, tak jak budynki rządowe.

    verbs:
      swap_for:
        about: >-
          Podczas urbanizacji możesz wznieść budynek z oferty urbanizacji zamiast własnego budynku tego samego
          poziomu i typu. Płacisz koszt budynku specjalnego, a własny budynek usuwasz z gry. Zniżki i czerwone
          obwódki obowiązują jak zwykle.

          Oznacz budynek swoim znacznikiem urbanizacji; masz ich {urbanize_markers}, a gdy się skończą, nie
          możesz wznosić budynków specjalnych. Budynek należy tylko do ciebie i zasilasz go jak każdy inny. Na
          działce specjalnej mogą stać wyłącznie budynki specjalne.

          Budynek wielofunkcyjny zastępuje budynek dowolnego typu i pasuje na działkę dowolnego typu. Jest
          budynkiem miejskim, ale do danego typu zalicza się tylko wtedy, gdy ma jego symbol.
        ruling: >-
          W ofercie jest wierzchni żeton każdego stosu. Na działce specjalnej może stać budynek specjalny
          dowolnego typu.
        asks: {given: 'Który z twoich budynków opuszcza grę?'}
        name: Wznoszenie budynku specjalnego
      earn_extra_turn:
        says: >-
          wykonaj dodatkową turę, w której zagrywasz płytkę na planszę gracza i możesz wypełnić kolejny kontrakt
      take_extra_turns:
        asks: {option: 'Czy wykonujesz należną ci dodatkową turę?'}
        labels: {'yes': Wykonaj dodatkową turę}
      take_reward_tiles: {says: weź odłożone płytki akcji}
      open_as_mine:
        says: >-
          potraktuj {building:acc} jak właśnie zbudowaną kopalnię, czyli otrzymaj 1 kostkę uranu za każdą
          swoją kopalnię uranu i użyj zdolności działających po jej zbudowaniu

    procedures:
      setup:
        steps:
          urbanize_offer: >-
            Potasuj specjalne budynki miejskie i utwórz osobny stos dla każdego poziomu; wierzchnie żetony tworzą ofertę
            urbanizacji. Odłóż na bok dwie płytki akcji, które daje jeden z tych budynków.
      urbanize:
        steps:
          swap: >-
            Jeśli wybierasz specjalny budynek miejski z oferty, oddaj za niego jeden z własnych budynków.
          refill: ""
      take_turn:
        steps: {extra_turns: ""}
      energize:
        steps:
          special_turn: ""

    panels:
      urbanize_offer: {name: Oferta urbanizacji}
with:
  solo:

    text:
      pl:
        procedures:
          baron_urbanize:
            steps:
              type: >-
                Baron musi mieć {baron_action_price thaler:acc}. Z wierzchu jednego ze stosów wybiera budynek, dla
                którego ma działkę w swojej sieci. Jeśli można go zastąpić budynkiem z oferty urbanizacji, Baron
                dopłaca {baron_special_price thaler:acc} i wznosi budynek z oferty, a własny usuwa z gry. Jeśli
                brakuje mu talara albo znacznika urbanizacji, wznosi własny budynek.
              swap: ""
              refill: ""
          baron_energize:
            steps:
              special: >-
                Za specjalny budynek miejski Baron zdobywa tyle PZ, ile energii ten budynek potrzebuje.
        priorities:
          baron_urbanize_site:
            prefer:
              special_site: Działka specjalna, jeśli Baron wznosi budynek specjalny.
          baron_energize_building:
            prefer: {special: Własny specjalny budynek miejski.}
        functions:
          baron_specials:
            ruling: >-
              Dla Barona budynek wielofunkcyjny pasuje do każdego typu, a darmowa urbanizacja zwalnia go też z
              dopłaty. Baron nie korzysta ze stałych efektów budynków specjalnych, więc ani SB11, ani SB13 nie
              jest jego kopalnią.
