# Model-translated. Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  pl:
    nouns:
      fragment:
        gender: feminine
        one: [półpłytka, półpłytki, półpłytkę, półpłytce, półpłytką]
        many: [półpłytki, półpłytek, półpłytki, półpłytkach, półpłytkami]
      fragment_rule:
        gender: feminine
        one: [zasada półpłytek, zasady półpłytek, zasadę półpłytek, zasadzie półpłytek, zasadą półpłytek]
        many: [zasady półpłytek, zasad półpłytek, zasady półpłytek, zasadach półpłytek, zasadami półpłytek]

    places.fragment_offer.one: [oferta półpłytek, oferty półpłytek, ofertę półpłytek, ofercie półpłytek, ofertą półpłytek]
    contract_slots.fragment_slot.name: Dodatkowe gniazdo
    contract_slots.fragment_slot.reward: >-
      możesz odłożyć półpłytkę ze swojej puli do oferty. Następnie, jeśli nie masz półpłytki ani w puli, ani na
      płytce akcji, weź dowolną z oferty do puli.

    fragments:
      HT1.name: Półpłytka urbanizacji
      HT2.name: Półpłytka industrializacji
      HT3.name: Półpłytka rozwoju
      HT4.name: Półpłytka umowy
      HT5.name: Półpłytka zasilania

    fragment_rules:
      covering.name: Zakrywanie końca
      covering.about: >-
        Gdy zagrywasz płytkę na planszę gracza albo kładziesz ją jako tory, możesz przed wykonaniem jej akcji zakryć
        jeden koniec półpłytką ze swojej puli. Liczą się wtedy tylko widoczne kolory i akcje.
      returning.name: Zwrot półpłytki
      returning.about: >-
        Po zagraniu płytki i wykonaniu jej akcji odłóż półpłytki ze swojej planszy gracza do oferty. Po położeniu
        torów i wykonaniu akcji do oferty wraca każda półpłytka, która styka się na mapie z miastem lub inną płytką.

    packs.half-tiles.name: Półpłytki
    chapters.half_tiles.name: Półpłytki
    aids.half_tiles.name: Półpłytki
    panels.fragments.name: Półpłytki
    panels.fragments.columns.owner: właściciel

with:
  solo:
    text:
      pl:
        fragment_rules.returning_for_the_baron.name: Tory Barona
        fragment_rules.returning_for_the_baron.about: >-
          Gdy Baron położy tory i wykona akcje, do oferty wraca każda półpłytka, która styka się na mapie z miastem
          lub inną płytką.
