# The log. Model-translated.
text:
  pl:
    places:
      logic_deck.log.to: na {name:acc}
      logic_discards.log.to: na stos odrzuconych
      logic_discards.log.from: ze stosu odrzuconych
      logic_deck.log.one: [stos logiki, stosu logiki, stos logiki, stosie logiki, stosem logiki]
      logic_discards.log.one: [odrzucone karty logiki, odrzuconych kart logiki, odrzucone karty logiki, odrzuconych kartach logiki, odrzuconymi kartami logiki]

    kinds:
      action_tiles.log.state.row_place.up: "{player} kładzie {thing:acc} na {after}. miejscu w swoim rzędzie."

    events:
      draw_logic_card.log: "{player} dobiera {card:acc} ({card:gist})."
      roll_die.log: "{player} wyrzuca {roll}, więc używa {tile:gen}. {tile:gist.sentence}."

    verbs:
      join_row.log: "{player} wsuwa {tile:acc} na {place}. miejsce w swoim rzędzie."
      leave_row.log: "{player} wyjmuje {tile:acc} ze swojego rzędu i zsuwa pozostałe płytki."
      to_end_of_row.log: "{player} przesuwa {tile:acc} na koniec swojego rzędu."
      baron_signs.log.name: nowy kontrakt
      baron_signs.log.for: "{deed} za nowy kontrakt."
      baron_imports.log.name: import węgla
      baron_imports.log.for: "{deed} za import węgla."
      place_starting_building.log.name: jego pierwszy budynek
      baron_supplies.log.name: Dotacje

    procedures:
      baron_recharge.log.name: Doładowanie

    procedures.baron_railway.log:
      name: Położenie torów
      unmet.worker: "{player} nie kładzie torów, bo nie ma robotnika."
      unmet.layable: "{player} nie kładzie torów, bo ta płytka się do tego nie nadaje."
      unmet.tiles_showing: "{player} nie kładzie torów, bo płytka ma akcję, której nie ma żadna inna w jego rzędzie."
      unmet.space: "{player} nie kładzie torów, bo żadne pole nie spełnia jego warunków I–IV."

    procedures.baron_urbanize.log:
      name: Urbanizacja
      unmet.thaler: "{player} pomija urbanizację, bo nie ma talara, by za nią zapłacić."
      unmet.top: "{player} pomija urbanizację, bo żadna wolna działka w jego sieci nie pasuje do budynków z wierzchu jego stosów."

    procedures.baron_industrialize.log:
      name: Industrializacja
      unmet.thaler: "{player} pomija industrializację, bo nie ma talara, by za nią zapłacić."
      unmet.piece: "{player} pomija industrializację, bo nie ma już kopalni ani turbiny."
      unmet.site: "{player} pomija industrializację, bo w jego sieci nie ma wolnego miejsca na jego kopalnię ani turbinę."

    procedures.baron_develop.log:
      name: Rozwój
      unmet.market_tile: "{player} pomija rozwój, bo oferta jest pusta."

    procedures.baron_contract.log:
      name: Podpisanie umowy
      unmet.below_limit: "{player} nie bierze kontraktu, bo ma ich już tyle, ile mu wolno."
      unmet.contract: "{player} nie bierze kontraktu, bo nie może wziąć żadnego z rynku."

    procedures.baron_energize.log:
      name: Zasilanie
      steps.points: jego połączone turbiny i kopalnie
      steps.points.for: "{deed} za swoje połączone turbiny i kopalnie."
      unmet.thaler: "{player} pomija zasilanie, bo nie ma talara, by za nie zapłacić."
      unmet.building: "{player} pomija zasilanie, bo zasilono już wszystkie jego budynki i wszystkie neutralne."
      unmet.plant: "{player} pomija zasilanie, bo żaden budynek, który mógłby zasilić, nie łączy się z elektrownią mającą dostęp do paliwa."
