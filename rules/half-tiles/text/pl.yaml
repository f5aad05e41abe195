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

    fragments:
      HT1.name: Półpłytka urbanizacji
      HT2.name: Półpłytka industrializacji
      HT3.name: Półpłytka rozwoju
      HT4.name: Półpłytka umowy
      HT5.name: Półpłytka zasilania

    fragment_rules:
      covering.name: Zakrywanie końca
      returning.name: Zwrot półpłytki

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
