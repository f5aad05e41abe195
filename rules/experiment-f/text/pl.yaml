# Model-translated, with the publisher's terms where they are known.
# Forms are in the order: nominative, genitive, accusative, locative, instrumental.
text:
  pl:
    packs:
      experiment-f: {name: Eksperyment F}

    action_tiles:
      F_directive: {name: Dyrektywa specjalna}
      F_chaining_1:
        name: F, wiązana 1
      F_chaining_2:
        name: F, wiązana 2
      F_chaining_3:
        name: F, wiązana 3

    technologies:
      F6:
        ruling: >-
          Najniższy dochód to ten, którego znacznik stoi najbliżej początku toru. Zwiększa się go po odebraniu
          nagrody z kontraktu.
        about: >-
          Po wypełnieniu kontraktu zwiększ swój najniższy dochód o 1 pole (przy remisie wybierasz).
          Kontrakt, który odblokował tę technologię, się nie liczy.

    verbs:
      advance_lowest_income:
        says: zwiększ swój najniższy dochód o 1 pole (przy remisie wybierasz)
        asks: {track: 'Który z najniższych dochodów zwiększyć?'}
      take_cheapest_tile: {says: weź za darmo skrajną prawą płytkę z oferty}
    procedures:
      fulfill_contract:
        steps:
          lowest_income: ""
