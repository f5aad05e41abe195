# Model-translated. Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  pl:
    packs.worlds-fair.name: Wystawa światowa

    nouns:
      blueprint:
        gender: masculine
        one: [projekt, projektu, projekt, projekcie, projektem]
        many: [projekty, projektów, projekty, projektach, projektami]
      invention:
        gender: masculine
        one: [wynalazek, wynalazku, wynalazek, wynalazku, wynalazkiem]
        many: [wynalazki, wynalazków, wynalazki, wynalazkach, wynalazkami]
      pavilion:
        gender: masculine
        one: [pawilon, pawilonu, pawilon, pawilonie, pawilonem]
        many: [pawilony, pawilonów, pawilony, pawilonach, pawilonami]

    fields: {cost: koszt, bonus: bonus}

    chapters.fair:
      name: Wystawa światowa
      about: Kreśl projekty i zamieniaj je na wystawie w wynalazki. Połóż jej trzy pawilony obok mapy.
    resources.blueprint:
      name: Projekty
      about: Projektami płaci się za wynalazki. Nie można ich wymieniać i nie dają punktów.
    kinds.inventions.units.cost: blueprint
    places.invention_pile.one: [stos wynalazków, stosu wynalazków, stos wynalazków, stosie wynalazków, stosem wynalazków]
    pavilions:
      pavilion_1.name: Pawilon handlu
      pavilion_2.name: Pawilon pracy
      pavilion_3.name: Pawilon nauki
    inventions:
      I1.name: Kasa sklepowa
      I2.name: Świder górniczy
      I3.name: Telegraf
      I4.name: Regulator pary
      I5.name: Maszyna do pisania
      I6.name: Prądnica
      I7.name: Hamulec pneumatyczny
      I8.name: Spektroskop
      I9.name: Lampa rentgenowska
    rules.drawing_office.name: Kreślarnia
    action_tiles.W_directive.name: Dyrektywa specjalna
    score_categories.fair_score.name: medale
    panels:
      fair: {name: Wystawa, columns: {where: gdzie}}
      players.columns.blueprints: projekty

    events.exhibit:
      after: po wystawieniu wynalazku
      log: "{player} wystawia: {invention:full}."
    decisions:
      main_action.options.exhibit: "Wystawa: pokaż wynalazek albo nakreśl projekty."
      exhibit:
        name: Wystawa
        says: wykonaj akcję wystawy
        with.discount: o {discount blueprint:acc} taniej
        about: Wybierz jedno.
        options:
          show: >-
            Zapłać za wynalazek z pawilonu i połóż go przy swojej planszy. Uzupełnij pawilon, a potem weź jego
            bonus. Od tej chwili wynalazek działa na twoją korzyść.
          draft: Otrzymaj {drafted_blueprints blueprint:acc}.
        labels.show: Pokaż wynalazek
        asks.invention: Który wynalazek?
    verbs.award_medals:
      name: Medale
      about: Na koniec gry za {medal_counts:or} wynalazków zdobywasz odpowiednio {medal_vp:or} PZ.
    procedures:
      setup.steps.fair: Potasuj wynalazki w zakryty stos i połóż po jednym w każdym pawilonie.
      score_player.steps.fair: Podlicz medale za swoje wynalazki.

with:
  solo:
    text:
      pl:
        action_types.exhibiting.name: wystawa
        baron_rules.baron_at_the_fair: {name: Baron na wystawie, about: ""}
        chapters.solo_fair:
          name: Baron na wystawie
          about: Baron pomija działanie wynalazków i pawilonów, a medale podlicza tak jak ty.
        procedures:
          score_baron.steps.fair: Podlicza medale za swoje wynalazki.
          baron_exhibit:
            name: Wystawa Barona
            steps:
              draft: Otrzymuje {drafted_blueprints blueprint:acc}.
              show: Jeśli stać go na wynalazek, płaci i go bierze. Uzupełnij pawilon.
        priorities:
          baron_action_order.prefer.exhibit: Wystawa.
          baron_invention:
            name: Wybór wynalazku
            prefer:
              dearest: Najdroższy.
              logic_card: Z ostatniego pawilonu, jeśli karta logiki wskazuje najwyższy numer, a w przeciwnym razie z pierwszego.
